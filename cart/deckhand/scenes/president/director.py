"""The story of one game at the table, from the deal to the last card, told a tick at a time."""

from typing import TYPE_CHECKING

from deckhand.president import exchange, manners
from deckhand.president.bots import make_bot, tipsy
from deckhand.president.events import Passed, Played
from deckhand.president.match import Outcome
from deckhand.president.moves import PASS, Move
from deckhand.president.pile import Pile
from deckhand.save import ledger
from deckhand.scenes.president.animator import Act, Animator
from deckhand.scenes.president.circle_race import CircleRace
from deckhand.scenes.president.hand_over import HandOver
from deckhand.scenes.president.requests import Gift, GoOn, Request, Turn, order_menu
from deckhand.scenes.president.seat_pads import SeatPads
from deckhand.scenes.president.seat_panel import SPEECH_TICKS
from deckhand.scenes.president.thinking import Thinking
from deckhand.slices import Steps

if TYPE_CHECKING:
    from deckhand.scenes.president.table import TableScene

THINKING_TICKS = 26  # at a table of four; at a larger one a lap takes no longer
FORCED_TICKS = 14
MUSING_TICKS = 20  # a bot that keeps the table waiting this long shows that it is thinking
# With every person out nobody is left to outwit, and a search would only keep them waiting.
QUICK_LEVELS = {"master": "hard"}


