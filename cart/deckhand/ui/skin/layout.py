"""The five pictures of a skin, and where each thing sits in them. Players' skins rely on this."""

from functools import cache

from deckhand.cards import JOKER, SUITS, TRUMP_FACES, Card, Rank
from deckhand.manifest import HEIGHT, WIDTH

CARD_WIDTH, CARD_HEIGHT = 36, 50
AVATAR_SIZE = 40
STATUS_SIZE = 12
CHARACTERS = 8

MOODS = ("calm", "happy", "shocked", "sad", "tipsy", "drunk")
STATUSES = ("in", "leader", "passed", "finished", "idle")

SIZES = {
    "faces": (CARD_WIDTH * len(Rank), CARD_HEIGHT * len(SUITS)),
    "back": (CARD_WIDTH, CARD_HEIGHT),
    "table": (WIDTH, HEIGHT),
    "avatars": (AVATAR_SIZE * CHARACTERS, AVATAR_SIZE * len(MOODS)),
    "status": (STATUS_SIZE * len(STATUSES), STATUS_SIZE),
}
PARTS = tuple(SIZES)
# The first release had six characters, and skins painted for it stay good.
OLDER_SIZES = {"avatars": (AVATAR_SIZE * 6, AVATAR_SIZE * len(MOODS))}

# The part of a face that shows its rank and suit: left, top, width, height.
INDEX_BOX = (2, 2, 12, 26)
INDEX_SIZE = (14, 27)  # with the edge of the card

# The part of an avatar whose commonest colour is given to its hands.
CHEEKS_BOX = (12, 15, 17, 10)

_EXCUSE = Card(Rank.TRUMP, "0")
# Where a joker's mark lies on the excuse's face: over its number, under its star.
JOKER_MARK_BOX = (1, 15, 13, 16)


@cache
def face_corner(card: Card) -> tuple[int, int]:
    """A column for each rank and a row for each suit.

    A joker borrows the excuse's face. Any other card with no suit takes the top row.
    """
    if card == JOKER:
        card = _EXCUSE
    rows = TRUMP_FACES if card.rank is Rank.TRUMP else SUITS
    return card.rank * CARD_WIDTH, (rows.index(card.suit) if card.suit else 0) * CARD_HEIGHT
