"""What a program or a script written against release 1 relies on."""

import inspect
import tomllib
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import pytest

from deckhand.cards import Card, Rank
from deckhand.cli import parse
from deckhand.console.browser import arguments_in
from deckhand.console.script import USAGE
from deckhand.president import Game, IllegalMove, MalformedMove, Move, Rules
from deckhand.president.events import GameOver, Passed, Played, RoundWon, Skipped, WentOut
from tools.walk import walk

# Later arguments may follow these, if they have defaults.
SIGNATURES = {
    "president:make_bot": "level seed",
    "president:Rules.classic": "",
    "president:Rules.party": "players circle social",
    "president:Game": "rules hands leader titles gifts",
    "president:Game.deal": "rules seed",
    "president:Game.from_hands": "rules hands leader",
    "president:Game.hand": "self seat",
    "president:Game.status": "self seat",
    "president:Game.view": "self seat",
    "president:Game.legal_moves": "self seat",
    "president:Game.refusal": "self move seat",
    "president:Game.play": "self move seat",
    "president:Move": "cards",
    "president:Move.parse": "text",
    "president:View.legal_moves": "self",
    "onetwo:Play": "slot pile",
    "onetwo:Refill": "slot",
    "onetwo:Duel.deal": "seed",
    "onetwo:Duel.from_position": "hands stocks tops favoured",
    "onetwo:Duel.legal_actions": "self seat",
    "onetwo:Duel.tick": "self first second",
    "cards:Card": "rank suit",
    "cards:parse_card": "text",
    "cards:parse_cards": "text",
    "cards:format_cards": "cards",
}


@pytest.mark.parametrize(("name", "arguments"), SIGNATURES.items())
def test_a_signature(name, arguments):
    module, _, path = name.partition(":")
    found = inspect.signature(attrgetter(path)(import_module(f"deckhand.{module}"))).parameters
    released = arguments.split()
    assert list(found)[: len(released)] == released
    assert all(found[new].default is not inspect.Parameter.empty for new in found.keys() - released)


def test_ranks_keep_their_values():
    names = "THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK KNIGHT QUEEN KING ACE TWO TRUMP"
    assert [(rank.name, rank.value) for rank in Rank] == [
        (name, value) for value, name in enumerate(names.split())
    ]
    assert issubclass(MalformedMove, IllegalMove)
    assert issubclass(IllegalMove, ValueError)


def test_rules():
    party = Rules.party(5, circle=True)
    assert (party.name, party.key, party.players) == ("party", "party 5 circle", 5)
    assert (party.circle, party.social, len(party.deck())) == (True, False, 52)
    assert [int(title) for title in party.titles] == [0, 1, 2, 4, 5]
    assert (Rules.classic().key, len(Rules.classic().deck())) == ("classic", 118)
    assert Rules.from_key("party 5 circle") == party


def test_a_move():
    move = Move.parse("2c 5h 5s")
    assert (str(move), move.with_suits(), move.in_words()) == ("5 5 2", "5h 5s 2c", "three 5s")
    assert (move.rank, move.size, move.is_pass) == (Rank.FIVE, 3, False)
    assert move.ranks == (Rank.FIVE, Rank.FIVE, Rank.TWO)
    assert move.cards[0] == Card(Rank.FIVE, "h")
    assert {move} == {Move.parse("5 5 2")}


def test_legal_moves_keep_their_order():
    game = Game.from_hands(Rules.classic(), ["5 5 9 2 X", "3 6 6 2", "4", "7"])
    moves = "5, 5 2, 5 5, 5 5 2, 9, 9 2, 2, X"
    assert ", ".join(map(str, game.legal_moves())) == moves
    game.play("5 5")
    assert ", ".join(map(str, game.legal_moves())) == "6 2, 6 6, pass"


def test_a_view_and_its_events():
    game = Game.from_hands(Rules.party(), ["5c", "5d 9c", "6c 7c", "3c 4c"])
    for move in ("5", "5", "pass"):
        game.play(move)
    view = game.view(1)
    assert (view.seat, view.turn, view.top, view.counts) == (1, 1, None, (0, 1, 2, 2))
    assert (view.hand, view.standings, view.passed) == ((Card(Rank.NINE, "c"),), (0,), set())
    assert (view.titles, view.trade, view.pile.plays, view.rules) == ((), None, (), Rules.party())
    assert view.events[1] == WentOut(seat=0, place=0, cards_left=6)
    assert view.events[3:] == (Skipped(seat=2), Passed(seat=3), RoundWon(seat=1, cards=2))
    match view.events[2]:
        case Played(seat, move, effect):
            assert (seat, str(move), effect.value) == (1, "5", "skip")
        case other:
            pytest.fail(f"{other} is not the second play")
    game.play("9")
    assert (game.pile.top.seat, game.pile.top.effect.name, game.pile.run) == (1, "TOP", 1)
    for move in ("pass", "pass", "6", "pass"):
        game.play(move)
    assert game.play("7")[-1] == GameOver(standings=(0, 1, 2, 3))


def test_flags_addresses_and_script_steps():
    options = parse(["--game", "party", "--stick", "s", "--seed", "7", "--demo", "--headless"])
    assert (options.game, options.seed, options.demo) == ("party", 7, True)
    assert parse(["--script", "a"]).script == parse(["--replay", "a"]).replay == Path("a")
    assert arguments_in("?game=onetwo&seed=7&demo") == ["--game=onetwo", "--seed=7", "--demo"]
    steps = "press hold analog wait shot state device point click type backspace key stall"
    assert set(steps.split()) <= set(USAGE)


def test_state_keeps_its_keys():
    released = tomllib.loads(
        Path(__file__).with_name("state_keys.toml").read_text(encoding="utf-8")
    )
    seen = {}
    for _, driver in walk():
        seen.setdefault(driver.scene, set()).update(driver.state)
    lost = {scene: set(keys) - seen[scene] for scene, keys in released.items()}
    assert {scene: keys for scene, keys in lost.items() if keys} == {}
