"""The manual: its contents, and its pages."""

from functools import partial

import pyxel

from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, FAINT, FELT, NAVY, PAPER, RED, WOOD
from deckhand.gfx.text import BODY, BOLD, LARGE, SMALL
from deckhand.scenes.context import Context
from deckhand.scenes.menus import figures
from deckhand.scenes.menus.base import MenuScene, leave_game
from deckhand.scenes.menus.chapters import CHAPTERS, Chapter, chapter
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import Item, Menu, moved
from deckhand.ui.skin import CARD_WIDTH

SHEET = Rect(8, 20, 212, 229)
TEXT = Rect(SHEET.x + 10, SHEET.y + 34, SHEET.width - 18, 122)
TIP = Rect(SHEET.x + 6, TEXT.bottom + 2, SHEET.width - 12, 52)
TIP_TEXT = Rect(TIP.x + 52, TIP.y + 2, TIP.width - 54, 48)
PARAGRAPH_GAP = 5
HANDS_ON_COVERS = ["Jh Nh Qh Kh Ah", "7c 7d 2h 9s 9h", "3s 8c X 5h 6h", "Qs Kd Ac 2h 3s"]
BACK_CORNER = Rect(SHEET.x, SHEET.bottom - 30, 60, 30)


class Manual(MenuScene):
    name = "manual"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        chapters = [chapter(name, ctx.words) for name in CHAPTERS]
        items = [Item(each.title, partial(self._read, each), note=each.about) for each in chapters]
        items += [
            Item(
                "Guided President game",
                partial(leave_game, ctx, partial(ctx.nav.open_guide, "classic")),
                note="Learn by playing a short game, with a friend at your elbow.",
            ),
            Item(
                "Guided Party game",
                partial(leave_game, ctx, partial(ctx.nav.open_guide, "party")),
                note="Passing, clearing and skipping, in one short hand.",
            ),
            Item(
                "Guided Daifugō game",
                partial(leave_game, ctx, partial(ctx.nav.open_guide, "daifugo")),
                note="Runs, locks, jokers and a revolution, in one short hand.",
            ),
            Item(
                "One-two lesson",
                partial(leave_game, ctx, ctx.nav.open_lesson),
                note="The captain shows you how, then lets you try.",
            ),
        ]
        self._covers = [each.cover for each in chapters] + HANDS_ON_COVERS
        self.menu = Menu(ctx, items, SHEET.inset(8), row_height=23)
        topic = ctx.nav.game if ctx.nav.game == "onetwo" else ctx.nav.match_name
        self.menu.select(CHAPTERS.index(topic if topic in CHAPTERS else "house"))

    def _read(self, chosen: Chapter) -> None:
        self.ctx.nav.push(ManualReader(self.ctx, chosen))

    def update(self) -> None:
        self.run_menu(self.menu)

    def draw(self) -> None:
        widgets.backdrop(self.age)
        widgets.top_bar("Manual")
        widgets.panel(SHEET)
        for index, row in self.menu.rows():
            current = index == self.menu.index
            if current:
                widgets.highlight(row.inset(1))
            kind = f"CHAPTER {index + 1}" if index < len(CHAPTERS) else "HANDS ON"
            SMALL.right(row.right - 6, row.y + 8, kind, WOOD[1] if current else FAINT)
            label = self.menu.items[index].label
            BOLD.draw(row.x + 6, row.y + 5, label, NAVY[0] if current else PAPER[4])
        self._draw_cover()

    def _draw_cover(self) -> None:
        area, cards = figures.AREA, self._covers[self.menu.index].split()
        widgets.panel(area, FELT[2], FELT[4])
        pyxel.elli(area.x + 10, area.y + 22, area.width - 20, 116, FELT[3])
        for index, name in enumerate(cards):
            along = index - len(cards) // 2
            bob = round(2 * pyxel.sin(self.age * 3 + index * 50))
            x = area.centre_x - CARD_WIDTH // 2 + along * 39
            figures.draw_card(self.ctx.skin, name, x, area.y + 48 + 3 * along**2 + bob)
        LARGE.centre(area.centre_x, area.y + 154, self.menu.item.label, ACCENT, FELT[0])
        for row, line in enumerate(BODY.wrap(self.menu.item.note, area.width - 40)):
            BODY.centre(area.centre_x, area.y + 178 + row * BODY.height, line, shadow=FELT[0])

    def hints(self) -> list[Hint]:
        verb = "Read" if self.menu.index < len(CHAPTERS) else "Start"
        return [Hint(Button.CROSS | Button.CIRCLE, verb), Hint(Button.SQUARE, "Back")]

    def state(self) -> dict[str, object]:
        return self.menu.state()


