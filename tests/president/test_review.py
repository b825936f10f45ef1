from random import Random

import pytest

from deckhand.president import Game, Move
from deckhand.president.bots import endgame
from deckhand.president.bots.forced_win import CardCount
from deckhand.president.bots.outlook import A_PLACE
from deckhand.president.bots.reading import as_combo, as_move, read
from deckhand.president.grading import Decision, Grade
from deckhand.president.review import Reviewer, judge_move
from deckhand.slices import at_once
from tests.president.games import (
    ANY_TABLES,
    CLASSIC,
    DAIFUGO,
    by_key,
    dealt,
    random_rules,
    recorded,
    thrown_away,
    views,
)
from tests.president.mentors import PLAIN_MENTOR, mentor_of, thrown
from tools.arena import coach


def reviewed(record):
    return at_once(Reviewer(record, PLAIN_MENTOR).review())


def judged(hand, move, choice, places, rules=CLASSIC):
    view = Game.from_hands(rules, [hand, *["5 6 7 T Q"] * 3]).view(0)
    return at_once(judge_move(view, Move.parse(move), mentor_of(choice, places)))


def test_a_move_costs_its_place_less_the_masters_and_never_less_than_nothing():
    places = {"3": 1100, "9": 1800}
    assert judged("3 4 9", "9", "3", places).decision == Decision(1800, 1100, 3000)
    assert judged("3 4 9", "3", "9", places).decision.cost == 0


def test_a_proven_way_out_is_certain_whatever_the_estimate():
    judgement = judged("3 X", "3", "X", {"3": 700, "X": 900})
    assert (judgement.decision, judgement.sure) == (Decision(700, 0, 3000), True)


def test_any_proven_way_out_will_do():
    rules = CLASSIC.changed(eight_cut=True)
    for move, choice in (("X", "8"), ("8", "X")):
        assert judged("3 8 X", move, choice, {}, rules).decision == Decision(0, 0, 3000)


def test_a_foul_is_a_certain_last_place():
    game = Game.from_hands(DAIFUGO, ["2c", "4c 5d", "4d 5h", "4h 6h"], leader=3)
    game.play("4h")
    judgement = at_once(
        judge_move(game.view(0), Move.parse("2c"), mentor_of("pass", {"pass": 2500}))
    )
    assert judgement.decision == Decision(3000, 2500, 3000)


def test_a_thrown_away_win_is_marked():
    record, move_count = thrown_away()
    remark = next(each for each in reviewed(record).remarks if each.move_count == move_count)
    assert remark.grade >= Grade.MISTAKE
    assert remark.fault == "Misses the chance to go out"
    assert remark.reason.startswith("Go out with your last card")


@pytest.mark.parametrize("rules", ANY_TABLES, ids=by_key)
def test_a_thrown_game_is_marked_with_legal_moves_and_ends_at_its_place(rules):
    record = thrown(rules, 1)
    review, seen = reviewed(record), list(views(record))
    assert review.remarks
    assert review.accuracy < 70
    for remark in review.remarks:
        seat, played = record.turns()[remark.move_count]
        assert seat == record.seat
        assert played != remark.better in seen[remark.move_count].moves
    counts = [count for count, _ in review.outlook]
    assert counts == sorted(counts)
    assert review.outlook[-1][1] == record.game().places[0] * A_PLACE


def test_a_thrown_game_is_marked_though_every_move_is_estimated_to_lose():
    def hopeless(view, moves):
        yield
        return [3 * A_PLACE] * len(moves)

    review = at_once(
        Reviewer(thrown(CLASSIC, 2), PLAIN_MENTOR._replace(estimate=hopeless)).review()
    )
    assert len(review.remarks) >= 3
    assert review.accuracy < 50


def test_forced_moves_do_not_count():
    record = recorded(CLASSIC, 1, owner="easy")
    own = [view for view in views(record) if view.seat == 0]
    choices = sum(len(view.moves) > 1 for view in own)
    assert len(reviewed(record).decisions) == choices < len(own)


@pytest.mark.parametrize("seed", range(30))
def test_what_is_called_certain_comes_true_whatever_the_others_do(seed):
    rules, random = random_rules(seed), Random(seed)
    game, promised = dealt(rules, seed, titled=True).game(), {}
    while game.turn is not None:
        view = game.view(game.turn)
        move = random.choice(view.moves)
        if view.seat in promised:
            way_out = CardCount(read(view)).sure_play()
            move = as_move(way_out, view) if way_out else "pass"  # as in an encore
        elif len(view.hand) <= 6:
            judgement = at_once(judge_move(view, move, PLAIN_MENTOR))
            if judgement.sure:
                move = judgement.better
                promised[view.seat] = judgement.decision.best // A_PLACE
        game.play(move)
    assert promised == {seat: game.places[seat] for seat in promised}


def test_the_master_finds_no_fault_with_its_own_game():
    review = at_once(Reviewer(recorded(CLASSIC, 0, owner="master")).review())
    assert (review.remarks, review.accuracy) == ([], 100)


def test_the_arena_prints_a_row_for_each_player(capsys):
    coach.main(["--games", "2", "--jobs", "1", "--players", "thrown", "easy"])
    *_, thrown_row, easy_row = capsys.readouterr().out.splitlines()
    assert thrown_row.startswith("| thrown | 100% |")
    assert easy_row.startswith("| easy |")


def test_no_move_is_blamed_in_an_endgame_that_is_lost_whatever_is_played():
    games = (coach.play_game("easy", "normal", seed) for seed in range(15))
    endings = (view for record in games for view in views(record))
    lost = [
        view
        for view in endings
        if len(view.moves) > 1
        and at_once(endgame.is_lost(read(view), as_combo(view.moves[0], view)))
    ]
    assert lost
    for view in lost:
        assert not any(at_once(judge_move(view, move)).decision.loss for move in view.moves)


def test_a_needless_pass_is_a_slip_at_half_the_usual_cost():
    assert Decision(2112, 2050, 3000, idle=True).grade is Grade.SLIP
    assert Decision(2112, 2050, 3000).grade is None
