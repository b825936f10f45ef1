"""The player's career aboard ship. This is what the memory stick keeps of One-two."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, field

from deckhand.onetwo.aids import Aids

PLAYERS = ("wick", "marlo", "bilge")  # the last joins after the first win
RIVALS = ("dunnage", "skillet", "fathom", "tappet", "quill", "halyard")  # weakest first
MOST = 999_999  # every figure of a record stops here
TO_WIN = 2  # races of a best of three
AIDED = (Aids(slot_keys=True).key, Aids(auto_refill=True).key, Aids(True, True).key)


@dataclass
class Record:
    """Races from the player's side. A draw counts for neither, so none is kept."""

    wins: int = 0
    losses: int = 0
    streak: int = 0
    best_streak: int = 0
    best_ticks: int | None = None  # the quickest win
    clean_wins: int = 0  # best-of-threes won 2-0

    def __post_init__(self) -> None:
        streaks_fit = 0 <= self.streak <= self.best_streak <= self.wins <= MOST
        if not (streaks_fit and 0 <= self.losses <= MOST and 0 <= self.clean_wins <= self.wins):
            raise ValueError(f"a One-two record does not add up: {self}")
        if self.best_ticks is not None and not (self.wins and 0 < self.best_ticks <= MOST):
            raise ValueError(f"a One-two record has an impossible best time: {self}")

    @property
    def races(self) -> int:
        return self.wins + self.losses

    def add_win(self, ticks: int, clean: bool = False) -> None:
        self.wins = min(self.wins + 1, MOST)
        self.clean_wins = min(self.clean_wins + clean, MOST)
        self.streak = min(self.streak + 1, MOST)
        self.best_streak = max(self.best_streak, self.streak)
        self.best_ticks = min(ticks, self.best_ticks or MOST)

    def add_loss(self) -> None:
        self.losses = min(self.losses + 1, MOST)
        self.streak = 0


@dataclass
class Logbook:
    """The records of all races with one choice of aids."""

    total: Record = field(default_factory=Record)
    as_player: dict[str, Record] = field(default_factory=dict)
    against: dict[str, Record] = field(default_factory=dict)

    def __post_init__(self) -> None:
        _check_names("character", self.as_player, PLAYERS)
        _check_names("rival", self.against, RIVALS)

    def record_against(self, rival: str) -> Record:
        return self.against.get(rival) or Record()

    def record_as(self, player: str) -> Record:
        return self.as_player.get(player) or Record()


@dataclass
class Series:
    """A best of three, from the player's side."""

    won: int = 0
    lost: int = 0
    aids: str = ""  # of its latest race

    @property
    def decided(self) -> bool:
        return TO_WIN in (self.won, self.lost)


@dataclass
class Ladder(Logbook):
    """Its own records are those of races without aids."""

    player: str = PLAYERS[0]
    taught: bool = False  # the lesson has been seen or skipped
    beaten: int = 0  # how many rungs have been climbed
    told: int = 0  # the story has been told up to this many rungs
    aided: dict[str, Logbook] = field(default_factory=dict)  # by `Aids.key`
    series: dict[str, Series] = field(default_factory=dict)  # the undecided ones, by rival
    # Saved at "Start!" and cleared at the end, so that a race left midway shows in the save.
    racing: str | None = None
    racing_aids: str = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        _check_names("character", [self.player], PLAYERS)
        _check_names("rival", self.series, RIVALS)
        _check_names("rival", [self.racing], (None, *RIVALS))
        _check_names("aids", self.aided, AIDED)
        _check_names("aids", [self.racing_aids], ("", *AIDED))
        for series in self.series.values():
            _check_names("aids", [series.aids], ("", *AIDED))
            if not (0 <= series.won < TO_WIN and 0 <= series.lost < TO_WIN):
                raise ValueError(f"a best of three at One-two cannot stand at {series}")
        if not 0 <= self.beaten <= len(RIVALS):
            raise ValueError(f"One-two has no rung {self.beaten}")
        if not 0 <= self.told <= self.beaten:
            raise ValueError(f"One-two's story cannot have reached rung {self.told}")

    @property
    def open_rivals(self) -> tuple[str, ...]:
        return RIVALS[: self.beaten + 1]

    @property
    def current_rival(self) -> str:
        return self.open_rivals[-1]

    @property
    def open_players(self) -> tuple[str, ...]:
        return PLAYERS if self.beaten else PLAYERS[:-1]

    @property
    def has_won(self) -> bool:
        return any(book.total.wins for book in (self, *self.aided.values()))

    def has_met(self, rival: str) -> bool:
        return any(book.record_against(rival).races for book in (self, *self.aided.values()))

    def logbook(self, aids: str) -> Logbook:
        return self.aided.get(aids, Logbook()) if aids else self

    def series_against(self, rival: str) -> Series:
        return self.series.get(rival) or Series()

    def begin(self, rival: str, aids: str = "") -> None:
        self.racing, self.racing_aids = rival, aids

    def win(self, ticks: int) -> Series:
        """Book the race under way, and give the score that it makes."""
        rival, aids, records = self._close_race()
        before = self.series_against(rival)
        after = Series(before.won + 1, before.lost, aids)
        # A medal is for one choice of aids, so both of its races must have had that choice.
        clean = after.decided and not after.lost and before.aids == aids
        for record in records:
            record.add_win(ticks, clean)
        if after.decided and RIVALS.index(rival) == self.beaten:
            self.beaten += 1
        return self._keep(rival, after)

    def lose(self) -> Series:
        rival, aids, records = self._close_race()
        for record in records:
            record.add_loss()
        before = self.series_against(rival)
        return self._keep(rival, Series(before.won, before.lost + 1, aids))

    def draw(self) -> None:
        self.racing, self.racing_aids = None, ""

    def forfeit_unfinished(self) -> str | None:
        """Count a race that was left midway as a loss, and say whom it was against."""
        rival = self.racing
        if rival:
            self.lose()
        return rival

    def _close_race(self) -> tuple[str, str, list[Record]]:
        if self.racing is None:
            raise ValueError("no race is under way")
        rival, aids = self.racing, self.racing_aids
        self.racing, self.racing_aids = None, ""
        book = self.aided.setdefault(aids, Logbook()) if aids else self
        as_player = book.as_player.setdefault(self.player, Record())
        return rival, aids, [book.total, as_player, book.against.setdefault(rival, Record())]

    def _keep(self, rival: str, series: Series) -> Series:
        self.series[rival] = series
        if series.decided:
            del self.series[rival]
        return series


def _check_names(kind: str, names: Iterable[str | None], known: Container[str | None]) -> None:
    for name in names:
        if name not in known:
            raise ValueError(f"One-two has no {kind} called {name!r}")
