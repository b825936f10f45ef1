"""A picture for each rule set, laid out like the games' tiles."""

from functools import partial
from random import Random

from deckhand.gfx import palette as p
from tools.art.avatars import classic, neon
from tools.art.emblems import badges, regalia, stamps
from tools.art.paint.easel import Easel, shade
from tools.art.paint.faces import Eyes, mouth, sparkle
from tools.art.paint.shapes import (
    blob,
    box,
    curve,
    dots,
    moved,
    outline,
    oval,
    paired,
    placed,
    poly,
    rays,
    repeated,
    ring,
    rounded,
    star,
    stroke,
)
from tools.art.scenery import props, weather
from tools.art.title import logo
from tools.art.title.tiles import HEIGHT, WIDTH, columns, seat


def sheet() -> Easel:
    return columns(_president, _daifugo, _contest, _own_rules, _new_rules)


def _card(art: Easel, x: int, y: int, degrees: int, suit: int | None) -> None:
    """Held at an angle, and face down if it has no suit."""
    at = partial(placed, x=x, y=y, degrees=degrees)
    face = art.solid(poly(at("-7,-10 7,-10 7,10 -7,10")), p.PAPER[4], 1, cast=1)
    art.fill(outline(face), p.GREY[3])
    if suit is None:
        art.fill(poly(at("-5,-8 5,-8 5,8 -5,8")), p.BLUE[1])
        art.fill(logo.diamond(x, y, 3), p.BLUE[3])
    else:
        pip = (logo.club, logo.diamond, logo.heart, logo.spade)[suit]
        art.fill(pip(x, y, 4), p.RED[2] if suit in (1, 2) else p.GREY[2])


def _president(art: Easel, chosen: bool) -> None:
    """The mess table, with the crown as the stake."""
    art.fill(art.whole, p.TEAL[1])
    for row, y in enumerate(range(0, HEIGHT, 8)):
        for x in range(-6 * (row % 2), WIDTH, 12):
            art.model(box(x, y, 11, 7), p.TEAL[2], 1, 0)
    beam = poly("62,12 78,12 104,60 36,60")
    art.tint(rays(70, 40, 12, art.whole) if chosen else beam, 1)
    art.solid(box(-2, 4, 46, 1) | box(97, 4, 46, 1), p.GREY[6], 0, 0)
    for x, radius in ((8, 5), (24, 4), (132, 5)):
        art.solid(box(x - 1, 3, 2, 7) | oval(x, 9 + radius, radius), p.ORANGE[2], 1, cast=1)
        art.fill(oval(x, 9 + radius, radius - 2), p.ORANGE[1])
    for x in (104, 116):
        art.solid(box(x, 3, 1, 10) | oval(x + 0.5, 14, 2.5, 3), p.GREY[7], 1, cast=1)
    art.solid(oval(70, 12, 4), p.GOLD[4], 0)
    art.solid(box(69, -1, 2, 5) | blob("57,11! 62,5 70,3 78,5 83,11!"), p.RED[3])
    seat(art, classic.cook, "happy" if chosen else "calm", 5, 20)
    seat(art, classic.hustler, "shocked" if chosen else "calm", 95, 20)
    cloth = art.solid(box(-2, 58, WIDTH + 4, 16), p.PAPER[4], 0)
    along = cloth & repeated(box(0, 60, WIDTH, 3), 2, 0, 7)
    across = cloth & {(x, y) for x, y in cloth if (x - 70) / (1 + (y - 58) / 40) % 14 < 7}
    art.fill(along | across, p.RED[4])
    art.fill(along & across, p.RED[2])
    art.paste(regalia.crown(), 46, 19 if chosen else 25)
    for x, colour in ((22, p.RED[2]), (29, p.BLACK), (105, p.BLACK), (112, p.RED[2])):
        props.card(art, x, 59 + x % 2, colour)
    if chosen:
        sparkle(art, 47, 17)
        sparkle(art, 94, 19)


