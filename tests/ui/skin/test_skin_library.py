import pytest
import pyxel

from deckhand.cards import Card, Rank, classic_deck, parse_card
from deckhand.console.stick.store import MemoryStore
from deckhand.gfx import palette, picture
from deckhand.manifest import RESOURCES
from deckhand.save.preferences import SkinChoice
from deckhand.ui.skin import SkinLibrary
from deckhand.ui.skin.dimming import contrast
from deckhand.ui.skin.layout import PARTS, STATUSES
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


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_card_differs_within_the_strip_that_shows_in_a_hand(name):
    skin, cards = whole(name), set(classic_deck())
    assert len({drawn(skin.draw_card, card, size=(14, 28)) for card in cards}) == len(cards)


@pytest.mark.parametrize("name", BUILT_IN)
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
    for bare, full in (("5", "5c"), ("X", "X1")):
        assert drawn(skin.draw_card, parse_card(bare)) == drawn(skin.draw_card, parse_card(full))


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
