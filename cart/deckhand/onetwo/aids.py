"""Optional help with the hands. Races with any of it have records of their own."""

from dataclasses import dataclass


@dataclass
class Aids:
    slot_keys: bool = False  # a key for each slot
    auto_refill: bool = False

    @property
    def key(self) -> str:
        """Names this choice among the records; "" for none."""
        return "+".join(["keys"] * self.slot_keys + ["refill"] * self.auto_refill)
