import json
import zlib
from binascii import b2a_base64
from itertools import islice
from random import Random

import pytest

from deckhand.console.frame import DEVICES, Frame
from deckhand.console.pad import Button, PadState
from deckhand.console.pointer import PointerState
from deckhand.console.recording import Recording, play_back


def restless():
    """A hand that never lets go of the nub."""
    chance, x, y = Random(1), 128, 128
    while True:
        x, y = (min(255, max(0, axis + chance.randint(-6, 6))) for axis in (x, y))
        yield Frame({"gamepad1": PadState(Button.CROSS * (chance.random() < 0.02), x, y)})


def anything(chance):
    def pad():
        return PadState(chance.getrandbits(16), chance.randrange(256), chance.randrange(256))

    def flag():
        return chance.random() < 0.5

    x, y = (chance.randint(-9999, 9999) for _ in "xy")
    return Frame(
        {device: pad() for device in chance.sample(DEVICES, chance.randrange(4))},
        PointerState(x, y, flag(), chance.randint(-2, 2), flag(), chance.randrange(9)),
        *("Zoë\b" * flag(), ("Z",) * flag(), flag(), ("card 3",) * flag(), flag(), flag()),
        pasted='"\n\ud83d' * flag(),
    )


def recorded(frames, **options):
    recording = Recording(**options)
    for frame in frames:
        recording.add(frame)
    return recording


def played(lines):
    return [run.frame for run in play_back(lines) for _ in range(run.repeats)]


@pytest.mark.parametrize("count", [0, 1, 1500])
def test_every_part_of_every_frame_comes_back(count):
    chance = Random(count)
    frames = [each for _ in range(count) for each in [anything(chance)] * chance.choice((1, 200))]
    assert played(recorded(frames).lines()) == frames


def test_a_moving_nub_takes_under_two_bytes_a_frame():
    frames = list(islice(restless(), 10_000))
    lines = recorded(frames).lines()
    assert sum(map(len, lines)) < 2 * len(frames)
    assert played(lines) == frames


def test_a_full_recording_keeps_its_start_and_only_counts_the_rest():
    frames = list(islice(restless(), 12_000))
    early, late = (recorded(frames[:count], room=4000) for count in (6000, 12_000))
    assert early.lines() == late.lines()
    assert played(late.lines()) == frames[: late.frames]
    assert late.frames + late.missed == 12_000


def test_a_frame_too_large_to_read_back_ends_the_recording():
    recording = recorded([Frame({}), Frame({}, pasted="a" * 10**6), Frame({})])
    assert (played(recording.lines()), recording.missed) == ([Frame({})], 2)


def test_a_pointer_that_an_early_release_put_far_away_is_out_of_sight():
    line = json.dumps([[[{}, [2**31, 2**31, False], "", [], False], 2]])
    assert played([line]) == [Frame({})] * 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b2a_base64(zlib.compress(bytes(10**7))).decode(), "unpacks to more than"),
        (Recording().lines()[0][:-8], "cut short"),
        (json.dumps([[[{}, [], "", [], False], 10**12]]), "100000000 frames"),
        (json.dumps([[[{"wheel": [0]}, [], "", [], False], 1]]), "device"),
        (json.dumps([[[{"touch": [0, 999, 0]}, [], "", [], False], 1]]), "out of range"),
    ],
    ids=["bomb", "cut", "endless", "device", "axis"],
)
def test_what_no_recording_holds_is_refused(line, cause):
    with pytest.raises(ValueError, match=cause):
        played([line])
