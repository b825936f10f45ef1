"""Cards that glide about the table."""

from deckhand.cards import SUIT_MARKS, Card
from deckhand.ui import widgets
from deckhand.ui.skin import CARD_HEIGHT, CARD_WIDTH, Skin
from deckhand.ui.tween import Glide

Point = tuple[float, float]
STRAIGHT_WITHIN = 24  # turning ruins small glyphs, so a card turns only while far from home


class CardSprite(Glide):
    """A card with no face given shows its back."""

    def __init__(self, card: Card | None, at: Point, spin: float = 0.0, rate: float = 0.25) -> None:
        super().__init__(*at, rate)
        self.card = card
        self.spin = spin
        self.dim = False
        self.raised = False
        self.new = False  # it came in the exchange
        self.stands_for: Card | None = None  # a joker on the pile
        self.shrinks = False  # on its way into somebody's hand

    def draw(self, skin: Skin) -> None:
        scale = min(1.0, 0.35 + self.distance / 120) if self.shrinks else 1.0
        self.draw_at(skin, round(self.x), round(self.y), scale)

    def draw_at(self, skin: Skin, x: int, y: int, scale: float) -> None:
        angle = self.spin and self.spin * max(0.0, self.distance - STRAIGHT_WITHIN)
        if self.card:
            skin.draw_card(self.card, x, y, self.dim, angle, scale)
            if self.stands_for and not (self.shrinks or self.dim):
                label = self.stands_for.rank.label + SUIT_MARKS.get(self.stands_for.suit, "")
                widgets.tag(x + CARD_WIDTH // 2, y + CARD_HEIGHT - 17, f"={label}")
        else:
            skin.draw_back(x, y, angle, scale)


class Flock:
    """Cards that fly somewhere and are gone."""

    def __init__(self) -> None:
        self._sprites: list[CardSprite] = []

    def send(self, sprite: CardSprite, to: Point, rate: float = 0.2) -> None:
        sprite.aim(*to)
        sprite.rate, sprite.shrinks = rate, True
        self._sprites.append(sprite)

    def update(self) -> None:
        for sprite in self._sprites:
            sprite.update()
        self._sprites = [sprite for sprite in self._sprites if sprite.distance > 8]

    def draw(self, skin: Skin) -> None:
        for sprite in self._sprites:
            sprite.draw(skin)
