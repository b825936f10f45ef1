from dataclasses import dataclass


@dataclass
class PuzzleProgress:
    @property
    def solved_count(self) -> int:
        return 0
