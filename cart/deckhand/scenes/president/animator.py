"""Acts out what the referee reports. Each act is a generator that yields once a tick."""

from collections.abc import Iterator, Sequence

from deckhand.cards import Card, Rank
from deckhand.gfx.palette import ACCENT, BLUE, GOLD, GREEN, ORANGE, PINK, RED, TEAL, WHITE
from deckhand.manifest import HEIGHT
from deckhand.president import exchange
from deckhand.president.events import (
    Effect,
    Fell,
    GameOver,
    Ordered,
    Passed,
    Played,
    RoundWon,
    Skipped,
    WentOut,
    disgraces_in,
)
from deckhand.president.moves import Move, pick
from deckhand.president.table_view import TableEvent, TableView
from deckhand.president.titles import Title
from deckhand.save import ledger
from deckhand.scenes.context import Context
from deckhand.scenes.president import layout
from deckhand.scenes.president.chatter import Chatter
from deckhand.scenes.president.pile_view import TOP_STEP
from deckhand.scenes.president.seat_panel import SeatPanel
from deckhand.scenes.president.sprites import CardSprite
from deckhand.scenes.president.stage import Stage
from deckhand.scenes.president.strikes import LESSONS, STRIKES
from deckhand.ui.tween import Glide

Act = Iterator[None]
DEAL_TICKS = 66
READING_TICKS = 70
LANDING_TICKS = 7


