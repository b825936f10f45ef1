"""A rule set as a value: its options, names and codes."""

from dataclasses import fields

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckhand.president import Game, Rules, codes
from deckhand.president.deal_code import DealCode
from deckhand.president.options import OPTIONS, PLAIN, PRESETS
from deckhand.president.rules import EDITION, EDITIONS
from tests.president.games import DAIFUGO, random_rules


def test_the_fields_are_the_options_and_start_plain():
    assert [field.name.replace("pack", "deck") for field in fields(Rules)] == list(OPTIONS)
    assert Rules().options == PLAIN


def test_the_presets():
    def changes(name):
        return {k: v for k, v in Rules.preset(name).options.items() if v != PLAIN[k]}

    assert (Rules.preset("classic"), Rules.preset("party")) == (Rules.classic(), Rules.party())
    assert changes("president") == {"passing": "turn", "exchange": "chosen", "opener": "3c"}
    japanese = dict.fromkeys(["runs", "revolution", "eight_cut", "suit_lock", "spade_three"], True)
    japanese |= {"exchange": "chosen", "opener": "3d"}
    assert changes("daifugo") == japanese | {
        **{"jokers": 2, "foul_finish": True, "downfall": True, "leader": "asshole"}
    }
    assert changes("contest") == japanese | {
        **{"players": 5, "jokers": 1, "encore": True, "leader": "opener"}
    }
    assert [Rules.preset(name).name for name in PRESETS] == list(PRESETS)


def test_codes_never_change():
    assert {name: Rules.preset(name).code for name in PRESETS} == {
        "classic": "XQN-QZB-JG8",
        "party": "XZF-NEA-AF1",
        "president": "XDK-4JE-V51",
        "daifugo": "XVC-PQW-EZ4",
        "contest": "X73-NV0-ZS7",
    }
    assert str(DealCode(DAIFUGO, 7, DAIFUGO.titles[::-1], 2)) == "XVCP7-5QKZ8-D0000"
    assert (
        " ".join(map(str, Game.deal(DAIFUGO, 7).hand(0)))
        == "3h 4c 5d 6h 7s Td Jd Qd Ks Ac As 2c X X"
    )


@given(st.integers().map(random_rules), st.data())
def test_a_code_reads_back_and_a_slip_is_caught(rules, data):
    assert Rules.from_code(rules.code) == Rules.from_key(rules.key) == eval(repr(rules)) == rules
    text, at = rules.code.replace("-", ""), data.draw(st.integers(0, 7))
    assert Rules.from_key(text.lower()) == rules
    wrong = text[:at] + data.draw(st.sampled_from(codes.ALPHABET)) + text[at + 1 :]
    swapped = text[:at] + text[at + 1] + text[at] + text[at + 2 :]
    for slip in {wrong, swapped, text[:-1], text + "0"} - {text}:
        with pytest.raises(ValueError, match=r"mistyped|9 characters"):
            Rules.from_code(slip)


def test_a_newer_code_is_told_from_a_mistyped_one():
    newer = 10**15 * EDITIONS + EDITION + 1
    with pytest.raises(ValueError, match="newer version"):
        Rules.from_code(codes.write(newer, 9, 3))
    with pytest.raises(ValueError, match="newer version"):
        DealCode.parse(codes.write(newer, 15, 5))


@pytest.mark.parametrize("preset", ["classic", "party", "daifugo"])
def test_a_deal_code_is_not_taken_for_newer_rules(preset):
    for seed in range(64):
        with pytest.raises(ValueError, match="is that a deal code"):
            Rules.from_code(str(DealCode(Rules.preset(preset), seed, (), 0)))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Rules.party(circle="no"), "circle must be False or True, not 'no'"),
        (lambda: DAIFUGO.changed(runs=1), "runs must be"),
        (lambda: DAIFUGO.changed(jokers=True), "jokers must be 0, 1 or 2, not True"),
        (lambda: DAIFUGO.changed(players=9), "players must be 3, 4, 5, 6, 7 or 8, not 9"),
        (lambda: DAIFUGO.changed(deck=["single"]), "deck must be"),
        (lambda: DAIFUGO.changed(revolt=True), "no option 'revolt'"),
        (lambda: DAIFUGO.changed(encore=True, passing="turn"), "encore cannot go with passing"),
        (lambda: DAIFUGO.changed(encore=True, equal="skips"), "encore cannot go with equal"),
        (lambda: Rules.preset("poker"), "no preset 'poker'"),
        (lambda: Rules.from_key("poker"), "no rules called 'poker'"),
        (lambda: Rules.from_key("party 5 sircle"), "no option 'sircle'"),
        (lambda: Rules.from_code("AB!"), "has a !"),
        (lambda: Rules.from_code(None), "is text"),
        (lambda: Game.from_hands(DAIFUGO, list("3456"), ranking=[0, 0, 1, 2]), "a ranking has"),
    ],
)
def test_bad_input_is_named(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()


def test_party_still_takes_0_and_1():
    assert Rules.party(4, 1, 0) == Rules.party(circle=True)
