"""The room in which a table stands."""

from collections.abc import Callable

import pyxel

from deckhand.gfx.palette import CLEAR
from deckhand.manifest import WIDTH
from deckhand.scenes.context import Context
from deckhand.scenes.president import layout
from deckhand.scenes.president.felt import Felt


def draw_room(
    ctx: Context, felt: Felt, draw_sitters: Callable[[], None], scenery: str = ""
) -> None:
    """The cloth, the wall, and those who sit between the wall and the table's rail."""
    skin, height = ctx.skin.with_scenery(scenery), layout.ROOM_HEIGHT
    felt.draw(skin, spins=ctx.prefs.shake)
    pyxel.blt(0, 0, skin.room, 0, 0, WIDTH, height, CLEAR)
    draw_sitters()
    rail = layout.far_edge(layout.MIDDLE)
    pyxel.blt(0, rail, skin.room, 0, height + rail, WIDTH, height - rail, CLEAR)
