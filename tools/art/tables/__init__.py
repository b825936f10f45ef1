"""The race table of each place, from above: quiet under the cards, and cluttered at the sides.

Cards lie from x = 75 to 405, and the racers' panels cover the top right and the bottom left.
"""

from tools.art.tables import above, below


def draw_all() -> None:
    for table in (above.deck, above.platform, above.bridge, below.galley, below.engine, below.hold):
        table().save(f"art/tables/{table.__name__}.png")
