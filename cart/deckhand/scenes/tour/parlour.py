"""A port's room away from play, where a local has the floor."""

from collections.abc import Callable

import pyxel

from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import BLACK, GOLD
from deckhand.gfx.still import Still
from deckhand.onetwo.crew import Sailor, SpokenLine
from deckhand.president.cast import member
from deckhand.scenes.context import Context
from deckhand.scenes.onetwo.textbox import VOICES, TextBox
from deckhand.scenes.president import layout
from deckhand.scenes.president.felt import Felt
from deckhand.scenes.president.room import draw_room
from deckhand.tour.ports import LocalLine, Port
from deckhand.ui import widgets
from deckhand.ui.skin import AVATAR_SIZE
from deckhand.ui.tween import ease_out, progress

PORTRAIT = Rect(6, 170, 2 * AVATAR_SIZE, 2 * AVATAR_SIZE)
BOX = Rect(94, 192, 380, 60)
NAME_X = BOX.x + 46


class Parlour:
    def __init__(self, ctx: Context, port: Port, detail: str, saying: LocalLine) -> None:
        self._ctx, self._port, self._detail = ctx, port, detail
        self._still, self._felt = Still(), Felt()
        self._age = self._entered = 0
        self.sitters = port.locals
        self.saying = saying
        self.say(saying)

    def say(self, saying: LocalLine) -> None:
        if saying.who != self.saying.who:
            self._entered = self._age
        self.saying, local = saying, member(saying.who)
        voice = Sailor(local.id, local.name, "", local.avatar % len(VOICES), "", {}, {})
        self.box = TextBox(self._ctx, BOX, SpokenLine(voice, saying.mood, saying.words))

    def update(self) -> None:
        self._age += 1
        self.box.update()

    def draw(self, shows: object, furnish: Callable[[], None], waits: bool = True) -> None:
        """`furnish` paints what lies on the table, and `shows` is all that it depends on."""

        def paint() -> None:
            draw_room(self._ctx, self._felt, self._draw_sitters, self._port.id)
            widgets.top_bar(self._port.name.upper(), self._detail)
            furnish()

        self._still.draw((self._ctx.skin, self.saying, shows), paint)
        away = 1 - ease_out(progress(self._age, 10, self._entered))
        nod = self.box.typing and self._age // 6 % 2
        frame = PORTRAIT.moved(-round(90 * away), -nod)
        pyxel.rectb(*frame.inset(-2), BLACK)
        pyxel.rectb(*frame.inset(-1), GOLD[3])
        x, y = frame.centre_x - AVATAR_SIZE // 2, frame.centre_y - AVATAR_SIZE // 2
        self._ctx.skin.draw_avatar(member(self.saying.who).avatar, self.saying.mood, x, y, 2)
        self.box.draw(NAME_X, waits)

    def _draw_sitters(self) -> None:
        for place, key in enumerate(self.sitters, 1):
            x, y = layout.seat_point(place, self._port.rules.players)
            mood = self.saying.mood if key == self.saying.who else "calm"
            self._ctx.skin.draw_figure(member(key).avatar, mood, x - AVATAR_SIZE // 2, y - 41)
