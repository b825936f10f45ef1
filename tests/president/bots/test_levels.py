from random import Random

import pytest

from deckhand.president import Game, Rules, make_bot
from deckhand.president.bots import LEVELS, endgame, slips, tipsy
from deckhand.president.bots.forced_win import CardCount
from deckhand.president.bots.levels import Greedy, Instinct
from deckhand.president.bots.reading import as_move, read
from deckhand.slices import LONGEST_THOUGHT_TICKS, at_once, slices_due
from tests.president.games import (
    ANY_TABLES,
    CLASSIC,
    DAIFUGO,
    TABLES,
    by_key,
    random_rules,
    recorded,
    views,
)

RIVALS = ["4 6 8 T Q Q", "4 6 8 T K K", "4 6 8 T J J"]


@pytest.fixture
def no_slips(monkeypatch):
    monkeypatch.setattr(slips, "PERCENT", dict.fromkeys(slips.PERCENT, 0))


def move_of(bot, hand, after="", rules=CLASSIC, rivals=RIVALS):
    """What the bot does with this hand: on lead, or after the seat before it laid `after`."""
    hands = [hand, *rivals[:2], f"{rivals[2]} {after}"]
    game = Game.from_hands(rules, hands, leader=3 if after else 0)
    if after:
        game.play(after)
    return str(bot.choose(game.view(0)))


@pytest.mark.parametrize(
    ("hand", "after", "move"),
    [
        ("3 3 3 5 2", "", "3 3 3"),
        ("X X", "", "X"),
        ("3 9 9 9 A A", "7 7", "9 9"),
        ("3 9 A A 2", "7 7", "9 2"),
        ("3 2 2 X", "7 7", "2 2"),
        ("3 2 X", "7 7", "X"),
        ("3 9", "7 7", "pass"),
    ],
)
def test_greedy_is_the_yardstick_as_defined(hand, after, move):
    assert move_of(Greedy(), hand, after) == move


def test_normal_keeps_sets_whole_and_saves_its_best_cards():
    normal = make_bot("normal")
    assert move_of(normal, "3 5 9 9 9 N N", "7 7") == "N N"
    assert move_of(normal, "3 3 4 5 6 7 9 2 X", "7 7") == "pass"
    assert move_of(normal, "3 3 X", "7 7") == "X"


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_misses_going_out_however_drunk(level):
    for seed in range(10):
        bot = tipsy(make_bot(level, seed), 3 * seed)
        assert move_of(bot, "5 5 2") == "5 5 2"
        assert move_of(bot, "9 2", "7 7") == "9 2"


@pytest.mark.parametrize("level", ["hard", "master"])
def test_strong_levels_plan_their_way_out_and_stop_a_player_nearly_out(level):
    bot, nearly_out = make_bot(level), ["K", *RIVALS[1:]]
    assert move_of(bot, "3 X X", "7 7") == "X"
    assert move_of(bot, "3 5 5 7 7", rivals=nearly_out) in ("5 5", "7 7")
    assert move_of(bot, "3 5 5 X", rivals=nearly_out) != "3"


@pytest.mark.parametrize("level", LEVELS)
def test_the_circle_is_completed_out_of_turn(level):
    game = Game.from_hands(Rules.party(4, circle=True), ["7 3", "4 5", "7 7 7 9", "6"])
    game.play("7")
    assert str(make_bot(level).choose(game.view(2))) == "7 7 7"
    with pytest.raises(ValueError, match="seat 3 has no move"):
        make_bot(level).choose(game.view(3))


def test_an_unknown_level_is_refused_by_name():
    with pytest.raises(ValueError, match=r"'expert'.*easy, normal, hard, master"):
        make_bot("expert")


def test_more_sips_make_more_slips():
    seen = [view for view in views(recorded(TABLES[1], 1)) if len(view.moves) > 1]

    def slips(sips):
        bots = [make_bot("normal", seed) for seed in range(8)]
        return sum(
            tipsy(bot, sips).choose(view) != bot.choose(view) for bot in bots for view in seen
        )

    assert 0 == slips(0) < slips(4) < slips(12)


