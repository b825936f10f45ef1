import codecs

import pytest
from PIL import Image

from deckhand.console.stick.store import Ejected, MemoryStore
from deckhand.gfx import palette
from deckhand.slices import at_once
from deckhand.ui.skin.folders import MAX_SKINS, find_skins
from tests.pngs import plain, raw_png, saved, stick_with

RED = palette.RED[2]
BACK = plain("back", RED)
TOML = 'name = "Zoë\'s \\"best\\""\nauthor = "André"\n'


def read(files):
    store = stick_with({f"mine/{name}": data for name, data in files.items()})
    (skin,), _ = find_skins(store)
    at_once(skin.read(store))
    return skin


@pytest.mark.parametrize(
    "data",
    [
        TOML.encode(),
        codecs.BOM_UTF8 + TOML.replace("\n", "\r\n").encode(),
        TOML.replace("\n", "\r").encode(),
        TOML.encode("utf-16"),
        TOML.replace(" ", "\N{NO-BREAK SPACE}").encode(),
        TOML.encode("cp1252"),
        TOML.replace("name", "Name").encode(),
        TOML.replace("ë", "e\u0308").encode(),
        TOML.encode() + b'parts = ["Back.PNG"]',
    ],
)
def test_the_description_may_be_saved_by_any_editor(data):
    skin = read({"SKIN.TOML": data, "Back.PNG": BACK})
    assert (skin.name, skin.author, skin.faults) == ('Zoë\'s "best"', "André", [])
    assert list(skin.pictures) == ["back"]


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P"])
def test_colours_outside_the_palette_become_the_nearest(mode):
    image = Image.new("RGB", (36, 50), (190, 35, 44))
    back = saved(image.quantize() if mode == "P" else image.convert(mode))
    assert set(read({"skin.toml": b"", "back.png": back}).pictures["back"].pixels) == {RED}


def test_a_skin_without_a_name_takes_its_folders():
    assert read({"skin.toml": b"", "back.png": BACK}).name == "mine"


def test_an_endless_name_is_cut_short():
    assert read({"skin.toml": b'name = "%s"' % (b"a" * 9000)}).name == "a" * 39 + "…"


def test_a_picture_left_off_the_list_is_ignored():
    skin = read({"skin.toml": b'parts = ["back"]', "back.png": BACK, "table.png": b"junk"})
    assert (list(skin.pictures), skin.faults) == (["back"], [])


def test_a_table_is_never_see_through():
    skin = read({"skin.toml": b"", "table.png": saved(Image.new("LA", (480, 272)))})
    assert set(skin.pictures["table"].pixels) == {palette.BLACK}


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        ({"skin.toml": b'parts = ["back", "table"]'}, "table.png is missing"),
        ({"table.jpg": b""}, "table.png is missing (found table.jpg instead)"),
        ({"TABLE.PNG": plain("table", RED, (48, 27))}, "TABLE.PNG is 48x27, but must be 480x272"),
        (
            {"avatars.png": plain("avatars", RED, (280, 240))},
            "avatars.png is 280x240, but must be 320x240 or 240x240",
        ),
        ({"table.png": bytes(2048 * 1024 + 1)}, "table.png is 2049 KB, past the limit of 2048 KB"),
        ({"table.png": raw_png(9000, 9, b"")}, "table.png is 9000x9, past the limit of 1024"),
        ({"table.png": raw_png(480, 272, bytes(10**6))}, "table.png is damaged"),
        ({"skin.toml": b'nmae = "x"'}, 'skin.toml has "nmae"'),
    ],
)
def test_one_fault_is_named_and_spoils_nothing_else(files, fault):
    skin = read({"skin.toml": b"", "back.png": BACK} | files)
    (found,) = skin.faults
    assert str(found).startswith(f"mine/{fault}")
    assert list(skin.pictures) == ["back"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "is missing"),
        (b"\nname = oops", "line 2"),
        ("name = “Mine”".encode(), 'use straight "quotes"'),
        (b"name = 7", "needs quotes around its name"),
        (b'parts = "back"', "needs a list"),
        (b'parts = ["felt"]', 'lists "felt"'),
        (b"parts = []", "has no parts"),
        (b"parts = " + b"[" * 9000, "not valid TOML"),
        (b"#" * 17_000, "past the limit of 16 KB"),
    ],
    ids=range(9),
)
def test_a_bad_description_is_named_and_its_skin_unused(data, cause):
    skin = read({"back.png": BACK} | ({} if data is None else {"skin.toml": data}))
    (fault,) = skin.faults
    assert fault.file == "mine/skin.toml"
    assert cause in fault.cause
    assert not skin.pictures


def test_what_unzipping_leaves_behind_does_no_harm():
    junk = ["__MACOSX/a/skin.toml", ".git/skin.toml", "a/a/._back.png", "notes/read.txt"]
    skins, faults = find_skins(stick_with(dict.fromkeys([*junk, "a/a/skin.toml"], b"")))
    assert ([(skin.key, skin.name) for skin in skins], faults) == ([("stick/a/a", "a")], [])


def test_loose_files_are_explained():
    _, faults = find_skins(stick_with({"back.png": BACK, "mine.ZIP": b"", "Thumbs.db": b""}))
    assert [str(fault) for fault in faults] == [
        "back.png must be in a folder of its own, inside SKINS",
        "mine.ZIP must be unzipped first",
    ]


def test_skins_past_the_limit_are_left_out_and_said_to_be():
    skins, (fault,) = find_skins(stick_with({f"{n:02}/skin.toml": b"" for n in range(40)}))
    assert len(skins) == MAX_SKINS
    assert "limit of 32: 32 is the first left out" in fault.cause


def test_a_stick_that_fails_is_a_fault_like_any_other():
    class Gone(MemoryStore):
        def files(self, folder):
            raise Ejected

    assert "ejected" in find_skins(Gone())[1][0].cause
    store = stick_with({"mine/skin.toml": b""})
    (skin,), _ = find_skins(store)
    at_once(skin.read(MemoryStore()))
    assert "cannot be read" in skin.faults[0].cause
