"""Fireworks, each a function of the time alone."""

import math

import pyxel

from deckhand.gfx.palette import BLUE, GOLD, GREEN, ORANGE, PINK, PURPLE, RED, WHITE

INTERVAL = 26
RISE_TICKS = 36
BLOOM_TICKS = 90
LAUNCH_Y, REFLECTION_Y = 160, 176
# Where each bursts, and how wide. They keep below and beside the words.
SHELLS = ((60, 84, 40), (440, 44, 34), (230, 96, 32), (34, 34, 28), (280, 92, 28), (140, 92, 34))
RAMPS = (GOLD, PINK, GREEN, BLUE, RED, PURPLE, ORANGE)
SPOKES = [(math.cos(n * math.tau / 18), math.sin(n * math.tau / 18)) for n in range(18)]


def bursts_at(age: int) -> bool:
    return age >= RISE_TICKS and (age - RISE_TICKS) % INTERVAL == 0


def draw(age: int, flashing: bool) -> None:
    """Without `flashing` they open and fade, with no flare and no twinkle."""
    first = max(0, (age - RISE_TICKS - BLOOM_TICKS) // INTERVAL + 1)
    for shell in range(first, age // INTERVAL + 1):
        x, y, size = SHELLS[shell % len(SHELLS)]
        since = age - shell * INTERVAL - RISE_TICKS
        if since < 0:
            top = y + (LAUNCH_Y - y) * (since / RISE_TICKS) ** 2
            pyxel.rect(x, top, 1, 6, ORANGE[2])
            pyxel.rect(x, top, 1, 2, GOLD[4])
        else:
            _bloom(x, y, size, since / BLOOM_TICKS, RAMPS[shell % len(RAMPS)], flashing)


def _bloom(
    x: int, y: float, size: int, spent: float, ramp: tuple[int, ...], flashing: bool
) -> None:
    reach = size * (1 - (1 - spent) ** 4)
    tail = reach * (0.3 + 0.7 * spent**2)
    glow = min(4, int(7 - 5 * spent))
    y += 12 * spent**2
    if flashing and spent < 0.05:
        pyxel.circ(x, y, 6, WHITE)
    for spoke, (dx, dy) in enumerate(SPOKES):
        if flashing and spent > 0.6 and (spoke + int(spent * 20)) % 3 == 0:
            continue
        tip_x, tip_y = x + dx * reach, y + dy * reach
        pyxel.line(x + dx * tail, y + dy * tail, tip_x, tip_y, ramp[glow - 1])
        pyxel.rect(tip_x, tip_y, 2, 2, ramp[glow])
        pyxel.rect(x + dy * reach * 0.6, y + dx * reach * 0.6, 2, 1, GOLD[glow])
    for row in range(4):
        half = reach / (3 + row)
        pyxel.rect(x - half + row % 2 * 4, REFLECTION_Y + 4 * row, 2 * half, 1, ramp[glow - 1])
