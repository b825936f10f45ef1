"""A picture for each game, in a column, at rest above and chosen below."""

from collections.abc import Callable
from random import Random

from deckhand.gfx import palette as p
from tools.art.avatars import Character, classic
from tools.art.crew import officers, players
from tools.art.emblems import regalia
from tools.art.paint.easel import Easel
from tools.art.paint.faces import Mood, sparkle
from tools.art.paint.shapes import blob, box, curve, oval, paired, poly, rays, ring, rounded
from tools.art.scenery import props, weather
from tools.art.title import logo

WIDTH, HEIGHT = 140, 72


def sheet() -> Easel:
    return columns(_president, _party, _one_two)


def columns(*pictures: Callable[[Easel, bool], None]) -> Easel:
    art = Easel(len(pictures) * WIDTH, 2 * HEIGHT)
    for column, picture in enumerate(pictures):
        for row, chosen in enumerate((False, True)):
            tile = Easel(WIDTH, HEIGHT)
            picture(tile, chosen)
            art.paste(tile, column * WIDTH, row * HEIGHT)
    return art


def seat(art: Easel, character: Character, mood: Mood, x: int, y: int) -> None:
    body, head = Easel(40, 44), Easel(40, 40)
    character(body, head, mood)
    art.paste(body, x, y)
    art.paste(head, x, y)


def _president(art: Easel, chosen: bool) -> None:
    art.fill(art.whole, p.WINE[3])
    art.fill(rays(70, 40, 12, art.whole), p.WINE[4])
    curtains = art.solid(paired(blob("-2,-2! 32,-2! 22,16 6,32! 10,72! -2,72!"), 70), p.RED[2])
    art.tint(curtains & paired(curve("22,0 15,16 4,30", "11,0 8,16 2,28", "3,34 5,70"), 70), -1)
    art.solid(rounded(48, 22, 44, 50, 12), p.GOLD[2])
    art.solid(rounded(52, 26, 36, 46, 9), p.RED[1])
    seat(art, classic.dowager, "shocked" if chosen else "calm", 9, 25)
    seat(art, classic.dealer, "sad" if chosen else "calm", 92, 25)
    seat(art, classic.newcomer, "happy" if chosen else "calm", 50, 22)
    art.paste(regalia.crown(), 46, 0)
    art.solid(oval(70, 78, 96, 17), p.WOOD[3])
    art.solid(oval(70, 80, 92, 16), p.FELT[4], 0)
    for index, x in enumerate(range(54, 82, 8)):
        props.card(art, x, 62, (p.RED[2], p.BLACK)[index % 2])
    if chosen:
        sparkle(art, 41, 14)
        sparkle(art, 100, 18)


def _party(art: Easel, chosen: bool) -> None:
    art.gradient(art.whole, (p.PURPLE[0], p.PURPLE[1], p.PURPLE[2], p.PINK[1]))
    art.tint(poly("20,0 28,0 70,72 30,72") | poly("112,0 120,0 110,72 70,72"), 1)
    colours, rng = (p.GOLD[3], p.TEAL[3], p.PINK[3], p.LIME[3]), Random(chosen)
    for index in range(60 if chosen else 16):
        art.fill(box(rng.randrange(WIDTH), rng.randrange(50), 2, 1 + index % 2), colours[index % 4])
    for index, x in enumerate(range(7, WIDTH, 14)):
        y = 6 - (x - 70) ** 2 / 700
        art.solid(poly([(x - 5, y), (x + 5, y), (x, y + 9)]), colours[index % 4], 1)
    seat(art, classic.hustler, "tipsy" if chosen else "calm", 5, 23)
    seat(art, classic.doorman, "drunk" if chosen else "calm", 95, 23)
    seat(art, classic.singer, "happy" if chosen else "calm", 50, 22)
    art.solid(box(-2, 63, WIDTH + 4, 12), p.WOOD[4])
    for x in (41, 86):
        y = 40 if chosen else 55
        art.solid(ring(x + 11, y + 7, 4, 1.5), p.GREY[7], 1)
        art.solid(rounded(x, y, 10, 14), p.GOLD[3])
        art.solid(oval(x + 2, y, 3, 2.5) | oval(x + 7, y, 4, 3), p.WHITE, 1)
        if chosen:
            art.solid(rounded(x + 10, y + 5, 6, 6, 2), p.SKIN[6 if x < 70 else 3], 1)
    props.card(art, 62, 62, p.RED[2])
    props.card(art, 70, 63, p.BLACK)


def _one_two(art: Easel, chosen: bool) -> None:
    art.gradient(art.whole, weather.DAY_SKY)
    weather.sea(art, box(0, 48, WIDTH, 24))
    if chosen:
        art.tint(rays(70, 40, 12, art.whole), 1)
    wick, captain = Easel(64, 64), Easel(64, 64)
    players.wick(wick, "happy" if chosen else "calm")
    officers.halyard(captain, "upset" if chosen else "calm")
    captain.pixels = {(63 - x, y): colour for (x, y), colour in captain.pixels.items()}
    art.paste(wick, -4, 8)
    art.paste(captain, 78, 8)
    art.solid(poly("45,44 62,40 68,66 51,70"), p.PAPER[4], 1, cast=1)
    art.fill(logo.heart(57, 55, 5), p.RED[2])
    art.solid(poly("72,41 89,45 83,71 66,67"), p.PAPER[4], 1, cast=1)
    art.fill(logo.spade(78, 55, 5), p.GREY[2])
    art.solid(poly("69,4 78,4 72,16 78,16 63,36 67,21 61,21"), p.GOLD[3], 1)
