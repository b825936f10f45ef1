"""The puzzles that come with the game, the solver that proves them, and their files."""

from functools import cache

import pytest

from deckhand.president.options import PRESETS
from deckhand.puzzles import explain
from deckhand.puzzles.lines import solve, yours
from deckhand.puzzles.progress import MOST_MARKS, OWN, PuzzleProgress
from deckhand.puzzles.puzzle import YOU, BadPuzzle, parse
from deckhand.puzzles.solver import after, greedy_order, outcome
from deckhand.scenes.puzzles.library import shipped
from deckhand.scenes.puzzles.summary import SHIPPED
from deckhand.slices import at_once

SMALL = "rules: president\nyou: 4 A\nrival: K\n"


@cache
def solved(bottle):
    return at_once(solve(bottle.opened()))


def is_won(state, known):
    """A second opinion: plain minimax on real cards, with none of the solver's short cuts."""
    if state.top_places or state.over or YOU in state.bottom_places:
        return state.standings[0] == YOU
    key = (*state.cards, state.turn, state.trick, *state.passed)
    if key not in known:
        plays = state.legal_combos(state.turn)
        known[key] = (any if state.turn == YOU else all)(
            is_won(after(state, play), known) for play in plays
        )
    return known[key]


@pytest.mark.parametrize("bottle", shipped(), ids=lambda bottle: bottle.key)
def test_exactly_one_first_move_wins(bottle):
    start, known, solution = bottle.opened().start(), {}, solved(bottle)
    winners = {p.cards for p in start.legal_combos(YOU) if is_won(after(start, p), known)}
    assert winners == {solution.answer[0].play.cards}
    assert outcome(solution.answer[-1].after) is True
    assert outcome(solution.tempting[-1].after) is False
    assert len(yours(solution.answer)) == solution.solver.turns_to_win(start)


def test_the_greedy_move_loses_in_most():
    greedy = [
        greedy_order(bottle.opened().start())[0].cards == solved(bottle).answer[0].play.cards
        for bottle in shipped()
    ]
    assert sum(greedy) <= len(greedy) // 10


def test_the_shelves_cover_every_preset_and_get_deeper():
    assert len({bottle.key for bottle in shipped()}) == SHIPPED
    assert {bottle.opened().rules.name for bottle in shipped()} == set(PRESETS)
    depths = [
        sum(len(yours(solved(bottle).answer)) for bottle in shipped() if bottle.grade == grade)
        for grade in range(5)
    ]
    assert depths == sorted(depths)


def test_a_puzzle_is_written_as_it_is_read():
    for bottle in shipped():
        assert parse(bottle.opened().to_text()) == bottle.opened()


def test_the_words_follow_the_position():
    solution = at_once(solve(parse(SMALL)))
    assert explain.why_it_wins(solution) == (
        "Play the ace. No rival can answer, so the round is yours. Then you go out on the 4."
    )
    assert explain.why_it_fails(solution.tempting) == (
        "If you play the 4, Juno goes out on the king while you still hold 1 card."
    )


def test_going_out_on_a_foul_is_no_win():
    solution = at_once(solve(parse("rules: daifugo\nyou: Ks 2h\nrival: 4c 5d")))
    assert str(solution.answer[0].play.cards[0]) == "2h"


@pytest.mark.parametrize(
    "text",
    [
        "# mine\r\nRules = \u201cPresident\u201d\r\n\r\nYOU:\t4, a  # low first\r\nrival 1: k",
        "rules: 52-card\nyou: 4\u2663 A\u2663\nrival: Kc",
    ],
)
def test_a_file_may_be_typed_loosely(text):
    assert parse(text) == parse(SMALL)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("you 4 A", "Line 1: write a name"),
        (SMALL + "tabel: 3", 'Line 4: "tabel"'),
        (SMALL.replace("rival: K\n", ""), 'no "rival:" line'),
        (SMALL.replace("president", "poker"), "Line 1: there are no rules"),
        (SMALL.replace("president", "party 4 circle"), "circle"),
        (SMALL.replace("president", "daifugo"), "Line 2: suits matter"),
        (SMALL.replace("K", "Z"), "Line 3: 'Z' is not a card"),
        (SMALL.replace("K", "Kh Kh"), "Line 3: .* too few of Kh"),
        (SMALL.replace("K", "X"), "Line 3: .* has no X"),
        (SMALL + "table: 5 6", "Line 4: that is not a play"),
        (SMALL.replace("president", "party") + "table: 2", "won its round"),
        (SMALL + "revolution: yes", "no revolution"),
        (SMALL.replace("K", "2"), "No first move wins"),
        (SMALL.replace("K", "3"), "More than one first move wins, such as 4 and A"),
        (SMALL + "rival: 5\n" * 3, "Too large"),
        (SMALL.replace("K", "3 4 5 6 7 8 9 T J"), "too large"),
        (
            "rules: president\nyou: 3 5 7 9 J K 2 2\nrival: 3 4 5 6 7 8 9 T\n"
            "rival: 3 4 5 6 7 8 9 Q\nrival: 3 4 6 8 T J Q A",
            "Too large to solve",
        ),
    ],
)
def test_a_bad_file_is_given_its_cause(text, cause):
    with pytest.raises(BadPuzzle, match=cause):
        at_once(solve(parse(text)))


def test_progress_is_bounded_and_keeps_the_games_own_puzzles():
    progress = PuzzleProgress()
    progress.note_solved("snap")
    for number in range(3 * MOST_MARKS):
        progress.note_solved(f"{OWN}{number}")
    assert (len(progress.marks), progress.solved_count) == (MOST_MARKS, 1)
