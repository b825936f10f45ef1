"""What the table can be waiting for a person to do, and what the buttons mean meanwhile."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from deckhand.cards import Card, format_cards
from deckhand.console.pad import Button
from deckhand.president import exchange
from deckhand.president.bots import Advice, advise
from deckhand.president.moves import PASS, IllegalMove, Move
from deckhand.scenes.dialog import confirm
from deckhand.scenes.president import layout
from deckhand.scenes.president.choice_menu import Choice, ChoiceMenu
from deckhand.scenes.president.thinking import Thinking
from deckhand.scenes.scene import GO_ON
from deckhand.slices import Steps
from deckhand.ui import widgets
from deckhand.ui.hints import Hint

if TYPE_CHECKING:
    from deckhand.scenes.president.table import TableScene


class Request(ABC):
    name: str

    def __init__(self, table: "TableScene", prompt: str) -> None:
        self.table = table
        self.ctx = table.ctx
        self.stage = table.stage
        self.prompt = prompt
        self.done = False

    @abstractmethod
    def update(self) -> None: ...

    @abstractmethod
    def hints(self) -> list[Hint]: ...


class GoOn(Request):
    """Something to read. Any answer will do."""

    name = "go on"

    def update(self) -> None:
        if self.ctx.pad.pressed(GO_ON) or self.ctx.pointer.clicked(widgets.STAGE):
            self.done = True

    def hints(self) -> list[Hint]:
        return [Hint(GO_ON, "Go on")]


class Gift(Request):
    """The cards to hand over in the exchange. Those that are due start raised."""

    name = "gift"

    def __init__(self, table: "TableScene", seat: int) -> None:
        self._record, self._seat = table.match.current, seat
        self._title, self._hand = self._record.titles[seat], self._record.dealt[seat]
        owed = exchange.due(self._title, self._hand)
        super().__init__(table, f"You owe your best {'two cards' if len(owed) > 1 else 'card'}")
        self.stage.hand.raise_only(owed)
        self.cards: list[Card] = []

    def update(self) -> None:
        self.stage.hand.steer()
        if not (self.ctx.pad.pressed(Button.CIRCLE) or self.ctx.pointer.clicked(layout.ACTION)):
            return
        self.cards = self.stage.hand.raised
        try:
            self._record.checked_gift(self._seat, format_cards(self.cards))
        except IllegalMove as refusal:
            self.stage.refuse(str(refusal))
            return
        if exchange.holds_back(self._title, self._hand, self.cards):
            warning = "You are keeping a stronger card. Wherever you finish this game, "
            warning += self.ctx.words.fill("you will be the {Asshole} of the next.")
            confirm(self.ctx, "Hold back?", warning, self._accept)
        else:
            self._accept()

    def hints(self) -> list[Hint]:
        return [*self.stage.hand.hints(), Hint(Button.CIRCLE, "Hand them over")]

    def _accept(self) -> None:
        self.done = True


class Turn(Request):
    """A move, or an order for a sip."""

    name = "move"

    def __init__(self, table: "TableScene", seat: int) -> None:
        self._match, self._seat = table.match, seat
        self._game = table.match.game
        self._moves = self._game.legal_moves()
        self._ranks = {rank for move in self._moves for rank in move.ranks}
        super().__init__(table, self._what_to_do())
        self.move: Move | None = None
        self.target: int | None = None
        self._advice: Thinking[Advice] | None = None
        self.stage.hand.guide_cursor(self._ranks)

    def update(self) -> None:
        pad, hand = self.ctx.pad, self.stage.hand
        hand.mark_playable(self._ranks)
        before = hand.raised
        hand.steer()
        if hand.raised != before:
            self.stage.remark = ""  # it spoke of other cards
        raised = Move(hand.raised)
        self.stage.offer = self._is_legal(raised)
        self.stage.prompt = f"Play {raised.in_words()}" if self.stage.offer else self.prompt
        if pad.pressed(Button.CIRCLE):
            self._open_actions()
        elif self.ctx.pointer.clicked(layout.ACTION):
            if hand.raised:
                self._attempt(raised)
            else:
                self._open_actions()
        elif pad.pressed(Button.TRIANGLE) and not self._advice:
            self._advice = Thinking(self.advice())
            self.stage.tell("Thinking…")
        if self._advice and (advice := self._advice.think()):
            self._advice = None
            hand.raise_only(advice.move.cards)
            why = advice.reason
            self.stage.tell(f"Pass: {why[0].lower()}{why[1:]}" if advice.move.is_pass else why)
            self.ctx.audio.play("hint")

    def objection(self, move: Move) -> str | None:
        return self._game.refusal(move)

    def advice(self) -> Steps[Advice]:
        return advise(self._game.view(self._seat))

    def hints(self) -> list[Hint]:
        return [
            *self.stage.hand.hints(),
            Hint(Button.CIRCLE, "Play or pass" if self._game.pile.top else "Play"),
            Hint(Button.TRIANGLE, "Hint"),
            Hint(Button.L | Button.R, "By 5"),
        ]

    def _what_to_do(self) -> str:
        top = self._game.pile.top
        if not top:
            return "Your lead: play any set"
        if not self._ranks:
            return f"You cannot beat {top.move.in_words()}"
        return f"{self._game.rules.follow_prompt} {top.move.in_words()}"

    def _is_legal(self, play: Move) -> bool:
        return play in self._moves and not play.is_pass

    def _open_actions(self) -> None:
        """With nothing raised, it offers the card under the cursor."""
        self.stage.remark = ""
        hand = self.stage.hand
        play = Move(hand.raised or [hand.cards[hand.cursor]])
        label = f"Play {play.in_words()}" if self._is_legal(play) else "Play"
        choices: list[Choice] = [
            (label, partial(self._attempt, play)),
            ("Pass", partial(self._attempt, PASS)),
        ]
        if self._match.rules.has_sips and self._match.current.titles:
            choices.append((f"Order a {self.ctx.words.sip}", self._open_orders))
        may = (self._is_legal(play), PASS in self._moves, self._match.order_targets(self._seat))
        wants_to_pass = PASS in self._moves and not (hand.raised and self._ranks)
        menu = ChoiceMenu(self.table, "Your move", choices, self.table.menu_corner, wants_to_pass)
        menu.grey_out(index for index, allowed in enumerate(may) if not allowed)
        self.ctx.nav.push(menu)

    def _attempt(self, move: Move) -> None:
        if reason := self.objection(move):
            self.stage.refuse(reason)
        else:
            self.move, self.done = move, True

    def _open_orders(self) -> None:
        if self._match.order_targets(self._seat):
            self.ctx.nav.push(order_menu(self.table, self._seat, self._order))
        else:
            self.stage.refuse(self._match.why_no_orders(self._seat))

    def _order(self, target: int | None) -> None:
        self.target, self.done = target, target is not None


def order_menu(table: "TableScene", seat: int, then: Callable[[int | None], None]) -> ChoiceMenu:
    people, targets = table.match.current.people, table.match.order_targets(seat)
    choices: list[Choice] = [(people[target].name, partial(then, target)) for target in targets]
    table.stage.prompt = ""
    choices.append(("Nobody", partial(then, None)))
    # In the middle, where it covers none of the players to choose from.
    corner = (layout.MIDDLE + layout.CORNER.width // 2, layout.HAND.y - 6)
    question = "Dealer: who {sips}?" if table.match.dealing else "Who {sips}?"
    return ChoiceMenu(table, table.ctx.words.fill(question), choices, corner)
