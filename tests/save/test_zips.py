"""A stick as people really zip it, and the files that are refused."""

import shutil
import subprocess
import unicodedata
import zipfile

import pytest

from deckhand.console.stick.folder import FolderStore
from deckhand.console.stick.store import (
    GAME_FOLDER,
    PHOTO_FOLDER,
    PUZZLES_FOLDER,
    SKINS_FOLDER,
    MemoryStore,
    Refused,
)
from deckhand.save import archive
from deckhand.save.envelope import VERSION
from deckhand.save.stick_paths import folded
from tests.save.sticks import forge, name_on, photo, stick_with
from tests.save.transfers import PHOTO, SKIN, contents, full_stick, imported, zipped

FILES = contents(full_stick("Ann", 1))
CRASH = f"{GAME_FOLDER}/CRASH.JSON"
CLUTTER = dict.fromkeys(
    ["PSP/", "PSP/PHOTO/", "__MACOSX/PSP/SAVEDATA/._x", "PSP/.DS_Store", "PSP/PHOTO/Thumbs.db"], b""
) | dict.fromkeys(["STICK.LCK", "WRITING.TMP", "KEPT/0001-DECK0000100-DATA0.SAV"], b"old")


def renamed(change, files=FILES | CLUTTER):
    return zipped({change(path): data for path, data in files.items() if change(path)})


def unflagged(encoding):
    """zipfile would flag any name that is not ASCII, so the letters go in afterwards."""
    stand_ins = {letter: mark * len(letter.encode(encoding)) for letter, mark in ("ë#", "é%")}
    data = renamed(lambda path: path.translate(str.maketrans(stand_ins)))
    for start, letter in (("Zo", "ë"), ("Caf", "é")):
        data = data.replace(
            f"{start}{stand_ins[letter]}".encode(), f"{start}{letter}".encode(encoding)
        )
    return data


WAYS = {
    "the whole folder": lambda: renamed(str),
    "top folders": lambda: renamed(lambda path: f"Backups/my stick (2)/{path}"),
    "a top folder called PSP": lambda: renamed(lambda path: f"PSP/{path}"),
    "a top folder called Photo": lambda: renamed(lambda path: f"Photo/{path.removeprefix('PSP/')}"),
    "a top folder called kept": lambda: renamed(lambda path: f"kept/{path}"),
    "what is in PSP": lambda: renamed(lambda path: path.removeprefix("PSP/")),
    "a leading dot": lambda: renamed(lambda path: f"./{path}"),
    "backslashes": lambda: renamed(lambda path: f"stick/{path}".replace("/", "\\")),
    "NFD": lambda: renamed(lambda path: unicodedata.normalize("NFD", path)),
    "UTF-8 without its flag": lambda: unflagged("utf-8"),
    "CP437": lambda: unflagged("cp437"),
    "zipped twice": lambda: zipped({"stick.zip": renamed(str), "__MACOSX/._stick.zip": b""}),
}


@pytest.mark.parametrize("way", WAYS)
def test_a_stick_arrives_whole_however_it_is_zipped(way):
    store = MemoryStore()
    assert imported(store, WAYS[way]()).left_out == []
    assert (contents(store).keys(), name_on(store)) == (FILES.keys(), "Ann")


@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_names_in_another_case_find_their_namesakes(case):
    store, other = MemoryStore(), full_stick("Bo", 1)
    for each in (store, other):
        assert imported(each, renamed(case)).left_out == []
    assert sorted(map(folded, contents(store))) == sorted(map(folded, FILES))
    assert (name_on(store), other.files(SKINS_FOLDER), other.read(SKIN)) == ("Ann", [SKIN], b"Ann")


@pytest.mark.skipif(not shutil.which("zip"), reason="needs Info-ZIP's zip")
@pytest.mark.parametrize(("inside", "what"), [(".", "stick"), ("stick", "."), ("stick/PSP", ".")])
def test_zip_dash_r(tmp_path, inside, what):
    source, store = full_stick("Ann", 1, FolderStore(tmp_path / "stick")), MemoryStore()
    source.write(CRASH, b"{}")
    subprocess.run(["zip", "-qr", tmp_path / "out.zip", what], cwd=tmp_path / inside, check=True)
    plan = imported(store, (tmp_path / "out.zip").read_bytes())
    assert plan.left_out == ["CRASH.JSON: the game does not use it"]
    assert contents(store).keys() == FILES.keys()


@pytest.mark.parametrize(
    ("name", "path"),
    [
        ("evening/skin.toml", f"{SKINS_FOLDER}/evening/skin.toml"),
        ("Downloads/evening/Skin.toml", f"{SKINS_FOLDER}/evening/Skin.toml"),
        ("skin.toml", f"{SKINS_FOLDER}/Imported/skin.toml"),
        ("skins/evening/back.png", f"{SKINS_FOLDER}/evening/back.png"),
        ("Puzzles/mine.txt", f"{PUZZLES_FOLDER}/mine.txt"),
        ("PHOTO/a.png", f"{PHOTO_FOLDER}/a.png"),
        (PHOTO, PHOTO),
    ],
)
def test_a_part_of_a_stick_finds_its_place(name, path):
    store = MemoryStore()
    imported(store, zipped({name: photo()}))
    assert store.files("PSP") == [path]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le"])
