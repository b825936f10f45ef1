"""The top tens, and giving a new score its name."""

from collections.abc import Callable
from typing import NamedTuple

import pyxel

from deckhand.console.pad import Button
from deckhand.gfx import picture
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, CLEAR, FAINT, GOLD, GREY, INK, NAVY, ORANGE, TEAL
from deckhand.gfx.still import Cutout
from deckhand.gfx.text import BODY, BOLD, SMALL, headline
from deckhand.president.people import LEVELS, OWNER
from deckhand.save import ledger
from deckhand.save.scores import PLACES, TABLES, Entry, Pending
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
LEVEL_TABS = [Rect(LIST.x + 5 + 74 * index, LIST.y + 4, 73, 16) for index in range(len(LEVELS))]
ROW_HEIGHT = 16
BROWSING = (Hint(Button.LEFT | Button.RIGHT, "Table"), Hint(Button.UP | Button.DOWN, "Level"))
MEDALS = (GOLD[3], GREY[7], ORANGE[3])


class ScoreMark(NamedTuple):
    letter: str
    colour: int
    meaning: str

    def draw(self, x: int, y: int) -> None:
        widgets.rounded(Rect(x - 1, y - 1, 12, 12), BLACK)
        widgets.rounded(Rect(x, y, 10, 10), self.colour)
        SMALL.centre(x + 5, y + 1, self.letter, BLACK)


HINTED = ScoreMark("H", ORANGE[3], "with hints")
PEOPLE_ONLY = ScoreMark("P", TEAL[3], "people only, no computer")


def marks_of(entry: Entry) -> list[ScoreMark]:
    return [HINTED] * entry.hinted + [PEOPLE_ONLY] * entry.people_only


def draw_marks(entry: Entry, right: int, y: int) -> int:
    """The result is where they start."""
    for mark in reversed(marks_of(entry)):
        right -= 12
        mark.draw(right + 2, y)
    return right


def name_to_offer(ctx: Context, person: str) -> str:
    """A guest at the table has a name already; the owner is offered the last one entered."""
    return (ctx.profile.scores.last_name if person == ctx.prefs.name else "") or person


