"""The snapshots on the stick, newest first: six to a page, or one over the whole screen."""

import re
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import pyxel

from deckhand.console.pad import Button
from deckhand.console.stick.device import CAPACITY, size_in_words
from deckhand.console.stick.store import StickError
from deckhand.gfx import picture, png
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BAD, BLACK, CLEAR, FAINT, INK, NAVY
from deckhand.gfx.text import BODY, BOLD, SMALL
from deckhand.manifest import HEIGHT, WIDTH
from deckhand.save import album
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import confirm
from deckhand.scenes.scene import Scene
from deckhand.scenes.stick.faults import attempt
from deckhand.slices import Steps
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import moved

TILES = [Rect(9 + 156 * (n % 3), 23 + 108 * (n // 3), 150, 101) for n in range(6)]
THUMBNAIL = (144, 82)
PAGER = Rect(WIDTH // 2 - 70, 235, 140, 20)
# Our own snapshots decode in one step; a picture from elsewhere takes a step a row.
STEPS_A_TICK = 2


class Photo(NamedTuple):
    image: pyxel.Image | None  # None if it cannot be shown
    size: int


class Gallery(Scene):
    name = "gallery"
    in_menu = True

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._paths: list[str] = []
        self._photos: dict[str, Photo] = {}  # of this page only
        self._loading: Steps[None] | None = None
        self._index = 0
        self._enlarged = False
        self._was_writing = False

    def on_reveal(self) -> None:
        self._list()

    def update(self) -> None:
        pad, first = self.ctx.pad, self._page.start
        if pad.pressed(Button.SQUARE):
            self.ctx.audio.play("back")
            if not self._enlarged:
                self.ctx.nav.pop()
            self._enlarged = False
        elif self._paths:
            self._browse()
        if self._page.start != first:
            self._loading = self._load_page()
        if self._was_writing and not self.ctx.saves.writing:
            self._list()  # a snapshot may have just arrived
        self._was_writing = self.ctx.saves.writing
        for _ in range(STEPS_A_TICK):
            if self._loading and next(self._loading, "done"):
                self._loading = None

    def draw(self) -> None:
        if self._enlarged:
            self._draw_enlarged()
            return
        widgets.backdrop(self.age)
        widgets.top_bar("Snapshots", self._position if self._paths else "")
        for index, tile in zip(self._page, TILES, strict=False):
            self._draw_tile(tile, self._paths[index], index == self._index)
        if not self._paths:
            _draw_nothing_yet()
        elif len(self._paths) > len(TILES):
            page, pages = self._index // len(TILES) + 1, -(-len(self._paths) // len(TILES))
            BODY.centre(PAGER.centre_x, PAGER.y + 4, f"Page {page} of {pages}")
            widgets.arrow(PAGER.x + 8, PAGER.centre_y, -1, 0, size=4)
            widgets.arrow(PAGER.right - 9, PAGER.centre_y, 1, 0, size=4)

    def hints(self) -> list[Hint]:
        back = Hint(Button.SQUARE, "Back")
        if not self._paths:
            return [back]
        return [
            Hint(Button.LEFT | Button.RIGHT, "Browse"),
            Hint(Button.CROSS | Button.CIRCLE, "Show all" if self._enlarged else "Enlarge"),
            Hint(Button.TRIANGLE, "Delete"),
            back,
        ]

    def state(self) -> dict[str, object]:
        photo = self._photos.get(self._paths[self._index]) if self._paths else None
        return {
            "count": len(self._paths),
            "photo": _caption(self._paths[self._index]) if self._paths else None,
            "shown": bool(photo and photo.image),
            "enlarged": self._enlarged,
        }

    @property
    def _page(self) -> range:
        first = self._index - self._index % len(TILES)
        return range(first, min(first + len(TILES), len(self._paths)))

    @property
    def _position(self) -> str:
        return f"{self._index + 1} of {len(self._paths)}"

    def _browse(self) -> None:
        ctx, count = self.ctx, len(self._paths)
        before, columns = self._index, len(TILES) // 2
        step = ctx.pad.step_x() + (0 if self._enlarged else columns * ctx.pad.step_y())
        if not self._enlarged and ctx.pointer.clicked(PAGER):
            step = len(TILES) * (1 if ctx.pointer.x >= PAGER.centre_x else -1)
        self._index = moved(_stepped(before, step, count), count, ctx.pointer.wheel, ctx.pad)
        clicked = self._enlarged and ctx.pointer.clicked(widgets.STAGE)
        for index, tile in zip(() if self._enlarged else self._page, TILES, strict=False):
            if ctx.pointer.hovered(tile) or ctx.pointer.clicked(tile):
                self._index, clicked = index, ctx.pointer.clicked(tile)
        if self._index != before:
            ctx.audio.play("cursor")
        if clicked or ctx.pad.pressed(Button.CROSS | Button.CIRCLE):
            ctx.audio.play("page")
            self._enlarged = not self._enlarged
        elif ctx.pad.pressed(Button.TRIANGLE):
            path = self._paths[self._index]
            delete = partial(attempt, ctx, partial(self._delete, path))
            ctx.audio.play("open")
            confirm(ctx, "Delete this snapshot?", _caption(path), delete)

    def _delete(self, path: str) -> None:
        self.ctx.saves.stick.delete(path)
        self.ctx.saves.retry()
        self._list()

    def _list(self) -> None:
        try:
            self._paths = album.photos(self.ctx.saves.stick)[::-1]
        except StickError:
            self._paths = []
        self._index = max(0, min(self._index, len(self._paths) - 1))
        self._enlarged &= bool(self._paths)
        self._loading = self._load_page()

    def _load_page(self) -> Steps[None]:
        paths, stick = [self._paths[index] for index in self._page], self.ctx.saves.stick
        self._photos = {path: self._photos[path] for path in paths if path in self._photos}
        for path in [path for path in paths if path not in self._photos]:
            image, size = None, 0
            with suppress(StickError, png.PngError):
                if (size := stick.size(path)) <= CAPACITY:
                    image = picture.to_image((yield from png.decode_in_slices(stick.read(path))))
            self._photos[path] = Photo(image, size)
            yield

    def _draw_tile(self, tile: Rect, path: str, current: bool) -> None:
        if current:
            tile = tile.moved(0, -2)
            widgets.panel(tile.inset(-1), ACCENT, ACCENT)
        widgets.panel(tile, NAVY[2] if current else NAVY[1], ACCENT if current else NAVY[3])
        frame, photo = Rect(tile.x + 3, tile.y + 3, *THUMBNAIL), self._photos.get(path)
        _draw_photo(frame, photo)
        caption = SMALL.fit(_caption(path), frame.width - 38)
        SMALL.draw(frame.x + 2, frame.bottom + 4, caption, INK if current else FAINT)
        if photo:
            SMALL.right(frame.right - 2, frame.bottom + 4, size_in_words(photo.size), FAINT)

    def _draw_enlarged(self) -> None:
        _draw_photo(Rect(0, 0, WIDTH, HEIGHT), self._photos.get(self._paths[self._index]))
        # Without this, a snapshot of the game would pass for the game.
        pyxel.rectb(*widgets.STAGE, ACCENT)
        widgets.tag(WIDTH // 2, 2, f"Snapshot {self._position}", fill=ACCENT)


def _stepped(index: int, step: int, count: int) -> int:
    """A long step stops at the end of the list first, and wraps round only from there."""
    end = count - 1 if step > 0 else 0
    if 0 <= index + step < count:
        return index + step
    return count - 1 - end if index == end else end


def _caption(path: str) -> str:
    name = path.rpartition("/")[2][: -len(".png")]
    name = re.sub(r"^(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)", r"\1-\2-\3 \4:\5:\6", name)
    return "".join(char if char.isprintable() else "?" for char in name)


def _draw_photo(frame: Rect, photo: Photo | None) -> None:
    pyxel.rect(*frame, BLACK)
    if photo and photo.image:
        width, height = photo.image.width, photo.image.height
        scale = min(1, frame.width / width, frame.height / height)
        x, y = frame.centre_x - width // 2, frame.centre_y - height // 2
        pyxel.blt(x, y, photo.image, 0, 0, width, height, CLEAR, scale=scale)
    elif photo:
        BODY.centre(frame.centre_x, frame.centre_y - 6, "Cannot be shown", BAD)


def _draw_nothing_yet() -> None:
    box = Rect(WIDTH // 2 - 130, 96, 260, 64)
    widgets.panel(box)
    BOLD.centre(box.centre_x, box.y + 14, "No snapshots yet", ACCENT)
    BODY.centre(box.centre_x, box.y + 36, "SELECT takes one at the President table.")
