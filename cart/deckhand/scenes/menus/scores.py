"""The top tens, and giving a new score its name."""

from collections.abc import Callable
from typing import NamedTuple

import pyxel

from deckhand.console.pad import Button
from deckhand.gfx import picture
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, CLEAR, FAINT, GOLD, GREY, INK, NAVY, ORANGE
from deckhand.gfx.text import BODY, BOLD, SMALL, headline
from deckhand.president.people import OWNER
from deckhand.save.scores import PLACES, TABLES, Entry
from deckhand.scenes.context import Context
from deckhand.scenes.menus.base import MenuScene
from deckhand.scenes.menus.icons import draw_icon
from deckhand.scenes.menus.text_entry import TextEntry
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import moved
from deckhand.words import counted


class Heading(NamedTuple):
    title: str
    unit: str
    rules: str  # of the match that feeds the table
    feat: str
    about: str

    def amount(self, value: int) -> str:
        return counted(value, self.unit)


HEADINGS = {
    "points": Heading(
        "Points", "point", "classic", "A game of", "The most points in one game of Classic."
    ),
    "reigns": Heading(
        "Reigns", "game", "classic", "A reign of", "Classic games in a row as President."
    ),
    "party_reigns": Heading(
        "Party reigns", "game", "party", "A Party reign of", "Party games in a row as President."
    ),
}
TABS = [Rect(10 + 103 * index, 20, 100, 19) for index in range(len(TABLES))]
LIST = Rect(10, 44, 306, 205)
SHOWCASE = Rect(324, 20, 146, 229)
ROW_HEIGHT = 18
MEDALS = (GOLD[3], GREY[7], ORANGE[3])


def claim_pending(ctx: Context, then: Callable[[], None], last: tuple[str, str] = ("", "")) -> None:
    """Have each waiting score named and show it in its table. Then go on.

    `last` is who was asked just now, and their answer, so that nobody is asked twice in a row.
    """
    scores = ctx.profile.scores
    if not scores.pending:
        then()
        return
    pending = scores.pending[0]
    # A guest at the table has a name already; the owner is offered the last one entered.
    is_owners = pending.entry.name == ctx.prefs.name
    offered = (scores.last_name if is_owners else "") or pending.entry.name

    def accept(name: str) -> None:
        # The menu can open over the entry, and claim the score or change the profile from there.
        if ctx.profile.scores.pending[:1] != [pending]:
            claim_pending(ctx, then)
            return
        place = ctx.profile.scores.claim(name)
        if is_owners:
            ctx.profile.scores.last_name = name
        ctx.save()
        answered = (pending.entry.name, name)
        ctx.nav.push(
            NewScore(ctx, pending.table, place, lambda: claim_pending(ctx, then, answered))
        )

    if last[0] == pending.entry.name:
        accept(last[1])
        return
    heading, place = HEADINGS[pending.table], scores.place_for(pending)
    prompt = "A new record!" if place == 0 else "You made the top ten!"
    detail = f"{heading.feat} {heading.amount(pending.entry.value)}: number {place + 1}"
    ctx.nav.push(NameForScore(ctx, prompt, offered, accept, detail))


class NameForScore(TextEntry):
    """A step of the game, not a menu: it cannot be cancelled, and START opens the main menu."""

    in_menu = False


