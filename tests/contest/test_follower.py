"""What a contest's server allows and our rules do not."""

import pytest

from deckhand.cards import parse_cards
from deckhand.contest import grids
from deckhand.contest.follower import Follower, OtherRules
from deckhand.president import Game, Move, make_bot
from deckhand.president.bots import LEVELS
from deckhand.president.events import Effect, Passed, RoundWon
from tests.contest.mock_server import CONTEST, deal, grid, turn

HAND = "4d 5c 6c 7c 9d Jd Qd Kd"


class Watched:
    """A game as player 0 hears of it. The others start with ten cards."""

    def __init__(self, hand=HAND):
        self.hand = hand
        self.counts = [len(hand.split()), 10, 10, 10, 10]
        self.game = Follower(CONTEST, 0, grids.read_briefing(deal(hand)))

    def ask(self, player, **flags):
        self.game.hear_turn(grids.read_briefing(turn(self.hand, player, self.counts, **flags)))
        return self.game.view()

    def move(self, player, cards="", joker=None, **flags):
        self.ask(player, **flags)
        self.counts[player] -= len(cards.split())
        self.game.hear_table(grid(cards, joker, counts=self.counts))
        return self


def texts(view):
    for level in LEVELS:
        assert make_bot(level).choose(view) in view.legal_moves()
    return {str(move) for move in view.moves}


def test_a_pass_on_a_lead_hands_it_on_and_lasts_the_round():
    view = Watched().move(4, leads=True).ask(0, leads=True)
    assert (view.top, view.passed, view.events) == (None, {4}, (Passed(4),))
    assert "pass" not in texts(view)
    assert Watched().move(3, leads=True).move(4, "3h", leads=True).ask(0).passed == {3}


def test_passes_all_round_an_empty_table_end_the_round():
    watched = Watched()
    for player in (1, 2, 3, 4):
        watched.move(player, leads=True)
    view = watched.move(1, "3h", leads=True).ask(0)
    assert view.passed == set() and RoundWon(1, 0) in view.events


def test_a_run_may_have_its_joker_below_the_three():
    view = Watched().move(4, "X 3h 4h", joker=(1, 0), leads=True).ask(0)
    assert view.top.is_run and view.top.size == 3
    assert texts(view) == {"5c 6c 7c", "Jd Qd Kd", "pass"}


def test_a_run_may_have_its_joker_above_the_two():
    assert texts(Watched().move(4, "Ah 2h X", joker=(1, 14), leads=True).ask(0)) == {"pass"}
    watched = Watched().move(3, "8s 8h 8d 8c", leads=True)
    watched.move(3, "Ah 2h X", joker=(1, 14), leads=True, revolution=True)
    assert texts(watched.ask(0, revolution=True)) == {"5c 6c 7c", "Jd Qd Kd", "pass"}


@pytest.mark.parametrize("place", [(0, 0), (1, 6), (3, 14)])
def test_a_lone_joker_is_the_same_wherever_it_is_put(place):
    watched = Watched("3s 3d 2h").move(2, "4h", leads=True).move(3, "5h")
    view = watched.move(4, "X", joker=place, lock=True).ask(0)
    assert view.pile.top.effects == (Effect.TOP,) and texts(view) == {"3s", "pass"}


def test_five_of_a_kind_has_its_joker_in_the_spare_row():
    five = "Ts Th Td Tc X"
    view = Watched().move(4, five, joker=(4, 8), leads=True).ask(0, revolution=True)
    assert view.trick.reversed and texts(view) == {"pass"}
    game = Game.from_hands(CONTEST, [five, "3", "4", "5", "6"])
    (play, *_) = game.view(0).judge.readings(Move.parse(five))
    assert grids.write_play(play)[:75] == grid(five, joker=(4, 8))[:75]


def test_our_lone_joker_is_kept_out_of_the_spare_row():
    game = Game.from_hands(CONTEST, ["X", "3", "4", "5", "6"])
    assert 2 in grids.write_play(game.view(0).judge.readings(Move.parse("X"))[0])[:60]


def test_the_rules_lose_their_encore_when_the_server_gives_none_and_regain_it():
    def round_won_by_four(**flags):
        watched.move(4, "3h", **flags)
        for player in (0, 1, 2, 3):
            watched.move(player)

    watched = Watched()
    round_won_by_four(leads=True)
    assert not watched.ask(4, leads=True).rules.encore
    round_won_by_four(leads=True)
    assert watched.ask(4).rules == CONTEST


def test_tribute_that_comes_straight_back_is_in_the_trade():
    game = Follower(CONTEST, 0, grids.read_briefing(deal("3h 2h 2d 2s", places=[4, 0, 1, 2, 3])))
    game.hear_exchange(tuple(parse_cards("3h 4c 2d 2h")))
    assert game.trade == (1, tuple(parse_cards("2h 2s")), tuple(parse_cards("4c 2h")))


@pytest.mark.parametrize(
    "plays, flags, words",
    [
        (["Jh"], {"back": True}, "jack back"),
        (["8h"], {}, "does not cut"),
        (["3h", "4h"], {}, "do not lock"),
        (["Ts Th Td Tc"], {}, "revolution"),
    ],
)
def test_a_server_with_other_rules_is_found_out(plays, flags, words):
    watched = Watched()
    for player, cards in enumerate(plays, 1):
        watched.move(player, cards, leads=player == 1)
    with pytest.raises(OtherRules, match=words):
        watched.ask(0, **flags)


def test_a_president_who_is_asked_for_no_gift_finds_that_out():
    with pytest.raises(OtherRules, match="no exchange"):
        Follower(CONTEST, 0, grids.read_briefing(deal(HAND, places=range(5))))
