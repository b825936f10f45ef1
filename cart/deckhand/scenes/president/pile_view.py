"""The pile as it lies on the table: the set to beat on top, and earlier ones tucked under it."""

from collections.abc import Sequence

from deckhand.cards import Card
from deckhand.gfx.still import Cutout
from deckhand.scenes.president import layout
from deckhand.scenes.president.sprites import CardSprite
from deckhand.ui.skin import CARD_WIDTH, Skin

TOP_STEP = CARD_WIDTH + 1
GAP = 5
OLDER_RISE = 2
AREA = layout.PILE.inset(-6)
COVERED = 22  # an earlier card of which less shows is drawn as its index alone


class PileView:
    def __init__(self) -> None:
        self._older: list[list[CardSprite]] = []
        self._top: list[CardSprite] = []
        self.age = 0  # of the last play, in ticks
        self._cutout = Cutout("pile")

    @property
    def sprites(self) -> list[CardSprite]:
        return [sprite for play in (*self._older, self._top) for sprite in play]

    @property
    def top_cards(self) -> list[Card]:
        return [sprite.card for sprite in self._top if sprite.card]

    def lay(self, sprites: Sequence[CardSprite], aside: bool = False) -> None:
        self.age = 0
        if aside:
            self._older.append(list(sprites))
        else:
            self._older += [self._top] if self._top else []
            self._top = list(sprites)
        self._arrange()

    def clear(self) -> list[CardSprite]:
        sprites, self._older, self._top = self.sprites, [], []
        return sprites

    def _arrange(self) -> None:
        edges = layout.fan(len(self._top), layout.PILE, TOP_STEP)
        # The older cards push the top set to the right, as far as there is room.
        wanted = sum(len(play) * layout.INDEX_WIDTH + GAP for play in self._older)
        shift = min(wanted // 2, 30, layout.PILE.right - CARD_WIDTH - edges[-1])
        for sprite, x in zip(self._top, edges, strict=True):
            sprite.dim, sprite.rate = False, 0.28
            sprite.aim(x + shift, layout.PILE.y)
        x = edges[0] + shift
        for play in reversed(self._older):
            x -= GAP
            for sprite in reversed(play):
                x -= layout.INDEX_WIDTH
                sprite.dim = True
                sprite.aim(max(x, layout.PILE.x), layout.PILE.y - OLDER_RISE)

    def update(self) -> None:
        self.age += 1
        for sprite in self.sprites:
            sprite.update()

    def draw(self, skin: Skin) -> None:
        sprites = self.sprites
        if len(sprites) < 2 or any(each.distance for each in sprites):
            self._draw_cards(skin, sprites)
        else:
            look = [(each.card, each.x, each.y, each.dim, each.stands_for) for each in sprites]
            self._cutout.draw(AREA, (skin, look), lambda: self._draw_cards(skin, sprites))

    def _draw_cards(self, skin: Skin, sprites: list[CardSprite]) -> None:
        for sprite, above in zip(sprites, [*sprites[1:], None], strict=False):
            if above and (sprite.x, sprite.y) == (above.x, above.y):
                continue
            if above and sprite.card and sprite.dim and abs(above.x - sprite.x) < COVERED:
                skin.draw_strip(sprite.card, round(sprite.x), round(sprite.y), COVERED + 2, True)
            else:
                sprite.draw(skin)
