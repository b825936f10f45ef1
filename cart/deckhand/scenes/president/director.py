"""Follows a game a tick at a time: shows what the referee reports, and puts its questions."""

from collections.abc import Sequence

from deckhand.president.events import Passed, Played
from deckhand.president.exchange import Trade
from deckhand.president.game_feed import GameFeed
from deckhand.president.moves import PASS
from deckhand.president.questions import Decline, Order, Question
from deckhand.president.table_view import TableView
from deckhand.scenes.context import Context
from deckhand.scenes.president.animator import Act, Animator
from deckhand.scenes.president.circle_cue import CircleCue, cues_for
from deckhand.scenes.president.hand_over import HandOver
from deckhand.scenes.president.requests import Desk, GiftRequest, GoOn, Request, order_menu
from deckhand.scenes.president.seat_pads import SeatPads
from deckhand.scenes.president.seat_panel import SPEECH_TICKS
from deckhand.scenes.president.stage import Stage
from deckhand.scenes.president.turn import Turn
from deckhand.slices import Steps

THINKING_TICKS = 25  # for which a play lies on top, to be read, before the next covers it
LEADING_TICKS = 6
PASSING_TICKS = 4  # passes run together: their bubbles stay up, to be read at once
LATE_CLAIM_TICKS = 60  # in which a press may still be meant for the circle, and not for a turn
UNRACED_POLLS_A_TICK = 4
MUSING_TICKS = 20  # a seat that keeps the table waiting this long shows that it is thinking