class Animator:
    """It knows the public table alone, and such of the viewer's cards as it is handed."""

    def __init__(self, ctx: Context, stage: Stage, view: TableView) -> None:
        self.ctx = ctx
        self.stage = stage
        self.view = view  # as the events being acted out will leave the table
        self.viewer: int | None = None  # the seat whose hand is showing
        people = [seat for seat, chair in enumerate(view.chairs) if chair.person.human]
        self.you = people[0] if len(people) == 1 else None  # the seat that is called so
        self.anticipated: Move | None = None  # the viewer's, shown before the referee took it
        self.speed = 1.0
        self.explains = not ctx.demo
        self.chatter = Chatter(stage.panels, view, ctx.profile.career.games)

    def wait(self, ticks: float) -> Act:
        while ticks > 0:
            ticks -= self.speed
            yield

    def name(self, seat: int, you: str = "You") -> str:
        return you if seat == self.you else self.stage.panels[seat].person.name

    def show(self, view: TableView) -> None:
        """Bring every panel up to date at once."""
        for panel, chair in zip(self.stage.panels, view.chairs, strict=True):
            panel.cards, panel.status = chair.cards, chair.status
            panel.title = chair.title if chair.earned is None else chair.earned

    # Before play

    def set_up(self, view: TableView) -> None:
        """Show a game just as it stands, with no acting."""
        assert view.game
        stage, pile = self.stage, view.game.pile
        for event in view.game.events:
            if isinstance(event, Played):
                stage.corner.count_laid(event.move)
        for play in pile.plays:
            sprites = [CardSprite(card, layout.CENTRE_CARD) for card, _ in play.move.spread]
            self._lay(play, sprites)
        stage.corner.trick = view.game.trick
        if view.game.trick.revolution:
            stage.felt.revolution = True
            stage.hand.turn_over(True)
        if pile.top:
            stage.caption = self._describe(pile.top)
        self.chatter.join(view)
        self.show(view)

    def change_seats(self, last_seats: Sequence[int]) -> Act:
        stage = self.stage
        stage.seat_around(last_seats or range(len(stage.panels)), stage.bottom)
        stage.seat_around(range(len(stage.panels)), stage.bottom, glide=True)
        if any(panel.distance for panel in stage.panels):
            stage.caption = "New titles, new seats"
            yield from self.wait(44)

    def deal(self, own_cards: Sequence[Card]) -> Act:
        stage, dealer = self.stage, self.view.dealer
        # Not in rank order, or the hand would only ever grow at one end.
        own = sorted(own_cards, key=lambda card: card.suit)
        source = layout.CENTRE_CARD if dealer is None else stage.panels[dealer].hand_point
        stage.caption = "" if dealer is None else f"{self.name(dealer)} must deal"
        stage.point_at(dealer)
        if dealer is not None:
            stage.panels[dealer].say("Dealing")
        self.chatter.greet()
        self.ctx.audio.play("shuffle")
        if dealer is None:
            stage.pile_view.lay([CardSprite(None, source)])
        yield from self.wait(18)
        laps = max(chair.cards for chair in self.view.chairs)
        for lap in range(laps):
            self.ctx.audio.play("deal", lap % 3)
            for seat, chair in enumerate(self.view.chairs):
                if lap < chair.cards:
                    self._deal_card(seat, own[lap] if seat == self.viewer else None, source)
            yield from self.wait(DEAL_TICKS // laps)
        stage.pile_view.clear()
        stage.caption = ""
        stage.point_at(None)
        yield from self.wait(12)

    def _deal_card(self, seat: int, card: Card | None, source: tuple[float, float]) -> None:
        panel = self.stage.panels[seat]
        panel.cards += 1
        if card:
            self.stage.hand.add(CardSprite(card, source, spin=0.3))
        else:
            self.stage.flock.send(CardSprite(None, source, spin=0.8), panel.hand_point, rate=0.3)

    def lay_out_trade(self, trade: exchange.Trade) -> Act:
        """The viewer's hand must be as it was dealt."""
        stage, partner = self.stage, self.stage.panels[trade.partner]
        leaving = stage.hand.take(trade.given)
        arriving = [CardSprite(card, partner.hand_point, spin=0.3) for card in trade.received]
        half = layout.PILE._replace(width=layout.PILE.width // 2)
        for sprites, area in ((leaving, half), (arriving, half.moved(half.width, 0))):
            for sprite, x in zip(sprites, layout.fan(len(sprites), area, 38), strict=True):
                sprite.rate, sprite.raised = 0.16, False
                sprite.aim(x, area.y)
        name = stage.panels[trade.partner].person.name
        stage.on_show = [(f"To {name}", leaving), (f"From {name}", arriving)]
        self.ctx.audio.play("exchange")
        yield from self.wait(15)

    def complete_trade(self, trade: exchange.Trade) -> Act:
        stage = self.stage
        (_, leaving), (_, arriving) = stage.on_show
        stage.on_show = []
        for sprite in leaving:
            stage.flock.send(sprite, stage.panels[trade.partner].hand_point)
        for sprite in arriving:
            sprite.new = True
        stage.hand.add(*arriving)
        self.ctx.audio.play("deal")
        yield from self.wait(18)

    def receive_tribute(self, view: TableView) -> Act:
        payer, partner = self._partner(view)
        sprites = [CardSprite(card, partner.hand_point, spin=0.3) for card in view.tribute]
        for sprite in sprites:
            sprite.new = True
        self.stage.hand.add(*sprites)
        self.stage.caption = f"{self.name(payer)} paid you the starred card" + "s" * (
            len(sprites) > 1
        )
        self.ctx.audio.play("exchange")
        yield from self.wait(18)

    def give_back(self, view: TableView, cards: Sequence[Card]) -> Act:
        _, partner = self._partner(view)
        for sprite in self.stage.hand.take(cards):
            self.stage.flock.send(sprite, partner.hand_point, rate=0.12)
        self.stage.caption = ""
        self.ctx.audio.play("deal")
        yield from self.wait(24)

    def _partner(self, view: TableView) -> tuple[int, SeatPanel]:
        titles = [chair.title for chair in view.chairs if chair.title is not None]
        seat = exchange.partner_of(titles, view.seat)
        return seat, self.stage.panels[seat]

    # Play

    def anticipate(self, seat: int, move: Move) -> None:
        """Start on a move that a distant referee has still to judge."""
        stage, self.anticipated = self.stage, move
        if move.is_pass:
            self._knock(seat)
            return
        stage.tendered = stage.hand.take(pick(move.cards, stage.hand.cards) or ())
        edges = layout.fan(len(stage.tendered), layout.PILE, TOP_STEP)
        for sprite, x in zip(stage.tendered, edges, strict=True):
            sprite.raised, sprite.dim, sprite.rate = True, False, 0.2
            sprite.aim(x + layout.INDEX_WIDTH, layout.PILE.y)
        self.ctx.audio.play("play", move.rank // 2)

    def take_back(self) -> None:
        """The cards belong to the hand again. If they are now played, they fly on from there."""
        sprites, self.stage.tendered = self.stage.tendered, []
        if sprites:
            self.stage.hand.add(*sprites)

    def _is_news(self, seat: int) -> bool:
        return self.anticipated is None or seat != self.viewer

    def perform(self, events: Sequence[TableEvent], view: TableView) -> Act:
        """`view` is as these events have left the table."""
        before, self.view = self.view, view
        panels = self.stage.panels
        round_ends = any(isinstance(event, RoundWon) for event in events)
        for panel, chair in zip(panels, view.chairs, strict=True):
            panel.count_sips(chair)
            panel.status = panel.status if round_ends else chair.status
        top = before.game and before.game.pile.top
        beaten = top.seat if top and before.chairs[top.seat].cards else None
        disgraces = disgraces_in(view.game.events) if view.game else {}
        for event in events:
            if not isinstance(event, Ordered):
                self.chatter.hear(event)
            match event:
                case Played():
                    yield from self._play(event, beaten)
                case Passed(seat):
                    yield from self._pass(seat)
                case Skipped(seat):
                    yield from self._skip(seat)
                case WentOut(seat) if seat in disgraces:
                    yield from self._disgrace(seat, "foul", "fouled")
                case Fell():
                    yield from self._fall(event)
                case WentOut(seat):
                    yield from self._go_out(seat)
                case RoundWon():
                    yield from self._sweep(event)
                case GameOver():
                    yield from self._finish()
                case Ordered(seat, target):
                    yield from self._order(seat, target)
        if view.moment != before.moment:
            self.anticipated = None
        self.show(view)

    def _order(self, seat: int, target: int) -> Act:
        giver, taker, sip = self.stage.panels[seat], self.stage.panels[target], self.ctx.words.sip
        self.stage.caption = f"{self.name(seat)} made {self.name(target, 'you')} {sip}"
        giver.say(f"{sip.capitalize()}!", ORANGE[4])
        giver.react("happy")
        self.ctx.audio.play("order")
        yield from self.wait(22)
        taker.react("shocked")
        self._sip(taker)
        yield from self.wait(24)

    def _sip(self, *panels: SeatPanel) -> None:
        for panel in panels:
            panel.sip()
            panel.say("Oops!" if self.ctx.prefs.polite else "Glug!", ORANGE[4])
        self.ctx.audio.play("sip")

    def _describe(self, play: Played) -> str:
        what = "a social 4" if play.effect is Effect.ASIDE else play.move.in_words()
        return f"{self.name(play.seat)} played {what}"

    def _play(self, play: Played, beaten: int | None) -> Act:
        stage, panel = self.stage, self.stage.panels[play.seat]
        outright = play.effect in (Effect.CUT, Effect.CIRCLE)
        cards = [card for card, _ in play.move.spread]
        if play.seat == self.viewer:
            sprites = stage.hand.take(cards)
        else:
            sprites = [CardSprite(card, panel.hand_point) for card in cards]
        for index, sprite in enumerate(sprites):
            sprite.spin = 0.35 if index % 2 else -0.25
        self._lay(play, sprites)
        stage.corner.count_laid(play.move)
        stage.caption = self._describe(play)
        panel.cards, panel.speech = self.view.chairs[play.seat].cards, ""
        if play.effect is not Effect.ASIDE:
            if beaten is not None:
                stage.panels[beaten].status = "in"
                if outright and beaten != play.seat:
                    stage.panels[beaten].react("shocked")
            panel.status = "leader" if self.view.chairs[play.seat].cards else "finished"
        if self._is_news(play.seat):
            self.ctx.audio.play("play", play.move.rank // 2)
        yield from self.wait(LANDING_TICKS)
        self._explain_play(play, beaten)
        if Effect.REVOLUTION in play.effects:
            yield from self._revolt()
        for effect in play.effects:
            if effect in (Effect.EIGHT_CUT, Effect.SPADE_THREE, Effect.JACK_BACK, Effect.LOCK):
                yield from self._strike(effect.value)
        if outright and not {Effect.EIGHT_CUT, Effect.SPADE_THREE} & set(play.effects):
            yield from self._win_outright(play)
        if Effect.SOCIAL in play.effects and self.view.rules.sips:
            yield from self._social()

    def _lay(self, play: Played, sprites: Sequence[CardSprite]) -> None:
        for sprite, (card, meaning) in zip(sprites, play.move.spread, strict=True):
            sprite.stands_for = None if card == meaning else meaning
        self.stage.pile_view.lay(sprites, aside=play.effect is Effect.ASIDE)

    # When a rule strikes

    def _explain(self, rule: str) -> bool:
        """The first time only. True if there is now something to read."""
        if not self.explains or f"rule {rule}" in self.ctx.profile.seen:
            return False
        ledger.mark_seen(self.ctx.profile, f"rule {rule}")
        self.ctx.save()
        self.stage.explain(LESSONS[rule])
        return True

    def _explain_play(self, play: Played, beaten: int | None) -> None:
        """The rules that need no more show than their line."""
        struck = {
            "run": play.move.suited and play.move.is_run,
            "joker": bool(play.move.stand_ins),
            "encore": beaten == play.seat,
            "skip": play.effect is Effect.SKIP,
            "clear": play.effect is Effect.CUT and play.move.rank is Rank.TWO,
            "circle": play.effect is Effect.CIRCLE,
            "social": play.effect is Effect.ASIDE,
        }
        loud = any(effect.value in STRIKES for effect in play.effects)
        for rule in struck:
            if struck[rule] and not (loud or self.stage.lesson):
                self._explain(rule)

    def _strike(self, rule: str, cry: str = "", sound: str = "") -> Act:
        strike, stage = STRIKES[rule], self.stage
        if self.view.game and self.view.game.pile.top:
            stage.corner.trick = self.view.game.trick
        stage.shout(cry or strike.cry, strike.ramp, rule, strike.ticks + 24)
        self.ctx.audio.play(sound or rule)
        self.ctx.effects.shake(strike.shake)
        self.ctx.effects.burst(
            layout.PILE.x + 8, layout.PILE.centre_y, 5 * strike.shake, strike.ramp[2:]
        )
        yield from self.wait(strike.ticks + READING_TICKS * self._explain(rule))

    def _revolt(self) -> Act:
        stage = self.stage
        stage.felt.turn_over()
        stage.hand.turn_over(stage.felt.revolution)
        assert self.view.game
        revolution = self.view.game.trick.revolution
        stage.corner.trick = stage.corner.trick._replace(revolution=revolution)
        for panel in stage.panels:
            panel.react("shocked")
        self.ctx.effects.flash()
        if revolution:
            yield from self._strike("revolution")
        else:
            yield from self._strike("revolution", "Restored!", "restoration")

    def _disgrace(self, seat: int, rule: str, how: str) -> Act:
        panel, title = self.stage.panels[seat], self.view.chairs[seat].earned
        assert title is not None
        panel.title, panel.status, panel.cards, panel.lasting_mood = title, "finished", 0, "sad"
        panel.react("shocked")
        self.stage.caption = f"{self.name(seat)} {how}: {self.ctx.words.title(title)}"
        yield from self._strike(rule)

    def _fall(self, fall: Fell) -> Act:
        stage = self.stage
        if fall.seat == self.viewer:
            sprites = stage.hand.take(stage.hand.cards)
        else:
            at = stage.panels[fall.seat].hand_point
            sprites = [CardSprite(None, at) for _ in range(min(fall.cards, 8))]
        for index, sprite in enumerate(sprites):
            sprite.spin = 0.6 if index % 2 else -0.6
            stage.flock.send(sprite, (sprite.x + 50 * (index % 5 - 2), HEIGHT + 40), rate=0.05)
        yield from self._disgrace(fall.seat, "downfall", "fell")

    def _win_outright(self, play: Played) -> Act:
        circle, effects = play.effect is Effect.CIRCLE, self.ctx.effects
        cry = "Clear!" if play.move.rank is Rank.TWO else "Cut!"
        self.stage.shout(*(("Circle!", TEAL) if circle else (cry, RED)))
        self.stage.panels[play.seat].react("happy")
        self.ctx.audio.play("circle" if circle else "cut")
        effects.shake(5)
        effects.flash()
        effects.burst(layout.MIDDLE + 20, layout.PILE.centre_y, 26, (WHITE, GOLD[3], GOLD[4]))
        yield from self.wait(6)

    def _pass(self, seat: int) -> Act:
        self.stage.panels[seat].status = "passed"
        if self._is_news(seat):
            self._knock(seat)
        yield

    def _knock(self, seat: int) -> None:
        self.stage.panels[seat].say("Pass")
        self.ctx.audio.play("pass")

    def _skip(self, seat: int) -> Act:
        panel = self.stage.panels[seat]
        panel.say("Skipped!", PINK[4])
        panel.react("shocked")
        cost = f": one {self.ctx.words.sip}" if self.view.rules.sips else ""
        self.stage.caption = f"An equal set skips {self.name(seat, 'you')}{cost}"
        self.ctx.audio.play("skip")
        yield from self.wait(26)
        if self.view.rules.sips:
            self._sip(panel)

    def _social(self) -> Act:
        self.stage.shout("Social!", ORANGE)
        self._sip(*self.stage.panels)
        self.ctx.audio.play("social")
        yield from self.wait(30)

    def _go_out(self, seat: int) -> Act:
        panel, title = self.stage.panels[seat], self.view.chairs[seat].earned
        assert title is not None
        panel.title, panel.status = title, "finished"
        panel.lasting_mood = "sad" if title.pays_tribute else "happy"
        panel.say("Out!", GREEN[4])
        self.stage.caption = f"{self.name(seat)} went out as {self.ctx.words.title(title)}"
        self.stage.shout(f"{title}!" if title is Title.PRESIDENT else "Out!", GOLD)
        self.ctx.audio.play("out")
        self.ctx.effects.burst(panel.face.centre_x, panel.face.centre_y, 40 - 5 * title.precedence)
        yield from self.wait(55)

    def _sweep(self, won: RoundWon) -> Act:
        stage, winner, sweeper = self.stage, self.stage.panels[won.seat], self.view.dealer
        stage.point_at(None)
        # The last cards have lain there all through the passes that followed them.
        yield from self.wait(self.ctx.prefs.sweep_pause - stage.pile_view.age * self.speed)
        stage.caption = f"{self.name(won.seat)} won the round"
        winner.react("happy")
        if self.view.rules.has_points:
            winner.say(f"+{won.cards}", ACCENT)
        pile = stage.pile_view.sprites
        goal = (winner if sweeper is None else stage.panels[sweeper]).hand_point
        if sweeper is not None:
            stage.panels[sweeper].say("Sweeping", BLUE[4])
            stage.broom = Glide(*goal, rate=0.25)
            stage.broom.aim(
                pile[0].x - 16 if goal[0] > layout.MIDDLE else pile[-1].x + 30, pile[0].y
            )
            yield from self.wait(14)
            stage.broom.aim(*goal)
            stage.broom.rate = 0.12
        for sprite in stage.pile_view.clear()[-12:]:
            sprite.spin = 0.2
            stage.flock.send(sprite, goal, rate=0.14)
        assert self.view.game
        stage.corner.trick = self.view.game.trick
        self.ctx.audio.play("sweep")
        # The next lead is thought about while the cards are still on their way.
        yield from self.wait(6 if sweeper is None else 18)
        stage.broom = None

    def _finish(self) -> Act:
        self.show(self.view)
        last = [chair.earned for chair in self.view.chairs].index(Title.ASSHOLE)
        self.stage.panels[last].lasting_mood = "sad"
        self.stage.caption = f"{self.name(last)} ended as the {self.ctx.words.title(Title.ASSHOLE)}"
        self.ctx.audio.play("last")
        yield from self.wait(70)