def _daifugo(art: Easel, chosen: bool) -> None:
    """Four of a kind turn over under the lanterns, between a player and the joker."""
    art.gradient(art.whole, (p.PINK[2], p.RED[4], p.ORANGE[4], p.ORANGE[4], p.GOLD[4]))
    art.glow(70, 22, 27 if chosen else 22)
    art.fill(oval(70, 22, 17), p.GOLD[3])
    rng = Random(3)
    for _ in range(36 if chosen else 8):
        petal = {"w": p.WHITE, "p": p.PINK[4]}
        art.stamp(".ww wp.", rng.randrange(WIDTH), rng.randrange(44), petal)
    peak = blob("22,60! 48,43 64,25! 76,25! 92,43 118,60!")
    art.model(peak, p.NAVY[4], 8, 0)
    art.model(peak & poly("50,20 90,20 86,37 79,34 76,39 70,34 65,39 62,34 54,37"), p.WHITE, 3)
    seat(art, classic.student, "happy" if chosen else "calm", 2, 22)
    _jester(art, 117, 38, chosen)
    cloth = box(0, 64, WIDTH, 8)
    for row, y in enumerate(range(66, 82, 4)):
        for x in range(-8 * (row % 2), WIDTH + 8, 16):
            for radius, colour in ((9, p.MIST), (8, p.BLUE[1]), (5, p.BLUE[3]), (4, p.BLUE[1])):
                art.fill(cloth & oval(x, y, radius), colour)
    art.solid(box(-2, 62, WIDTH + 4, 2), p.RED[2], 1)
    art.fill(curve("0,1 24,3 48,0", "92,0 116,3 140,1"), p.WINE[0])
    for x, y in ((9, 11), (35, 10), (98, 9), (132, 9)):
        _paper_lantern(art, x, y, chosen)
    for index, x in enumerate((51, 64, 77, 90)):
        if chosen:
            _card(art, x, (53, 48, 48, 53)[index], (index * 2 - 3) * 11, index)
        else:
            _card(art, x, 54, 0, index if index > 1 else None)


def _paper_lantern(art: Easel, x: int, y: int, lit: bool) -> None:
    paper = art.solid(oval(x, y, 6, 6.5), p.RED[3] if lit else p.RED[2])
    art.fill(oval(x - 0.5, y, 3, 4.5), p.GOLD[4] if lit else p.ORANGE[3])
    art.tint(paper & repeated(box(x - 7, y - 4, 14, 1), 4, 0, 3), -1)
    art.fill(repeated(box(x - 3, y - 8, 6, 2), 2, 0, 14), p.GREY[1])


def _jester(art: Easel, x: int, brim: int, laughing: bool) -> None:
    art.solid(oval(x, brim + 31, 16, 12), p.PURPLE[2])
    art.solid(star(x, brim + 17, 15, 10, 10) & box(0, brim + 14, WIDTH, 20), p.GOLD[3], 1)
    art.solid(oval(x, brim + 9, 10.5, 12), p.SKIN[6], shine=0)
    stamps.jesters_cap(art, x, brim)
    Eyes(x, brim + 7, iris=p.GREEN[2]).draw(art, "happy" if laughing else "calm")
    mouth(art, "happy" if laughing else "calm", x, brim + 15)
    art.model(oval(x, brim + 12.5, 2), p.RED[3], 1)


