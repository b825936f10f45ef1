"""The rules of this table, to read during a game."""

from deckhand.console.pad import Button
from deckhand.president.rules import Rules
from deckhand.scenes.context import Context
from deckhand.scenes.menus.base import MenuScene
from deckhand.scenes.rules import glossary, pane
from deckhand.scenes.sharing import CopyButton, Shared
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import Item, Menu

ALWAYS_TOLD = ("deck", "twos", "equal", "exchange")


class RulesSheet(MenuScene):
    name = "table_rules"

    def __init__(self, ctx: Context, title: str, rules: Rules) -> None:
        super().__init__(ctx)
        self._title, self._rules = title, rules
        known, special = glossary.glossary(ctx.words), glossary.in_force(rules, ctx.words)
        self._meanings = [
            known[name][value]
            for name, value in rules.options.items()
            if name in special or name in ALWAYS_TOLD
        ]
        items = [Item(each.option, value=each.label.__str__) for each in self._meanings]
        self.menu = Menu(ctx, items, pane.LIST, min(27, max(18, pane.LIST.height // len(items))))
        self._copy = CopyButton(ctx)

    def update(self) -> None:
        if self._copy.update(Shared.rules(self._rules), pane.CODE):
            return
        outside = self.ctx.pointer.clicked(widgets.STAGE) and not self.ctx.pointer.over(pane.LIST)
        if outside or self.ctx.pad.pressed(Button.CROSS | Button.CIRCLE):
            self.back()
        else:
            self.run_menu(self.menu)

    def draw(self) -> None:
        widgets.backdrop(self.age)
        widgets.top_bar(self._title.upper(), "The rules of this table")
        pane.draw_list_frame()
        self.menu.draw()
        pane.draw_meaning(self.ctx, self._meanings[self.menu.index])
        pane.draw_code(self._rules.code)

    def hints(self) -> list[Hint]:
        copy = self._copy.hints(Shared.rules(self._rules))
        return [
            Hint(Button.UP | Button.DOWN, "Rule"),
            *copy,
            Hint(Button.SQUARE, "Back to the game"),
        ]

    def state(self) -> dict[str, object]:
        text = self._meanings[self.menu.index].text
        return self.menu.state() | {"text": text, "code": self._rules.code}
