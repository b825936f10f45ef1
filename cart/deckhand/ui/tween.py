"""Easing: curves for timed animations, and a point that glides to wherever it belongs."""


def progress(age: float, length: float, delay: float = 0) -> float:
    """How far along, from 0 to 1, is an animation that starts after `delay` ticks."""
    return max(0.0, min(1.0, (age - delay) / length))


def lerp(start: float, end: float, along: float) -> float:
    return start + (end - start) * along


def ease_out(along: float) -> float:
    return 1 - (1 - along) ** 3


def overshoot(along: float) -> float:
    """Goes a little past 1 and settles back: a pop."""
    return 1 + 2.7 * (along - 1) ** 3 + 1.7 * (along - 1) ** 2


class Glide:
    """Covers a share of the remaining distance each tick, so its goal can change in flight."""

    def __init__(self, x: float, y: float, rate: float = 0.25) -> None:
        self.x = self.goal_x = x
        self.y = self.goal_y = y
        self.rate = rate

    @property
    def distance(self) -> float:
        return abs(self.goal_x - self.x) + abs(self.goal_y - self.y)

    def aim(self, x: float, y: float) -> None:
        self.goal_x, self.goal_y = x, y

    def arrive(self) -> None:
        self.x, self.y = self.goal_x, self.goal_y

    def update(self) -> None:
        if self.x == self.goal_x and self.y == self.goal_y:
            return
        if self.distance < 1:
            self.arrive()
        else:
            self.x += (self.goal_x - self.x) * self.rate
            self.y += (self.goal_y - self.y) * self.rate
