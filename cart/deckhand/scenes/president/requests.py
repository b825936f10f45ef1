"""What the table can be waiting for a person to do, and what the buttons mean meanwhile."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from deckhand.cards import Card
from deckhand.console.pad import Button
from deckhand.president import exchange
from deckhand.president.bots import Advice, advise
from deckhand.president.combos import as_move
from deckhand.president.events import Effect, Effects
from deckhand.president.moves import PASS, IllegalMove, Move, card_count
from deckhand.president.questions import Gift, Order
from deckhand.president.table_view import TableView
from deckhand.president.titles import Title
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import confirm
from deckhand.scenes.president import layout
from deckhand.scenes.president.choice_menu import Beneath, Choice, ChoiceMenu
from deckhand.scenes.president.stage import Stage
from deckhand.scenes.scene import GO_ON
from deckhand.slices import Steps, Thinking
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.words import listed

DOES = {
    Effect.EIGHT_CUT: "cutting",
    Effect.LOCK: "locking",
    Effect.JACK_BACK: "reversing",
    Effect.REVOLUTION: "a revolution",
    Effect.SOCIAL: "social",
}


class Desk(NamedTuple):
    """What a request works with."""

    ctx: Context
    stage: Stage
    table: Beneath
    menu_corner: tuple[int, int]

    def menu(
        self, title: str, choices: Sequence[Choice], corner: tuple[int, int] | None = None
    ) -> ChoiceMenu:
        return ChoiceMenu(self.ctx, self.table, title, choices, corner or self.menu_corner)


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


class GoOn(Request):
    """Something to read. Any answer will do."""

    name = "go on"

    def update(self) -> None:
        if self.ctx.pad.pressed(GO_ON) or self.ctx.pointer.clicked(widgets.STAGE):
            self.done = True

    def hints(self) -> list[Hint]:
        return [Hint(GO_ON, "Go on")]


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
        if not (self.ctx.pad.pressed(Button.CIRCLE) or self.ctx.pointer.clicked(layout.ACTION)):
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

    def _accept(self, cards: list[Card]) -> None:
        self.answer, self.done = Gift(tuple(cards)), True


class Turn(Request):
    """A move, or an order for a sip."""

    name = "move"

    def __init__(self, desk: Desk, view: TableView) -> None:
        assert view.game
        self._view, self._game = view, view.game
        self._playable = _playable_cards(view.game.moves, view.game.hand)
        super().__init__(desk, self._what_to_do())
        self.answer: Move | Order | None = None
        self._advice: Thinking[Advice] | None = None
        self._offer: tuple[list[Card], Move | None, str] = ([], None, "")  # cards, play, warning
        self.stage.hand.guide_cursor(self._playable)

    def update(self) -> None:
        pad, hand = self.ctx.pad, self.stage.hand
        hand.mark_playable(self._playable)
        before = hand.raised
        hand.steer()
        if hand.raised != before:
            self.stage.remark = ""  # it spoke of other cards
        if hand.raised != self._offer[0]:
            play = self._play_of(hand.raised)
            self._offer = (hand.raised, play, self._warning(play) if play else "")
        play = self._offer[1]
        self.stage.offer = play is not None
        self.stage.prompt = f"Play {play.in_words()}{self._offer[2]}" if play else self.prompt
        if pad.pressed(Button.CIRCLE):
            self._open_actions()
        elif self.ctx.pointer.clicked(layout.ACTION):
            if hand.raised:
                self._attempt(Move(hand.raised))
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
        return self._game.judge.refusal(move)

    def advice(self) -> Steps[Advice]:
        return advise(self._game)

    def hints(self) -> list[Hint]:
        return [
            *self.stage.hand.hints(),
            Hint(Button.CIRCLE, "Play or pass" if self._game.top else "Play"),
            Hint(Button.TRIANGLE, "Hint"),
            Hint(Button.L | Button.R, "By 5"),
        ]

    def _what_to_do(self) -> str:
        top = self._game.top
        if not top:
            return f"Your lead: play any set{' or run' * self._view.rules.runs}"
        if self._game.trick.owner == self._game.seat:
            return "Encore: beat your own, or pass to lead"
        if not self._playable:
            return f"You cannot beat {top.in_words()}"
        matches = self._view.rules.equal != "refused" and not top.is_run
        if self._game.trick.reversed and not top.is_jokers:
            return f"{'Match or go' if matches else 'Go'} lower than {top.in_words()}"
        return f"{'Match or beat' if matches else 'Your turn: beat'} {top.in_words()}"

    def _play_of(self, cards: Sequence[Card]) -> Move | None:
        """What these cards would be played as, if they may be."""
        try:
            readings = self._game.judge.readings(Move(cards))
        except IllegalMove:
            return None
        return as_move(self._view.rules, readings[0]) if cards else None

    def _open_actions(self) -> None:
        """With nothing raised, it offers the card under the cursor."""
        self.stage.remark = ""
        hand, view = self.stage.hand, self._view
        cards = hand.raised or [hand.cards[hand.cursor]]
        play, may_pass = self._play_of(cards), PASS in self._game.moves
        choices: list[Choice] = [
            (f"Play {play.in_words()}" if play else "Play", partial(self._attempt, Move(cards))),
            ("Pass", partial(self._attempt, PASS)),
        ]
        if view.rules.sips and view.chairs[view.seat].title is not None:
            choices.append((f"Order a {self.ctx.words.sip}", self._open_orders))
        menu = self.desk.menu("Your move", choices)
        menu.takes_doubles = True
        menu.select(may_pass and not (hand.raised and self._playable))
        menu.grey_out(
            row for row, may in enumerate((play, may_pass, view.order_targets)) if not may
        )
        self.ctx.nav.push(menu)

    def _attempt(self, move: Move) -> None:
        if reason := self.objection(move):
            self.stage.refuse(reason)
            return
        judge, rules = self._game.judge, self._view.rules
        meanings = [as_move(rules, combo) for combo in judge.choices(move)]
        if len(meanings) == 1:
            self._check_for_foul(meanings[0])
            return
        choices: list[Choice] = [
            (self._meaning_in_words(each), partial(self._check_for_foul, each)) for each in meanings
        ]
        self.ctx.nav.push(self.desk.menu("Play it as", choices))

    def _effects(self, move: Move) -> Effects:
        judge = self._game.judge
        return judge.effects(judge.readings(move)[0])

    def _meaning_in_words(self, move: Move) -> str:
        does = [DOES[effect] for effect in self._effects(move) if effect in DOES]
        words = move.in_words()
        return f"{words[0].upper()}{words[1:]}{', ' * bool(does)}{listed(does)}"

    def _warning(self, move: Move) -> str:
        judge = self._game.judge
        if Effect.FOUL in self._effects(move):
            return ": a foul!"
        return ", and be left with a foul" if judge.strands(judge.readings(move)[0]) else ""

    def _check_for_foul(self, move: Move) -> None:
        if Effect.FOUL in self._effects(move):
            text = "A joker, a cutting card or the strongest rank may not be your last. "
            text += "You would take the worst place left."
            confirm(self.ctx, "Finish on a foul?", text, partial(self._answer, move))
        else:
            self._answer(move)

    def _open_orders(self) -> None:
        if self._view.order_targets:
            self.ctx.nav.push(order_menu(self.desk, self._view, self._order))
        else:
            self.stage.refuse(self._view.why_no_orders)

    def _order(self, target: int | None) -> None:
        if target is not None:
            self._answer(Order(target))

    def _answer(self, answer: Move | Order) -> None:
        self.answer, self.done = answer, True


def _playable_cards(moves: Sequence[Move], hand: Sequence[Card]) -> set[Card]:
    """Where suits do not matter, any card of a rank will do for the one that a move names."""
    named = {card for move in moves for card in move.cards}
    ranks = {
        (card.rank, bool(card.suit)) for move in moves if not move.suited for card in move.cards
    }
    return named | {card for card in hand if (card.rank, bool(card.suit)) in ranks}


def order_menu(desk: Desk, view: TableView, then: Callable[[int | None], None]) -> ChoiceMenu:
    choices: list[Choice] = [
        (view.chairs[target].person.name, partial(then, target)) for target in view.order_targets
    ]
    desk.stage.prompt = ""
    choices.append(("Nobody", partial(then, None)))
    # In the middle, where it covers none of the players to choose from.
    corner = (layout.MIDDLE + layout.CORNER.width // 2, layout.HAND.y - 6)
    who = "Dealer: who" if view.dealing else "Who"
    title = f"{who} {desk.ctx.words.sips}?"
    return ChoiceMenu(desk.ctx, desk.table, title, choices, corner, insists=view.dealing)
