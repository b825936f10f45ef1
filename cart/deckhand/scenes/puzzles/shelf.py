"""The shelves of puzzles, one for each grade and one for the player's own."""

from collections.abc import Callable

import pyxel

from deckhand.console.pad import Button
from deckhand.console.stick.store import PUZZLES_FOLDER, StickError
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BAD, BLACK, FAINT, GOLD, GOOD, INK, WOOD
from deckhand.gfx.still import Still
from deckhand.gfx.text import BODY, BOLD
from deckhand.puzzles.progress import SOLVED, STARRED, TRIED
from deckhand.puzzles.puzzle import Endgame
from deckhand.scenes.context import Context
from deckhand.scenes.president import layout
from deckhand.scenes.puzzles import bottles, library
from deckhand.scenes.puzzles.bottles import COLUMNS, FAULTY, UNREAD
from deckhand.scenes.puzzles.library import GRADES, OWN_GRADE, Bottle
from deckhand.scenes.rules.presets import look_of
from deckhand.scenes.scene import GO_ON, Scene
from deckhand.slices import Steps
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.tween import Glide
from deckhand.words import counted

DETAILS = Rect(4, 197, 472, 56)
HAND = Rect(296, DETAILS.y + 3, 174, 50)
SLICES_A_TICK = 12
FORMAT = (
    'with lines such as these: "rules: president", "you: 4 A" and "rival: K". You move first, '
    "and exactly one first move must win."
)
HOW_TO_ADD = f"Put a text file in {PUZZLES_FOLDER} on the stick, {FORMAT}"
HOW_TO_IMPORT = f"Under Memory stick, import a text file {FORMAT}"
STANDINGS = {
    STARRED: ("★ Solved at the first try", ACCENT),
    SOLVED: ("Solved", GOOD),
    TRIED: ("Tried, and not yet solved", FAINT),
    "": ("A star if you solve it first time, with no hint", FAINT),
}


