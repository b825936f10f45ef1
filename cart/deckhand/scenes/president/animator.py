"""Acts out what the engine reports. Each act is a generator that yields once a tick."""

from collections import Counter
from collections.abc import Iterator, Sequence

from deckhand.cards import Card
from deckhand.gfx.palette import ACCENT, BLUE, GOLD, GREEN, ORANGE, PINK, RED, TEAL, WHITE
from deckhand.president import exchange
from deckhand.president.events import (
    Effect,
    Event,
    GameOver,
    Passed,
    Played,
    RoundWon,
    Skipped,
    WentOut,
)
from deckhand.president.game import Game
from deckhand.president.record import GameRecord
from deckhand.president.titles import Title
from deckhand.scenes.context import Context
from deckhand.scenes.president import layout
from deckhand.scenes.president.sprites import CardSprite
from deckhand.scenes.president.stage import Stage
from deckhand.ui.tween import Glide

Act = Iterator[None]
DEAL_TICKS = 66


class Animator:
    def __init__(self, ctx: Context, stage: Stage, record: GameRecord) -> None:
        self.ctx = ctx
        self.stage = stage
        self.record = record
        self.viewer: int | None = None  # the seat whose hand is showing
        self.speed = 1.0
        self._humans = sum(person.human for person in record.people)

    def wait(self, ticks: float) -> Act:
        while ticks > 0:
            ticks -= self.speed
            yield

    def name(self, seat: int, you: str = "You") -> str:
        person = self.record.people[seat]
        return you if person.human and self._humans == 1 else person.name

    @property
    def chores_seat(self) -> int | None:
        """Who deals and sweeps, if anybody has to."""
        titles = self.record.titles
        has_chores = titles and self.record.rules.asshole_does_chores
        return titles.index(Title.ASSHOLE) if has_chores else None

    # Before play

    def set_up(self, game: Game) -> None:
        """Show a game just as it stands, with no acting."""
        stage = self.stage
        plays = [event for event in game.events if isinstance(event, Played)]
        stage.laid = Counter(rank for play in plays for rank in play.move.ranks)
        for play in game.pile.plays:
            sprites = [CardSprite(card, layout.CENTRE_CARD) for card in play.move.cards]
            stage.pile_view.lay(sprites, aside=play.effect is Effect.ASIDE)
        for seat, panel in enumerate(stage.panels):
            panel.cards = len(game.hand(seat))
            if seat in game.standings:
                panel.title = self._title_earned(seat, game.standings)
        if game.pile.top:
            stage.caption = self._describe(game.pile.top)
        self.show_statuses(game)

    def show_statuses(self, game: Game) -> None:
        for seat, panel in enumerate(self.stage.panels):
            panel.status = game.status(seat)

    def deal(self) -> Act:
        stage, dealer = self.stage, self.chores_seat
        # Not in rank order, or the hand would only ever grow at one end.
        hands = [sorted(hand, key=lambda card: card.suit) for hand in self.record.dealt]
        source = layout.CENTRE_CARD if dealer is None else stage.panels[dealer].hand_point
        stage.caption = "" if dealer is None else f"{self.name(dealer)} must deal"
        stage.point_at(dealer)
        if dealer is not None:
            stage.panels[dealer].say("Dealing")
        self.ctx.audio.play("shuffle")
        if dealer is None:
            stage.pile_view.lay([CardSprite(None, source)])
        yield from self.wait(18)
        laps = max(map(len, hands))
        for lap in range(laps):
            self.ctx.audio.play("deal", lap % 3)
            for seat, hand in enumerate(hands):
                if lap < len(hand):
                    self._deal_card(seat, hand[lap], source)
            yield from self.wait(DEAL_TICKS // laps)
        stage.pile_view.clear()
        stage.caption = ""
        stage.point_at(None)
        yield from self.wait(12)

    def _deal_card(self, seat: int, card: Card, source: tuple[float, float]) -> None:
        panel = self.stage.panels[seat]
        panel.cards += 1
        if seat == self.viewer:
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
        name = partner.person.name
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

    # Play

    def perform(self, events: Sequence[Event], game: Game) -> Act:
        """`game` is already as these events have left it."""
        round_ends = any(isinstance(event, RoundWon) for event in events)
        beaten = next((p for p in self.stage.panels if p.status == "leader"), None)
        if not round_ends:
            self.show_statuses(game)
        for event in events:
            match event:
                case Played(effect=Effect.CUT | Effect.CIRCLE):
                    if beaten:
                        beaten.react("shocked")
                        beaten.status = "in"
                    yield from self._win_outright(event)
                case Played():
                    yield from self._play(event)
                case Passed(seat):
                    yield from self._pass(seat)
                case Skipped(seat):
                    yield from self._skip(seat)
                case WentOut(seat):
                    yield from self._go_out(seat, game.standings)
                case RoundWon():
                    yield from self._sweep(event)
                case GameOver(standings):
                    yield from self._finish(standings)
            if isinstance(event, Played) and game.rules.sippers(event):
                yield from self._social()
        self.show_statuses(game)

    def order(self, seat: int, target: int) -> Act:
        giver, taker = self.stage.panels[seat], self.stage.panels[target]
        sip = self.ctx.words.sip
        self.stage.caption = f"{self.name(seat)} made {self.name(target, 'you')} {sip}"
        giver.say(f"{sip.capitalize()}, {taker.person.name}!", ORANGE[4])
        giver.react("happy")
        self.ctx.audio.play("order")
        yield from self.wait(22)
        taker.say("+1", ORANGE[4])
        taker.react("shocked")
        self.ctx.audio.play("sip")
        yield from self.wait(12)

    def _describe(self, play: Played) -> str:
        what = "a social 4" if play.effect is Effect.ASIDE else play.move.in_words()
        return f"{self.name(play.seat)} played {what}"

    def _play(self, play: Played) -> Act:
        stage, panel = self.stage, self.stage.panels[play.seat]
        if play.seat == self.viewer:
            sprites = stage.hand.take(play.move.cards)
        else:
            sprites = [CardSprite(card, panel.hand_point) for card in play.move.cards]
        for index, sprite in enumerate(sprites):
            sprite.spin = 0.35 if index % 2 else -0.25
        stage.pile_view.lay(sprites, aside=play.effect is Effect.ASIDE)
        stage.laid.update(play.move.ranks)
        stage.caption = self._describe(play)
        panel.cards -= play.move.size
        panel.speech = ""
        if play.effect is not Effect.ASIDE:
            for other in stage.panels:
                other.status = "in" if other.status == "leader" else other.status
            panel.status = "leader" if panel.cards else "finished"
        self.ctx.audio.play("play", play.move.rank // 2)
        yield from self.wait(12)

    def _win_outright(self, play: Played) -> Act:
        yield from self._play(play)
        circle, effects = play.effect is Effect.CIRCLE, self.ctx.effects
        self.stage.shout(*(("Circle!", TEAL) if circle else (self.record.rules.cut_cry, RED)))
        self.stage.panels[play.seat].react("happy")
        self.ctx.audio.play("circle" if circle else "cut")
        effects.shake(5)
        effects.flash()
        effects.burst(layout.MIDDLE + 20, layout.PILE.centre_y, 26, (WHITE, GOLD[3], GOLD[4]))
        yield from self.wait(14)

    def _pass(self, seat: int) -> Act:
        panel = self.stage.panels[seat]
        panel.status = "passed"
        panel.say("Pass")
        self.ctx.audio.play("pass")
        yield from self.wait(10)

    def _skip(self, seat: int) -> Act:
        panel = self.stage.panels[seat]
        panel.say("Skipped!", PINK[4])
        panel.react("shocked")
        self.stage.caption = (
            f"An equal set skips {self.name(seat, 'you')}: one {self.ctx.words.sip}"
        )
        self.ctx.audio.play("skip")
        yield from self.wait(26)

    def _social(self) -> Act:
        self.stage.shout("Social!", ORANGE)
        for panel in self.stage.panels:
            panel.say("+1", ORANGE[4])
        self.ctx.audio.play("social")
        yield from self.wait(30)

    def _title_earned(self, seat: int, standings: Sequence[int]) -> Title:
        players = range(self.record.rules.players)
        order = [*standings, *(other for other in players if other not in standings)]
        return self.record.rules.titles[self.record.ranking(order).index(seat)]

    def _go_out(self, seat: int, standings: Sequence[int]) -> Act:
        panel, title = self.stage.panels[seat], self._title_earned(seat, standings)
        panel.title, panel.status = title, "finished"
        panel.lasting_mood = "sad" if exchange.pays_tribute(title) else "happy"
        panel.say("Out!", GREEN[4])
        self.stage.caption = f"{self.name(seat)} went out as {self.ctx.words.title(title)}"
        self.stage.shout(f"{title}!" if title is Title.PRESIDENT else "Out!", GOLD)
        self.ctx.audio.play("out")
        self.ctx.effects.burst(panel.area.centre_x, panel.area.centre_y, 40 - 5 * title)
        yield from self.wait(55)

    def _sweep(self, won: RoundWon) -> Act:
        stage, winner, sweeper = self.stage, self.stage.panels[won.seat], self.chores_seat
        stage.point_at(None)
        yield from self.wait(self.ctx.prefs.sweep_pause)
        stage.caption = f"{self.name(won.seat)} won the round"
        winner.react("happy")
        if self.record.rules.has_points:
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
        self.ctx.audio.play("sweep")
        yield from self.wait(18)
        stage.broom = None

    def _finish(self, standings: Sequence[int]) -> Act:
        for seat, panel in enumerate(self.stage.panels):
            panel.title, panel.status = self._title_earned(seat, standings), "idle"
        last = self.record.ranking(standings)[-1]
        self.stage.panels[last].lasting_mood = "sad"
        self.stage.caption = f"{self.name(last)} ended as the {self.ctx.words.title(Title.ASSHOLE)}"
        self.ctx.audio.play("last")
        yield from self.wait(70)
