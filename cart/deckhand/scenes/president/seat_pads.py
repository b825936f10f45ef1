"""Whose pad is whose, when several people play at one machine."""


class SeatPads:
    """A device is a person's once they have answered a hand-over with it. People may share one."""

    def __init__(self) -> None:
        self._devices: dict[int, str] = {}

    def take(self, seat: int, device: str) -> None:
        self._devices[seat] = device

    def forget(self) -> None:
        """A pad may be gone, and its owner has to be able to borrow another."""
        self._devices.clear()

    def own(self, seat: int) -> str | None:
        """The seat's device, if nobody else uses it."""
        device = self._devices.get(seat)
        return device if [*self._devices.values()].count(device or "") == 1 else None

    def foreign_to(self, seat: int | None) -> set[str]:
        """The devices that must not act for this seat."""
        if seat is None or seat not in self._devices:
            return set()
        return set(self._devices.values()) - {self._devices[seat]}