def claim_pending(ctx: Context, then: Callable[[], None], last: tuple[str, str] = ("", "")) -> None:
    """Have each score that no results screen will show named, and show its table. Then go on.

    `last` is who was asked just now, and their answer, so that nobody is asked twice in a row.
    """
    scores = ctx.profile.scores
    if not (strays := ledger.stray_scores(ctx.profile)):
        then()
        return
    pending = strays[0]
    is_owners = pending.entry.name == ctx.prefs.name
    offered = name_to_offer(ctx, pending.entry.name)

    def accept(name: str) -> None:
        # The menu can open over the entry, and claim the score or change the profile from there.
        if ledger.stray_scores(ctx.profile)[:1] != [pending]:
            claim_pending(ctx, then)
            return
        place = ctx.profile.scores.claim(name, pending)
        if is_owners:
            ctx.profile.scores.last_name = name
        ctx.save()
        answered = (pending.entry.name, name)
        ctx.nav.push(NewScore(ctx, pending, place, lambda: claim_pending(ctx, then, answered)))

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
        self.level = self._first_level()
        self._cutout = Cutout("list")
        self.fresh: tuple[str, str, int] | None = None  # the table, level and place of a new entry

    def _first_level(self) -> str:
        """The match's, unless only another level has anything to show."""
        profile = self.ctx.profile
        match = profile.matches.get(HEADINGS[self.table].rules)
        levels = [match.filed_level if match else "normal", *reversed(LEVELS)]
        return next(
            (each for each in levels if profile.scores.top_ten(self.table, each)), levels[0]
        )

    def update(self) -> None:
        pad, pointer = self.ctx.pad, self.ctx.pointer
        tapped = [
            each for each, tab in zip(LEVELS, LEVEL_TABS, strict=True) if pointer.clicked(tab)
        ]
        if tapped or pad.step_y():
            place = LEVELS.index(self.level) if self.level in LEVELS else 0
            self.level = tapped[0] if tapped else LEVELS[(place + pad.step_y()) % len(LEVELS)]
            self.ctx.audio.play("page")
        index = moved(TABLES.index(self.table), len(TABLES), pad.step_x(), pad)
        index = next((at for at, tab in enumerate(TABS) if pointer.clicked(tab)), index)
        if TABLES[index] != self.table:
            self.table = TABLES[index]
            self.ctx.audio.play("page")
        if pad.pressed(Button.CROSS | Button.CIRCLE | Button.SQUARE):
            self.back()

    def hints(self) -> list[Hint]:
        return [*BROWSING, Hint(Button.SQUARE, "Back")]

    def state(self) -> dict[str, object]:
        rows = [[entry.name, entry.value, entry.level] for entry in self._entries]
        marks = ["".join(mark.letter for mark in marks_of(entry)) for entry in self._entries]
        shown = {"table": self.table, "level": self.level, "entries": rows, "marks": marks}
        return {**shown, "new": self._fresh_place}

    @property
    def _entries(self) -> list[Entry]:
        return self.ctx.profile.scores.top_ten(self.table, self.level)

    @property
    def _fresh_place(self) -> int | None:
        return self.fresh[2] if self.fresh and self.fresh[:2] == (self.table, self.level) else None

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
        blink = self._fresh_place is not None and self.age // 20 % 2
        look = (self.level, self._entries, self._fresh_place, blink)
        self._cutout.draw(LIST.inset(-2), look, self._draw_list)
        self._draw_showcase()

    def _draw_list(self) -> None:
        widgets.panel(LIST)
        for level, tab in zip(LEVELS, LEVEL_TABS, strict=True):
            current = level == self.level
            widgets.rounded(tab, INK if current else NAVY[0])
            font, colour = (BOLD, BLACK) if current else (BODY, FAINT)
            font.centre(tab.centre_x, tab.y + 1 + (not current), level.capitalize(), colour)
        for mark, x in ((HINTED, LIST.x + 36), (PEOPLE_ONLY, LIST.x + 126)):
            mark.draw(x, LIST.bottom - 15)
            BODY.draw(x + 15, LIST.bottom - 16, mark.meaning, FAINT)
        for place in range(PLACES):
            self._draw_row(place)

    def _draw_row(self, place: int) -> None:
        row = Rect(LIST.x + 5, LIST.y + 24 + place * ROW_HEIGHT, LIST.width - 10, ROW_HEIGHT)
        entries, fresh = self._entries, place == self._fresh_place
        if fresh:
            widgets.highlight(row)
            SMALL.draw(row.x + 110 + self.age // 20 % 2, row.y + 4, "← NEW", BLACK)
        elif place % 2 == 0:
            widgets.rounded(row, NAVY[2])
        has_medal = place < min(len(MEDALS), len(entries))
        if has_medal:
            pyxel.circ(row.x + 14, row.y + 7, 7, BLACK)
            pyxel.circ(row.x + 14, row.y + 7, 6, MEDALS[place])
        BOLD.centre(row.x + 14, row.y + 1, str(place + 1), BLACK if has_medal or fresh else FAINT)
        if place >= len(entries):
            BODY.draw(row.x + 31, row.y + 2, "· " * 21, NAVY[4])
            return
        entry = entries[place]
        BOLD.draw(row.x + 31, row.y + 1, entry.name, BLACK if fresh else INK)
        draw_marks(entry, row.right - 66, row.y + 3)
        BOLD.right(row.right - 8, row.y + 1, str(entry.value), BLACK if fresh else ACCENT)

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
        if (
            self.table != "points"
            and match
            and match.filed_level == self.level
            and match.reign_of(OWNER)
        ):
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

    def __init__(self, ctx: Context, score: Pending, place: int, then: Callable[[], None]) -> None:
        super().__init__(ctx)
        self.table, self.level = score.table, score.entry.level
        self.fresh = (self.table, self.level, place)
        self._then = then
        ctx.audio.play("record")
        ctx.effects.burst(LIST.centre_x, LIST.y + 32 + place * ROW_HEIGHT)

    def back(self) -> None:
        super().back()
        self._then()

    def hints(self) -> list[Hint]:
        return [*BROWSING, Hint(Button.CROSS | Button.CIRCLE, "Go on")]
