import pytest

from deckhand import cli
from deckhand.console.stick.folder import FolderStore
from deckhand.save.envelope import VERSION
from deckhand.save.slot import COPY_FILES
from tests.save.sticks import forge, name_on, path_of, stick_with, switch_on


@pytest.fixture
def deckhand(tmp_path, monkeypatch, capsys):
    """Runs the command in a folder with one stick, "ann"."""
    monkeypatch.chdir(tmp_path)
    stick_with("Ann", store=FolderStore("ann"))

    def run(line):
        with pytest.raises(SystemExit) as ended:
            cli.main(line.split())
        return ended.value.code, *capsys.readouterr()

    return run


def everything_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize(
    "line", ["stick check --stick ann", "stick --stick ann check", "--stick ann stick check"]
)
def test_check_says_what_a_stick_holds(deckhand, line):
    code, out, err = deckhand(line)
    assert (code, err) == (0, "")
    assert "7.9 MB free of 8 MB\nProfile 1: Ann, saved 2030-06-01 12:30" in out
    assert "Profile 2: empty" in out


def test_check_names_damage_changes_nothing_and_fails_once_no_save_opens(deckhand, tmp_path):
    for file, expected in zip(COPY_FILES, (0, 1), strict=True):
        FolderStore("ann").write(path_of(file), b"")
        before = everything_in(tmp_path)
        code, out, _ = deckhand("stick check --stick ann")
        assert code == expected
        assert f"{file} is damaged: it is empty" in out
        assert everything_in(tmp_path) == before


def test_check_fails_on_a_newer_save(deckhand):
    forge(FolderStore("ann"), version=VERSION + 1)
    code, out, _ = deckhand("stick check --stick ann")
    assert code == 1
    assert "newer version" in out


def test_export_then_import_moves_a_stick_and_says_how_to_undo_it(deckhand):
    stick_with("Bo", store=FolderStore("bo"))
    for _ in range(2):
        assert deckhand("stick export ann.zip --stick ann")[0] == 0
    code, out, _ = deckhand("stick import ann.zip --stick bo")
    assert (code, name_on(FolderStore("bo"))) == (0, "Ann")
    assert deckhand(f"stick import {out.split()[-1]} --stick bo")[0] == 0
    assert name_on(FolderStore("bo")) == "Bo"


def test_a_stick_in_play_can_be_exported_but_not_imported_to(deckhand):
    game = switch_on(FolderStore("ann"))
    assert deckhand("stick export ann.zip --stick ann")[0] == 0
    code, _, err = deckhand("stick import ann.zip --stick ann")
    assert code == 1
    assert "Another copy of Deckhand" in err
    game.close()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("stick", "required"),
        ("stick format", "invalid choice"),
        ("stick export", "FILE"),
        ("stick check --stick nowhere", "There is no memory stick at"),
        ("stick export out.zip --stick .", "There is no save"),
        ("stick export diary.txt --stick ann", "is not an exported stick"),
        ("stick export ann --stick ann", "is not an exported stick"),
        ("stick export no/out.zip --stick ann", "There is no folder"),
        ("stick import missing.zip --stick new", "missing.zip: No such file"),
        ("stick import diary.txt --stick diary.txt", "a memory stick is a folder"),
        ("stick import ann --stick new", "ann: Is a directory"),
        ("stick import diary.txt --stick new", "not an exported stick. Nothing was changed"),
    ],
)
def test_bad_input_gets_one_line_and_changes_nothing(deckhand, tmp_path, line, cause):
    (tmp_path / "diary.txt").write_text("Dear diary")
    before = everything_in(tmp_path)
    code, _, err = deckhand(line)
    assert code != 0
    assert cause in err
    assert err.count("\n") == 1
    assert everything_in(tmp_path) == before
