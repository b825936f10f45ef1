"""A code or a seed deals the same cards in every release."""

import tomllib
from pathlib import Path

import pytest

from deckhand.cards import format_cards
from deckhand.onetwo import Duel
from deckhand.president import Game, Rules
from deckhand.president.deal import shuffle_and_deal
from deckhand.president.deal_code import DealCode
from tests.player import Player

PINS = tomllib.loads(Path(__file__).with_name("deals.toml").read_text(encoding="utf-8"))


def rules_called(key):
    name, *options = key.split()
    if name == "classic":
        return Rules.classic()
    return Rules.party(int(options[0]), circle="circle" in options, social="social" in options)


@pytest.mark.parametrize("pin", PINS["code"], ids=lambda pin: pin["code"])
def test_a_deal_code(pin):
    code = DealCode.parse(pin["code"])
    assert (code.rules, code.seat) == (rules_called(pin["rules"]), pin["seat"])
    assert list(map(str, code.titles)) == pin["titles"]
    hands, leader = shuffle_and_deal(code.rules, code.seed, code.titles)
    assert (list(map(format_cards, hands)), leader) == (pin["hands"], pin["leader"])
    assert str(code) == pin["code"]


@pytest.mark.parametrize("pin", PINS["seeded"], ids=lambda pin: f"{pin['rules']}, {pin['seed']}")
def test_a_seeded_game(pin):
    game = Game.deal(rules_called(pin["rules"]), seed=int(pin["seed"]))
    hands = [format_cards(game.hand(seat)) for seat in range(game.rules.players)]
    assert (hands, game.turn) == (pin["hands"], pin["leader"])


@pytest.mark.parametrize("pin", PINS["race"], ids=lambda pin: pin["seed"])
def test_a_seeded_race(pin):
    duel = Duel.deal(pin["seed"])
    assert list(map(format_cards, duel.hands)) == pin["hands"]
    assert list(map(format_cards, duel.stocks)) == pin["stocks"]
    assert format_cards(duel.tops) == pin["tops"]


@pytest.mark.parametrize("pin", PINS["launch"], ids=lambda pin: f"{pin['game']}, {pin['seed']}")
def test_a_seeded_launch_is_ready_for_its_script(pin):
    player = Player(pin["game"], seed=pin["seed"])
    if player.scene == "dialog":
        player.press("square")
    state = player.until(lambda state: state["waiting_for"]).state
    assert (state["heading"], " ".join(state["hand"])) == (pin["heading"], pin["hand"])
    assert state["frame"] <= pin["frame"]