@pytest.mark.parametrize("rules", [CLASSIC, TABLES[1], DAIFUGO], ids=by_key)
def test_a_masters_thought_is_in_few_enough_slices_to_need_no_last_rush(rules):
    seen = [view for seed in range(3) for view in views(recorded(rules, seed))]
    slices = [sum(1 for _ in make_bot("master").think(view)) for view in seen[::2]]
    assert 10 < max(slices) <= slices_due(LONGEST_THOUGHT_TICKS - 1)


def test_the_search_finds_wins_that_instinct_misses():
    duels = [
        (record, count, view)
        for record in (recorded(TABLES[1], seed) for seed in range(120))
        for count, view in enumerate(views(record))
        if sum(map(bool, view.counts)) == 2 and sum(view.counts) <= 8
    ]
    overruled = 0
    for record, count, view in duels:
        searched, glanced = make_bot("master").choose(view), Instinct().choose(view)
        if searched != glanced:
            overruled += 1
            assert can_force_next_place(record, count, searched)
            assert not can_force_next_place(record, count, glanced)
    assert overruled


@pytest.mark.parametrize("level", LEVELS[:3])
def test_lower_levels_slip_only_with_short_hands_and_more_the_shorter(level):
    def count(rules):
        return sum(slips.slips(level, rules, Random(seed)) for seed in range(1000))

    assert 0 == count(CLASSIC) < count(Rules.party(4)) < count(Rules.party(6))


def can_force_next_place(record, move_count, first):
    """By brute force on the engine: after `first`, is its player next out whatever others do?"""
    start = record.game(move_count)
    seat, place = start.turn, len(start.standings)

    def wins(moves):
        game = start.copy()
        for move in moves:
            game.play(move)
        if len(game.standings) > place:
            return game.standings[place] == seat
        outcomes = (wins([*moves, reply]) for reply in game.legal_moves())
        return any(outcomes) if game.turn == seat else all(outcomes)

    return wins([first])


@pytest.mark.parametrize(
    "rules", [CLASSIC, Rules.party(4), Rules.party(5, social=True), *ANY_TABLES[4:7]], ids=by_key
)
def test_proofs_agree_with_brute_force(rules):
    duels = sure_plays = 0
    for seed in range(12):
        record = recorded(rules, seed)
        for move_count, view in enumerate(views(record)):
            position = read(view)
            if sum(view.counts) <= 9 and (sure := CardCount(position).sure_play()):
                sure_plays += 1
                assert can_force_next_place(record, move_count, as_move(sure, view))
            if sum(view.counts) <= 6 and position.holders == 2:
                duels += 1
                winners = [m for m in view.moves if can_force_next_place(record, move_count, m)]
                found = at_once(endgame.winning_play(position, position.options()[0]))
                assert as_move(found, view) in winners if found else not winners
    assert duels > 5 < sure_plays


@pytest.mark.parametrize("seed", range(24))
def test_every_level_plays_any_rules_to_the_end(seed):
    rules = random_rules(seed)
    owner = "master" if seed % 6 == 0 else LEVELS[seed % 3]
    record = recorded(rules, seed, titled=seed % 2, owner=owner, rivals=LEVELS[seed // 3 % 3])
    assert sorted(record.game().standings) == list(range(rules.players))


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_walks_into_a_foul(level):
    for seed in range(5):
        bot = make_bot(level, seed)
        assert move_of(bot, "5c 2c", rules=DAIFUGO) == "2c"
        assert move_of(bot, "9c 2c", "7c", rules=DAIFUGO) != "9c"


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_sensible_level_sheds_runs_and_follows_the_order_in_force(level, no_slips):
    bot, rivals = make_bot(level), ["4d 6d 9d Td Qd", "4h 6h 9h Th Kh", "4s 6s 9s Ts Js"]
    assert move_of(bot, "3c 4c 5c Jc Ac", rules=DAIFUGO, rivals=rivals) == "3c 4c 5c"
    game = Game.from_hands(DAIFUGO, ["7 7 7 7 3c 5c Qc Ac", *rivals])
    for move in ("7 7 7 7", "pass", "pass", "pass"):
        game.play(move)
    assert str(bot.choose(game.view(0))) in ("Ac", "Qc")
