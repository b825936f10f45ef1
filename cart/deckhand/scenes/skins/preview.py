"""A table laid out to show off a skin. Its middle belongs to the part being picked."""

import pyxel

from deckhand.cards import SUITS, TRUMP_FACES, Card, Rank, parse_cards
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, CLEAR, INK
from deckhand.gfx.text import BODY, BOLD
from deckhand.manifest import HEIGHT, WIDTH
from deckhand.scenes.president.layout import ROOM_HEIGHT
from deckhand.scenes.skins.lists import draw_padlock
from deckhand.ui import widgets
from deckhand.ui.skin import AVATAR_SIZE, CARD_WIDTH, STATUS_SIZE, Skin
from deckhand.ui.skin.layout import CHARACTERS, MOODS, STATUSES
from deckhand.ui.tween import ease_out, lerp, progress

CENTRE_X = 314
MIDDLE_Y = 128
ROOM_Y = 48
HAND_Y = 200
HAND_STEP = 14
CYCLE_TICKS = 90

HAND = parse_cards("3c 3h 4s 5d 6c 7h 8s 9d Tc Th Js Nd Qc Qh Ks Ad 2c 2h X1 X21")
UNPLAYABLE = 6
SEAT_STATUSES = ("in", "leader", "passed", "in", "finished", "idle")


def pose(age: int) -> tuple[int, float]:
    """Which example is showing, and how far its cards have spread."""
    return age // CYCLE_TICKS, ease_out(progress(age, 14))


def draw_room(skin: Skin) -> None:
    """The table and its wall, moved out from under the list and the tabs."""
    x, hidden = CENTRE_X - WIDTH // 2, widgets.TOP_BAR.height
    pyxel.rect(0, 0, WIDTH, HEIGHT, BLACK)
    pyxel.blt(x, ROOM_Y, skin.table, 0, ROOM_Y, WIDTH, HEIGHT)
    for top in (hidden, ROOM_HEIGHT + hidden):  # the wall, then the rail
        pyxel.blt(x, ROOM_Y, skin.room, 0, top, WIDTH, ROOM_HEIGHT - hidden, CLEAR)


def draw_lock(words: str) -> None:
    width = BOLD.width(words) + 28
    plate = Rect(CENTRE_X - width // 2, MIDDLE_Y + 48, width, 20)
    widgets.panel(plate, BLACK, ACCENT)
    draw_padlock(plate.x + 7, plate.y + 5, ACCENT)
    BOLD.draw(plate.x + 20, plate.y + 3, words, ACCENT)


def draw_seats(skin: Skin, part: str, cycle: int) -> None:
    # Not everybody fits, so the row moves along to keep the one on show in it.
    first = max(0, cycle % CHARACTERS + 1 - len(SEAT_STATUSES)) if part == "avatars" else 0
    for seat, x in enumerate(_across(len(SEAT_STATUSES), 52, AVATAR_SIZE)):
        skin.draw_status(SEAT_STATUSES[seat], x + (AVATAR_SIZE - STATUS_SIZE) // 2, 53)
        _draw_avatar(skin, first + seat, "calm", x, 68)


def draw(skin: Skin, part: str, cycle: int, spread: float) -> None:
    for place, x in enumerate(_across(len(HAND), HAND_STEP, CARD_WIDTH)):
        if place < len(HAND) - 1:
            skin.draw_strip(HAND[place], x, HAND_Y, CARD_WIDTH, dim=place < UNPLAYABLE)
        else:
            skin.draw_card(HAND[place], x, HAND_Y)

    if part == "faces":
        _draw_court(skin, SUITS[cycle % len(SUITS)], spread)
    elif part == "back":
        _draw_backs(skin, spread)
    elif part == "avatars":
        _draw_moods(skin, cycle % CHARACTERS)
    elif part == "status":
        _draw_statuses(skin)
    else:
        _draw_play(skin, spread)


def _draw_court(skin: Skin, suit: str, spread: float) -> None:
    court = [Card(rank, suit) for rank in (Rank.JACK, Rank.KNIGHT, Rank.QUEEN, Rank.KING)]
    cards = court + [Card(Rank.TRUMP, face) for face in TRUMP_FACES]
    for card, x in zip(cards, _across(len(cards), 43 * spread, CARD_WIDTH), strict=True):
        skin.draw_card(card, x, MIDDLE_Y)


def _draw_backs(skin: Skin, spread: float) -> None:
    for place, x in enumerate(_across(5, 43 * spread, CARD_WIDTH)):
        skin.draw_back(x, lerp(MIDDLE_Y, MIDDLE_Y - 6 + 6 * abs(place - 2), spread))


def _draw_play(skin: Skin, spread: float) -> None:
    for card, x in zip(parse_cards("7d 7s"), _across(2, 40 * spread, CARD_WIDTH), strict=True):
        skin.draw_card(card, x, MIDDLE_Y - 8)
    BODY.centre(CENTRE_X, MIDDLE_Y + 48, "Your turn: beat two 7s", INK, BLACK)


def _draw_moods(skin: Skin, character: int) -> None:
    for mood, x in zip(MOODS, _across(len(MOODS), 52, AVATAR_SIZE), strict=True):
        _draw_avatar(skin, character, mood, x, MIDDLE_Y + 6)


def _draw_statuses(skin: Skin) -> None:
    widgets.panel(Rect(CENTRE_X - 148, MIDDLE_Y + 2, 296, 46))
    for status, x in zip(STATUSES, _across(len(STATUSES), 58, STATUS_SIZE), strict=True):
        skin.draw_status(status, x, MIDDLE_Y + 11)
        BODY.centre(x + STATUS_SIZE // 2, MIDDLE_Y + 28, status)


def _draw_avatar(skin: Skin, character: int, mood: str, x: int, y: int) -> None:
    widgets.rounded(Rect(x, y, AVATAR_SIZE, AVATAR_SIZE).inset(-2), BLACK)
    skin.draw_avatar(character, mood, x, y)


def _across(count: int, step: float, width: int) -> list[int]:
    """The left edges of a centred row."""
    return [round(CENTRE_X - width / 2 + step * (n - (count - 1) / 2)) for n in range(count)]
