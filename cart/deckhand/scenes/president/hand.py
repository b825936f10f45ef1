"""The hand along the bottom of the screen: its cursor, and which cards are raised."""

from collections.abc import Collection, Iterable
from functools import partial

import pyxel

from deckhand.cards import SUIT_MARKS, SUITS, Card, Rank
from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, GOLD
from deckhand.gfx.text import BODY
from deckhand.president.rules import Rules
from deckhand.scenes.context import Context
from deckhand.scenes.president import layout
from deckhand.scenes.president.gestures import Gesture, Gestures
from deckhand.scenes.president.hand_layout import CardSlot, slots
from deckhand.scenes.president.plays import kind_of
from deckhand.scenes.president.sprites import CardSprite
from deckhand.ui import badges, widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import moved
from deckhand.ui.skin import CARD_HEIGHT, CARD_WIDTH
from deckhand.ui.touch_panel import PanelCard

RAISE = 11
NUDGE = 4
SHOULDER_STEP = 5
LEFT_ALONE_TICKS = 45
IN_FLIGHT = 60  # pixels from home, beyond which a card is drawn whole


class Hand:
    def __init__(self, ctx: Context, rules: Rules) -> None:
        self.ctx = ctx
        self._rules = rules
        self._revolution = False
        self.cursor = 0
        self.active = False  # the cursor shows, and the pad works it
        self.thrown = False  # in this tick, the card at the cursor was flicked or clicked twice
        self._sprites: list[CardSprite] = []
        self._slots: list[CardSlot] = []
        self._nudged: list[CardSprite] = []
        self._gestures = Gestures()
        self._order = self._wanted_order()
        self._ticks_untouched = LEFT_ALONE_TICKS

    @property
    def cards(self) -> list[Card]:
        return [sprite.card for sprite in self._sprites if sprite.card]

    @property
    def raised(self) -> list[Card]:
        return [sprite.card for sprite in self._sprites if sprite.card and sprite.raised]

    @property
    def groups(self) -> list[int]:
        """The size of each."""
        return [slot.tops for slot in self._slots if slot.tops]

    def hints(self) -> list[Hint]:
        if not (self.active and self._sprites):
            return []
        if self.raised:
            return [Hint(Button.CROSS, "Raise"), Hint(Button.SQUARE, "Lower")]
        return [Hint(Button.CROSS, "Raise"), Hint(Button.SQUARE, "Log")]

    def panel_cards(self) -> tuple[PanelCard, ...]:
        ends = [True, *(slot.tops > 0 for slot in self._slots)]
        return tuple(
            PanelCard(card, sprite.raised, sprite.dim, after_end)
            for card, sprite, after_end in zip(self.cards, self._sprites, ends, strict=False)
        )

    # Which cards it holds

    def show(self, cards: Iterable[Card]) -> None:
        """Hold just these, at once."""
        self._sprites, self.cursor, self._ticks_untouched = [], 0, LEFT_ALONE_TICKS
        self.add(*(CardSprite(card, layout.CENTRE_CARD) for card in cards))
        for sprite in self._sprites:
            sprite.arrive()

    def add(self, *sprites: CardSprite) -> None:
        self._sprites += sprites
        self._arrange()

    def take(self, cards: Iterable[Card]) -> list[CardSprite]:
        """Remove cards. Of two that are alike, a raised one goes."""
        taken = []
        for card in cards:
            alike = [sprite for sprite in self._sprites if sprite.card == card]
            taken.append(max(alike, key=lambda sprite: sprite.raised))
            self.cursor -= self._sprites.index(taken[-1]) < self.cursor
            self._sprites.remove(taken[-1])
        for sprite in self._sprites:
            sprite.new = False
        self._ticks_untouched = LEFT_ALONE_TICKS
        self._arrange()
        return taken

    def raise_only(self, cards: Iterable[Card]) -> None:
        chosen = self._holding(cards)
        for sprite in self._sprites:
            sprite.raised = sprite in chosen
        self.cursor = min(map(self._sprites.index, chosen), default=self.cursor)

    def nudge(self, cards: Iterable[Card]) -> list[Card]:
        """Lift a little the cards that would be played with nothing raised, and say which."""
        self._nudged = self._holding(cards)
        return [sprite.card for sprite in self._nudged if sprite.card]

    def _holding(self, cards: Iterable[Card]) -> list[CardSprite]:
        """Where suits do not matter, those on top of their group, whose ranks can be read."""
        kind = partial(kind_of, suits_matter=self._rules.suits_matter)
        wanted, found = list(map(kind, cards)), []
        for sprite in reversed(self._sprites):
            if sprite.card and kind(sprite.card) in wanted:
                wanted.remove(kind(sprite.card))
                found.append(sprite)
        return found

    def lower(self, cards: Collection[Card]) -> None:
        for sprite in self._holding(cards):
            sprite.raised = False

    def mark_playable(self, cards: Collection[Card] | None) -> None:
        """Dim all others, if the player likes that. None means that it is not their turn."""
        dimming = cards is not None and self.ctx.prefs.dim_unplayable
        for sprite in self._sprites:
            sprite.dim = dimming and sprite.card not in (cards or ())

    def guide_cursor(self, to: Card, unless_on: Collection[Card]) -> None:
        """Save some presses, unless the player is at work on the hand."""
        left_alone = self._ticks_untouched >= LEFT_ALONE_TICKS and not self.raised
        if left_alone and self.cards[self.cursor] not in unless_on:
            self.cursor = self.cards.index(to)

    # The player's part

    def steer(self, taken: int = 0) -> None:
        """`taken` holds the buttons that mean something else just now."""
        self.thrown = False
        if not (self.active and self._sprites):
            return
        before, pad, pointer = self.cursor, self.ctx.pad, self.ctx.pointer
        step = pad.step(Button.LEFT, Button.RIGHT) + pointer.wheel
        self.cursor = moved(self.cursor, len(self._sprites), step, pad, SHOULDER_STEP)
        if leap := pad.step(Button.DOWN & ~taken, Button.UP & ~taken):
            self._to_next_group(leap)
        pointed = self._under_pointer()
        if pointed is not None and (pointer.moved or pointer.clicked(widgets.STAGE)):
            self.cursor = pointed
        if self.cursor != before:
            self._ticks_untouched = 0
            self.ctx.audio.play("cursor")

        current = self._sprites[self.cursor]
        if gesture := self._gestures.read(pointer, pointed, self.ctx.input.taps):
            self._obey(gesture)
        elif pad.pressed(Button.CROSS):
            self._set_raised([current], not current.raised)
        elif pad.long_pressed(Button.CROSS):
            self._set_raised(self._rank_at_cursor(), current.raised)
        elif self.raised and (pad.pressed(Button.SQUARE) or pointer.right_clicked):
            self._set_raised(self._sprites, False)

    def _obey(self, gesture: Gesture) -> None:
        if gesture.place >= len(self._sprites):
            return
        self.cursor, current = gesture.place, self._sprites[gesture.place]
        self.thrown = gesture.kind == "flick"
        touched = self._rank_at_cursor() if gesture.kind == "rank" else [current]
        self._set_raised(touched, self.thrown or not all(each.raised for each in touched))

    def _rank_at_cursor(self) -> list[CardSprite]:
        rank = self.cards[self.cursor].rank
        return [each for each in self._sprites if each.card and each.card.rank is rank]

    def _to_next_group(self, direction: int) -> None:
        firsts = [at + 1 - slot.tops for at, slot in enumerate(self._slots) if slot.tops]
        now = sum(first <= self.cursor for first in firsts) - 1
        self.cursor = firsts[(now + direction) % len(firsts)]

    def _set_raised(self, sprites: Iterable[CardSprite], raised: bool) -> None:
        for sprite in sprites:
            sprite.raised, sprite.rate = raised, 0.35
        self._ticks_untouched = 0
        self.ctx.audio.play("raise" if raised else "lower", min(len(self.raised), 7))

    def _under_pointer(self) -> int | None:
        pointer = self.ctx.pointer
        if pointer.y >= layout.HAND.y - RAISE:
            for index, slot in reversed(list(enumerate(self._slots))):
                lift = RAISE * self._sprites[index].raised
                # A finger in a gap means the card before it.
                width = slot.showing + 4 * bool(slot.tops)
                if pointer.over(Rect(slot.x, layout.HAND.y - lift, width, CARD_HEIGHT + lift)):
                    return index
        return None

    # Order and motion

    def update(self) -> None:
        self._ticks_untouched += 1
        if self._order != self._wanted_order():
            self._order = self._wanted_order()
            self.turn_over(self._revolution)
        for sprite in self._sprites:
            sprite.goal_y = layout.HAND.y - (
                RAISE if sprite.raised else NUDGE * (sprite in self._nudged)
            )
            sprite.update()

    def turn_over(self, revolution: bool) -> None:
        """Sort by the order in force. The cursor stays with its card."""
        self._revolution, current = revolution, self._sprites[self.cursor : self.cursor + 1]
        self._arrange()
        self.cursor = self._sprites.index(current[0]) if current else 0
        for sprite in self._sprites:
            sprite.rate = 0.1

    def _wanted_order(self) -> tuple[bool, bool]:
        prefs = self.ctx.prefs
        return prefs.sort_descending, prefs.sort_by_suit and self._rules.runs

    def _place(self, card: Card) -> tuple[int, int, Card]:
        """Its group, and its place in that."""
        turned = self._revolution and card.rank in self._rules.set_ranks
        strength = -card.rank if turned else card.rank
        suit = SUITS.index(card.suit) if card.suit in SUIT_MARKS else len(SUITS)
        return suit if self._order[1] else strength, strength, card

    def _arrange(self) -> None:
        self._sprites.sort(
            key=lambda sprite: self._place(sprite.card or Card(Rank.THREE)), reverse=self._order[0]
        )
        self._slots = slots([self._place(card)[0] for card in self.cards], layout.HAND)
        self._gestures.forget()
        self.cursor = max(0, min(self.cursor, len(self._sprites) - 1))
        for sprite, slot in zip(self._sprites, self._slots, strict=True):
            sprite.rate = 0.35
            sprite.aim(slot.x, layout.HAND.y - RAISE * sprite.raised)

    # Drawing

    @property
    def is_in_place(self) -> bool:
        return not any(sprite.distance for sprite in self._sprites)

    def rises_beyond(self, x: int) -> bool:
        """Whether a raised card, or a new one's star, stands above the rest to the right of `x`."""
        tall = (sprite for sprite in self._sprites if sprite.raised or sprite.new)
        return any(sprite.goal_x + CARD_WIDTH > x for sprite in tall)

    def look(self) -> object:
        """All that `draw` reads."""
        cards = [(s.card, s.x, s.y, s.goal_x, s.goal_y, s.dim, s.new) for s in self._sprites]
        return cards, self._slots, self._order

    def draw(self) -> None:
        skin = self.ctx.skin
        for card, sprite, slot in zip(self.cards, self._sprites, self._slots, strict=True):
            x, y = round(sprite.x), round(sprite.y)
            if slot.showing == CARD_WIDTH or sprite.distance > IN_FLIGHT:
                sprite.draw(skin)
            else:
                marks = (
                    self._marks(card, sprite.raised) if slot.showing < layout.INDEX_WIDTH else ""
                )
                skin.draw_strip(card, x, y, slot.width, sprite.dim, marks)
            if sprite.new:
                BODY.draw(x + min(slot.showing, 16) // 2 - 4, y - 11, "★", ACCENT, BLACK)
            if slot.tops > 1 and not self._order[1]:
                badges.draw_count(
                    slot.tops, x + min(slot.width, 24) // 2, y + CARD_HEIGHT - 13, "×"
                )

    def _marks(self, card: Card, raised: bool) -> str:
        """For a card whose index is covered: what its group's top card does not say."""
        if card.rank is Rank.TRUMP:
            return "*"
        return f"{card.rank.label * (raised or self._order[1])} {SUIT_MARKS.get(card.suit, '')}"

    def draw_cursor(self) -> None:
        """A frame round as much of the card as shows, and an arrow above it."""
        if not (self.active and self._sprites):
            return
        current, slot = self._sprites[self.cursor], self._slots[self.cursor]
        width = min(slot.width, slot.showing + 1)
        frame = Rect(round(current.x), round(current.y), width, CARD_HEIGHT)
        pyxel.rectb(*frame, GOLD[2])
        pyxel.rectb(*frame.inset(-1), ACCENT)
        widgets.arrow(frame.centre_x, frame.y - 2, 0, 1, BLACK, size=7)
        widgets.arrow(frame.centre_x, frame.y - 4, 0, 1, ACCENT, size=4)