def _contest(art: Easel, chosen: bool) -> None:
    """Two programs at their keyboards, and the cup between them."""
    art.gradient(art.whole, (p.NAVY[0], p.NAVY[1], p.NAVY[2], p.BLUE[0]))
    rng = Random(2)
    for x in range(2, WIDTH, 6):
        length = rng.randint(2, 7)
        for row in range(length):
            digit = rng.choice(("### #.# #.# ###", "##. .#. .#. ###"))
            colour = shade(p.TEAL[1], (row == length - 1) + chosen)
            art.stamp(digit, x, row * 6 - x % 5, {"#": colour})
    art.fill(poly("60,0 80,0 98,62 42,62"), p.NAVY[3])
    art.glow(70, 30, 24 if chosen else 18)
    seat(art, neon.monitor, "happy" if chosen else "calm", 4, 20)
    seat(art, neon.tin_toy, "shocked" if chosen else "calm", 96, 20)
    art.solid(box(-2, 60, WIDTH + 4, 14), p.GREY[3])
    for x in (7, 99):
        art.solid(rounded(x, 61, 34, 9), p.PAPER[1], 1, cast=1)
        keys = repeated(repeated(box(x + 2, 62, 2, 2), 10, 3), 2, 1, 3)
        art.fill(keys, p.PAPER[4])
    art.solid(paired(stroke("58,17 51,16 50,25 60,33", 3), 70), p.GOLD[2], 1)
    art.solid(paired(poly("67,38 67,46 61,51 70,51 70,38"), 70), p.GOLD[2], 1)
    cup = art.solid(paired(blob("56,13! 57,27 63,37 70,40! 70,13!"), 70), p.GOLD[3], 4)
    art.fill(cup & stroke("60,17 61,27 64,33", 2), p.GOLD[4])
    art.solid(rounded(54, 11, 32, 3), p.GOLD[3], 1, cast=1)
    art.fill(logo.spade(70, 25, 5.5), p.GOLD[0])
    art.solid(box(57, 52, 26, 13), p.WOOD[2], cast=1)
    art.solid(box(63, 56, 14, 5), p.GOLD[3], 1)
    art.fill(box(66, 58, 8, 1), p.GOLD[1])
    if chosen:
        for x, y in ((47, 8), (94, 10), (88, 43), (51, 42)):
            sparkle(art, x, y)


def _own_rules(art: Easel, chosen: bool) -> None:
    """A cottage on the shore, with its rules posted at the gate."""
    art.gradient(box(0, 0, WIDTH, 48), weather.DUSK_SKY)
    weather.sea(art, box(0, 46, WIDTH, 26), weather.DUSK_SEA)
    art.solid(blob("-4,76! -4,56! 40,54 90,59 144,64! 144,76!"), p.GREEN[2], 0)
    art.tint(repeated(dots("3,66 4,67 5,66 12,62 13,63"), 7, 21, 1), -1)
    art.model(blob("35,60! 47,60! 54,66 68,73! 40,73!"), p.PAPER[1], 1)
    for x, y, radius in ((61, 8, 2.5), (66, 5, 3), (74, 3, 4))[: 3 if chosen else 1]:
        art.model(oval(x, y, radius * 1.3, radius), p.MIST, 1)
    art.solid(box(56, 13, 7, 14) | box(55, 12, 9, 2), p.GREY[5], 1)
    walls = art.solid(poly("14,61 14,34 41,13 68,34 68,61"), p.PAPER[3])
    art.tint(walls & repeated(box(0, 20, WIDTH, 1), 9, 0, 5), -1)
    art.solid(paired(poly("41,7 6,34 9,39 41,15"), 41), p.RED[2], cast=2)
    light = p.GOLD[4] if chosen else p.ORANGE[3]
    for x in (19, 53):
        art.solid(box(x, 41, 11, 11), p.BLUE[1], 1, cast=1)
        art.fill(repeated(repeated(box(x + 1, 42, 4, 4), 2, 5), 2, 0, 5), light)
    art.solid(oval(41, 28, 5.5), p.WOOD[3], 1)
    art.fill(oval(41, 28, 4.5), light)
    art.fill(logo.heart(41, 28, 3), p.RED[2])
    door = art.solid(rounded(35, 40, 12, 28, 5) & box(0, 0, WIDTH, 61), p.BLUE[2], 1)
    art.fill(dots("44,52 44,51"), p.GOLD[3])
    if chosen:
        art.fill(door & box(38, 0, 10, 61), p.GOLD[4])
        art.tint(poly("38,62 47,62 62,72 36,72"), 2)
    for x in (8, 71):
        art.solid(oval(x, 59, 7, 5) | oval(x + 1, 55, 4), p.GREEN[2])
        art.fill(moved(dots("-3,0 1,-4 3,1"), x, 58), p.PINK[4])
    _rule_board(art, chosen)


