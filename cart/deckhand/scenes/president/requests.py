"""What the table can be waiting for a person to do, and what the buttons mean meanwhile."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from deckhand.cards import Card
from deckhand.console.pad import Button
from deckhand.president import exchange
from deckhand.president.moves import card_count
from deckhand.president.questions import Gift
from deckhand.president.table_view import TableView
from deckhand.president.titles import Title
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import confirm
from deckhand.scenes.president import layout
from deckhand.scenes.president.choice_menu import Beneath, Choice, ChoiceMenu, menu_height
from deckhand.scenes.president.gestures import clicked_to_act
from deckhand.scenes.president.stage import Stage
from deckhand.scenes.scene import GO_ON
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.touch_panel import PanelButton


class Desk(NamedTuple):
    """What a request works with."""

    ctx: Context
    stage: Stage
    table: Beneath

    def menu(self, title: str, choices: Sequence[Choice]) -> ChoiceMenu:
        corner = (layout.CORNER.right, layout.CORNER.bottom)
        return ChoiceMenu(self.ctx, self.table, title, choices, corner)


class Request(ABC):
    name: str

    def __init__(self, desk: Desk, prompt: str) -> None:
        self.desk, self.ctx, self.stage = desk, desk.ctx, desk.stage
        self.prompt = prompt
        self.done = False

    @abstractmethod
    def update(self) -> None: ...

    @abstractmethod
    def hints(self) -> list[Hint]: ...

    @abstractmethod
    def panel_buttons(self) -> list[PanelButton]: ...

    def think_ahead(self) -> bool:
        return False

    def _confirmed(self, buttons: int) -> bool:
        ctx = self.ctx
        return ctx.pad.pressed(buttons) or clicked_to_act(ctx.pointer) or "play" in ctx.input.taps


class GoOn(Request):
    """Something to read. Any answer will do."""

    name = "go on"

    def update(self) -> None:
        self.done |= self._confirmed(GO_ON) or self.ctx.pointer.clicked(widgets.STAGE)

    def hints(self) -> list[Hint]:
        return [Hint(GO_ON, "Go on")]

    def panel_buttons(self) -> list[PanelButton]:
        return [PanelButton("play", "Go on", main=True)]


class GiftRequest(Request):
    """The cards to hand over in the exchange. The usual ones start raised."""

    name = "gift"

    def __init__(self, desk: Desk, view: TableView) -> None:
        title = view.chairs[view.seat].title
        assert title is not None
        self._title, self._hand = title, view.dealt + view.tribute
        self._owed = exchange.due(title, self._hand)
        cards = "two cards" if len(self._owed) > 1 else "card"
        prompt = f"You owe your best {cards}" if title.pays_tribute else f"Give back any {cards}"
        super().__init__(desk, prompt)
        self.stage.hand.raise_only(self._owed)
        self.answer: Gift | None = None

    def update(self) -> None:
        self.stage.hand.steer()
        if not self._confirmed(Button.CIRCLE):
            return
        cards = self.stage.hand.raised
        if len(cards) != len(self._owed):
            self.stage.refuse(f"Choose {card_count(len(self._owed))}")
        elif self._title.pays_tribute and exchange.holds_back(self._title, self._hand, cards):
            warning = "You are keeping a stronger card. Wherever you finish this game, "
            warning += f"you will be the {self.ctx.words.title(Title.ASSHOLE)} of the next."
            confirm(self.ctx, "Hold back?", warning, partial(self._accept, cards))
        else:
            self._accept(cards)

    def hints(self) -> list[Hint]:
        return [*self.stage.hand.hints(), Hint(Button.CIRCLE, "Hand them over")]

    def panel_buttons(self) -> list[PanelButton]:
        return [PanelButton("play", "Hand them over", main=True)]

    def _accept(self, cards: list[Card]) -> None:
        self.answer, self.done = Gift(tuple(cards)), True


def order_menu(desk: Desk, view: TableView, then: Callable[[int | None], None]) -> ChoiceMenu:
    panels = desk.stage.panels
    choices: list[Choice] = [
        (panels[target].person.name, partial(then, target)) for target in view.order_targets
    ]
    desk.stage.prompt = ""
    choices.append(("Nobody", partial(then, None)))
    # It hangs from below the names of the players to choose from.
    bottom = layout.CORNER.y - 14 + menu_height(len(choices))
    corner = (layout.CORNER.right, min(bottom, layout.HAND.bottom))
    who = "Dealer: who" if view.dealing else "Who"
    title = f"{who} {desk.ctx.words.sips}?"
    return ChoiceMenu(desk.ctx, desk.table, title, choices, corner, insists=view.dealing)
