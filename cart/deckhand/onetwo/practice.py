"""What the stick keeps of One-two beyond the ladder."""

from dataclasses import dataclass


@dataclass
class Practice:
    pass