def _rule_board(art: Easel, ticked: bool) -> None:
    art.solid(repeated(box(90, 10, 4, 59), 2, 32), p.WOOD[2], 1)
    art.solid(rounded(84, 13, 48, 46), p.WOOD[4], cast=1)
    art.inked(box(88, 17, 40, 38), p.FELT[1], p.WOOD[1])
    for row, words in enumerate(((9, 12), (13, 6), (6, 13))):
        y = 21 + row * 11
        art.fill(box(91, y, 8, 8) - box(92, y + 1, 6, 6), p.GREY[6])
        art.fill(box(103, y + 1, words[0], 2) | box(105 + words[0], y + 1, words[1], 2), p.MIST)
        art.fill(box(103, y + 5, 8 + words[1], 1), p.GREY[5])
        if ticked or row == 0:
            art.fill(stroke(f"92.5,{y + 3.5} 95,{y + 6}! 100,{y - 1}", 2.2), p.GOLD[3])
    art.stamp(badges.CROWN, 101, 3, badges.COLOURS)
    if ticked:
        sparkle(art, 135, 8)


def _new_rules(art: Easel, chosen: bool) -> None:
    """The ship's log, open at a blank page."""
    props.planks(art, art.whole, p.WOOD[2], 12)
    art.glow(56, 32, 70 if chosen else 52, 44)
    props.lantern(art, 12, 0, 22)
    _card(art, 9, 60, -20, 3)
    _card(art, 18, 61, 8, 2)
    art.solid(poly("29,15 111,15 117,67 23,67"), p.NAVY[3], cast=2)
    art.fill(paired(poly("23,67 24,60 31,67"), 70), p.GOLD[2])
    page = blob("32,12! 48,9 62,10 70,14! 70,63! 60,59.5 45,59 28,61!")
    art.solid(paired(moved(page, -1, 3), 70), p.PAPER[1], 0, 0)
    art.solid(paired(page, 70), p.PAPER[4], 1, 0)
    art.tint(paired(page, 70) & box(66, 0, 7, HEIGHT), -1)
    art.fill(box(69, 14, 1, 49), p.PAPER[0])
    art.fill(repeated(curve("76,23 86,21 104,22"), 5, 0, 8), p.BLUE[4])
    art.fill(repeated(curve("35,46 52,45 63,47"), 2, 0, 8), p.BLUE[4])
    art.fill(ring(50, 27, 11), p.PAPER[1])
    art.fill(star(50, 27, 9, 4, 8), p.PAPER[1])
    needle = star(50, 27, 14, 3.6, 4)
    art.fill(needle, p.NAVY[4])
    art.fill({(x, y) for x, y in needle if (x < 50) == (y < 27)}, p.RED[3])
    art.solid(poly("68,62 73,62 74,72 71,69 68,72"), p.RED[2], 1)
    art.solid(rounded(120, 53, 16, 13, 4) | box(124, 49, 8, 5), p.BLUE[1], cast=1)
    art.solid(rounded(123, 47, 10, 3), p.GOLD[2], 1)
    art.fill(stroke("123,61 123,57", 1.6), p.BLUE[4])
    if chosen:
        art.fill(curve("77,29 80,23 82,25 80,29 85,26 86,29 90,26 91,29"), p.NAVY[2])
        art.fill(curve("77,37 80,34 81,37 85,34 86,37 91,36"), p.NAVY[2])
        _quill(art, 92, 37, 50)
        sparkle(art, 128, 28)
        sparkle(art, 112, 5)
    else:
        _quill(art, 128, 48, -14)


def _quill(art: Easel, x: int, y: int, degrees: int) -> None:
    """Standing on its nib at x,y."""
    at = partial(placed, x=x, y=y, degrees=degrees)
    edge = "0,-9! -5,-15 -6,-22! -3,-21! -7,-27 -5,-37 2,-46! 6,-35 6,-28! 3,-25! 6,-24! 4,-15"
    vane = art.solid(blob(at(edge)), p.TEAL[3], 2, cast=2)
    art.fill(vane & poly(at("-9,-8 -9,-48 2,-48 0,-28 0,-8")), p.WHITE)
    art.fill(curve(at("0,-9 0,-28 1,-41")), p.TEAL[1])
    art.solid(stroke(at("0,-1 0,-10"), 1.5, 2.6), p.GOLD[3], 1)
