from dataclasses import dataclass


@dataclass
class Diary:
    @property
    def days_played(self) -> int:
        return 0

    @property
    def best_streak(self) -> int:
        return 0
