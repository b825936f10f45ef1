"""The hand along the bottom of the screen: its cursor, and which cards are raised."""

from collections.abc import Collection, Iterable

import pyxel

from deckhand.cards import Card, Rank
from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, GOLD
from deckhand.gfx.text import BODY
from deckhand.president.rules import Rules
from deckhand.scenes.context import Context
from deckhand.scenes.president import layout
from deckhand.scenes.president.sprites import CardSprite
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import moved
from deckhand.ui.skin import CARD_HEIGHT, CARD_WIDTH

RAISE = 11
SHOULDER_STEP = 5
WIDEST_STEP = CARD_WIDTH + 1
LEFT_ALONE_TICKS = 45


class Hand:
    def __init__(self, ctx: Context, rules: Rules) -> None:
        self.ctx = ctx
        self._rules = rules
        self._revolution = False
        self.cursor = 0
        self.active = False  # the cursor shows, and the pad works it
        self._sprites: list[CardSprite] = []
        self._edges: list[int] = []
        self._descending = ctx.prefs.sort_descending
        self._ticks_untouched = 0

    @property
    def cards(self) -> list[Card]:
        return [sprite.card for sprite in self._sprites if sprite.card]

    @property
    def raised(self) -> list[Card]:
        return [sprite.card for sprite in self._sprites if sprite.card and sprite.raised]

    def hints(self) -> list[Hint]:
        if not self.active:
            return []
        if self.raised:
            return [Hint(Button.CROSS, "Raise (hold: all)"), Hint(Button.SQUARE, "Lower")]
        return [Hint(Button.CROSS, "Raise"), Hint(Button.UP | Button.DOWN, "By rank")]

    # Which cards it holds

    def show(self, cards: Iterable[Card]) -> None:
        """Hold just these, at once."""
        self._sprites, self.cursor = [], 0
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
        self._arrange()
        return taken

    def raise_only(self, cards: Iterable[Card]) -> None:
        wanted = list(cards)
        for index, sprite in reversed(list(enumerate(self._sprites))):
            sprite.raised = sprite.card in wanted
            if sprite.card and sprite.raised:
                wanted.remove(sprite.card)
                self.cursor = index

    def lower(self, cards: Collection[Card]) -> None:
        for sprite in self._sprites:
            sprite.raised &= sprite.card not in cards

    def mark_playable(self, cards: Collection[Card] | None) -> None:
        """Dim all others, if the player likes that. None means that it is not their turn."""
        dimming = cards is not None and self.ctx.prefs.dim_unplayable
        for sprite in self._sprites:
            sprite.dim = dimming and sprite.card not in (cards or ())

    def guide_cursor(self, playable: Collection[Card]) -> None:
        """Save some presses: a cursor left on a useless card goes to the weakest useful one."""
        cards = self.cards
        left_alone = self._ticks_untouched > LEFT_ALONE_TICKS and not self.raised
        if playable and left_alone and cards[self.cursor] not in playable:
            useful = (index for index, card in enumerate(cards) if card in playable)
            self.cursor = min(useful, key=lambda index: self._strength(cards[index])[0])

    # The player's part

    def steer(self) -> None:
        if not (self.active and self._sprites):
            return
        before, pad, pointer = self.cursor, self.ctx.pad, self.ctx.pointer
        step = pad.step(Button.LEFT, Button.RIGHT) + pointer.wheel
        self.cursor = moved(self.cursor, len(self._sprites), step, pad, SHOULDER_STEP)
        if leap := pad.step(Button.DOWN, Button.UP):
            self._to_next_rank(leap)
        pointed = self._under_pointer()
        if pointed is not None and (pointer.moved or pointer.clicked(widgets.STAGE)):
            self.cursor = pointed
        if self.cursor != before:
            self._ticks_untouched = 0
            self.ctx.audio.play("cursor")

        current, touching = self._sprites[self.cursor], pointed is not None
        if pad.pressed(Button.CROSS) or (touching and pointer.clicked(widgets.STAGE)):
            self._set_raised([current], not current.raised)
        elif pad.long_pressed(Button.CROSS) or (touching and pointer.long_clicked(widgets.STAGE)):
            rank = self.cards[self.cursor].rank
            alike = [each for each in self._sprites if each.card and each.card.rank is rank]
            self._set_raised(alike, current.raised)
        elif pad.pressed(Button.SQUARE):
            self._set_raised(self._sprites, False)

    def _to_next_rank(self, direction: int) -> None:
        ranks = [card.rank for card in self.cards]
        firsts = [index for index, rank in enumerate(ranks) if ranks.index(rank) == index]
        now = firsts.index(ranks.index(ranks[self.cursor]))
        self.cursor = firsts[(now + direction) % len(firsts)]

    def _set_raised(self, sprites: Iterable[CardSprite], raised: bool) -> None:
        for sprite in sprites:
            sprite.raised, sprite.rate = raised, 0.35
        self._ticks_untouched = 0
        self.ctx.audio.play("raise" if raised else "lower", min(len(self.raised), 7))

    def _under_pointer(self) -> int | None:
        pointer = self.ctx.pointer
        if pointer.y >= layout.HAND.y - RAISE:
            for index in reversed(range(len(self._sprites))):
                lift = RAISE * self._sprites[index].raised
                area = Rect(
                    self._edges[index], layout.HAND.y - lift, CARD_WIDTH, CARD_HEIGHT + lift
                )
                if pointer.over(area):
                    return index
        return None

    # Motion and drawing

    def update(self) -> None:
        self._ticks_untouched += 1
        if self._descending != self.ctx.prefs.sort_descending:
            self._descending = not self._descending
            self.cursor = len(self._sprites) - 1 - self.cursor
            self._arrange()
        for sprite in self._sprites:
            sprite.goal_y = layout.HAND.y - RAISE * sprite.raised
            sprite.update()

    def turn_over(self, revolution: bool) -> None:
        """Sort by the order in force. The cursor stays with its card."""
        self._revolution, current = revolution, self._sprites[self.cursor : self.cursor + 1]
        self._arrange()
        self.cursor = self._sprites.index(current[0]) if current else 0
        for sprite in self._sprites:
            sprite.rate = 0.1

    def _strength(self, card: Card) -> tuple[int, Card]:
        turned = self._revolution and card.rank in self._rules.set_ranks
        return -card.rank if turned else card.rank, card

    def _arrange(self) -> None:
        self._sprites.sort(
            key=lambda s: self._strength(s.card or Card(Rank.THREE)), reverse=self._descending
        )
        self._edges = layout.fan(len(self._sprites), layout.HAND, WIDEST_STEP)
        self.cursor = max(0, min(self.cursor, len(self._sprites) - 1))
        for sprite, x in zip(self._sprites, self._edges, strict=False):
            sprite.rate = 0.35
            sprite.aim(x, layout.HAND.y - RAISE * sprite.raised)

    def look(self) -> object:
        """All that `draw` reads."""
        return [(s.card, s.x, s.y, s.goal_x, s.goal_y, s.dim, s.new) for s in self._sprites]

    def draw(self) -> None:
        skin = self.ctx.skin
        for sprite in self._sprites:
            sprite.draw(skin)
            if sprite.new:
                BODY.draw(sprite.x + 4, sprite.y - 11, "★", ACCENT, BLACK)

    def draw_cursor(self) -> None:
        """A frame round as much of the card as shows, and an arrow above it."""
        if not (self.active and self._sprites):
            return
        current, edges = self._sprites[self.cursor], self._edges[self.cursor : self.cursor + 2]
        width = min(CARD_WIDTH, edges[-1] - edges[0] + 1) if len(edges) > 1 else CARD_WIDTH
        frame = Rect(round(current.x), round(current.y), width, CARD_HEIGHT)
        pyxel.rectb(*frame, GOLD[2])
        pyxel.rectb(*frame.inset(-1), ACCENT)
        widgets.arrow(frame.centre_x, frame.y - 2, 0, 1, BLACK, size=7)
        widgets.arrow(frame.centre_x, frame.y - 4, 0, 1, ACCENT, size=4)
