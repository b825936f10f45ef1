from dataclasses import dataclass


@dataclass
class TourProgress:
    @property
    def ports_won(self) -> int:
        return 0

    @property
    def stars(self) -> int:
        return 0
