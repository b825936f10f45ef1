"""Every rule set, each with its picture and its line: the presets, and then the player's own."""

from collections.abc import Callable
from functools import partial

from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, FAINT, INK, NAVY
from deckhand.gfx.text import BODY, BOLD, SMALL
from deckhand.president.code_search import find_rules_code
from deckhand.president.options import PRESETS
from deckhand.president.rules import Rules
from deckhand.save.rule_sets import RuleSet
from deckhand.scenes.context import Context
from deckhand.scenes.menus.base import MenuScene
from deckhand.scenes.menus.code_entry import CodeEntry, CodeKind
from deckhand.scenes.rules import glossary
from deckhand.scenes.rules.editor import RulesEditor
from deckhand.scenes.rules.presets import (
    NEW_PICTURE,
    PICTURE_HEIGHT,
    PICTURE_WIDTH,
    Look,
    draw_picture,
    look_of,
)
from deckhand.scenes.sharing import CopyButton, Shared
from deckhand.scenes.title.tiles import match_progress
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import Item, Menu

LIST = Rect(8, 26, 164, 216)
CARD = Rect(182, 20, 290, 229)
PICTURE = Rect(CARD.x + 5, CARD.y + 5, 2 * PICTURE_WIDTH, 2 * PICTURE_HEIGHT)
PLAY = Rect(CARD.right - 129, CARD.bottom - 28, 60, 22)
EDIT = PLAY.moved(64, 0)
CODE = Rect(PICTURE.x, PLAY.y + 11, 64, 14)
ABOUT_LINES = 3
NEW = Look("New rules", "Start from the plain game, and add what your table plays.", NEW_PICTURE)
ENTER = Look("Enter a code", "Type or paste the code of a friend's rules.", NEW_PICTURE)
RULES_CODE = CodeKind(
    prompt="Rules code",
    detail="It stands beside their rules, such as XVC-PQW-EZ4.",
    noun="rules code",
    length=11,
    check=Rules.from_code,
    find=find_rules_code,
)


class RulesGallery(MenuScene):
    """`play` is given the name of a preset or of a saved set."""

    name = "rule_sets"

    def __init__(self, ctx: Context, play: Callable[[str], object]) -> None:
        super().__init__(ctx)
        self._play = play
        self._shown = 0  # the row whose picture was up before this tick
        self.menu = Menu(ctx, [], LIST, row_height=24)
        self._copy = CopyButton(ctx)

    def on_reveal(self) -> None:
        self._names = [*PRESETS, *(each.name for each in self.ctx.profile.rule_sets)]
        self._looks = [*map(look_of, self._names), NEW, ENTER]
        self.menu.items = [Item(look.label, self._choose_row) for look in self._looks]
        self._select(min(self.menu.index, len(self._looks) - 1))

    def _select(self, row: int) -> None:
        self.menu.select(row)
        self._shown = row

    @property
    def _name(self) -> str | None:
        return self._names[self.menu.index] if self.menu.index < len(self._names) else None

    @property
    def _code(self) -> Shared | None:
        return Shared.rules(self.ctx.profile.rules_called(self._name)) if self._name else None

    def _choose_row(self) -> None:
        """A finger cannot hover, so its first tap on a row only shows it."""
        if self.menu.index == self._shown or not self.ctx.pointer.down:
            self._open()

    def _open(self) -> None:
        if self._name:
            self._play(self._name)
        elif self._looks[self.menu.index] is NEW:
            self._edit(Rules())
        else:
            self.ctx.nav.push(CodeEntry(self.ctx, RULES_CODE, self._take_code))

    def _take_code(self, code: str) -> None:
        rules = Rules.from_code(code)
        known = [name for name in self._names if self.ctx.profile.rules_called(name) == rules]
        if known:
            self._select(self._names.index(known[0]))
            self.ctx.effects.toast(f"Those are the rules of {look_of(known[0]).label}")
        else:
            self._edit(rules)

    def _edit(self, rules: Rules, saved: RuleSet | None = None) -> None:
        def show(rule_set: RuleSet) -> None:
            self._select(self._names.index(rule_set.name))

        self.ctx.nav.push(RulesEditor(self.ctx, rules, show, saved))

    def update(self) -> None:
        ctx, name = self.ctx, self._name
        self._shown = self.menu.index
        if self._copy.update(self._code, CODE):
            return
        if name and (ctx.pad.pressed(Button.TRIANGLE) or ctx.pointer.clicked(EDIT)):
            ctx.audio.play("open")
            saved = next((each for each in ctx.profile.rule_sets if each.name == name), None)
            self._edit(ctx.profile.rules_called(name), saved)
        elif ctx.pointer.clicked(PLAY if name else EDIT) or ctx.pointer.clicked(PICTURE):
            ctx.audio.play("confirm")
            self._open()
        else:
            self.run_menu(self.menu)

    def _about(self) -> str:
        about, words = self._looks[self.menu.index].about, self.ctx.words
        if about or not self._name:
            return words.fill(about)
        return glossary.summary(self.ctx.profile.rules_called(self._name), words)

    def _progress(self) -> str:
        return match_progress(self.ctx.profile.matches.get(self._name or ""), self.ctx.words)

    def draw(self) -> None:
        widgets.backdrop(self.age)
        widgets.top_bar("HOUSE RULES", "Play the President that you play at home")
        widgets.panel(Rect(LIST.x - 2, CARD.y, LIST.width + 4, CARD.height))
        self.menu.draw()
        widgets.panel(CARD)
        draw_picture(self._looks[self.menu.index].picture, PICTURE.x, PICTURE.y, scale=2)
        lines = list(BODY.wrap(self._about(), PICTURE.width - 6))
        lines[ABOUT_LINES - 1 :] = [" ".join(lines[ABOUT_LINES - 1 :])]
        for row, line in enumerate(lines):
            y = PICTURE.bottom + 6 + row * BODY.height
            BODY.draw(PICTURE.x + 3, y, BODY.fit(line, PICTURE.width - 6))
        if self._name:
            self._draw_standing(self._name)
        for area, label in {PLAY: "Play", EDIT: "Edit"}.items() if self._name else [(EDIT, "Open")]:
            first = label != "Edit"
            widgets.panel(area, ACCENT if first else NAVY[3])
            BOLD.centre(area.centre_x, area.y + 4, label, BLACK if first else INK)

    def _draw_standing(self, name: str) -> None:
        profile, x = self.ctx.profile, PICTURE.x + 3
        BODY.draw(x, PLAY.y - 1, BODY.fit(self._progress(), PLAY.x - x - 4), ACCENT)
        best = f"  BEST REIGN {profile.best_reigns[name]}" if name in profile.best_reigns else ""
        SMALL.draw(x, PLAY.y + 14, profile.rules_called(name).code + best, FAINT)

    def hints(self) -> list[Hint]:
        choose = partial(Hint, Button.CROSS | Button.CIRCLE)
        acts = [choose("Play"), Hint(Button.TRIANGLE, "Edit")] if self._name else [choose("Open")]
        acts += self._copy.hints(self._code)
        return [Hint(Button.UP | Button.DOWN, "Move"), *acts, Hint(Button.SQUARE, "Back")]

    def state(self) -> dict[str, object]:
        return self.menu.state() | {
            "about": self._about(),
            "progress": self._progress(),
            "code": self._code and self._code.text,
        }
