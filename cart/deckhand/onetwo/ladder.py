"""The player's career aboard ship. This is what the memory stick keeps of One-two."""

from dataclasses import dataclass, field

PLAYERS = ("wick", "marlo", "bilge")  # the last joins after the first win
RIVALS = ("dunnage", "skillet", "fathom", "tappet", "quill", "halyard")  # weakest first
MOST = 999_999  # every figure of a record stops here


@dataclass
class Record:
    """Races from the player's side. A draw counts for neither, so none is kept."""

    wins: int = 0
    losses: int = 0
    streak: int = 0
    best_streak: int = 0
    best_ticks: int | None = None  # the quickest win

    def __post_init__(self) -> None:
        streaks_fit = 0 <= self.streak <= self.best_streak <= self.wins <= MOST
        if not (streaks_fit and 0 <= self.losses <= MOST):
            raise ValueError(f"a One-two record does not add up: {self}")
        if self.best_ticks is not None and not (self.wins and 0 < self.best_ticks <= MOST):
            raise ValueError(f"a One-two record has an impossible best time: {self}")

    @property
    def races(self) -> int:
        return self.wins + self.losses

    def add_win(self, ticks: int) -> None:
        self.wins = min(self.wins + 1, MOST)
        self.streak = min(self.streak + 1, MOST)
        self.best_streak = max(self.best_streak, self.streak)
        self.best_ticks = min(ticks, self.best_ticks or MOST)

    def add_loss(self) -> None:
        self.losses = min(self.losses + 1, MOST)
        self.streak = 0


@dataclass
class Ladder:
    player: str = PLAYERS[0]
    taught: bool = False  # the lesson has been seen or skipped
    told: int = 0  # the story has been told up to this many rungs
    total: Record = field(default_factory=Record)
    as_player: dict[str, Record] = field(default_factory=dict)
    against: dict[str, Record] = field(default_factory=dict)
    # Saved at "Start!" and cleared at the end, so that a race left midway shows in the save.
    racing: str | None = None

    def __post_init__(self) -> None:
        for name in (self.player, *self.as_player):
            if name not in PLAYERS:
                raise ValueError(f"One-two has no character called {name!r}")
        for name in (*self.against, *([] if self.racing is None else [self.racing])):
            if name not in RIVALS:
                raise ValueError(f"One-two has no rival called {name!r}")
        if not 0 <= self.told <= self.beaten:
            raise ValueError(f"One-two's story cannot have reached rung {self.told}")

    @property
    def beaten(self) -> int:
        """How many rungs have been climbed."""
        unbeaten = (rung for rung, name in enumerate(RIVALS) if not self.record_against(name).wins)
        return next(unbeaten, len(RIVALS))

    @property
    def open_rivals(self) -> tuple[str, ...]:
        return RIVALS[: self.beaten + 1]

    @property
    def current_rival(self) -> str:
        return self.open_rivals[-1]

    @property
    def open_players(self) -> tuple[str, ...]:
        return PLAYERS if self.total.wins else PLAYERS[:-1]

    def record_against(self, rival: str) -> Record:
        return self.against.get(rival) or Record()

    def record_as(self, player: str) -> Record:
        return self.as_player.get(player) or Record()

    def begin(self, rival: str) -> None:
        self.racing = rival

    def win(self, ticks: int) -> None:
        for record in self._close_race():
            record.add_win(ticks)

    def lose(self) -> None:
        for record in self._close_race():
            record.add_loss()

    def draw(self) -> None:
        self.racing = None

    def forfeit_unfinished(self) -> str | None:
        """Count a race that was left midway as a loss, and say whom it was against."""
        rival = self.racing
        if rival:
            self.lose()
        return rival

    def _close_race(self) -> list[Record]:
        if self.racing is None:
            raise ValueError("no race is under way")
        rival, self.racing = self.racing, None
        return [
            self.total,
            self.as_player.setdefault(self.player, Record()),
            self.against.setdefault(rival, Record()),
        ]
