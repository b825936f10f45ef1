"""A puzzle, and the text file that holds one. docs/puzzles.md describes the file."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass

from deckhand.cards import JOKER, SUIT_MARKS, Card, NotationError, format_cards, parse_card
from deckhand.president import combos
from deckhand.president.combos import NO_CARDS, Cards, Combo
from deckhand.president.events import Effect
from deckhand.president.moves import IllegalMove
from deckhand.president.rules import Rules
from deckhand.president.state import State
from deckhand.president.trick import Trick, effects_of

YOU = 0  # the seat that has the first move
MOST_RIVALS, MOST_CARDS = 3, 8
LONGEST = {"title": 28, "hint": 70}
KEYS = ("title", "rules", "you", "rival", "table", "revolution", "hint")

_LINE = re.compile(r"(\w+?)\s*\d?\s*[:=]\s*(.*)")
_QUOTED = re.compile("[\"'\u2018\u201c\u201e](.*)[\"'\u2019\u201c\u201d]")
_SUIT_LETTERS = str.maketrans({mark: suit for suit, mark in SUIT_MARKS.items()} | {"\ufe0f": ""})
_SWITCH = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}


class BadPuzzle(ValueError):
    """The message gives the cause, in words fit for the screen."""


@dataclass(frozen=True)
class Endgame:
    title: str
    rules: Rules
    hands: tuple[Cards, ...]  # in order of play, yours first
    table: Cards = ()  # what the last rival has just played
    revolution: bool = False
    hint: str = ""

    @property
    def top(self) -> Combo:
        return combos.meanings(self.rules, self.table)[-1] if self.table else NO_CARDS

    def start(self) -> State:
        state = State(self.rules, self.hands, YOU)
        state.trick = trick = Trick(self.revolution)
        if self.table:
            effects = effects_of(self.rules, trick, self.top)
            if effects[0] is not Effect.TOP:
                raise BadPuzzle("The play on the table would have won its round already")
            after = trick.after(len(self.hands) - 1, self.top, effects)
            state.trick = after._replace(revolution=self.revolution)
        return state

    def to_text(self) -> str:
        lines = [
            ("title", self.title),
            ("rules", self.rules.key),
            ("revolution", "yes" * self.revolution),
            *(("rival" if n else "you", format_cards(hand)) for n, hand in enumerate(self.hands)),
            ("table", format_cards(self.table)),
            ("hint", self.hint),
        ]
        return "".join(f"{key}: {value}\n" for key, value in lines if value)


def parse(text: str, title: str = "Untitled") -> Endgame:
    """`title` is for a file that gives none. It does not ask whether the puzzle can be won."""
    given = _fields(text)
    for key in ("rules", "you", "rival"):
        if key not in given:
            raise BadPuzzle(f'There is no "{key}:" line')
    if len(given["rival"]) > MOST_RIVALS:
        raise BadPuzzle(f"Too large: a puzzle has at most {MOST_RIVALS} rivals")

    def field(key: str) -> tuple[str, str]:
        return given.get(key, [("", "")])[0]

    rules = _rules(*field("rules"))
    for where, value in given["you"] + given["rival"]:
        if not value:
            raise BadPuzzle(f"{where}: a hand needs a card")
    *hands, table = _dealt(rules, [*given["you"], *given["rival"], field("table")])
    try:
        combos.meanings(rules, table)
    except IllegalMove as error:
        raise BadPuzzle(f"{field('table')[0]}: that is not a play. {error}") from None
    where, switch = field("revolution")
    if (revolution := _SWITCH.get(switch.lower() or "no")) is None:
        raise BadPuzzle(f"{where}: revolution is yes or no")
    if revolution and not rules.revolution:
        raise BadPuzzle(f"{where}: these rules have no revolution")
    for key, longest in LONGEST.items():
        if len(field(key)[1]) > longest:
            raise BadPuzzle(f"{field(key)[0]}: a {key} has at most {longest} characters")
    title = field("title")[1] or title[: LONGEST["title"]]
    return Endgame(title, rules, tuple(hands), table, revolution, field("hint")[1])


def _fields(text: str) -> dict[str, list[tuple[str, str]]]:
    """By key: where each value stands, and the value."""
    if "\0" in text:
        raise BadPuzzle("It is not plain text: save it as UTF-8")
    given: dict[str, list[tuple[str, str]]] = {}
    for number, raw in enumerate(unicodedata.normalize("NFC", text).splitlines(), 1):
        line, where = " ".join(raw.split()), f"Line {number}"
        if not line or line.startswith("#"):
            continue
        if not (found := _LINE.fullmatch(line)):
            raise BadPuzzle(f'{where}: write a name, a colon and a value, as in "you: 5h 5s Kd"')
        key, value = found[1].lower(), found[2]
        if key not in KEYS:
            raise BadPuzzle(f'{where}: "{key[:20]}" is not one of {", ".join(KEYS)}')
        if key in given and key != "rival":
            raise BadPuzzle(f'{where}: there is a "{key}:" line already')
        if key not in LONGEST:
            value = value.partition("#")[0].strip()
        quoted = _QUOTED.fullmatch(value)
        given.setdefault(key, []).append((where, quoted[1].strip() if quoted else value))
    if not given:
        raise BadPuzzle("The file is empty")
    return given


def _rules(where: str, key: str) -> Rules:
    try:
        rules = Rules.from_key(key[:40])
    except ValueError as error:
        raise BadPuzzle(f"{where}: {error}") from None
    if rules.circle:
        raise BadPuzzle(f"{where}: a puzzle is played in turn, so it cannot have the circle")
    return rules


def _dealt(rules: Rules, lines: list[tuple[str, str]]) -> list[Cards]:
    """Real cards of the deck for each line. Where suits do not matter, they may be left out."""
    hands = [_cards(where, value) for where, value in lines]
    spare = Counter(rules.deck())
    for suits_given in (True, False):
        for (where, _), hand in zip(lines, hands, strict=True):
            for place, card in enumerate(hand):
                exact = bool(card.suit) or (card == JOKER and rules.jokers > 0)
                if exact != suits_given:
                    continue
                if not exact and rules.suits_matter and card != JOKER:
                    raise BadPuzzle(f"{where}: suits matter here, so write {card}h, not {card}")
                alike = [card] if exact else [each for each in spare if each.rank is card.rank]
                hand[place] = max(alike, key=lambda each: spare[each], default=card)
                if not spare[hand[place]]:
                    lack = "too few of" if hand[place] in spare else "no"
                    raise BadPuzzle(f"{where}: the deck of these rules has {lack} {card}")
                spare[hand[place]] -= 1
    return [tuple(sorted(hand)) for hand in hands]


def _cards(where: str, value: str) -> list[Card]:
    words = value.translate(_SUIT_LETTERS).replace(",", " ").split()
    if len(words) > MOST_CARDS:
        raise BadPuzzle(f"{where}: too large, as a hand has at most {MOST_CARDS} cards")
    try:
        return [parse_card(word[:12]) for word in words]
    except NotationError as error:
        raise BadPuzzle(f"{where}: {error}") from None
