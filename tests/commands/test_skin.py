import tomllib

import pytest

from deckhand import cli
from deckhand.console.stick.folder import FolderStore
from deckhand.console.stick.store import SKINS_FOLDER, Full
from deckhand.manifest import RESOURCES


@pytest.fixture
def skin(tmp_path, capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            cli.main(["skin", *arguments, "--stick", str(tmp_path / "stick")])
        return ended.value.code, "".join(capsys.readouterr())

    return run


@pytest.fixture
def skins(tmp_path):
    return tmp_path / "stick" / SKINS_FOLDER


@pytest.mark.parametrize("name", ["Mine", 'Zoë\'s "best"', "../up", "a\\b", "CON", "classic", "🂡"])
def test_a_starter_is_a_good_skin_under_the_name_as_typed(skin, skins, name):
    assert skin("new", name)[0] == 0
    (folder,) = skins.iterdir()
    assert tomllib.loads((folder / "skin.toml").read_text("utf-8"))["name"] == name
    code, said = skin("check", name)
    assert code == 0
    assert f"{name}: faces, back, table, avatars, status" in said


def test_a_starter_can_copy_any_built_in_skin(skin, skins):
    skin("new", "mine", "--from", "neon")
    assert (skins / "mine/back.png").read_bytes() == (
        RESOURCES / "skins/neon/back.png"
    ).read_bytes()


def test_nothing_is_overwritten(skin, skins):
    skin("new", "mine")
    (skins / "mine/back.png").write_bytes(b"hours of work")
    for name in ("mine", "MINE"):
        code, said = skin("new", name)
        assert code == 1
        assert "is there already" in said
    assert (skins / "mine/back.png").read_bytes() == b"hours of work"


def test_a_full_disk_leaves_no_half_skin(skin, skins, monkeypatch):
    write = FolderStore.write

    def until_the_table(store, path, data):
        if path.endswith("table.png"):
            raise Full
        write(store, path, data)

    monkeypatch.setattr(FolderStore, "write", until_the_table)
    assert skin("new", "mine") == (1, "deckhand skin new: The memory stick is full.\n")
    assert not list(skins.iterdir())


def test_check_names_the_file_and_the_cause(skin, skins):
    skin("new", "good")
    skin("new", "bad")
    (skins / "bad/table.png").unlink()
    code, said = skin("check")
    assert code == 1
    assert "bad/table.png is missing" in said
    assert skin("check", "good")[0] == 0


@pytest.mark.parametrize("arguments", [["new", " "], ["new", "x" * 41], ["new"], ["check"], ["x"]])
def test_a_mistake_gets_one_line(skin, arguments):
    code, said = skin(*arguments)
    assert code != 0
    assert said.count("\n") == 1


def test_a_stick_that_is_a_file_gets_one_line(skin, tmp_path):
    (tmp_path / "stick").touch()
    code, said = skin("new", "mine")
    assert (code, said.count("\n")) == (1, 1)
