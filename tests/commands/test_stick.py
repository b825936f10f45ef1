import pytest

from deckhand import cli
from deckhand.console.stick.folder import FolderStore
from deckhand.save import journal
from deckhand.save.envelope import VERSION
from deckhand.save.slot import COPY_FILES
from tests.save import transfers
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


def names_on(folder):
    return transfers.names_on(FolderStore(folder))


@pytest.fixture
def friend(deckhand):
    """Bo's stick, and Ann's export."""
    stick_with("Bo", store=FolderStore("bo"))
    for _ in range(2):
        assert deckhand("stick export ann.zip --stick ann")[0] == 0


def test_a_friends_profile_takes_an_empty_slot_and_undo_takes_it_back(deckhand, friend):
    code, out, _ = deckhand("stick import ann.zip --stick bo")
    assert (code, names_on("bo"), name_on(FolderStore("bo"))) == (0, ["Bo", "Ann", None], "Ann")
    assert out.startswith("Profile 2 gets Ann, saved 2030-06-01 12:30 (No games yet)\n")
    code, out, _ = deckhand("stick undo --stick bo")
    assert (code, names_on("bo"), name_on(FolderStore("bo"))) == (0, ["Bo", None, None], "Bo")
    assert "Profile 2: Ann goes" in out
    assert deckhand("stick undo --stick bo")[2].endswith("There is no import to undo.\n")


def test_what_replace_replaces_is_named_and_can_be_imported_back(deckhand, friend):
    code, out, _ = deckhand("stick import ann.zip --replace --stick bo")
    assert (code, names_on("bo")) == (0, ["Ann", None, None])
    assert "in place of Bo, saved 2030-06-01 12:30" in out
    assert deckhand(f"stick import {out.split()[-1]} --stick bo")[0] == 0
    assert names_on("bo") == ["Bo", None, None]


def test_a_damaged_save_is_not_said_to_come_back_by_import(deckhand, friend):
    for file in COPY_FILES:
        FolderStore("bo").write(path_of(file), b"scribble")
    code, out, _ = deckhand("stick import ann.zip --replace --stick bo")
    assert (code, "in place of a damaged save" in out) == (0, True)
    assert out.endswith("`deckhand stick undo` takes this import back\n")


@pytest.mark.parametrize("name", ["Ann", "Player"])
def test_a_script_that_restores_a_backup_plays_it_every_time(deckhand, name):
    backup = switch_on(stick_with(name, store=FolderStore("ann")), keep=False).profile
    deckhand("stick export backup.zip --stick ann")
    for pace in (1, 2, 4, 5):
        game = switch_on(FolderStore("ann"))
        game.profile.prefs.pace = pace
        game.close()
        assert deckhand("stick import backup.zip --stick ann")[0] == 0
        assert switch_on(FolderStore("ann"), keep=False).profile == backup
    assert names_on("ann") == (["Ann", None, None] if name == "Ann" else [name] * 3)


def test_add_never_replaces_and_a_dry_run_changes_nothing(deckhand, friend, tmp_path):
    for slot in (1, 2):
        stick_with("Cy", store=FolderStore("bo"), slot=slot)
    before = everything_in(tmp_path)
    code, _, err = deckhand("stick import ann.zip --add --stick bo")
    assert (code, "no slot is empty" in err) == (1, True)
    assert "in place of Bo" in deckhand("stick import ann.zip --dry-run --stick bo")[1]
    assert "Profile 1 gets Ann" in deckhand("stick import ann.zip --dry-run --stick new")[1]
    assert everything_in(tmp_path) == before


def test_undo_needs_force_to_lose_progress_and_keeps_it_even_then(deckhand, friend):
    deckhand("stick import ann.zip --stick bo")
    stick_with("Played", store=FolderStore("bo"), slot=1)
    code, _, err = deckhand("stick undo --stick bo")
    assert (code, "Played's progress" in err) == (1, True)
    assert "Played's progress" in deckhand("stick undo --dry-run --stick bo")[1]
    assert names_on("bo") == ["Bo", "Played", None]
    code, out, _ = deckhand("stick undo --force --stick bo")
    assert (code, names_on("bo")) == (0, ["Bo", None, None])
    deckhand(f"stick import {out.split()[-1]} --stick bo")
    assert names_on("bo") == ["Bo", "Played", None]


def test_undo_after_a_power_cut_takes_back_only_the_import_that_was_cut(deckhand, friend):
    for flag in ("--add", "--replace"):
        deckhand(f"stick import ann.zip {flag} --stick bo")
    FolderStore("bo").write(journal.MARKER_FILE, b"KEPT/0002-before-import.zip")
    assert "Profile 1: Bo" in deckhand("stick check --stick bo")[1]
    assert "cut short is undone" in deckhand("stick undo --stick bo")[1]
    assert names_on("bo") == ["Bo", "Ann", None]


def test_export_touches_no_file_but_its_own(deckhand, tmp_path):
    (tmp_path / "a.zip.part").write_bytes(b"half a download")
    before = everything_in(tmp_path)
    assert deckhand("stick export a.zip --stick ann")[0] == 0
    after = everything_in(tmp_path)
    assert after.pop(tmp_path / "a.zip")
    assert after == before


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
        ("stick undo --stick ann", "There is no import to undo"),
        ("stick import a.zip --add --replace", "not allowed with"),
        ("stick import missing.zip --stick new", "missing.zip: No such file"),
        ("stick import diary.txt --stick diary.txt", "a memory stick is a folder"),
        ("stick import ann --stick new", "ann: Is a directory"),
        ("stick import diary.txt --stick new", "not an exported stick. Nothing was changed"),
    ],
)
def test_bad_input_gets_one_line_and_changes_nothing(deckhand, tmp_path, line, cause):
    (tmp_path / "diary.txt").write_text("Dear diary", encoding="utf-8")
    before = everything_in(tmp_path)
    code, _, err = deckhand(line)
    assert code != 0
    assert cause in err
    assert err.count("\n") == 1
    assert everything_in(tmp_path) == before
