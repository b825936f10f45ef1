"""The ports' skins: as scenery at the table, and as prizes in the picker."""

import pytest
import pyxel

from deckhand.gfx import palette, picture
from deckhand.manifest import RESOURCES
from deckhand.president import Rules
from deckhand.president.sitting import Sitting
from deckhand.save.preferences import SkinChoice
from deckhand.scenes.president import layout
from deckhand.scenes.president.billing import Billing
from deckhand.scenes.president.felt import Felt
from deckhand.scenes.president.table import TableScene
from deckhand.scenes.skins.picker import SWITCH
from deckhand.tour.ports import ports
from deckhand.ui.skin import PORT_PARTS, SkinLibrary, port_skin
from deckhand.ui.skin.dimming import contrast
from deckhand.ui.skin.skin_library import prizes
from tests.pngs import stick_with
from tests.scenes.president.seated import seated
from tests.scenes.test_skins import opened, picker

WALL, CLOTH = (110, 16, 150, 60), (4, 120, 100, 150)


def picker_after(won):
    player = picker().press("square")
    player.app.profile.tour.earned = {key: [True, False, False] for key in [*PORT_PARTS][:won]}
    return opened(player)


def table_at(scenery, players=4, **picks):
    player = seated(Rules.preset("daifugo").changed(players=players), skin=SkinChoice(**picks))
    sitting = Sitting(player.match, lambda _: None, lambda: None)
    billing = Billing("Port", "", "title", scenery=scenery)
    player.app.nav.reset(TableScene(player.app.ctx, sitting, billing, lambda _: None))
    return player.my_turn().wait(30)


def test_the_prizes_follow_the_tour():
    assert [(o.key, o.name) for o in prizes()] == [(port.id, port.name) for port in ports()]


@pytest.mark.parametrize("key", PORT_PARTS)
def test_a_port_is_a_good_skin_with_the_parts_that_it_promises(window, key):
    files = {f"copy/{f.name}": f.read_bytes() for f in (RESOURCES / "skins" / key).iterdir()}
    catalogue = SkinLibrary(stick_with(files)).catalogue()
    list(catalogue.reading)
    assert (catalogue.offers[-1].parts, catalogue.faults) == (PORT_PARTS[key], [])


@pytest.mark.parametrize("key", PORT_PARTS)
def test_a_revolution_reddens_a_cloth_and_the_caption_still_reads(window, key):
    felt, redness = Felt(), []
    for felt.revolution in (False, True):
        felt.draw(port_skin(key), spins=False)
        pixels = picture.grab(*layout.CAPTION)
        assert min(contrast(colour, palette.INK) for colour in set(pixels)) >= 4.5
        red, green, blue = palette.CHANNELS[max(set(pixels), key=pixels.count)]
        redness.append(red > 2 * green and red > blue)
    assert redness == [False, True]


def test_scenery_changes_the_room_and_the_cloth_but_not_the_cards():
    players = [table_at(key, faces="neon", table="harbour") for key in ("", "frost", "atlantis")]
    own, port, unknown = (player.screen() for player in players)
    x, y = players[0].card_at(0)
    card = (x, y - 20, x + 8, y + 16)
    same = [own.crop(area).tobytes() == port.crop(area).tobytes() for area in (WALL, CLOTH)]
    assert same == [False, False]
    assert own.crop(card).tobytes() == port.crop(card).tobytes()
    assert unknown.crop(WALL).tobytes() == own.crop(WALL).tobytes()


def test_the_cast_look_alike_in_every_skin_and_unlike_each_other(window):
    def face(name, index):
        SkinLibrary(stick_with({})).skin(SkinChoice(avatars=name)).draw_avatar(index, "calm", 0, 0)
        return picture.grab(0, 0, 40, 40)

    pyxel.cls(palette.BLACK)
    assert len({face("classic", index) for index in range(24)}) == 24
    assert all(face("neon", index) == face("classic", index) for index in range(8, 24))


@pytest.mark.parametrize("press", ["cross", "triangle", "circle"])
def test_a_prize_that_is_not_won_says_where_it_is_and_cannot_be_had(press):
    player = picker_after(2).press("select")
    assert player.state["note"] == "Locked.\nWin at Cutlass Cove, port 3 of the tour."
    player.press(press)
    if press != "circle":
        player.press("circle")
    assert (player.scene, player.app.prefs.skin) == ("dialog", SkinChoice())


def test_a_prize_that_is_won_is_picked_kept_and_found_again():
    player = picker_after(3).press("select", "triangle", "circle")
    player = opened(player.restart())
    assert player.app.prefs.skin == SkinChoice("cutlass", "cutlass", "cutlass")
    assert (player.state["prizes"], player.state["item"]) == (True, "Cutlass Cove")
    assert player.press("select").state["items"] == ["Classic", "Harbour", "Neon"]


def test_the_pointer_reaches_the_prizes_even_from_a_part_that_has_none():
    player = picker_after(1).press("left", "left").click(SWITCH.centre_x, SWITCH.centre_y)
    assert (player.state["tab"], player.state["item"]) == ("table", "Shingle Quay")
    assert len(player.state["items"]) == len(PORT_PARTS)


def test_how_prizes_look(golden):
    player = picker_after(4).press("right", "right", "select").point_at("Frostwick")
    golden(player.wait(20), "skins-prize-locked")


def test_how_a_port_looks(golden):
    golden(table_at("cutlass", 5, faces="cutlass", back="cutlass").wait(400), "port-cutlass")
