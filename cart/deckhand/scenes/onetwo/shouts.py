"""The words and sounds of a race. Words stand beside the cards, never on them."""

from collections.abc import Sequence
from typing import NamedTuple

from deckhand.gfx.palette import BLACK, GOLD, INK, ORANGE, RED, WHITE
from deckhand.gfx.text import BOLD, LARGE, headline
from deckhand.onetwo import Duel, Play
from deckhand.onetwo.events import Event, Laid, Missed, Refilled, Stalled, Turned
from deckhand.onetwo.rules import CALL_TICKS, PILES, SEATS
from deckhand.onetwo.tally import Figures
from deckhand.scenes.context import Context
from deckhand.scenes.onetwo.blaze import PROUD_RUN
from deckhand.scenes.onetwo.layout import MIDDLE_Y, Layout, lane_y, side
from deckhand.scenes.onetwo.race_view import draw_frame
from deckhand.ui import widgets
from deckhand.ui.tween import ease_out, progress

LEFT, RIGHT = PILES
# Ticks into a call. With the cards coming down at its end, they make three even beats.
BEAT_ONE, BEAT_TWO = 4, 32
NOTE_TICKS = 36
MISS_WORDS = {"stumble": "Stumble!", "too late": "Too late", "dead heat": "Dead heat"}
# A run climbs the major scale.
RUN_SEMITONES = (0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19)
FAR_SEAT_SEMITONES = -7


class Word(NamedTuple):
    text: str
    ramp: tuple[int, ...]
    since: int
    until: int


class Note(NamedTuple):
    seat: int
    slot: int
    words: str
    colour: int
    fill: int
    pile: int | None = None  # the one that it points out


class Shouts:
    def __init__(
        self, ctx: Context, duel: Duel, layout: Layout, figures: Sequence[Figures], size: int = 3
    ) -> None:
        self.ctx = ctx
        self.duel = duel
        self.layout = layout
        self.size = size
        self._figures = figures
        self._age = 0
        self._words: dict[int, Word] = {}  # by the pile that each stands beside
        self._misses: dict[int, tuple[Missed, int]] = {}  # by seat

    @property
    def words(self) -> list[str]:
        return [word.text for _, word in sorted(self._words.items())]

    def shout(self, beside: int, text: str, ticks: int, ramp: tuple[int, ...] = GOLD) -> None:
        self._words[beside] = Word(text, ramp, self._age, self._age + ticks)

    def hush(self) -> None:
        self._words.clear()

    def update(self) -> None:
        self._age += 1
        self._words = {pile: word for pile, word in self._words.items() if word.until > self._age}

    def follow(self, events: Sequence[Event]) -> None:
        """React to one tick of the engine, which the figures must already include."""
        self._keep_the_beat()
        play = self.ctx.audio.play
        for event in events:
            match event:
                case Laid(seat=seat):
                    run = self._figures[seat].run
                    pitch = RUN_SEMITONES[min(run, len(RUN_SEMITONES)) - 1]
                    play("lay" if run % PROUD_RUN else "flare", pitch + FAR_SEAT_SEMITONES * seat)
                case Refilled(seat=seat):
                    play("refill", FAR_SEAT_SEMITONES * seat)
                case Missed(seat=seat, why=why):
                    self._misses[seat] = (event, self._age)
                    play("stumble" if why == "stumble" else "pass", FAR_SEAT_SEMITONES * seat)
                case Turned(seat=0):
                    play("play")
                    self.ctx.effects.shake(2)
                case Stalled():
                    play("nudge")

    def draw(self) -> None:
        for pile, word in self._words.items():
            place = self.layout.pile(pile)
            # It grows away from the pile, so that even its pop covers nothing.
            scale = self.size + 1 - ease_out(progress(self._age - word.since, 6))
            reach = place.width // 2 + 14 + LARGE.width(word.text) * scale / 2
            headline(place.centre_x - side(pile) * reach, MIDDLE_Y, word.text, word.ramp, scale)

    def notes(self, nudging: bool) -> list[Note]:
        """What went wrong just now, or else a move that has been waiting for five seconds."""
        notes = []
        for seat in SEATS:
            miss, since = self._misses.get(seat, (None, 0))
            if miss and self._age - since < NOTE_TICKS:
                colours = (WHITE, RED[2]) if miss.why == "stumble" else (BLACK, INK)
                notes.append(Note(seat, miss.slot, MISS_WORDS[miss.why], *colours))
            elif nudging and self.duel.stalled:
                for action in self.duel.legal_actions(seat)[:1]:
                    pile = action.pile if isinstance(action, Play) else None
                    words = "Refill!" if pile is None else "This one fits!"
                    notes.append(Note(seat, action.slot, words, BLACK, GOLD[3], pile))
        return notes

    def draw_notes(self, notes: Sequence[Note]) -> None:
        """In the lane between each hand and the piles."""
        for note in notes:
            if note.pile is not None:
                draw_frame(self.layout.slot(note.seat, note.slot), WHITE)
                draw_frame(self.layout.pile(note.pile).inset(-3), WHITE)
        for seat, slot, words, colour, fill, _ in notes:
            x = self.layout.slot(seat, slot).centre_x
            widgets.tag(x, lane_y(seat) - 7, words, colour, fill, BOLD)

    def _keep_the_beat(self) -> None:
        beat, left = CALL_TICKS - self.duel.call_left, self.duel.call_left
        if beat == BEAT_ONE:
            self.hush()
            self.shout(LEFT, "One-", left)
            self.ctx.audio.play("one")
        elif beat == BEAT_TWO:
            self.shout(RIGHT, "two!", left, ORANGE)
            self.ctx.audio.play("two")
