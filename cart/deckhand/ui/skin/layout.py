"""The five pictures of a skin, and where each thing sits in them. Players' skins rely on this."""

from functools import cache

from deckhand.cards import SUITS, TRUMP_FACES, Card, Rank
from deckhand.manifest import HEIGHT, WIDTH

CARD_WIDTH, CARD_HEIGHT = 36, 50
AVATAR_SIZE = 40
STATUS_SIZE = 12
CHARACTERS = 6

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

# The part of a face that shows its rank and suit: left, top, width, height.
INDEX_BOX = (2, 2, 12, 26)


@cache
def face_corner(card: Card) -> tuple[int, int]:
    """A column for each rank and a row for each suit. A card with no suit takes the top row."""
    rows = TRUMP_FACES if card.rank is Rank.TRUMP else SUITS
    return card.rank * CARD_WIDTH, (rows.index(card.suit) if card.suit else 0) * CARD_HEIGHT