class Director:
    def __init__(self, ctx: Context, sitting: GameFeed, stage: Stage, desk: Desk) -> None:
        self.ctx, self.sitting, self.stage, self.desk = ctx, sitting, stage, desk
        self.animator = Animator(ctx, stage, sitting.public)
        self.pads = SeatPads()
        self.request: Request | None = None
        self.cues: list[CircleCue] = []
        self.has_news = False  # the referee has something that is not shown yet
        self.awaited: int | None = None  # another's seat, from its turn until its answer
        self._playing = False  # the exchange is over, and the stage shows the game
        self._seen_trade: set[int] = set()
        self._late_claim_ticks = 0

    @property
    def people_are_out(self) -> bool:
        chairs = self.sitting.public.chairs
        return all(chairs[seat].cards == 0 for seat in self.sitting.people)

    @property
    def _shared(self) -> bool:
        return len(self.sitting.people) > 1

    def story(self, last_seats: Sequence[int] = ()) -> Act:
        """`last_seats` is the order in which the seats' people sat in the game before."""
        sitting = self.sitting
        if len(sitting.people) == 1:
            self.animator.viewer = sitting.people[0]
        self.stage.face_down = self.animator.viewer is None
        if sitting.public.dealing:
            yield from self.animator.change_seats(last_seats)
            viewer = self.animator.viewer
            yield from self.animator.deal(() if viewer is None else sitting.views[viewer].dealt)
        else:
            self.animator.show(sitting.public)
            self._show_hand()
        while not self.finished:
            yield from self._show_news() if self.has_news else self.wait_for_news()

    @property
    def finished(self) -> bool:
        return bool(self.sitting.outcomes) and not self.has_news

    @property
    def cue(self) -> CircleCue | None:
        """Several people with a chance are called one after another."""
        return max(self.cues, key=lambda cue: cue.waited_for, default=None)

    def listen(self) -> bool:
        """One tick of whatever can overtake a person who is deciding. True once something has."""
        if self.request and self.request.done:
            return False
        self._late_claim_ticks -= 1
        if cue := self.cue:
            self._late_claim_ticks = LATE_CLAIM_TICKS if cue.waited_for else self._late_claim_ticks
            cue.update()
        return self.request is not None and self._poll(hold=True)

    def idle_orderer(self) -> TableView | None:
        """The view of whoever holds the machine, if they may order a sip out of turn."""
        seat = self.stage.bottom
        view = self.sitting.views[seat] if seat in self.sitting.players else None
        at_will = view and view.rules.orders == "any" and view.turn is not None
        return view if at_will and view and view.order_targets else None

    def offer_order(self) -> None:
        def send(target: int | None) -> None:
            if view and target is not None:
                self.sitting.send(view.seat, Order(target))

        if view := self.idle_orderer():
            self.ctx.nav.push(order_menu(self.desk, view, send))

    def _poll(self, hold: bool = False) -> bool:
        self.has_news = self.has_news or self.sitting.poll(hold)
        return self.has_news

    def _show_news(self) -> Act:
        events, self.has_news = self.sitting.advance(), False
        for cue in self.cues:
            if cue.seat == self.animator.viewer and not any(_by(cue.seat, e) for e in events):
                self.stage.hand.lower(cue.move.cards)
        self.cues = []
        public, viewer = self.sitting.public, self.animator.viewer
        acting = self.animator.perform(events, public)
        over = next(acting, True)  # by now, any cards played have left the hand
        if public.turn != viewer:
            self._put_away()
        if not over:
            yield
            yield from acting

    def wait_for_news(self) -> Act:
        view = self.sitting.public
        if view.turn is None:
            yield from self._before_play()
            return
        yield from self.begin_play()
        self.stage.point_at(view.turn)
        self._cue_the_circle()
        if view.turn != self.animator.viewer or any(cue.waited_for for cue in self.cues):
            self._put_away()
        if view.turn in self.sitting.players:
            yield from self._persons_turn(self.sitting.views[view.turn])
        else:
            self.awaited = view.turn
            yield from self._others_turn(view.turn)
            self.awaited = None

    # From the deal to the first lead

    def _before_play(self) -> Act:
        if self._poll():
            return
        for seat in self.sitting.players:
            view = self.sitting.views[seat]
            if view.question is Question.ORDER:
                chosen: list[int | None] = [None]
                self.ctx.nav.push(order_menu(self.desk, view, chosen.append))
                yield
                self.sitting.send(seat, Decline() if chosen[-1] is None else Order(chosen[-1]))
                return
            if view.question is Question.GIFT:
                yield from self._choose_gift(view)
                return
        yield

    def _choose_gift(self, view: TableView) -> Act:
        yield from self._face(view.seat, "Your exchange")
        if view.tribute:
            yield from self.animator.receive_tribute(view)
        request = GiftRequest(self.desk, view)
        yield from self.ask(request)
        while not request.done:  # another seat's gift is no reason to start again
            events, self.has_news = self.sitting.advance(), False
            if events or self.sitting.views[view.seat].question is not Question.GIFT:
                yield from self.animator.perform(events, self.sitting.public)
                break
            yield from self.ask(request)
        if request.answer:
            self.sitting.send(view.seat, request.answer)
            if view.tribute:
                yield from self.animator.give_back(view, request.answer.cards)
        self._put_away()

    def begin_play(self) -> Act:
        if not self._playing:
            self._playing = True
            self.animator.set_up(self.sitting.public)
            if not self.sitting.players:
                self._show_hand()  # a demo's bot may have chosen what went back
            # Everybody sees their exchange before a card is laid, and whoever leads sees it last.
            for seat in sorted(self.sitting.people, key=lambda s: s == self.sitting.public.turn):
                yield from self._brief(seat)

    def _brief(self, seat: int) -> Act:
        """Show a person what left and what arrived, before their first move."""
        if trade := self._unseen_trade(seat):
            yield from self._face(seat, "Your exchange")
            self._seen_trade.add(seat)
            yield from self.animator.lay_out_trade(trade)
            if seat in self.sitting.players:
                yield from self.ask(GoOn(self.desk, _terms(self.sitting.views[seat], trade)))
            else:
                yield from self.animator.wait(70)
            yield from self.animator.complete_trade(trade)
        self.stage.hand.active = seat in self.sitting.players

    def _unseen_trade(self, seat: int) -> Trade | None:
        view = self.sitting.views[seat]
        if not view.game or seat in self._seen_trade or view.game.events:
            return None
        # Whoever chose what went back has seen both sides of it.
        return None if view.tribute else view.game.trade

    # Whose hand is showing

    def _face(self, seat: int, why: str = "Your turn") -> Act:
        """Bring a person's hand to the bottom of the screen, behind a hand-over if need be."""
        if self.animator.viewer == seat:
            return
        self._put_away()
        panel = self.stage.panels[seat]
        hand_over = HandOver(self.ctx, self.desk.table, panel, seat, self.pads, why)
        hand_over.deaf_ticks = max(hand_over.deaf_ticks, self._late_claim_ticks)
        self.ctx.nav.push(hand_over)
        yield
        self.stage.seat_around(range(len(self.stage.panels)), seat)
        self.animator.viewer = seat
        self._show_hand()

    def _put_away(self) -> None:
        """Where several people share the screen, a hand shows only while its owner needs it."""
        if self._shared and self.animator.viewer is not None:
            self.animator.viewer = None
            self._show_hand()

    def _show_hand(self) -> None:
        seat = self.animator.viewer
        self.stage.face_down = seat is None
        if seat is None:
            self.stage.hand.show([])
            return
        view = self.sitting.views[seat]
        traded = view.game and not self._unseen_trade(seat)
        self.stage.hand.show(view.game.hand if view.game and traded else view.dealt)

    # Turns

    def ask(self, request: Request) -> Act:
        """Wait for a person, unless a circle is completed first."""
        stage = self.stage
        self.request, stage.prompt = request, request.prompt
        stage.hand.active = not isinstance(request, GoOn)
        while not (request.done or self.has_news):
            yield
        self.request, stage.prompt, stage.remark, stage.offer = None, "", "", False
        stage.hand.mark_playable(None)
        stage.hand.nudge(())

    def _cue_the_circle(self) -> None:
        self.cues = cues_for(self.sitting)
        for cue in self.cues:
            if cue.fresh:
                self.ctx.audio.play("circle_cue")
                if not self._shared:
                    self.stage.hand.raise_only(cue.move.cards)

    def _persons_turn(self, view: TableView) -> Act:
        while any(cue.waited_for for cue in self.cues):
            if self._poll():
                return
            yield
        if self.has_news:
            return
        if self.passes_unasked(view):
            yield from self.animator.wait(THINKING_TICKS)
            self.sitting.send(view.seat, PASS)
        else:
            yield from self._face(view.seat)
            self.ctx.audio.play("turn")
            turn = yield from self.take_turn(view)
            if turn.answer:
                self.sitting.send(view.seat, turn.answer)
        self._poll()

    def passes_unasked(self, view: TableView) -> bool:
        willing = self.ctx.prefs.auto_pass or self.ctx.prefs.quick_play
        return willing and view.game is not None and view.game.moves == (PASS,)

    def take_turn(self, view: TableView) -> Steps[Turn]:
        turn = Turn(self.desk, view, lambda: self.sitting.note_hint(view.seat))
        turn.deaf_ticks = max(turn.deaf_ticks, self._late_claim_ticks)
        yield from self.ask(turn)
        return turn

    def _others_turn(self, seat: int) -> Act:
        for _ in self.animator.wait(self.pause_for(seat)):
            if self._poll(hold=True):
                return
            yield
        panel, late = self.stage.panels[seat], 0
        # A bot is slow to see the circle so that people can race it. With none who can, it hurries.
        polls = range(1 if self.cues else UNRACED_POLLS_A_TICK)
        while not any(self._poll() for _ in polls):
            late += self.sitting.is_thinking(seat)
            if late % SPEECH_TICKS == MUSING_TICKS:
                panel.say("Hmm…")
            yield
        if late >= MUSING_TICKS:
            panel.say("")

    def pause_for(self, seat: int) -> float:
        """Time spent on passes counts, and nobody needs to read a play that they made."""
        game, pile = self.sitting.public.game, self.stage.pile_view
        if not (game and game.pile.top):
            return LEADING_TICKS
        own = game.pile.top.seat == self.animator.viewer and self.sitting.players
        if own or not self.sitting.has_choice(seat):
            return PASSING_TICKS
        return max(PASSING_TICKS, THINKING_TICKS - pile.age * self.animator.speed)


def _by(seat: int, event: object) -> bool:
    return isinstance(event, Played | Passed) and event.seat == seat


def _terms(view: TableView, trade: Trade) -> str:
    title = view.chairs[view.seat].title
    if view.rules.exchange == "chosen":
        return "Your tribute, for their choice"
    if title and title.pays_tribute:
        return "Your tribute, for their worst"
    return "Your worst, for their best"
