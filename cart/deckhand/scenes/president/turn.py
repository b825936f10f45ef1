"""A person's turn: the ways to choose a play, to make it, to pass and to order a sip."""

from collections.abc import Callable, Sequence
from functools import partial

from deckhand.cards import Card
from deckhand.console.pad import Button
from deckhand.president.bots import Advice, advise
from deckhand.president.combos import as_move
from deckhand.president.events import Effect, Effects
from deckhand.president.moves import PASS, IllegalMove, Move
from deckhand.president.questions import Order
from deckhand.president.table_view import TableView
from deckhand.scenes.dialog import confirm
from deckhand.scenes.president.choice_menu import Choice
from deckhand.scenes.president.gestures import clicked_to_act
from deckhand.scenes.president.plays import Plays
from deckhand.scenes.president.requests import Desk, Request, order_menu
from deckhand.slices import Steps, Thinking
from deckhand.ui.hints import Hint
from deckhand.ui.touch_panel import PanelButton
from deckhand.words import listed

DOES = {
    Effect.EIGHT_CUT: "cutting",
    Effect.LOCK: "locking",
    Effect.JACK_BACK: "reversing",
    Effect.REVOLUTION: "a revolution",
    Effect.SOCIAL: "social",
}
SETTLING_TICKS = 12  # a press that soon was on its way before the turn came


def turn_buttons(
    sip: str,
    *,
    in_turn: bool = False,
    has_plays: bool = False,
    may_pass: bool = False,
    play: Move | None = None,
) -> list[PanelButton]:
    """A phone's keys, which keep their places between turns. `sip` is one that may be ordered."""
    return [
        PanelButton("hint", "Hint", in_turn),
        PanelButton("next", "Next play", has_plays),
        PanelButton("order", sip.capitalize()) if sip else PanelButton("log", "Log"),
        PanelButton("pass", "Pass", may_pass),
        PanelButton("play", f"Play {play.in_words()}" if play else "Play", bool(play), main=True),
    ]


