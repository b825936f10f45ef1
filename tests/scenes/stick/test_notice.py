from deckhand.console.stick.folder import FolderStore
from deckhand.console.stick.store import DiskFull, MemoryStore
from deckhand.save.envelope import VERSION
from deckhand.scenes.scene import Scene
from deckhand.scenes.stick.notice import CORNER
from deckhand.ui import widgets
from tests.player import Player
from tests.save import sticks
from tests.save.sticks import FailingStore, forge, name_on, play, stick_with, switch_on


class Calm(Scene):
    name = "calm"

    def update(self):
        pass

    def draw(self):
        widgets.backdrop()

    def hints(self):
        return []


def saving(store, name="After"):
    player = Player(store=store, scene=Calm)
    play(player.app.saves, name)
    return player


def full_disk():
    store = stick_with("Before", store=FailingStore())
    store.error = DiskFull()
    return store


def test_the_warning_keeps_to_its_corner_and_goes_away(golden):
    idle = Player(scene=Calm).screen()
    player = saving(MemoryStore()).wait(22)
    assert (player.scene, player.app.saves.writing) == ("calm", True)
    golden(player, "stick-saving")
    shown, corner = player.screen(), (CORNER.x, 0, CORNER.right, CORNER.bottom)
    assert shown.tobytes() != idle.tobytes()
    shown.paste(idle.crop(corner), corner)
    assert shown.tobytes() == idle.tobytes()
    assert player.wait(200).screen().tobytes() == idle.tobytes()


def test_a_fault_is_explained_and_retried_from_the_pad(golden):
    store = full_disk()
    player = saving(store).until("dialog").wait(1)
    assert "The disk that holds" in player.state["text"]
    assert "snapshots" not in player.state["text"]
    golden(player, "stick-fault")
    player.choose("Retry").until("dialog", limit=30).wait(1)
    store.error = None
    player.choose("Retry").wait(60)
    assert (player.scene, name_on(store)) == ("calm", "After")


def test_a_fault_is_told_once_and_again_on_a_click():
    player = saving(full_disk()).until("dialog").wait(1).choose("Play on")
    player.app.ctx.save()
    assert player.wait(400).scene == "calm"
    assert player.click(CORNER.right - 10, 5).choose("Open the stick").scene == "stick"


def test_a_fault_waits_for_the_end_of_a_race():
    player = saving(full_disk())
    player.app.scene.realtime = True
    assert player.wait(200).scene == "calm"
    player.app.scene.realtime = False
    assert player.wait(1).scene == "dialog"


def test_damage_is_told_at_the_start(golden):
    store = stick_with("Earlier", "Latest")
    store.write(sticks.newest_path(store), b"")
    player = Player(store=store, scene=Calm).wait(200)
    assert "at most the latest save is lost" in player.state["text"]
    golden(player, "stick-damage")
    assert player.press("cross").wait(5).scene == "calm"


def test_a_second_copy_is_told_and_may_load_what_the_first_one_saved(tmp_path):
    first = switch_on(FolderStore(tmp_path))
    player = Player(store=FolderStore(tmp_path), scene=Calm).wait(1)
    assert "Another copy of Deckhand" in player.state["text"]
    player.choose("Play on")
    play(first, "First").close()
    player.until("dialog").wait(1).choose("Load the stick's save")
    assert (player.scene, player.app.prefs.name) == ("title", "First")
    player.app.saves.close()


def test_beside_a_newer_save_the_player_can_save_to_an_empty_profile():
    store = forge(stick_with("Future"), version=VERSION + 1)
    player = saving(store, "Past").wait(1)
    assert "newer version" in player.state["text"]
    player.choose("Save this one as Profile 2").wait(90)
    assert (player.scene, name_on(store)) == ("calm", "Past")