class ManualReader(MenuScene):
    name = "manual_page"

    def __init__(self, ctx: Context, chapter: Chapter) -> None:
        super().__init__(ctx)
        self.chapter = chapter
        self.index = 0

    @property
    def _on_last_page(self) -> bool:
        return self.index == len(self.chapter.pages) - 1

    def update(self) -> None:
        pad, pointer = self.ctx.pad, self.ctx.pointer
        step = pad.step_x() or pad.step_y() or pointer.wheel or -pointer.clicked(BACK_CORNER)
        onward = not step and (
            pad.pressed(Button.CROSS | Button.CIRCLE) or pointer.clicked(widgets.STAGE)
        )
        if pad.pressed(Button.SQUARE) or (onward and self._on_last_page):
            self.back()
            return
        index = moved(self.index, len(self.chapter.pages), step + onward, pad)
        if index != self.index:
            self.index = index
            self.ctx.audio.play("page")

    def draw(self) -> None:
        page = self.chapter.pages[self.index]
        widgets.backdrop(self.age)
        widgets.top_bar("Manual", self.chapter.title)
        widgets.panel(SHEET, PAPER[3], PAPER[1])
        LARGE.draw(TEXT.x, SHEET.y + 9, page.title, RED[1])
        pyxel.rect(TEXT.x, SHEET.y + 27, SHEET.width - 20, 1, PAPER[1])
        for y, line in set_text(page.text):
            BODY.draw(TEXT.x, y, line, WOOD[0])
        self._draw_tip(page.tip)
        self._draw_folio()
        figures.draw(self.ctx, page)

    def _draw_tip(self, tip: str) -> None:
        widgets.rounded(TIP, PAPER[2])
        pyxel.rect(TIP.x + 5, TIP.y + 5, 42, 42, WOOD[0])
        self.ctx.skin.draw_avatar(self.chapter.adviser, "calm", TIP.x + 6, TIP.y + 6)
        top = TIP.centre_y - len(BODY.wrap(tip, TIP_TEXT.width)) * BODY.height // 2
        BODY.paragraph(TIP_TEXT.x, top, tip, TIP_TEXT.width, NAVY[2])

    def _draw_folio(self) -> None:
        count, y = len(self.chapter.pages), SHEET.bottom - 10
        widgets.arrow(SHEET.x + 12, y, -1, 0, RED[1], size=5)
        widgets.arrow(SHEET.right - 13, y, 1, 0, RED[1], size=5)
        for index in range(count):
            x = SHEET.centre_x + 12 * index - 6 * (count - 1)
            if index == self.index:
                pyxel.circ(x, y, 3, RED[1])
            else:
                pyxel.circb(x, y, 2, PAPER[0])

    def hints(self) -> list[Hint]:
        return [
            Hint(Button.LEFT | Button.RIGHT, f"Page {self.index + 1} of {len(self.chapter.pages)}"),
            Hint(Button.CROSS, "Finish" if self._on_last_page else "Next"),
            Hint(Button.SQUARE, "Contents"),
        ]

    def state(self) -> dict[str, object]:
        page = self.chapter.pages[self.index]
        return {
            "chapter": self.chapter.title,
            "page": self.index + 1,
            "title": page.title,
            "text": page.text,
        }


def set_text(text: str) -> list[tuple[int, str]]:
    """Each line of a page's text, with its height on the screen."""
    lines, y = [], TEXT.y
    for line in BODY.wrap(text, TEXT.width):
        lines.append((y, line))
        y += BODY.height if line else PARAGRAPH_GAP
    return lines
