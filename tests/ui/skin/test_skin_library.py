from functools import partial

import pytest
import pyxel

from deckhand.cards import Card, Rank, classic_deck, parse_card
from deckhand.console.stick.store import MemoryStore
from deckhand.gfx import palette, picture
from deckhand.manifest import RESOURCES
from deckhand.save.preferences import SkinChoice
from deckhand.ui.skin import SkinLibrary
from deckhand.ui.skin.dimming import contrast
from deckhand.ui.skin.layout import CHARACTERS, JOKER, MOODS, PARTS, STATUSES
from deckhand.ui.skin.ports import PORT_PARTS
from deckhand.ui.skin.skin_library import BUILT_IN
from tests.pngs import plain, stick_with

pytestmark = pytest.mark.usefixtures("window")

RED = palette.RED[2]


def whole(name, store=None):
    return SkinLibrary(store or MemoryStore()).skin(SkinChoice(*[name] * 5))


def drawn(draw, *what, size=(36, 50)):
    pyxel.cls(palette.CLEAR)
    draw(*what, 0, 0)
    return picture.grab(0, 0, *size)


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_built_in_skin_copied_to_the_stick_is_a_good_skin(name):
    files = {f"copy/{f.name}": f.read_bytes() for f in (RESOURCES / "skins" / name).iterdir()}
    catalogue = SkinLibrary(stick_with(files)).catalogue()
    list(catalogue.reading)
    assert (catalogue.offers[-1].parts, catalogue.faults) == (PARTS, [])


@pytest.mark.parametrize("name", [*BUILT_IN, "cutlass", "frost", "crown"])
def test_every_card_differs_within_the_strip_that_shows_in_a_hand(name):
    skin, cards = whole(name), {*classic_deck(), JOKER}
    assert len({drawn(skin.draw_card, card, size=(14, 28)) for card in cards}) == len(cards)


@pytest.mark.parametrize("name", [*BUILT_IN, *PORT_PARTS])
def test_light_text_reads_on_the_middle_of_the_table(name):
    whole(name).draw_table()
    middle = picture.grab(120, 96, 240, 100)
    assert min(contrast(colour, palette.INK) for colour in set(middle)) >= 4.5


def test_harbour_has_four_colours_and_an_icon_for_each_status():
    skin = whole("harbour")
    sevens = [drawn(skin.draw_card, Card(Rank.SEVEN, suit)) for suit in "cdhs"]
    assert len({face[3 * 36 + 5] for face in sevens}) == 4
    assert len({drawn(skin.draw_status, status) for status in STATUSES}) == 5


def test_a_card_without_a_suit_is_drawn():
    skin = whole("classic")
    assert drawn(skin.draw_card, parse_card("5")) == drawn(skin.draw_card, parse_card("5c"))


@pytest.mark.parametrize("dim", [False, True])
@pytest.mark.parametrize("name", [*BUILT_IN, "stick/red"])
def test_a_joker_is_the_excuse_with_a_readable_mark_in_the_strip(name, dim):
    skin = whole(name, stick_with({"red/skin.toml": b"", "red/faces.png": plain("faces", RED)}))
    joker, excuse = (drawn(partial(skin.draw_card, dim=dim), parse_card(c)) for c in ("X", "X0"))
    changed = [at for at in range(36 * 50) if joker[at] != excuse[at]]
    assert changed and all(at % 36 < 14 for at in changed)
    paper, ink = set(joker[25 * 36 + 1 : 25 * 36 + 14])  # a row through the letters
    assert contrast(paper, ink) >= 4.5


def test_a_jokers_mark_turns_with_it():
    draw = whole("classic").draw_card
    upright, turned = drawn(draw, JOKER), drawn(partial(draw, angle=180), JOKER)
    assert turned[::-1][15 * 36 : 31 * 36] == upright[15 * 36 : 31 * 36]


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_character_has_a_face_of_its_own_for_every_mood(name):
    draw = whole(name).draw_avatar
    faces = {drawn(draw, who, mood, size=(40, 40)) for who in range(CHARACTERS) for mood in MOODS}
    assert len(faces) == 8 * 6
    assert not any(palette.CLEAR in face for face in faces)


@pytest.mark.parametrize("painted", [6, 8])
def test_classic_lends_the_characters_that_a_skin_lacks(painted):
    avatars = plain("avatars", RED, (40 * painted, 240))
    library = SkinLibrary(stick_with({"mine/skin.toml": b"", "mine/avatars.png": avatars}))
    catalogue = library.catalogue()
    list(catalogue.reading)
    assert catalogue.faults == []
    skins = library.skin(SkinChoice(avatars="stick/mine")), whole("classic")
    for who in range(CHARACTERS):
        own, classic = (drawn(skin.draw_avatar, who, "sad", size=(40, 40)) for skin in skins)
        assert own == (bytes([RED]) * 40 * 40 if who < painted else classic)


@pytest.mark.parametrize("key", ["stick/gone", "stick/broken", "stick/", "", "../art"])
def test_the_default_stands_in_for_a_skin_that_cannot_be_had(key):
    store = stick_with({"broken/skin.toml": b"", "broken/back.png": b"junk"})
    assert drawn(whole(key, store).draw_back) == drawn(whole("classic").draw_back)


def test_a_players_skin_replaces_only_its_parts_and_no_namesake():
    store = stick_with({"neon/skin.toml": b"", "neon/back.png": plain("back", RED)})
    own, ace = whole("stick/neon", store), parse_card("As")
    assert set(drawn(own.draw_back)) == {RED}
    assert drawn(own.draw_card, ace) == drawn(whole("classic").draw_card, ace)
    assert drawn(whole("neon", store).draw_back) == drawn(whole("neon").draw_back)
