"""The rules editor: every option, each with an example, and a name to keep them under."""

from collections.abc import Callable
from functools import partial

from deckhand.console.pad import Button
from deckhand.gfx.text import BODY
from deckhand.president.options import OPTIONS, clash
from deckhand.president.rules import Rules
from deckhand.save import ledger
from deckhand.save.rule_sets import MOST_RULE_SETS, RuleSet, check_unused, spare_name
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import confirm, tell
from deckhand.scenes.menus.draft import DraftScene
from deckhand.scenes.menus.text_entry import TextEntry
from deckhand.scenes.rules import glossary, pane
from deckhand.scenes.rules.presets import PICTURE_HEIGHT, PICTURE_WIDTH, draw_picture, look_of
from deckhand.scenes.sharing import CopyButton, Shared
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import Item, Menu

ABOUT = pane.EXAMPLE._replace(height=pane.WORDS.bottom - pane.EXAMPLE.y)


class RulesEditor(DraftScene):
    """It changes `saved`, or else makes a new set from `rules`. It closes before `on_saved`."""

    name = "rules_editor"
    unsaved_title = "These rules are not saved"
    keep_label = "Save"

    def __init__(
        self,
        ctx: Context,
        rules: Rules,
        on_saved: Callable[[RuleSet], object],
        saved: RuleSet | None = None,
    ) -> None:
        super().__init__(ctx)
        self._rules, self._saved, self._on_saved = rules, saved, on_saved
        self._name = saved.name if saved else spare_name(ctx.profile.rule_sets)
        self._opened_with = (self._name, rules)
        self._complaint = ("", "")  # an option, and why it would not change
        self._options = ["", "", *OPTIONS, ""]  # by row
        items = [
            Item("Save these rules", self.keep),
            Item("Name", self._ask_for_name, lambda: self._name),
            *map(self._option_item, OPTIONS),
            *[Item("Delete these rules", self._ask_to_delete)] * bool(saved),
        ]
        self.menu = Menu(ctx, items, pane.LIST, value_width=100, on_confirm=self._confirm)
        self._copy = CopyButton(ctx)

    @property
    def _option(self) -> str:
        return self._options[self.menu.index]

    def _meaning(self, option: str) -> glossary.Meaning:
        return glossary.glossary(self.ctx.words)[option][self._rules.options[option]]

    def _option_item(self, option: str) -> Item:
        return Item(
            self._meaning(option).option,
            value=lambda: self._meaning(option).label,
            change=partial(self._change, option),
        )

    def _change(self, option: str, step: int) -> None:
        known, options = glossary.glossary(self.ctx.words), self._rules.options
        values = list(known[option])
        options[option] = values[(values.index(options[option]) + step) % len(values)]
        self._complaint = ("", "")
        if found := clash(options):
            one, other = (known[name][options[name]] for name in found[:2])
            why = f"{one.option} cannot go with “{other.option}: {other.label}”: {found[2]}."
            self._complaint = (option, why)
            self.ctx.audio.play("fault")
        else:
            self._rules = Rules.of(options)

    @property
    def _warning(self) -> str:
        option, why = self._complaint
        if option == self._option:
            return why
        return glossary.why_idle(self._rules, self._option, self.ctx.words)

    # Keeping them

    @property
    def _others(self) -> list[RuleSet]:
        return [each for each in self.ctx.profile.rule_sets if each != self._saved]

    def _ask_for_name(self) -> None:
        def accept(name: str) -> None:
            self._name = name

        check = partial(check_unused, others=self._others)
        self.ctx.nav.push(TextEntry(self.ctx, "Name these rules", self._name, accept, check=check))

    def _confirm(self) -> None:
        """○ confirms the options by saving, and acts like ✕ on a plain item."""
        self.ctx.audio.play("confirm")
        (self.menu.item.action or self.keep)()

    def keep(self) -> None:
        saved = self._saved
        match = self.ctx.profile.matches.get(saved.name) if saved else None
        if len(self._others) >= MOST_RULE_SETS:
            text = f"There is room for {MOST_RULE_SETS} sets. Delete one, then enter this code: "
            tell(self.ctx, "No room", text + self._rules.code)
        elif match and match.has_begun and match.rules != self._rules:
            text = "The match under way was played by the old ones, so it ends, with its titles."
            confirm(self.ctx, "Change the rules?", text, self._store)
        else:
            self._store()

    def _store(self) -> None:
        rule_set = RuleSet(self._name, self._rules)
        ledger.keep_rule_set(self.ctx.profile, rule_set, instead_of=self._saved)
        self.ctx.save()
        self.ctx.nav.pop()
        self._on_saved(rule_set)

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            assert self._saved
            ledger.delete_rule_set(self.ctx.profile, self._saved)
            self.ctx.save()
            self.ctx.nav.pop()

        text = (
            f"Its match and its reigns go too. The code {self._rules.code} brings the rules back."
        )
        confirm(self.ctx, f"Delete {self._opened_with[0]}?", text, delete)

    @property
    def edited(self) -> bool:
        return (self._name, self._rules) != self._opened_with

    def update(self) -> None:
        if self.ctx.pad.pressed(Button.SQUARE):
            self.unless_edited(self.back)
        elif not self._copy.update(Shared.rules(self._rules), pane.CODE):
            self.menu.update()

    def draw(self) -> None:
        widgets.backdrop(self.age)
        widgets.top_bar("HOUSE RULES", self._name)
        pane.draw_list_frame()
        self.menu.draw()
        if self._option:
            pane.draw_meaning(self.ctx, self._meaning(self._option), self._warning)
        else:
            self._draw_summary()
        pane.draw_code(self._rules.code)

    def _draw_summary(self) -> None:
        text = glossary.summary(self._rules, self.ctx.words)
        pane.draw_words(ABOUT, self._name, text)
        top = ABOUT.bottom - PICTURE_HEIGHT - 8
        if ABOUT.y + 26 + BODY.height * len(BODY.wrap(text, pane.TEXT.width)) <= top:
            draw_picture(look_of(self._name).picture, ABOUT.centre_x - PICTURE_WIDTH // 2, top)

    def hints(self) -> list[Hint]:
        if self._option:
            acts = [Hint(Button.LEFT | Button.RIGHT, "Change"), Hint(Button.CIRCLE, "Save")]
        else:
            acts = [Hint(Button.CROSS | Button.CIRCLE, "Choose")]
        acts += self._copy.hints(Shared.rules(self._rules))
        return [Hint(Button.UP | Button.DOWN, "Move"), *acts, Hint(Button.SQUARE, "Back")]

    def state(self) -> dict[str, object]:
        text = self._meaning(self._option).text if self._option else ""
        shown = {"text": text, "warning": self._warning, "code": self._rules.code}
        return self.menu.state() | shown
