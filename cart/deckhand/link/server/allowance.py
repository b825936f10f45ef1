"""A token bucket: how every rate is limited."""


class Allowance:
    def __init__(self, a_second: float, burst: int) -> None:
        self._rate = a_second
        self._burst = burst
        self._left = float(burst)
        self._counted_at = 0.0

    def left(self, now: float) -> float:
        self.grant(max(0.0, now - self._counted_at) * self._rate)
        self._counted_at = now
        return self._left

    def spend(self, now: float) -> bool:
        enough = self.left(now) >= 1
        self._left -= enough
        return enough

    def grant(self, more: float) -> None:
        self._left = min(self._burst, self._left + more)