class ScoreBoard(MenuScene):
    name = "scores"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.table = "party_reigns" if ctx.nav.game == "party" else "points"
        self.fresh: tuple[str, int] | None = None  # the table and place of a new entry

    def update(self) -> None:
        pad = self.ctx.pad
        index = moved(TABLES.index(self.table), len(TABLES), pad.step_x() or pad.step_y(), pad)
        index = next((at for at, tab in enumerate(TABS) if self.ctx.pointer.clicked(tab)), index)
        if TABLES[index] != self.table:
            self.table = TABLES[index]
            self.ctx.audio.play("page")
        if pad.pressed(Button.CROSS | Button.CIRCLE | Button.SQUARE):
            self.back()

    def hints(self) -> list[Hint]:
        return [Hint(Button.LEFT | Button.RIGHT, "Table"), Hint(Button.SQUARE, "Back")]

    def state(self) -> dict[str, object]:
        rows = [[entry.name, entry.value, entry.level] for entry in self._entries]
        return {"table": self.table, "entries": rows, "new": self._fresh_place}

    @property
    def _entries(self) -> list[Entry]:
        return self.ctx.profile.scores.top_ten(self.table)

    @property
    def _fresh_place(self) -> int | None:
        return self.fresh[1] if self.fresh and self.fresh[0] == self.table else None

    def draw(self) -> None:
        widgets.backdrop(self.age)
        widgets.top_bar("Scores")
        for table, tab in zip(TABLES, TABS, strict=True):
            if table == self.table:
                widgets.highlight(tab)
                widgets.arrow(tab.centre_x, tab.bottom + 2, 0, 1, GOLD[2])
            else:
                widgets.rounded(tab, NAVY[2])
            colour = BLACK if table == self.table else FAINT
            BOLD.centre(tab.centre_x, tab.y + 3, HEADINGS[table].title, colour)
        widgets.panel(LIST)
        SMALL.draw(LIST.x + 36, LIST.y + 7, "NAME", FAINT)
        SMALL.draw(LIST.x + 160, LIST.y + 7, "AGAINST", FAINT)
        SMALL.right(LIST.right - 14, LIST.y + 7, f"{HEADINGS[self.table].unit}s".upper(), FAINT)
        for place in range(PLACES):
            self._draw_row(place)
        self._draw_showcase()

    def _draw_row(self, place: int) -> None:
        row = Rect(LIST.x + 5, LIST.y + 19 + place * ROW_HEIGHT, LIST.width - 10, ROW_HEIGHT)
        entries, fresh = self._entries, place == self._fresh_place
        if fresh:
            widgets.highlight(row)
            SMALL.draw(row.x + 110 + self.age // 20 % 2, row.y + 5, "← NEW", BLACK)
        elif place % 2 == 0:
            widgets.rounded(row, NAVY[2])
        has_medal = place < min(len(MEDALS), len(entries))
        if has_medal:
            pyxel.circ(row.x + 14, row.y + 8, 8, BLACK)
            pyxel.circ(row.x + 14, row.y + 8, 7, MEDALS[place])
        BOLD.centre(row.x + 14, row.y + 2, str(place + 1), BLACK if has_medal or fresh else FAINT)
        if place >= len(entries):
            BODY.draw(row.x + 31, row.y + 3, "· " * 21, NAVY[4])
            return
        entry = entries[place]
        BOLD.draw(row.x + 31, row.y + 2, entry.name, BLACK if fresh else INK)
        BODY.draw(row.x + 155, row.y + 3, entry.level.capitalize(), BLACK if fresh else FAINT)
        BOLD.right(row.right - 8, row.y + 2, str(entry.value), BLACK if fresh else ACCENT)

    def _draw_showcase(self) -> None:
        heading, x, top = HEADINGS[self.table], SHOWCASE.centre_x, SHOWCASE.y
        widgets.panel(SHOWCASE)
        self._draw_prize(x, top + 56)
        if self._entries:
            best = self._entries[0]
            SMALL.centre(x, top + 112, "THE RECORD", FAINT)
            headline(x, top + 132, heading.amount(best.value))
            BOLD.centre(x, top + 144, best.name)
        else:
            SMALL.centre(x, top + 112, "NO RECORD YET", FAINT)
            headline(x, top + 132, "Up for grabs")
        pyxel.rect(SHOWCASE.x + 12, top + 166, SHOWCASE.width - 24, 1, NAVY[3])
        for row, line in enumerate(BODY.wrap(heading.about, SHOWCASE.width - 20)):
            BODY.centre(x, top + 174 + row * BODY.height, line, FAINT)
        match = self.ctx.profile.matches.get(heading.rules)
        if self.table != "points" and match and match.reign_of(OWNER):
            widgets.tag(x, top + 207, f"Reigning: {heading.amount(match.reign)}", fill=ACCENT)

    def _draw_prize(self, x: int, y: int) -> None:
        pyxel.circ(x, y, 46, NAVY[2])
        for ray in range(0, 360, 40):
            start, end = ray + self.age / 4, ray + self.age / 4 + 20
            tips = [(x + 46 * pyxel.cos(a), y + 46 * pyxel.sin(a)) for a in (start, end)]
            pyxel.tri(x, y, *tips[0], *tips[1], NAVY[3])
        pyxel.circb(x, y, 46, NAVY[4])
        if self.table == "points":
            draw_icon("scores", x, y, scale=3)
        else:
            crown = picture.load("art/crown.png")
            width, height = crown.width, crown.height
            pyxel.blt(x - width // 2, y - height // 2, crown, 0, 0, width, height, CLEAR)


class NewScore(ScoreBoard):
    """The table with a score just named in it. Like the naming, it is a step of the game."""

    in_menu = False

    def __init__(self, ctx: Context, table: str, place: int, then: Callable[[], None]) -> None:
        super().__init__(ctx)
        self.table, self.fresh = table, (table, place)
        self._then = then
        ctx.audio.play("record")
        ctx.effects.burst(LIST.centre_x, LIST.y + 28 + place * ROW_HEIGHT)

    def back(self) -> None:
        super().back()
        self._then()

    def hints(self) -> list[Hint]:
        return [
            Hint(Button.LEFT | Button.RIGHT, "Table"),
            Hint(Button.CROSS | Button.CIRCLE, "Go on"),
        ]
