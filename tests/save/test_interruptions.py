"""Whenever a write is cut short, the stick holds the state before it or the state after."""

import os
import random
import subprocess
import sys
import time
from itertools import count

import pytest

from deckhand import codec
from deckhand.console.stick.folder import FolderStore
from deckhand.console.stick.store import PHOTO_FOLDER, Ejected, InUse, MemoryStore
from deckhand.manifest import ROOT
from deckhand.save import envelope
from deckhand.save.profile import Profile
from tests.save import sticks
from tests.save.sticks import MortalStore, PowerCut, photo, play, settle, stick_with, switch_on
from tests.scenes.president.seated import Seated


def profile_of(name):
    return play(switch_on(MemoryStore()), name).profile if name else Profile()


def after_every_cut(store, action):
    """The stick as it is left by a power cut at each change that `action` makes to it."""
    for changes in count(1):
        mortal = MortalStore(store.contents, changes)
        try:
            action(mortal)
        except PowerCut:
            yield MemoryStore(mortal.contents)
        else:
            return


def save_after(store):
    settle(play(switch_on(store), "After"), 80)


@pytest.mark.parametrize("history", [(), ("Before",), ("Old", "Before"), ("A", "B", "Before")])
def test_power_cut_at_every_write_step(history):
    states = [profile_of("Before" if history else None), profile_of("After")]
    outcomes = []
    for store in after_every_cut(stick_with(*history) if history else MemoryStore(), save_after):
        saves = switch_on(store)
        outcomes.append(states.index(saves.profile))
        assert (saves.report, saves.fault) == (None, None)
        play(saves, "Later").close()
        assert switch_on(store).profile == profile_of("Later")
    assert len(outcomes) > 10
    assert outcomes == sorted(outcomes)
    assert set(outcomes) == {0, 1}


def test_power_cut_at_every_step_of_a_repair():
    damaged = stick_with("Before", "Lost")
    path = sticks.newest_path(damaged)
    damaged.write(path, b"scribble")
    for store in after_every_cut(damaged, save_after):
        assert switch_on(store).profile in (profile_of("Before"), profile_of("After"))
        assert b"scribble" in store.contents.values()


def test_power_cut_at_every_step_of_a_snapshot():
    def snap(store):
        saves = switch_on(store)
        saves.add_photo(photo())
        settle(saves)

    cut = after_every_cut(stick_with("Ann"), snap)
    albums = {tuple(map(store.read, store.files(PHOTO_FOLDER))) for store in cut}
    assert albums == {(), (photo(),)}


def test_power_cut_at_every_step_of_deleting_never_brings_back_an_older_save():
    cut = after_every_cut(stick_with("Old", "Ann"), lambda store: switch_on(store).delete(0))
    outcomes = {(saves.profile.prefs.name, bool(saves.report)) for saves in map(switch_on, cut)}
    assert outcomes == {("Ann", False), ("Ann", True), ("Player", False)}


@pytest.mark.parametrize("history", [(), ("Old", "Before")])
def test_eject_at_every_frame_of_a_save(history):
    before = stick_with(*history) if history else MemoryStore()
    states = [profile_of("Before" if history else None), profile_of("After")]
    outcomes = []
    for frames in count():
        store = MemoryStore(before.contents)
        saves = settle(play(switch_on(store), "After"), frames)
        if not saves.writing:
            break
        saves.eject()
        left = dict(store.contents)
        settle(saves, 70)
        assert isinstance(saves.fault, Ejected)
        assert store.contents == left
        elsewhere = switch_on(MemoryStore(left))
        assert elsewhere.report is None
        outcomes.append(states.index(elsewhere.profile))

        saves.insert()
        assert (settle(saves).fault, saves.report) == (None, None)
        assert switch_on(store).profile == states[1]
    assert len(outcomes) > 10
    assert outcomes == sorted(outcomes)


def test_eject_at_every_frame_of_a_snapshot_leaves_exactly_one():
    for frames in range(16):
        saves = switch_on(MemoryStore())
        saves.add_photo(photo())
        settle(saves, frames).eject()
        settle(saves, 2).insert()
        store = settle(saves).stick.store
        assert list(map(store.read, store.files(PHOTO_FOLDER))) == [photo()]


@pytest.mark.parametrize("game", ["president", "party"])
def test_every_save_of_a_game_played_through_the_pad_opens(game):
    saved = []

    class Watched(MemoryStore):
        def rename(self, path, new_path):
            super().rename(path, new_path)
            if new_path.endswith(".SAV"):
                saved.append(envelope.unseal(self.read(new_path)).body)

    player = Seated(game, store=Watched())
    if player.scene == "dialog":
        player.press("circle")
    player.play_out("easy").wait(90)
    matches = [next(iter(codec.decode(Profile, body).matches.values())) for body in saved]
    assert len(matches) > 10
    assert (matches[0].games_played, matches[-1].games_played) == (0, 1)


SAVE_FOR_EVER = """
import sys
from deckhand.console.stick.folder import FolderStore
from tests.save.sticks import play, switch_on

saves = switch_on(FolderStore(sys.argv[1]))
for number in range(int(sys.argv[2]), 10**9):
    play(saves, str(number)).flush()
    print(saves.fault or saves.report or number, flush=True)
"""


def test_processes_killed_at_random_leave_a_whole_save_and_no_lock(tmp_path):
    dice, last = random.Random(5), 0
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT / "cart"), str(ROOT)])}
    for _ in range(12):
        command = [sys.executable, "-c", SAVE_FOR_EVER, str(tmp_path), str(last + 1)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as child:
            try:
                said = [child.stdout.readline()]
                with pytest.raises(InUse):
                    FolderStore(tmp_path).lock()
                time.sleep(dice.uniform(0, 0.04))
            finally:
                child.kill()
            confirmed = int((said + child.stdout.read().split())[-1])

        saves = switch_on(FolderStore(tmp_path))
        last = int(saves.profile.prefs.name)
        assert last in (confirmed, confirmed + 1)
        assert saves.profile == profile_of(str(last))
        assert (saves.report, saves.fault) == (None, None)
        saves.close()
