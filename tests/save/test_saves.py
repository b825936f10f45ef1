import io
from datetime import timedelta

import pytest
from PIL import Image
from ps3iso.sfo import SfoFile

from deckhand.console.stick.device import BLOCK, CAPACITY
from deckhand.console.stick.store import PHOTO_FOLDER, SKINS_FOLDER, Full, MemoryStore
from deckhand.onetwo.ladder import RIVALS
from deckhand.save import album, envelope
from deckhand.save.bookmark import BOOKMARK_FILE
from deckhand.save.profile import Profile
from deckhand.save.saves import Saves
from tests.save import sticks
from tests.save.sticks import NOW, name_on, path_of, photo, play, settle, stick_with, switch_on


class LoggedStore(MemoryStore):
    def __init__(self, contents=None):
        super().__init__(contents)
        self.log = []

    def write(self, path, data):
        self.log.append(len(data))
        super().write(path, data)

    def append(self, path, data):
        self.log.append(len(data))
        super().append(path, data)

    def flush(self, path):
        self.log.append("flush")

    def rename(self, path, new_path):
        self.log.append("rename")
        super().rename(path, new_path)


def sequence(store):
    return envelope.unseal(store.read(sticks.newest_path(store))).sequence


def test_the_folder_is_laid_out_as_on_the_hardware():
    store = stick_with('Zoë "Z"')
    folder = "PSP/SAVEDATA/DECK0000100"
    files = ["DATA0.SAV", "DATA1.SAV", "ICON0.PNG", "PARAM.SFO"]
    assert store.files("PSP/SAVEDATA") == [f"{folder}/{file}" for file in files]
    assert Image.open(io.BytesIO(store.read(f"{folder}/ICON0.PNG"))).size == (144, 80)
    label = SfoFile.parse(io.BytesIO(store.read(f"{folder}/PARAM.SFO"))).parameters
    assert (label.TITLE, label.SAVEDATA_TITLE) == ("Deckhand", 'Zoë "Z"')
    assert label.SAVEDATA_DIRECTORY == "DECK0000100"


def test_switching_on_and_off_without_playing_writes_nothing():
    store = MemoryStore()
    settle(switch_on(store)).close()
    assert store.contents == {}


def test_a_frame_does_at_most_one_thing_to_the_store_and_writes_at_most_a_block():
    store = LoggedStore()
    saves, frames = play(switch_on(store), "Ann"), []
    assert store.log == []
    while saves.writing:
        saves.update()
        frames.append(store.log)
        store.log = []
    steps = [step for frame in frames for step in frame]
    assert max(map(len, frames)) == 1
    assert max(step for step in steps if isinstance(step, int)) == BLOCK
    assert all(steps[at - 1] == "flush" for at, step in enumerate(steps) if step == "rename")


def test_a_burst_of_moves_is_saved_a_few_times_and_ends_on_the_last():
    store = stick_with("Ann")
    saves, before = switch_on(store), sequence(store)
    for move in range(120):
        play(saves, str(move)).update()
    settle(saves)
    assert name_on(store) == "119"
    assert sequence(store) - before <= 5


def test_each_save_is_the_profile_of_one_moment():
    store = MemoryStore()
    saves = switch_on(store)
    for move in range(150):
        play(saves, str(move)).update()
        profile = switch_on(store, keep=False).profile
        assert all(word.split()[0] == profile.prefs.name for word in profile.seen)


def test_saving_what_is_already_there_writes_nothing():
    store = LoggedStore(stick_with("Ann").contents)
    settle(play(switch_on(store), "Ann"))
    assert store.log == []


def test_closing_writes_even_what_nobody_asked_to_save():
    store = stick_with("Ann")
    saves = switch_on(store)
    saves.profile.prefs.name = "Bo"
    saves.close()
    assert name_on(store) == "Bo"


def test_the_work_and_the_size_of_a_save_do_not_grow_with_the_number_of_saves():
    def one_more(store):
        logged = LoggedStore(store.contents)
        settle(play(switch_on(logged), "Ann"))
        return len(logged.log), logged.files("")

    assert one_more(stick_with(*"abc")) == one_more(stick_with(*"abc" * 30))


def test_the_sequence_decides_which_copy_is_newest_and_not_the_clock():
    store = stick_with("Earlier")
    play(Saves(store, lambda: NOW - timedelta(days=400)), "Later").close()
    assert name_on(store) == "Later"