class ShelfScene(Scene):
    name = "puzzles"

    def __init__(self, ctx: Context, on_choose: Callable[[Bottle], None]) -> None:
        super().__init__(ctx)
        self._on_choose = on_choose
        self._rows = [[b for b in library.shipped() if b.grade == n] for n in range(len(GRADES))]
        self._rows.append([])
        self._stick_fault = ""
        self._row = self._column = self._checked = 0
        self._checking = self._check_own()
        self._frame, self._still = Glide(0, 0, 0.4), Still()
        self._cabinet = Still("room")

    def point_at(self, bottle: Bottle) -> None:
        paths = [each.path for each in self._rows[bottle.grade]]
        self._row = bottle.grade
        self._column = paths.index(bottle.path) if bottle.path in paths else 0
        self._aim()
        self._frame.arrive()

    @property
    def _bottle(self) -> Bottle | None:
        row = self._rows[self._row]
        return row[self._column] if row else None

    def _first_shown(self, row: int) -> int:
        return self._column // COLUMNS * COLUMNS if row == self._row else 0

    def _check_own(self) -> Steps[None]:
        """The file under the cursor goes first."""
        waiting = [each for each in self._rows[OWN_GRADE] if not each.puzzle and not each.fault]
        while waiting:
            bottle = next((each for each in waiting if each is self._bottle), waiting[0])
            bottle.puzzle, bottle.fault = yield from library.check(self.ctx.saves.stick, bottle)
            bottle.key = library.key_of(bottle.puzzle) if bottle.puzzle else ""
            waiting.remove(bottle)
            self._checked += 1
            yield

    def on_reveal(self) -> None:
        self.ctx.audio.music("ship")
        self._look_at_stick()

    def _look_at_stick(self) -> None:
        """An import, its undo or an editor may have changed the files since the last look."""
        self._stick_fault = ""
        try:
            own = library.on_stick(self.ctx.saves.stick, self._rows[OWN_GRADE])
        except StickError as error:
            own, self._stick_fault = [], str(error)
        self._rows[OWN_GRADE] = own
        self._column = max(0, min(self._column, len(self._rows[self._row]) - 1))
        self._checking = self._check_own()
        self._checked += 1

    def update(self) -> None:
        ctx, before = self.ctx, (self._row, self._column)
        for _ in range(SLICES_A_TICK if self._row == OWN_GRADE else 1):
            next(self._checking, None)
        chosen = self._steer() or ctx.pad.pressed(GO_ON)
        if (self._row, self._column) != before:
            ctx.audio.play("cursor")
        self._aim()
        self._frame.update()
        if ctx.pad.pressed(Button.SQUARE):
            ctx.audio.play("back")
            ctx.nav.open_title()
        elif chosen:
            bottle = self._bottle
            ctx.audio.play("confirm" if bottle and bottle.opened() else "refuse")
            if bottle and bottle.opened():
                self._on_choose(bottle)

    def _steer(self) -> bool:
        """True if the pointer chose a bottle."""
        pad, pointer = self.ctx.pad, self.ctx.pointer
        if rise := pad.step_y():
            self._row, self._column = (self._row + rise) % len(self._rows), self._column % COLUMNS
        count = max(1, len(self._rows[self._row]))
        self._column = (min(self._column, count - 1) + pad.step_x() + pointer.wheel) % count
        own = len(self._rows[OWN_GRADE])
        if own > COLUMNS and pointer.clicked(bottles.place(OWN_GRADE, COLUMNS)):
            following = self._first_shown(OWN_GRADE) + COLUMNS
            self._row, self._column = OWN_GRADE, following if following < own else 0
        elif pointer.moved or pointer.clicked(widgets.STAGE):
            for row, shelf in enumerate(self._rows):
                first = self._first_shown(row)
                for column in range(max(1, min(COLUMNS, len(shelf) - first))):
                    area = bottles.place(row, column)
                    if pointer.over(area if shelf else area._replace(width=bottles.STEP * COLUMNS)):
                        self._row, self._column = row, first + column
                        return pointer.clicked(area)
        return pointer.clicked(DETAILS)

    def _aim(self) -> None:
        self._frame.aim(*bottles.place(self._row, self._column % COLUMNS)[:2])

    def _mark(self, bottle: Bottle) -> str:
        if not bottle.key:
            return FAULTY if bottle.fault else UNREAD
        return self.ctx.profile.puzzles.marks.get(bottle.key, "")

    def draw(self) -> None:
        ctx = self.ctx
        shelves = (dict(ctx.profile.puzzles.marks), self._checked, self._first_shown(OWN_GRADE))

        def paint() -> None:
            self._cabinet.draw(shelves, self._draw_shelves)
            self._draw_details()

        self._still.draw((shelves, self._row, self._column, ctx.skin), paint)
        x, y = round(self._frame.x), round(self._frame.y)
        pyxel.rectb(x + 2, y - 1, 26, 29, GOLD[2])
        pyxel.rectb(x + 3, y, 24, 27, ACCENT)
        widgets.arrow(x + 1 + self.age // 20 % 2, y + 13, 1, 0, size=4)

    def _draw_shelves(self) -> None:
        bottles.draw_cabinet(len(self._rows))
        marks = [self._mark(each) for each in library.shipped()]
        stars = marks.count(STARRED)
        solved = f"{stars + marks.count(SOLVED)} of {len(marks)} solved"
        widgets.top_bar("PUZZLES", f"{solved}, {counted(stars, 'star')}")
        for row, (label, shelf) in enumerate(zip((*GRADES, "Your own"), self._rows, strict=True)):
            done = sum(self._mark(each) in (SOLVED, STARRED) for each in shelf)
            tally = f"{done}/{len(shelf)}" if shelf else ""
            bottles.draw_plaque(row, label, tally, 0 < done == len(shelf))
            first = self._first_shown(row)
            for column, bottle in enumerate(shelf[first : first + COLUMNS]):
                x, y, _, _ = bottles.place(row, column)
                bottles.draw_bottle(x + 6, y + 1, row, bottle.number, self._mark(bottle))
            x, y, _, _ = bottles.place(row, COLUMNS)
            if len(shelf) > COLUMNS:
                widgets.arrow(x + 6, y + 14, 1, 0, size=4)
            if not shelf:
                BODY.draw(
                    bottles.LEFT + 11, y + 8, "+    Room for puzzles of your own", WOOD[5], BLACK
                )

    def _words(self) -> tuple[str, str]:
        if not (bottle := self._bottle):
            how_to = HOW_TO_IMPORT if self.ctx.download else HOW_TO_ADD
            return "Your own puzzles", self._stick_fault or how_to
        if not (puzzle := bottle.opened()):
            return bottle.file_name, bottle.fault or "Looking for its answer…"
        rivals = counted(len(puzzle.hands) - 1, "rival")
        return puzzle.title, f"{look_of(puzzle.rules.name).label}: go out first against {rivals}."

    def _draw_details(self) -> None:
        widgets.panel(DETAILS)
        bottle, (title, text), x = self._bottle, self._words(), DETAILS.x + 9
        BOLD.draw(x, DETAILS.y + 3, BOLD.fit(title, DETAILS.width - 18), ACCENT)
        colour = BAD if bottle and bottle.fault else INK
        for row, line in enumerate(BODY.wrap(text, DETAILS.width - 18)[:3]):
            BODY.draw(x, DETAILS.y + 17 + 12 * row, line, colour)
        if bottle and bottle.puzzle:
            standing, colour = STANDINGS[self._mark(bottle)]
            BODY.draw(x, DETAILS.y + 37, standing, colour)
            self._draw_hand(bottle.puzzle)

    def _draw_hand(self, puzzle: Endgame) -> None:
        hand = puzzle.hands[0]
        edges = layout.fan(len(hand), HAND, 19)
        for card, x in zip(hand, edges, strict=True):
            self.ctx.skin.draw_card(card, x + HAND.right - edges[-1] - 36, HAND.y)

    def hints(self) -> list[Hint]:
        pad = Button.UP | Button.DOWN | Button.LEFT | Button.RIGHT
        playable = bool(self._bottle and self._bottle.key)
        return [
            Hint(pad, "Choose"),
            *[Hint(GO_ON, "Open")] * playable,
            Hint(Button.SQUARE, "Back"),
            Hint(Button.START, "Menu"),
        ]

    def state(self) -> dict[str, object]:
        title, text = self._words()
        return {
            "grade": self._row,
            "place": self._column,
            "title": title,
            "text": text,
            "marks": [[self._mark(each) for each in shelf] for shelf in self._rows],
        }
