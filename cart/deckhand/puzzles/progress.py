"""Which puzzles have been tried and solved."""

from dataclasses import dataclass, field

TRIED, SOLVED, STARRED = "tried", "solved", "starred"  # a star: first time, and with no hint
OWN = "own-"  # starts the key of a puzzle from the stick
MOST_MARKS, LONGEST_KEY = 240, 40


@dataclass
class PuzzleProgress:
    marks: dict[str, str] = field(default_factory=dict)  # by key; no puzzle need still have it
    current: str = ""  # the one last opened

    def __post_init__(self) -> None:
        if len(self.marks) > MOST_MARKS:
            raise ValueError(f"there are more than {MOST_MARKS} puzzles marked")
        if any(len(key) > LONGEST_KEY for key in (*self.marks, self.current)):
            raise ValueError(f"a puzzle's key has more than {LONGEST_KEY} characters")
        if unknown := set(self.marks.values()) - {TRIED, SOLVED, STARRED}:
            raise ValueError(f"a puzzle cannot be {min(unknown)!r}")

    @property
    def solved_count(self) -> int:
        """Of those that come with the game."""
        return sum(self.is_solved(key) for key in self.marks if not key.startswith(OWN))

    def is_solved(self, key: str) -> bool:
        return self.marks.get(key, TRIED) != TRIED

    def note_help(self, key: str) -> None:
        """A wrong move, a hint or a look at the answer."""
        if key not in self.marks:
            self._mark(key, TRIED)

    def note_solved(self, key: str) -> None:
        if not self.is_solved(key):
            self._mark(key, SOLVED if key in self.marks else STARRED)

    def _mark(self, key: str, mark: str) -> None:
        if key not in self.marks and len(self.marks) >= MOST_MARKS:
            del self.marks[min(self.marks, key=lambda old: not old.startswith(OWN))]
        self.marks[key] = mark