def test_a_race_left_midway_is_one_loss():
    store = MemoryStore()
    saves = switch_on(store)
    saves.profile.ladder.begin(RIVALS[0])
    saves.save()
    settle(saves)
    for _ in range(2):
        saves = switch_on(store)
        assert (saves.profile.ladder.total.losses, saves.profile.ladder.racing) == (1, None)
        saves.close()


def test_three_profiles_are_apart_and_the_last_used_opens():
    store = MemoryStore()
    for slot, name in enumerate(["Ann", "Bo", "Cy"]):
        stick_with(name, store=store, slot=slot)
    saves = switch_on(store)
    assert (saves.slot_number, saves.profile.prefs.name) == (2, "Cy")
    saves.switch_to(1)
    saves.close()
    assert name_on(store) == "Bo"


@pytest.mark.parametrize("mark", [b"2", b"2\r\n", b"\xef\xbb\xbf 2 \n\n"])
def test_a_bookmark_may_have_been_through_an_editor(mark):
    store = stick_with("Ann", store=stick_with("Bo", slot=1))
    store.write(BOOKMARK_FILE, mark)
    saves = switch_on(store)
    assert (saves.profile.prefs.name, saves.report) == ("Bo", None)


def test_without_a_bookmark_the_profile_with_the_latest_date_opens():
    store = stick_with("Ann")
    saves = Saves(store, lambda: NOW + timedelta(days=1))
    saves.switch_to(1)
    play(saves, "Bo").close()
    store.delete(BOOKMARK_FILE)
    assert name_on(store) == "Bo"


@pytest.mark.parametrize("frames", [0, 8, 12])
def test_deleting_the_profile_in_play_leaves_it_deleted_even_during_a_save(frames):
    store = stick_with("Ann")
    saves = settle(play(switch_on(store), "Bo"), frames)
    saves.delete(0)
    settle(saves).close()
    assert saves.profile == Profile()
    assert store.files("PSP/SAVEDATA") == []


def test_deleting_another_profile_does_not_drop_the_save_in_progress():
    store = stick_with("Ann", store=stick_with("Other", slot=1))
    saves = settle(play(switch_on(store), "Bo"), 9)
    saves.delete(1)
    settle(saves)
    assert name_on(store) == "Bo"
    assert path_of("DATA0.SAV", slot=1) not in store.contents


def test_snapshots_of_the_same_second_never_overwrite_each_other_or_an_earlier_one():
    earlier = f"{PHOTO_FOLDER}/20300601-123000.PNG"
    store = MemoryStore({earlier: photo(1)})
    saves = switch_on(store)
    names = [saves.add_photo(photo(colour)) for colour in (2, 3)]
    settle(saves)
    names.append(saves.add_photo(photo(4)))
    saves.close()
    assert [store.read(path) for path in store.files(PHOTO_FOLDER)] == [*map(photo, (1, 2, 3, 4))]
    assert [store.read(f"{PHOTO_FOLDER}/{name}") for name in names] == [*map(photo, (2, 3, 4))]


def test_a_snapshot_taken_with_the_stick_out_finds_a_free_name_later():
    earlier = f"{PHOTO_FOLDER}/20300601-123000.png"
    store = MemoryStore({earlier: photo(1)})
    saves = switch_on(store)
    saves.eject()
    saves.add_photo(photo(2))
    saves.insert()
    saves.close()
    assert [store.read(path) for path in store.files(PHOTO_FOLDER)] == [photo(1), photo(2)]


def test_snapshots_stop_short_of_a_full_stick_so_that_saves_go_on():
    store = MemoryStore({f"{SKINS_FOLDER}/big": bytes(CAPACITY - album.ROOM_FOR_SAVES)})
    saves = switch_on(store)
    saves.add_photo(photo())
    settle(play(settle(saves), "Ann"))
    assert isinstance(saves.fault, Full)
    assert (name_on(store), store.files(PHOTO_FOLDER)) == ("Ann", [])


def test_only_so_many_snapshots_wait_for_the_stick():
    saves = switch_on(MemoryStore())
    saves.eject()
    names = [saves.add_photo(b"png") for _ in range(album.MOST_WAITING + 1)]
    assert names.index(None) == album.MOST_WAITING
