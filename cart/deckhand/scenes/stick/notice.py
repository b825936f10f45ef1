"""The stick's corner of the top bar, and the messages that it raises over any scene."""

from enum import Enum, auto
from functools import partial

import pyxel

from deckhand.console.stick.store import DiskFull, Ejected, Full, NoRoom, StickError, WriteProtected
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import BAD, BLACK, FAINT, GREY, ORANGE, RED
from deckhand.gfx.text import SMALL
from deckhand.manifest import WIDTH
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import Dialog
from deckhand.scenes.stick import faults
from deckhand.scenes.stick.reminder import ExportReminder
from deckhand.ui import widgets

CORNER = Rect(WIDTH - 150, 0, 150, widgets.TOP_BAR.height)
WARNING = ("Saving. Do not remove", "the stick or switch off.")
# It outlasts the write: long enough to read, and it does not flicker from move to move.
LINGER_TICKS = 100
FADE = (GREY[2], GREY[3], GREY[4], GREY[5], FAINT)
TICKS_A_SHADE = 4
# Every move is saved. The whole warning is given once in this long, and one word in between.
QUIET_TICKS = 3600
BRIEFLY = ("Saving",)
MANAGER = "stick"  # the manager's name as a scene


class Errand(Enum):
    """What the manager is opened for."""

    EXPORT = auto()
    MAKE_ROOM = auto()


class StickNotice:
    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self.errand: Errand | None = None  # the manager takes it
        self.reminder = ExportReminder(ctx, partial(self._send_to_manager, Errand.EXPORT))
        self._linger = 0
        self._shade = 0  # rises while the warning is up, and falls after
        self._lines: tuple[str, ...] = WARNING
        self._warned_at = -QUIET_TICKS
        self._told: type[StickError] | None = None

    def update(self) -> None:
        saves = self.ctx.saves
        now = self.ctx.input.frames
        quiet = now - self._warned_at < QUIET_TICKS
        if saves.writing and not (quiet or self._linger):
            self._warned_at = now
        brief = now - self._warned_at > 2 * LINGER_TICKS
        self._lines = BRIEFLY if brief else WARNING
        linger = LINGER_TICKS // 3 if brief else LINGER_TICKS
        self._linger = linger if saves.writing else max(0, self._linger - 1)
        if saves.fault:
            self._linger = 0
        self._shade = min(self._shade + 1, self._linger, len(FADE) * TICKS_A_SHADE - 1)
        if not saves.fault and not saves.writing:
            self._told = None
        if (saves.fault or saves.report) and self._may_interrupt():
            self._tell()
        self.reminder.update()

    def draw(self) -> None:
        if fault := self.ctx.saves.fault:
            what = "Snapshot waits" if isinstance(fault, NoRoom) else "Not saved"
            text = f"{what}: {fault.brief}"
            x = _draw_plate(SMALL.width(text), RED[2])
            SMALL.draw(x, 3, text, BAD)
        elif self._shade:
            lamp = ORANGE[3] if self.ctx.saves.writing else ORANGE[1]
            x = _draw_plate(pyxel.FONT_WIDTH * max(map(len, self._lines)), lamp)
            for row, line in enumerate(self._lines):
                y = 7 - 3 * len(self._lines) + 7 * row
                pyxel.text(x, y, line, FADE[self._shade // TICKS_A_SHADE])

    def explain(self, fault: StickError) -> None:
        self._told = type(fault)
        more: faults.Answers = []
        if isinstance(fault, Full) and not isinstance(fault, DiskFull):
            more = [("Make room", partial(self._send_to_manager, Errand.MAKE_ROOM))]
        elif not self._in_manager:
            more = [("Open the stick manager", self.ctx.nav.open_stick)]
        faults.explain(self.ctx, fault, self._retry, more)

    def _send_to_manager(self, errand: Errand) -> None:
        self.errand = errand
        if not self._in_manager:
            self.ctx.nav.open_stick()

    @property
    def _in_manager(self) -> bool:
        return any(scene.name == MANAGER for scene in self.ctx.nav.scenes)

    def _may_interrupt(self) -> bool:
        scene = self.ctx.nav.scene
        busy = scene.realtime or scene.wants_text or scene.wants_keys
        return not busy and not isinstance(scene, Dialog)

    def _tell(self) -> None:
        ctx, fault = self.ctx, self.ctx.saves.fault
        if report := ctx.saves.report:
            ctx.saves.report = None
            ctx.audio.play("fault")
            ctx.nav.push(Dialog(ctx, "Damaged save", report, [("OK", None)]))
        elif fault and ctx.pointer.clicked(CORNER):
            self.explain(fault)
        elif fault and type(fault) is not self._told:
            self._told = type(fault)
            just_asked_for = self._in_manager and type(fault) in (Ejected, WriteProtected)
            if not just_asked_for:
                self.explain(fault)

    def _retry(self) -> None:
        self._told = None
        self.ctx.saves.retry()


def _draw_plate(text_width: int, lamp: int) -> int:
    """A dark tab with a tiny stick on it. The result is where its text starts."""
    left = CORNER.right - text_width - 17
    widgets.rounded(Rect(left, -2, CORNER.right - left + 2, CORNER.height + 2), BLACK)
    pyxel.rect(left + 4, 2, 7, 10, lamp)
    pyxel.tri(left + 4, 2, left + 5, 2, left + 4, 3, BLACK)
    pyxel.pset(left + 7, 3, BLACK)
    pyxel.pset(left + 9, 3, BLACK)
    pyxel.rect(left + 5, 7, 5, 3, BLACK)
    return left + 14
