"""The arena's games: what a seed decides, and that they are the referee's games too."""

from collections import Counter
from dataclasses import replace

import pytest

from deckhand.arena.bout import Bout, random_rules
from deckhand.arena.contest import Fixture, contest
from deckhand.arena.games import ArenaGame
from deckhand.arena.shares import Mean, Share
from deckhand.president import Rules
from deckhand.president.bots.levels import circle_move
from deckhand.president.bots.loader import load_bot
from deckhand.president.bots.seat import gift_for
from deckhand.president.match import Match, MatchKind
from deckhand.president.options import OPTIONS
from deckhand.president.questions import Decline, Question
from deckhand.president.record import GameRecord
from deckhand.president.referee import Referee
from deckhand.slices import at_once
from tests.own_bots import write_bots


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(write_bots(tmp_path))


class InstantSeat:
    patient = True

    def __init__(self, bot):
        self.bot = bot

    def notify(self, events, question, look):
        self.view = look() if question else None

    def poll(self):
        if not (view := self.view):
            return None
        if view.question is Question.GIFT:
            return at_once(gift_for(view, "hard"))
        if view.question is Question.ORDER:
            return Decline()
        claim = circle_move(view.game)
        return claim or (self.bot.choose(view.game) if view.turn == view.seat else Decline())


def test_the_intervals():
    assert str(Share(81, 263)) == "30.8% (25.5 to 36.6)"
    assert str(Share(0, 20)) == "0.0% (0.0 to 16.1)"
    assert Mean.of([1, 2, 3, 4]) == pytest.approx((2.5, 1.2652), abs=1e-4)


def test_random_rules_reach_every_value_of_every_option():
    drawn = {pair for seed in range(200) for pair in random_rules(seed).options.items()}
    assert drawn == {(name, value) for name, values in OPTIONS.items() for value in values}


@pytest.mark.parametrize("key", ["classic", "contest"])
def test_the_bot_holds_each_title_equally_often(key):
    rules = Rules.from_key(key)
    codes = map(Bout("easy", "easy", rules, titles=True).deal, range(3 * rules.players))
    assert Counter(code.titles[code.seat] for code in codes) == dict.fromkeys(rules.titles, 3)


@pytest.mark.parametrize("rules", [None, Rules.of({"circle": True, "twos": "wild", "jokers": 2})])
@pytest.mark.parametrize("seed", range(16))
def test_the_referee_gets_the_same_moves_and_the_same_place(seed, rules):
    bout = Bout("easy", "easy", rules, titles=seed % 4 > 0)
    game = ArenaGame(bout, seed)
    result, played = game.play(), game.finish()
    people = [replace(person, human=False) for person in played.people]
    record = GameRecord.from_code(bout.deal(seed), people, "easy")
    seeds = (seed * len(people) + record.players.index(n) for n in range(len(people)))
    seats = [InstantSeat(load_bot("easy", each)) for each in seeds]
    referee = Referee(Match.of_one_game(record, MatchKind.DEMO), seats)
    referee.start()
    while not referee.outcomes:
        referee.poll()
    assert (record.gifts, record.moves) == (played.gifts, played.moves)
    assert referee.outcomes[result.place].player == 0


def test_a_bot_plays_the_same_behind_the_guard(here, tmp_path):
    (tmp_path / "copycat.py").write_text(
        "from deckhand.president.bots.levels import Easy", encoding="utf-8"
    )
    ours, theirs = (
        contest(Fixture(Bout(name, name, None, titles=True), 10), jobs=1, keep=10)
        for name in ("easy", "copycat:Easy")
    )
    assert [loss.record.moves for loss in ours.losses] == [
        loss.record.moves for loss in theirs.losses
    ]
    assert ours.lead_over(theirs) == ((0, 0), (0, 0))


def test_holding_back_tribute_costs_the_place(here):
    stingy = contest(Fixture(Bout("mine:Stingy", "easy", Rules.party(), titles=True), 8), 0, 1)
    assert [result.place for result in stingy.results[2::4] + stingy.results[3::4]] == [3] * 4