def test_a_puzzle_needs_no_zipping(encoding):
    store = MemoryStore()
    for title in ("Title: Mine\r\n", "title: ../nul\n"):
        imported(store, f"\ufeff{title}rules: president\nyou: 4 A\rrival: K".encode(encoding))
    mine, untitled = store.files("PSP")
    assert mine == f"{PUZZLES_FOLDER}/Mine.txt"
    assert untitled.startswith(f"{PUZZLES_FOLDER}/Puzzle ")


LEFT_OUT = {
    "nested more than 8 levels": {f"{PUZZLES_FOLDER}{'/a' * 5}": b""},
    "longer than 160 bytes": {f"{PUZZLES_FOLDER}/{'x' * 160}": b""},
    "allows its name": {f"{PHOTO_FOLDER}/nul.png": photo()},
    "only in case": {SKIN.replace("evening", "EVENING"): b""},
    "cannot share a name": {f"{SKIN}/skin.toml": b""},
    "notes.txt: the game does not use it": {"notes.txt": b""},
    "table.psd: the game does not use it": {
        SKIN.replace("skin.toml", "table.psd"): bytes(40 << 20)
    },
    "not a PNG": {f"{PHOTO_FOLDER}/a.png": b"text"},
}


@pytest.mark.parametrize("cause", LEFT_OUT)
def test_an_odd_file_is_named_and_the_rest_comes(cause):
    store = MemoryStore()
    (line,) = imported(store, zipped(FILES | LEFT_OUT[cause])).left_out
    assert cause in line
    assert contents(store).keys() == FILES.keys()


def forged(**changes):
    return zipped(forge(stick_with("Earlier", "Ann"), **changes).contents)


def with_password():
    data = bytearray(zipped({SKIN: b""}))
    data[data.rindex(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


REFUSALS = {
    "is empty": lambda: b"",
    "not an exported stick": lambda: b"Dear diary",
    "cut short": lambda: zipped(FILES)[:-40],
    "nothing to import": lambda: zipped({"notes.txt": ""}),
    "larger than 32 MB": lambda: b"PK" + bytes(archive.LARGEST_ARCHIVE),
    "come to more than 32 MB": lambda: zipped({PHOTO: bytes(archive.LARGEST_UNPACKED + 1)}),
    "more than 2000 files": lambda: zipped({f"{PUZZLES_FOLDER}/{n}": "" for n in range(2100)}),
    "2000 files in it": lambda: b"PK\x01\x02" * (archive.MOST_ENTRIES + 1),
    "longer than 1024": lambda: zipped({"a/" * 600 + "a": ""}),
    "nested more than 16 levels": lambda: forged(body=b"[" * 100_000),
    r"\.\./x' leads outside": lambda: zipped(FILES | {f"{SKINS_FOLDER}/../x": ""}),
    r"'\.\./y' leads outside": lambda: zipped(FILES | {"..\\y": ""}),
    "'/x' leads outside": lambda: zipped(FILES | {"/x": ""}),
    "'C:x' leads outside": lambda: zipped(FILES | {"C:x": ""}),
    "holds 2 sticks": lambda: zipped({f"{top}/{at}": b"" for top in "ab" for at in FILES}),
    "holds 2 ZIP files": lambda: zipped({"a.zip": zipped(FILES), "b.zip": zipped(FILES)}),
    "usual way": lambda: zipped({SKIN: ""}, zipfile.ZIP_BZIP2),
    "password": with_password,
    "prefs: the pace is 9": lambda: forged(body=b'{"prefs": {"pace": 9}}'),
    "in the file is from a newer version": lambda: forged(version=VERSION + 1),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refused_file_changes_nothing_and_the_cause_is_named(cause):
    store = full_stick("Mine", 3)
    before = dict(store.contents)
    with pytest.raises(Refused, match=cause):
        imported(store, REFUSALS[cause]())
    assert store.contents == before


@pytest.mark.parametrize("top", ["", "Ann's saves/"])
def test_a_profiles_files_are_taken_without_their_folder(top):
    saves = {top + at.rpartition("/")[2]: data for at, data in FILES.items() if "SAVEDATA" in at}
    imported(store := MemoryStore(), zipped(saves))
    assert name_on(store) == "Ann"


def test_an_export_is_found_beside_a_letter():
    imported(store := MemoryStore(), zipped({"ann.zip": zipped(FILES), "read me.txt": b"Enjoy"}))
    assert name_on(store) == "Ann"
