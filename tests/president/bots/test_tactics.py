"""What the levels make of house rules, counted over seeded games."""

from collections import Counter
from functools import cache

import pytest

from deckhand.cards import parse_cards
from deckhand.president import Game, Rules, make_bot
from deckhand.president.bots import LEVELS, slips
from deckhand.president.bots.gifts import choose_gift
from deckhand.president.bots.network import Network, network, weights_path
from deckhand.president.bots.policy import network_for
from deckhand.president.events import Effect, Played
from deckhand.president.titles import Title
from tests.president.games import CLASSIC, DAIFUGO, recorded

CONTEST = Rules.preset("contest")


@pytest.fixture(autouse=True)
def no_slips(monkeypatch):
    monkeypatch.setattr(slips, "PERCENT", dict.fromkeys(slips.PERCENT, 0))


def lead_with(level, hand):
    """The rest of a contest's deck is dealt round the table."""
    own = parse_cards(hand)
    rest = list((Counter(CONTEST.deck()) - Counter(own)).elements())
    game = Game.from_hands(CONTEST, [own, *(rest[seat::4] for seat in range(4))])
    return game, make_bot(level)


@cache
def plays_of(level):
    games = (recorded(DAIFUGO, seed, owner=level, rivals=level).game() for seed in range(15))
    return [event for game in games for event in game.events if isinstance(event, Played)]


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_lays_runs_locks_suits_and_seldom_fouls(level):
    plays = plays_of(level)
    effects = Counter(effect for play in plays for effect in play.effects)
    assert sum(play.move.is_run for play in plays) >= 5
    assert effects[Effect.LOCK] >= 10
    assert effects[Effect.FOUL] <= 1


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_revolution_is_started_from_a_weak_hand_and_not_from_a_strong_one(level):
    def revolts(hand):
        game, bot = lead_with(level, hand)
        return Effect.REVOLUTION in game.play(bot.choose(game.view(0)))[0].effects

    assert revolts("Jc Jd Jh Js 3c 3d 4h 4s 5d 6c 7h")
    assert not revolts("4c 4d 4h 4s 9h Jd Qc Kh As 2c 2d")


def test_normal_locks_a_suit_in_which_it_holds_the_best_card():
    game = Game.from_hands(DAIFUGO, ["4c 6d 9h 2h Jc Qs", "3d 7d", "3s 7s", "5h 7c"], leader=3)
    game.play("5h")
    assert str(make_bot("normal").choose(game.view(0))) == "9h"


@pytest.mark.parametrize("level", ["hard", "master"])
def test_a_gift_spares_a_run_and_the_best_cards(level):
    hand = parse_cards("4c 5c 6c 7d 9h Ts Qd Qh Kc As 2d 2h X")
    gift = choose_gift(CONTEST, Title.PRESIDENT, hand, level)
    assert set(gift) <= set(parse_cards("7d 9h Ts"))


def test_a_master_plays_classic_and_party_with_networks_of_their_own():
    assert network_for("master", CLASSIC.changed(exchange="none")) is network("master-classic")
    assert network_for("master", Rules.party(6, circle=True)) is network("master-party")
    assert network_for("master", CLASSIC.changed(jokers=1)) is network("master")


def test_a_network_answers_the_same_however_much_of_it_was_read_ahead():
    scores = set()
    for slices in (0, 5, 10_000):
        fresh = Network(weights_path("coach"))
        for _ in range(slices):
            fresh.read_ahead()
        scores.add(fresh.score(fresh.context([3] * 60), [1] * 30))
        assert not fresh.read_ahead()
    assert len(scores) == 1