class Turn(Request):
    """A move, or an order for a sip."""

    name = "move"
    deaf_ticks = SETTLING_TICKS

    def __init__(
        self, desk: Desk, view: TableView, on_hint: Callable[[], None] = lambda: None
    ) -> None:
        assert view.game
        self._view, self._game = view, view.game
        self._plays, self._may_pass = Plays(view.game), PASS in view.game.moves
        super().__init__(desk, self._what_to_do())
        self.answer: Move | Order | None = None
        self._on_hint = on_hint
        self._advice: Thinking[Advice] | None = None
        self._weighed: object = None  # the choice for which the next three were worked out
        self._cards: list[Card] = []
        self._play: Move | None = None
        self._warning = ""
        self._age = 0
        self._circle_down = False
        self._told_to_pass = False
        if self._plays:
            cheapest = self._plays.at(0)[0]
            self.stage.hand.guide_cursor(cheapest, () if self.quick else self._plays.cards)
        self._weigh()

    @property
    def quick(self) -> bool:
        return self.ctx.prefs.quick_play

    @property
    def _offer(self) -> Move | None:
        """The play that the prompt names."""
        return self._play if self.stage.hand.raised or self.quick else None

    def update(self) -> None:
        pad, hand, taps = self.ctx.pad, self.stage.hand, self.ctx.input.taps
        self._age += 1
        hand.mark_playable(self._plays.cards)
        hand.steer(Button.UP | Button.DOWN * self.quick)
        if pad.repeated(Button.UP) or "next" in taps:
            self._step()
        if hand.thrown and len(hand.raised) == 1:
            hand.raise_only(self._with_card_at_cursor() or hand.raised)
        self._weigh()
        if hand.thrown:
            self._attempt(Move(hand.raised))
        elif clicked_to_act(self.ctx.pointer):
            (self._play_now if hand.raised or self.quick else self._open_actions)()
        elif (pad.pressed(Button.TRIANGLE) or "hint" in taps) and not self._advice:
            self._advice = Thinking(self.advice())
            self.stage.tell("Thinking…")
        elif pad.pressed(Button.CIRCLE) and not self.quick:
            self._open_actions()
        elif self._age > self.deaf_ticks:
            self._take_single_presses()
        self._go_on_advising()

    def _take_single_presses(self) -> None:
        pad, taps = self.ctx.pad, self.ctx.input.taps
        if "pass" in taps:
            self._attempt(PASS)
        elif self.quick and pad.pressed(Button.DOWN):
            self._lower_or_pass()
        elif "order" in taps:
            self._open_orders()
        elif "play" in taps:
            self._play_now()
        elif self.quick:
            self._circle_down |= pad.pressed(Button.CIRCLE)
            # Where a sip can be ordered, ○ has a second meaning, and plays once it is let go.
            if self._circle_down and pad.long_pressed(Button.CIRCLE):
                self._circle_down = False
                self._open_orders()
            elif self._circle_down and not (self._view.order_targets and pad.held(Button.CIRCLE)):
                self._circle_down = False
                self._play_now()

    def _lower_or_pass(self) -> None:
        """A pass must be meant: not by a thumb that rolled, nor to undo or close something."""
        if self.stage.hand.raised and self._plays:
            self.stage.hand.raise_only(())
            self.ctx.audio.play("lower")
        elif not (self.stage.log or self.ctx.pad.held(Button.LEFT | Button.RIGHT)):
            self._attempt(PASS)

    def _go_on_advising(self) -> None:
        if self._advice and (advice := self._advice.think()):
            self._advice = None
            self._on_hint()
            self.stage.hand.raise_only(advice.move.cards)
            self._weigh()
            self._told_to_pass = advice.move.is_pass
            why = advice.reason
            self.stage.tell(f"Pass: {why[0].lower()}{why[1:]}" if advice.move.is_pass else why)
            self.ctx.audio.play("hint")

    def think_ahead(self) -> bool:
        return self._advice is not None and self._advice.think_ahead()

    def objection(self, move: Move) -> str | None:
        return self._game.judge.refusal(move)

    def advice(self) -> Steps[Advice]:
        return advise(self._game)

    def hints(self) -> list[Hint]:
        if self.quick:
            orders = "Play (hold: order)" if self._view.order_targets else "Play"
            passing = self._may_pass and not self.stage.hand.raised
            acts = [Hint(Button.CIRCLE, orders), *[Hint(Button.DOWN, "Pass")] * passing]
        else:
            acts = [Hint(Button.CIRCLE, "Play or pass" if self._may_pass else "Play")]
        steps = [Hint(Button.UP, "Next play")] * bool(self._plays)
        return [*self.stage.hand.hints(), *steps, *acts, Hint(Button.TRIANGLE, "Hint")]

    def panel_buttons(self) -> list[PanelButton]:
        sip = self.ctx.words.sip if self._view.order_targets else ""
        return turn_buttons(
            sip,
            in_turn=True,
            has_plays=bool(self._plays),
            may_pass=self._may_pass,
            play=self._offer,
        )

    # Choosing

    def _what_to_do(self) -> str:
        top = self._game.top
        if not top:
            return f"Your lead: play any set{' or run' * self._view.rules.runs}"
        if self._game.trick.owner == self._game.seat:
            return "Encore: beat your own, or pass to lead"
        matches = self._view.rules.equal != "refused" and not top.is_run
        if not self._plays:
            return f"You cannot {'answer' if matches else 'beat'} {top.in_words()}"
        if self._game.trick.reversed and not top.is_jokers:
            return f"{'Match or go' if matches else 'Go'} lower than {top.in_words()}"
        return f"{'Match or beat' if matches else 'Your turn: beat'} {top.in_words()}"

    def _with_card_at_cursor(self) -> list[Card]:
        """Its cheapest play. A lead is the card alone, but in quick play all of its rank."""
        hand = self.stage.hand
        card = hand.cards[hand.cursor]
        alone = not (self._game.top or self.quick) and self._play_of([card])
        return [card] if alone else self._plays.cheapest_with(card)

    def _weigh(self) -> None:
        """Work out what would be played now, and show it."""
        stage, hand = self.stage, self.stage.hand
        choice = (hand.raised or hand.cursor, self.quick)
        if choice != self._weighed:
            self._weighed, stage.remark = choice, ""  # it spoke of other cards
            self._told_to_pass = False
            cards = hand.raised or self._with_card_at_cursor()
            nudged = hand.nudge(cards if self.quick and not hand.raised else ())
            self._cards = nudged or cards
            self._play = self._play_of(self._cards)
            self._warning = self._warn_of(self._play) if self._play else ""
        offer = self._offer
        stage.offer = offer is not None
        stage.prompt = f"Play {offer.in_words()}{self._warning}" if offer else self.prompt

    def _step(self) -> None:
        if not self._plays:
            self.stage.refuse(self._what_to_do())
            return
        place = self._plays.place_of(self._cards) if self.stage.offer else None
        following = 0 if place is None else (place + 1) % len(self._plays)
        self.stage.hand.raise_only(self._plays.at(following))
        self.ctx.audio.play("raise", min(following, 7))

    def _play_of(self, cards: Sequence[Card]) -> Move | None:
        """What these cards would be played as, if they may be."""
        try:
            readings = self._game.judge.readings(Move(cards))
        except IllegalMove:
            return None
        return as_move(self._view.rules, readings[0]) if cards else None

    # Acting

    def _chosen(self) -> Move:
        hand = self.stage.hand
        return Move(self._cards or [hand.cards[hand.cursor]])

    def _play_now(self) -> None:
        self._attempt(self._chosen())

    def _open_actions(self) -> None:
        """It opens on Pass only with no play at all, or while a hint says to pass."""
        view, play = self._view, self._play
        told_to_pass, self.stage.remark = self._told_to_pass and self.stage.remark, ""
        self._told_to_pass = False
        rows: list[tuple[Choice, bool]] = [
            ((f"Play {play.in_words()}" if play else "Play", self._play_now), bool(play))
        ]
        if self._plays and not play:
            rows.append((("Choose again", self._play_now), True))
            self.stage.tell(self.objection(self._chosen()) or "")
        first = len(rows) if told_to_pass else int(not play)
        rows.append((("Pass", partial(self._attempt, PASS)), self._may_pass))
        if view.rules.sips and view.chairs[view.seat].title is not None:
            order = (f"Order a {self.ctx.words.sip}", self._open_orders)
            rows.append((order, bool(view.order_targets)))
        menu = self.desk.menu("Your move", [choice for choice, _ in rows])
        menu.takes_doubles = True
        menu.select(first)
        menu.grey_out(row for row, (_, may) in enumerate(rows) if not may)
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

    def _warn_of(self, move: Move) -> str:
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
