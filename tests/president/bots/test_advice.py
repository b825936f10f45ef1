import pytest

from deckhand.president import Game, Move, Rules, make_bot
from deckhand.president.bots import advise
from deckhand.president.bots.advice import reason
from deckhand.slices import at_once
from tests.president.games import ANY_TABLES, CLASSIC, TABLES, by_key, recorded, views

PARTY = Rules.party(4, circle=True, social=True)


@pytest.mark.parametrize(
    ("rules", "hand", "after", "move", "words"),
    [
        (CLASSIC, "3 9", "7 7", "pass", "Wait, as nothing of yours can go on it"),
        (CLASSIC, "3 4 9 2 X X", "7 7", "pass", "Save your 2 and trumps for later"),
        (CLASSIC, "3 9 9 9", "7 7", "pass", "Keep your sets whole"),
        (CLASSIC, "3 4 A A", "7 7", "pass", "Keep your high cards for later"),
        (CLASSIC, "9 2", "7 7", "9 2", "Go out with your last cards"),
        (CLASSIC, "3 X", "7 7", "X", "Start a run out that nobody can stop"),
        (CLASSIC, "3 4 5 X", "7 7", "X", "Win the round, and take the lead"),
        (CLASSIC, "3 4 2 2", "7 7", "2 2", "Play what only a trump can beat"),
        (CLASSIC, "3 9 2", "7 7", "9 2", "Spend a wild 2 to stay in"),
        (CLASSIC, "3 3 9", "", "3 3", "Shed your weakest cards"),
        (PARTY, "3 7 9", "7", "7", "Match it, and skip the next player"),
        (PARTY, "3 4 9", "7 7", "4", "Shed a 4 for free"),
        (PARTY, "3 7 7 7", "7", "7 7 7", "Complete the circle, and take the lead"),
    ],
)
def test_reasons(rules, hand, after, move, words):
    rivals = ["5 6 8 T Q"] * 2 + [f"5 6 8 T Q {after}"]
    game = Game.from_hands(rules, [hand, *rivals], leader=3 if after else 0)
    if after:
        game.play(after)
    assert reason(game.view(0), Move.parse(move)) == words


@pytest.mark.parametrize("rules", ANY_TABLES, ids=by_key)
def test_every_move_has_a_reason_that_fits_the_screen(rules):
    for view in views(recorded(rules, 4)):
        assert all(0 < len(reason(view, move)) <= 44 for move in view.moves[:6])


@pytest.mark.parametrize("rules", TABLES, ids=by_key)
def test_a_promise_of_the_lead_is_kept(rules):
    promises = 0
    for seed in range(5):
        record = recorded(rules, seed)
        for count, (view, (seat, move)) in enumerate(
            zip(views(record), record.turns(), strict=True)
        ):
            if reason(view, move).endswith("and take the lead"):
                promises += 1
                game = record.game(count + 1)
                while game.pile.top:
                    assert [str(answer) for answer in game.legal_moves()] == ["pass"]
                    game.play("pass")
                assert game.turn == seat
    assert promises


def test_the_hint_is_the_masters_move():
    view = Game.deal(CLASSIC, 1).view(Game.deal(CLASSIC, 1).turn)
    assert at_once(advise(view)).move == make_bot("master").choose(view)


def test_nobody_is_told_to_stop_themselves():
    game = Game.from_hands(CLASSIC, ["3 4 X", *["5 6 8 T Q"] * 2, "7"], leader=3)
    game.play("7")
    assert reason(game.view(0), Move.parse("X")) == "Win the round, and take the lead"


def test_an_encore_is_not_won_while_a_rival_has_still_to_pass():
    rules = PARTY.changed(encore=True, passing="round", equal="refused")
    game = Game.from_hands(rules, ["7 9 9 J", "4 K", "5 6", "5 6"])
    for move in ("7", "4", "pass", "pass"):
        game.play(move)
    assert "lead afresh" not in reason(game.view(0), Move.parse("pass"))
