import pytest

from deckhand.console.stick.store import SKINS_FOLDER
from deckhand.gfx import palette
from deckhand.save.preferences import SkinChoice
from deckhand.scenes.dialog import Dialog
from deckhand.scenes.skins.picker import LIST, TAB_AREAS, TABS
from tests.player import Player
from tests.pngs import plain, stick_with

WINE, TEAL = palette.WINE[2], palette.TEAL[1]
CONFIRM_HINT = (250, 264)
OWN = {
    "a/skin.toml": 'name = "Zoë\'s \\"very long\\" evening"\nauthor = "Zoë"'.encode(),
    "a/TABLE.PNG": plain("table", WINE),
    "a/faces.png": plain("faces", WINE, (36, 50)),
    "b/skin.toml": b"name = oops",
    "c/skin.toml": b'parts = ["back"]',
    "d.zip": b"",
}


def opened(player):
    player.app.nav.open_skins()
    return player.until(lambda state: not state["reading"])


def picker(files=None, store=None):
    def beneath(ctx):
        return Dialog(ctx, "Beneath", "", [("OK", None)])

    return opened(Player(scene=beneath, store=store or stick_with(files or {})))


def table_colour(player):
    return player.wait(10).screen().getpixel((156, 190))


def test_the_cursor_previews_cross_picks_and_circle_confirms():
    player = picker().press("down")
    assert (player.state["preview"]["faces"], player.state["picks"]["faces"]) == (
        "harbour",
        "classic",
    )
    player.press("cross")
    assert player.state["picks"]["faces"] == "harbour"
    assert player.app.prefs.skin == SkinChoice()
    player.press("down", "circle")
    assert player.scene == "dialog"
    assert player.restart().app.prefs.skin == SkinChoice(faces="harbour")


def test_each_part_is_picked_on_its_own():
    player = picker()
    for name in ("Neon", "Harbour", "Classic", "Neon", "Harbour"):
        player.choose(name).press("right")
    player.press("circle")
    assert player.app.prefs.skin == SkinChoice("neon", "harbour", "classic", "neon", "harbour")


def test_cancelling_drops_what_was_not_confirmed():
    player = picker().press("down", "cross", "square")
    assert (player.scene, player.app.prefs.skin) == ("dialog", SkinChoice())


def test_triangle_picks_every_part_that_a_skin_has():
    player = picker(OWN).point_at("Neon").press("triangle").point_at("Zoë")
    player.press("triangle", "circle")
    assert player.app.prefs.skin == SkinChoice("neon", "neon", "stick/a", "neon", "neon")


def test_the_dpad_wraps_and_the_shoulders_leap_three_and_stop():
    player = picker(OWN)
    visited = [
        player.press(button).state["item"][0] for button in ["up", "down", "r", "r", "l", "l"]
    ]
    assert visited == ["c", "C", "Z", "c", "N", "C"]
    assert [player.press(button).state["tab"] for button in ("left", "right")] == ["own", "faces"]


def test_the_pointer_does_it_all():
    player = picker().click(TAB_AREAS[2].centre_x, TAB_AREAS[2].centre_y)
    player.click(LIST.centre_x, LIST.y + 2 * 18 + 9)
    assert player.state["picks"]["table"] == "neon"
    player.click(*CONFIRM_HINT)
    assert player.app.prefs.skin == SkinChoice(table="neon")


def test_a_faulty_part_says_why_and_cannot_be_picked():
    player = picker(OWN).choose("Zoë")
    assert player.state["note"] == "faces.png is 36x50, but must be 540x200"
    assert player.state["picks"]["faces"] == player.state["preview"]["faces"] == "classic"
    assert [fault.split()[0] for fault in player.state["faults"]] == [
        *("d.zip", "a/faces.png", "b/skin.toml", "c/back.png")
    ]


def test_a_players_table_survives_a_restart_an_edit_and_its_own_loss():
    player = picker(OWN).press("right", "right").choose("Zoë").press("circle")
    player.app.saves.close()
    player = picker(store=player.store)
    assert table_colour(player) == WINE

    path = f"{SKINS_FOLDER}/a/TABLE.PNG"
    player.store.write(path, plain("table", TEAL))
    assert table_colour(opened(player.press("square"))) == TEAL

    player.store.delete(path)
    assert table_colour(opened(player.press("square"))) == table_colour(picker())
    assert player.press("circle").app.prefs.skin.table == "stick/a"  # for when it comes back


@pytest.mark.parametrize(
    ("tab", "name"),
    list(zip(TABS, ["Classic", "Harbour", "Neon", "Harbour", "Neon"], strict=False)),
)
def test_how_each_tab_looks(golden, tab, name):
    player = picker().point_at(name).press("triangle", *["right"] * TABS.index(tab))
    golden(player.wait(20), f"skins-{tab}")


def test_how_problems_look(golden):
    player = picker(OWN).press("r").wait(20)
    golden(player, "skins-faulty")
    golden(player.press("left"), "skins-own")


def test_a_starter_is_written_to_the_stick_and_never_over_another():
    player = picker({"my skin/notes.txt": b""}).press("left", "triangle")
    assert player.state["title"] == "My skin 2 is on the stick"
    player.choose("OK").until(lambda state: not state["reading"]).press("right")
    assert (player.state["items"][-1], player.state["faults"]) == ("My skin 2", [])
