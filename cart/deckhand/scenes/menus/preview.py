"""A corner of the table that shows what the drafted preferences would do."""

import pyxel

from deckhand.cards import Rank, parse_cards
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, BLUE, FELT, GREEN, GREY, INK, NAVY, PINK, RED
from deckhand.gfx.text import BODY, BOLD
from deckhand.president.titles import Title
from deckhand.president.wording import wording
from deckhand.save.preferences import VOLUMES, Preferences
from deckhand.ui import widgets
from deckhand.ui.skin import Skin
from deckhand.ui.tween import ease_out, lerp, progress

AREA = Rect(296, 18, 176, 157)
HAND = parse_cards("3c 5d 7s 9h Jc Kd As 2h X21")
PLAYS = parse_cards("4d 6c 8h")
SWEEP_TICKS = 14


def draw(skin: Skin, prefs: Preferences, field: str, age: int) -> None:
    """`field` is the preference under the cursor."""
    if field.endswith("volume"):
        widgets.panel(AREA)
        _draw_meter("Music", prefs.music_volume, AREA.y + 12)
        _draw_meter("Effects", prefs.effects_volume, AREA.y + 84)
    elif field in ("shell", "fullscreen"):
        widgets.panel(AREA)
        _draw_display(prefs)
    else:
        widgets.panel(AREA, FELT[2], FELT[4])
        if field in ("pace", "sweep_pause"):
            _draw_round(skin, prefs, age)
        else:
            jolt = field == "shake" and prefs.shake and age % 60 < 12
            title = Title.VICE_ASSHOLE if field == "polite" else Title.VICE_PRESIDENT
            _draw_seat(skin, prefs, title, AREA.moved((age % 4 - 2) * jolt, 0), field)


def _draw_seat(skin: Skin, prefs: Preferences, title: Title, area: Rect, field: str) -> None:
    words = wording(prefs.polite)
    plate = Rect(area.x + 8, area.y + 8, area.width - 16, 48)
    widgets.rounded(plate, FELT[0])
    skin.draw_avatar(0, "calm", plate.x + 4, plate.y + 4)
    BOLD.squeeze(plate.x + 52, plate.y + 4, prefs.name, plate.width - 54)
    BODY.draw(plate.x + 52, plate.y + 18, words.title(title), ACCENT)
    BODY.draw(plate.x + 52, plate.y + 31, f"3 {words.sips}", GREY[7])
    if prefs.show_counts:
        BODY.centre(area.centre_x, area.y + 62, "Played: one trump, two 2s", GREY[7])
    offering = field == "quick_play" and prefs.quick_play
    BOLD.centre(area.centre_x, area.y + 78, "Play a 9" if offering else "Beat an 8", ACCENT)
    by_suit = field == "sort_by_suit" and prefs.sort_by_suit
    hand = sorted(HAND, key=lambda card: (card.suit * by_suit, card))
    for index, card in enumerate(hand[:: -1 if prefs.sort_descending else 1]):
        dim = prefs.dim_unplayable and card.rank <= Rank.EIGHT
        y = area.y + 99 - 5 * (offering and card.rank is Rank.NINE)
        skin.draw_strip(card, area.x + 8 + index * 18, y, 17, dim)


def _draw_round(skin: Skin, prefs: Preferences, age: int) -> None:
    """Three plays, the pause and the sweep, over and over."""
    turn = 80 - 13 * prefs.pace
    swept_at = turn * (len(PLAYS) - 1) + 12 + prefs.sweep_pause
    tick = age % (swept_at + SWEEP_TICKS + 10)
    sweep = progress(tick, SWEEP_TICKS, swept_at)
    for seat, card in enumerate(PLAYS):
        x, laid = AREA.x + 16 + seat * 52, tick >= turn * seat
        skin.draw_avatar(seat + 1, "happy" if laid else "calm", x, AREA.y + 12)
        flown = ease_out(progress(tick, 12, turn * seat))
        if laid and sweep < 1:
            x_now = lerp(x, AREA.x + 52 + seat * 18, flown) + 34 * sweep
            skin.draw_card(card, x_now, lerp(AREA.y + 20, AREA.y + 80, flown), scale=1 - sweep)


def _draw_meter(label: str, volume: int, top: int) -> None:
    BOLD.draw(AREA.x + 14, top, label)
    for step in VOLUMES[1:]:
        height = 8 + step * 4
        bar = Rect(AREA.x - 1 + step * 15, top + 58 - height, 12, height)
        widgets.rounded(bar, ACCENT if step <= volume else NAVY[3])
        if step > volume:
            widgets.rounded(bar.inset(1), NAVY[0])


def _draw_display(prefs: Preferences) -> None:
    """A monitor, with the game on it as it would be."""
    glass = Rect(AREA.x + 14, AREA.y + 20, 148, 92)
    pyxel.rect(glass.centre_x - 8, glass.bottom, 16, 22, GREY[4])
    widgets.rounded(Rect(glass.centre_x - 28, glass.bottom + 20, 56, 6), GREY[5])
    widgets.rounded(glass.inset(-4), GREY[5])
    pyxel.rect(*glass, BLUE[1])
    window = glass if prefs.fullscreen else glass.inset(20)
    if not prefs.fullscreen:
        pyxel.rect(window.x, window.y - 5, window.width, 5, GREY[7])
    pyxel.rect(*window, GREY[4])
    screen = window
    if prefs.shell:
        rim, grip = window.height // 7, window.width // 6
        body = Rect(window.x + 2, window.y + rim, window.width - 4, window.height - 2 * rim)
        widgets.rounded(body, BLACK)
        screen = Rect(body.x + grip, body.y + 4, body.width - 2 * grip, body.height - 9)
        left, right, y = body.x + grip // 2, body.right - grip // 2 - 1, body.centre_y
        pyxel.rect(left - 4, y - 1, 9, 3, GREY[6])
        pyxel.rect(left - 1, y - 4, 3, 9, GREY[6])
        for dx, dy, ramp in ((0, -4, GREEN), (4, 0, RED), (0, 4, BLUE), (-4, 0, PINK)):
            pyxel.circ(right + dx, y + dy, 1, ramp[3])
    pyxel.rect(*screen, FELT[3])
    unit = screen.width // 12
    for card in range(-3, 3):
        x, y = screen.centre_x + card * (unit + 1), screen.bottom - unit * 3 // 2 - 3
        pyxel.rect(x, y, unit, unit * 3 // 2, INK)
