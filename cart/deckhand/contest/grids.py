"""Protocol 20070's one message, a grid of 8 by 15 numbers, to and from cards.

Rows 0 to 3 are suits, and columns 1 to 13 ranks. The joker may stand in the spare row and columns
round them. Row 5 is the state of play, and row 6 holds counts, titles and seats.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from deckhand.cards import JOKER, Card, Rank
from deckhand.president.combos import JOKERS, Cards, Combo
from deckhand.president.rules import Rules

VERSION = 20070
RULES = Rules.preset("contest")
ROWS, COLUMNS = 8, 15
CELLS = ROWS * COLUMNS
NAME_CELLS = 13

Grid = Sequence[int]  # row after row

_CARD, _JOKER = 1, 2
_SUITS = "shdc"
_SPARE_ROW = len(_SUITS)
_STATE_ROW, _PLAYERS_ROW = 5, 6
_CARD_AT = {
    (row, column): Card(Rank(rank), suit)
    for row, suit in enumerate(_SUITS)
    for column, rank in enumerate(RULES.set_ranks, 1)
}
_CELL_OF = {card: cell for cell, card in _CARD_AT.items()} | {JOKER: (_SPARE_ROW, 1)}
_LONE_JOKER = (0, COLUMNS - 1)  # in the spare row, where a hand has it, it would be refused


class Garbled(ValueError):
    """No server of this protocol would have said that."""


class Announcement(NamedTuple):
    """A grid with a hand in it, as comes at the deal and before each turn.

    `turn`, `counts` and `places` go by player number, which outlasts a change of seats.
    """

    hand: Cards
    is_deal: bool
    to_give: int
    turn: int
    leads: bool
    jack_back: bool
    revolution: bool
    locked: bool
    counts: tuple[int, ...]
    places: tuple[int, ...]  # in the last game, or all 0; true only at the deal
    seating: tuple[int, ...]  # the players, in order of play


def read_briefing(grid: Grid) -> Announcement:
    is_deal, to_give, _, turn, *flags = _row(grid, _STATE_ROW)[:8]
    leads, jack_back, revolution, locked = map(bool, flags)
    players = _row(grid, _PLAYERS_ROW)
    places, seating = players[5:10], players[10:]
    if sorted(seating) != list(range(RULES.players)):
        raise Garbled(f"the seats are {list(seating)}")
    return Announcement(
        hand=_cards(_marks(grid)),
        is_deal=bool(is_deal),
        to_give=to_give if to_give in (1, 2) else 0,  # a payer may be told 101 or 102
        turn=turn,
        leads=leads,
        jack_back=jack_back,
        revolution=revolution,
        locked=locked,
        counts=read_counts(grid),
        places=places,
        seating=seating,
    )


def read_counts(grid: Grid) -> tuple[int, ...]:
    counts = _row(grid, _PLAYERS_ROW)[: RULES.players]
    if sum(counts) > len(_CELL_OF):
        raise Garbled(f"the hands hold {sum(counts)} cards")
    return counts


def read_play(grid: Grid) -> Combo:
    """What the cards on the table make."""
    marks = _marks(grid)
    cards, size = _cards(marks), len(marks)
    if cards == (JOKER,):
        return Combo(JOKERS, 1, 0, 1, cards=cards, stand_ins=cards)
    rows, columns = ({cell[axis] for cell in marks} for axis in (0, 1))
    is_run = len(rows) == 1 and size > 2 and max(columns) - min(columns) == size - 1
    if len(columns) != 1 and not is_run:
        raise Garbled("the cards on the table make no set or run")
    # A run's joker may be below the 3 or above the 2. That is no card, and bars no other run.
    # A set's may be a fifth of its kind, which our rules call a second spade.
    meanings = {cell: _CARD_AT.get((cell[0] % _SPARE_ROW, cell[1])) for cell in marks}
    ranks = [int(card.rank) for card in meanings.values() if card]
    return Combo(
        rank=min(ranks),
        size=size,
        jokers=cards.count(JOKER),
        run_to=max(ranks) if is_run else 0,
        suits="".join(sorted(_SUITS[row % _SPARE_ROW] for row, _ in marks)),
        cards=cards,
        stand_ins=tuple(card for cell, card in meanings.items() if card and marks[cell] == _JOKER),
    )


def write_greeting(name: str) -> Grid:
    grid = [0] * CELLS
    grid[0] = VERSION
    letters = name.encode("ascii", "replace")[:NAME_CELLS]
    grid[COLUMNS : COLUMNS + len(letters)] = letters
    return grid


def write_cards(cards: Iterable[Card]) -> Grid:
    return _grid({_CELL_OF[card]: _JOKER if card == JOKER else _CARD for card in cards})


def write_play(play: Combo) -> Grid:
    if play.rank == JOKERS:
        return _grid({_LONE_JOKER: _JOKER})
    marks = {_CELL_OF[card]: _CARD for card in play.cards if card != JOKER}
    for meaning in play.stand_ins:
        row, column = _CELL_OF[meaning]
        marks[_SPARE_ROW if (row, column) in marks else row, column] = _JOKER
    return _grid(marks)


def _row(grid: Grid, row: int) -> tuple[int, ...]:
    return tuple(grid[row * COLUMNS : (row + 1) * COLUMNS])


def _marks(grid: Grid) -> dict[tuple[int, int], int]:
    cells = enumerate(grid[: _STATE_ROW * COLUMNS])
    return {divmod(index, COLUMNS): mark for index, mark in cells if mark}


def _grid(marks: dict[tuple[int, int], int]) -> Grid:
    return [marks.get(divmod(index, COLUMNS), 0) for index in range(CELLS)]


def _cards(marks: dict[tuple[int, int], int]) -> Cards:
    cards = []
    for cell, mark in marks.items():
        if mark == _CARD and cell in _CARD_AT:
            cards.append(_CARD_AT[cell])
        elif mark == _JOKER and JOKER not in cards:
            cards.append(JOKER)
        else:
            raise Garbled(f"row {cell[0]}, column {cell[1]} holds {mark}")
    return tuple(sorted(cards))