class Director:
    def __init__(self, table: "TableScene") -> None:
        self.table = table
        self.ctx, self.match, self.stage = table.ctx, table.match, table.stage
        self.record = self.match.current
        self.animator = Animator(self.ctx, self.stage, self.record)
        self.people = [seat for seat, person in enumerate(self.record.people) if person.human]
        self.pads = SeatPads()
        self.request: Request | None = None
        self.race: CircleRace | None = None
        self.outcomes: list[Outcome] = []
        self._thought: Thinking[Move] | None = None
        self._raced_pile: Pile | None = None
        self._seen_trade: set[int] = set()

    @property
    def people_are_out(self) -> bool:
        panels = self.stage.panels
        return all(panels[seat].status == "finished" for seat in self.people)

    @property
    def _overtaken(self) -> bool:
        """The circle is being completed, so the seat in turn is too late."""
        return bool(self.race and self.race.claimed)

    def is_person(self, seat: int) -> bool:
        return seat in self.people and not self.ctx.demo

    def story(self) -> Act:
        if len(self.people) == 1:
            self.animator.viewer = self.people[0]
        yield from self._open()
        while not self.outcomes:
            yield from self._turn()

    def think(self) -> None:
        """The next bot thinks while the last move is still being acted out."""
        if self._thought:
            self._thought.think()

    # From the deal to the first lead

    def _open(self) -> Act:
        match, animator, stage = self.match, self.animator, self.stage
        if match.dealing:
            yield from self._change_seats()
            yield from animator.deal()
            yield from self._dealer_orders()
            match.finish_dealing()
        else:
            for panel, hand in zip(stage.panels, self.record.dealt, strict=True):
                panel.cards = len(hand)
            self._show_hand()
        for seat in self.record.choosers:
            yield from self._choose_gift(seat)
        animator.set_up(match.game)
        if animator.viewer is not None:
            yield from self._brief(animator.viewer)
        self._start_thinking()

    def _change_seats(self) -> Act:
        seats = list(range(self.match.rules.players))
        before = [self.match.seating.index(player) for player in self.table.last_seating] or seats
        self.stage.seat_around(before, self.record.seat)
        self.stage.seat_around(seats, self.record.seat, glide=True)
        if any(panel.distance for panel in self.stage.panels):
            self.stage.caption = "New titles, new seats"
            yield from self.animator.wait(44)

    def _dealer_orders(self) -> Act:
        dealer = self.animator.chores_seat
        if dealer is None or not self.match.order_targets(dealer):
            return
        chosen: list[int | None] = []
        if self.is_person(dealer):
            self.ctx.nav.push(order_menu(self.table, dealer, chosen.append))
            yield
        else:
            chosen.append(manners.sip_target(self.match, dealer))
        if chosen and chosen[0] is not None:
            yield from self._order(dealer, chosen[0])

    def _choose_gift(self, seat: int) -> Act:
        yield from self._face(seat)
        gift = Gift(self.table, seat)
        if self.is_person(seat):
            yield from self.ask(gift)
        self.match.give(seat, gift.cards or self.stage.hand.raised)
        self.ctx.save()

    def _brief(self, seat: int) -> Act:
        """Show a person what left and what arrived, before their first move."""
        if self._awaits_trade(seat):
            self._seen_trade.add(seat)
            trade = self.match.game.trades[seat]
            yield from self.animator.lay_out_trade(trade)
            if self.is_person(seat):
                yield from self.ask(GoOn(self.table, self._terms(seat)))
            else:
                yield from self.animator.wait(70)
            yield from self.animator.complete_trade(trade)
        self.stage.hand.active = self.is_person(seat)

    def _terms(self, seat: int) -> str:
        title, trade = self.record.titles[seat], self.match.game.trades[seat]
        two = "two " * (len(trade.given) > 1)
        if exchange.pays_tribute(title):
            return f"Your tribute, for their {two}worst"
        return f"Your {two}worst, for their {two}best"

    def _awaits_trade(self, seat: int) -> bool:
        game = self.match.game
        moved = any(isinstance(e, Played | Passed) and e.seat == seat for e in game.events)
        return seat in game.trades and seat not in self._seen_trade and not moved

    # Whose hand is showing

    def _face(self, seat: int) -> Act:
        """Bring a person's hand to the bottom of the screen, behind a hand-over if need be."""
        if self.animator.viewer == seat:
            return
        self.animator.viewer = None
        self._show_hand()
        person = self.record.people[seat]
        if self.is_person(seat):
            self.ctx.nav.push(HandOver(self.ctx, person, seat, self.pads, self.stage.caption))
        self.stage.seat_around(range(self.match.rules.players), seat)
        yield
        self.animator.viewer = seat
        self._show_hand()

    def _show_hand(self) -> None:
        seat = self.animator.viewer
        if seat is None:
            self.stage.hand.show([])
        elif self.record.choosers or self._awaits_trade(seat):
            self.stage.hand.show(self.record.dealt[seat])
        else:
            self.stage.hand.show(self.match.game.hand(seat))

    # Turns

    def ask(self, request: Request) -> Act:
        """Wait for a person, unless a circle is completed first."""
        stage = self.stage
        self.request, stage.prompt = request, request.prompt
        stage.hand.active = not isinstance(request, GoOn)
        while not request.done and not self._overtaken:
            yield
        self.request, stage.prompt, stage.remark, stage.offer = None, "", "", False
        stage.hand.mark_playable(None)

    def _turn(self) -> Act:
        seat = self.match.game.turn
        assert seat is not None
        self.stage.point_at(seat)
        self._start_race()
        move = yield from (self._persons_move if self.is_person(seat) else self._bots_move)(seat)
        if self.race and self.race.claimed:
            seat, move = self.race.seat, self.race.move
        elif self.race and self.race.seat == self.animator.viewer:
            self.stage.hand.lower(self.race.move.cards)
        self.race = None
        if move:
            yield from self.play(move, seat)

    def _start_race(self) -> None:
        runner = CircleRace.runner(self.match)
        if runner:
            self.race = CircleRace(self.match, *runner, by_person=self.is_person(runner[0]))
            if self.match.game.pile == self._raced_pile:
                self.race.hurry()
            elif self.race.by_person:
                self.ctx.audio.play("circle_cue")
                if self.race.seat == self.animator.viewer:
                    self.stage.hand.raise_only(self.race.move.cards)
            self._raced_pile = self.match.game.pile

    def _persons_move(self, seat: int) -> Steps[Move | None]:
        """None if the turn goes on: after an order, or when the circle got there first."""
        if self.race and self.race.by_person:
            yield from self._wait_for_race()
            if self.race.claimed:
                return None
        yield from self._face(seat)
        yield from self._brief(seat)
        if self.ctx.prefs.auto_pass and self.match.game.legal_moves() == [PASS]:
            yield from self.animator.wait(THINKING_TICKS)
            return PASS
        self.ctx.audio.play("turn")
        turn = Turn(self.table, seat)
        yield from self.ask(turn)
        if turn.target is not None:
            yield from self._order(seat, turn.target)
        return turn.move

    def _bots_move(self, seat: int) -> Steps[Move | None]:
        if (target := manners.sip_target(self.match, seat)) is not None:
            yield from self._order(seat, target)
        forced = len(self.match.game.legal_moves()) == 1
        ticks = FORCED_TICKS if forced else THINKING_TICKS
        yield from self.animator.wait(ticks * 3 / (self.match.rules.players - 1))
        yield from self._wait_for_race()
        assert self._thought
        panel, late = self.stage.panels[seat], 0
        while self._thought.result is None and not self._overtaken:
            late += 1
            if late % SPEECH_TICKS == MUSING_TICKS:
                panel.say("Hmm…")
            yield
        if late >= MUSING_TICKS:
            panel.say("")
        return self._thought.result

    def _wait_for_race(self) -> Act:
        while self.race and self.race.holds_the_table:
            yield

    def _order(self, seat: int, target: int) -> Act:
        self.match.order_sip(seat, target)
        self.ctx.save()
        yield from self.animator.order(seat, target)

    def play(self, move: Move, seat: int) -> Act:
        """The move is made and saved at once. The acting comes after."""
        game = self.match.game
        events = self.match.play(move, seat)
        if game.turn is None:
            self.outcomes = ledger.close_game(self.ctx.profile, self.match)
        self.ctx.save()
        self._start_thinking()
        yield from self.animator.perform(events, game)

    def _start_thinking(self) -> None:
        self._thought = None
        if self.outcomes or (seat := self.match.game.turn) is None or self.is_person(seat):
            return
        game, level = self.match.game, self.match.level
        if not any(game.hand(person) for person in self.people):
            level = QUICK_LEVELS.get(level, level)
        bot = make_bot(level, self.record.seed + seat)
        if game.rules.has_sips:
            bot = tipsy(bot, self.match.tab_at(seat).this_game)
        self._thought = Thinking(bot.think(game.view(seat)))
