"""A player's record: places, accuracy and achievements."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from deckhand.career.history import MOST_SPANS, Span
from deckhand.president.options import PRESETS
from deckhand.president.people import LEVELS
from deckhand.president.rules import HOUSE

RULE_NAMES = (*PRESETS, HOUSE)
PEOPLE = "people"  # in place of a level, at a table with no computer player
OPPOSITION = (*LEVELS, PEOPLE)
BANDS = FIRST, UPPER, LOWER, LAST = range(4)

MOST_COUNTED = 10**9
MOST_NAMES = 96  # of feats or of achievements, with room for those of other releases
LONGEST_NAME = 32
MOST_UNREVIEWED = 12  # a game can be reviewed only while its replay is kept


def band_of(place: int, players: int) -> int:
    """At a table of four the bands are the places. The very middle counts as the upper half."""
    if place in (0, players - 1):
        return LAST if place else FIRST
    return UPPER if 2 * place < players else LOWER


@dataclass
class Career:
    # By rule set and then by opposition: how many games ended in each band.
    places: dict[str, dict[str, list[int]]] = field(default_factory=dict)
    feats: dict[str, int] = field(default_factory=dict)  # what achievements count
    history: list[Span] = field(default_factory=list)  # oldest first
    unreviewed: list[int] = field(default_factory=list)  # replays by fingerprint, oldest first
    earned: list[str] = field(default_factory=list)  # achievements, in the order of earning
    unseen: list[str] = field(default_factory=list)  # those not yet looked at

    def __post_init__(self) -> None:
        for rules, row in self.places.items():
            if rules not in RULE_NAMES or not row.keys() <= set(OPPOSITION):
                raise ValueError("the record has places under unknown rules or levels")
            if any(len(bands) != len(BANDS) or not _are_counts(bands) for bands in row.values()):
                raise ValueError("the record's places are impossible")
        for names in (self.feats, self.earned, self.unseen):
            if len(names) > MOST_NAMES or any(len(name) > LONGEST_NAME for name in names):
                raise ValueError("the record has too many names, or one that is too long")
        if not _are_counts(self.feats.values()):
            raise ValueError("the record's counts are impossible")
        if len(self.history) > MOST_SPANS or not all(span.adds_up for span in self.history):
            raise ValueError("the history of accuracy does not add up")
        if len(self.unreviewed) > MOST_UNREVIEWED:
            raise ValueError(f"more than {MOST_UNREVIEWED} games wait for a review")

    @property
    def games(self) -> int:
        return self.feats.get("games", 0)

    def bands(self, rules: str | None = None, opposition: str | None = None) -> list[int]:
        """Whichever is left out is summed over."""
        cells = [
            bands
            for name, row in self.places.items()
            for level, bands in row.items()
            if rules in (None, name) and opposition in (None, level)
        ]
        return [sum(cell[band] for cell in cells) for band in BANDS]

    def add_place(self, rules: str, opposition: str, band: int, times: int = 1) -> None:
        bands = self.places.setdefault(rules, {}).setdefault(opposition, [0] * len(BANDS))
        bands[band] = min(bands[band] + times, MOST_COUNTED)

    def count(self, feat: str, times: int = 1) -> None:
        self.reach(feat, self.feats.get(feat, 0) + times)

    def reach(self, feat: str, figure: int) -> None:
        """Keep the figure if it is the best so far."""
        has_room = feat in self.feats or len(self.feats) < MOST_NAMES
        if has_room and figure > self.feats.get(feat, 0):
            self.feats[feat] = min(figure, MOST_COUNTED)

    def earn(self, achievement: str) -> None:
        self.earned = [*self.earned, achievement][-MOST_NAMES:]
        self.unseen = [*self.unseen, achievement][-MOST_NAMES:]


def _are_counts(numbers: Iterable[int]) -> bool:
    return all(0 <= number <= MOST_COUNTED for number in numbers)
