import math
import re
import tomllib
import wave
from array import array

import pytest
import pyxel

from deckhand.manifest import ROOT
from deckhand.ui import audio, soundbank

SHEETS = {
    path.stem: tomllib.loads(path.read_text(encoding="utf-8"))
    for path in sorted((soundbank.FOLDER / "music").glob("*.toml"))
}
SECTIONS = tomllib.loads((soundbank.FOLDER / "effects.toml").read_text(encoding="utf-8"))
EFFECTS = [name for section in SECTIONS.values() for name in section]
PORTS = ("shingle", "market", "cutlass", "cinder", "locks", "frost", "lantern", "beacon", "crown")
TOUR_TUNES = (*(f"port-{port}" for port in PORTS), "tour", "homecoming")
SAVED_GAIN = 0.125  # Sound.save renders at Pyxel's default, whatever the channel's gain is

pytestmark = pytest.mark.usefixtures("window")


def seconds(mml):
    sound = pyxel.Sound()
    sound.mml(mml)
    return round(sound.total_sec(), 3)


def samples(sound, folder, length):
    sound.save(str(folder / "sound.wav"), min(length, sound.total_sec()))
    with wave.open(str(folder / "sound.wav")) as file:
        return array("h", file.readframes(file.getnframes()))


def peak(sound, folder):
    """Of its first second, from 0 to 1, at a gain of 1."""
    return max(map(abs, samples(sound, folder, 1))) / 2**15 / SAVED_GAIN


def decibels(name, folder):
    """The mean power of a tune's first eight seconds."""
    voices = [samples(voice, folder, 8)[::7] for voice in soundbank.tune(name)]
    return 10 * math.log10(sum(math.hypot(*voice) ** 2 / len(voice) for voice in voices))


@pytest.mark.parametrize("name", SHEETS)
def test_every_bar_of_a_tune_is_as_long_as_every_other(name):
    parts = SHEETS[name]["parts"].values()
    assert len({seconds(bar) for part in parts for bars in part.values() for bar in bars}) == 1
    assert len({len(bars) for part in parts for bars in part.values()}) == 1


@pytest.mark.parametrize("name", SHEETS)
def test_a_tune_loops_in_step_and_leaves_a_channel_for_effects(name):
    voices = soundbank.tune(name)
    assert len(voices) <= len(audio.MUSIC_CHANNELS)
    assert len({voice.total_sec() for voice in voices}) == 1
    assert {"A", "B"} <= set(SHEETS[name]["form"])


@pytest.mark.parametrize("name", TOUR_TUNES)
def test_a_tune_of_the_tour_has_sixteen_different_bars_of_melody(name):
    assert len({bar for part in SHEETS[name]["parts"].values() for bar in part["melody"]}) >= 16


def test_each_tune_of_the_tour_has_its_own_tempo_and_voice():
    sheets = [SHEETS[name] for name in TOUR_TUNES]
    assert len({sheet["tempo"] for sheet in sheets}) == len(sheets)
    assert len({sheet["instruments"]["melody"] for sheet in sheets}) == len(sheets)


def test_every_tune_is_about_as_loud_as_the_title(tmp_path):
    levels = {name: decibels(name, tmp_path) for name in SHEETS}
    assert not [name for name, level in levels.items() if abs(level - levels["title"]) > 3]


@pytest.mark.parametrize("name", SECTIONS["fanfares"])
def test_the_voices_of_a_fanfare_end_together(name):
    assert len({voice.total_sec() for voice in soundbank.effect(name).voices}) == 1


def test_nothing_is_silent_and_the_loudest_sounds_together_do_not_clip(tmp_path):
    tunes, fanfares, effects = [], [], []
    for name in SHEETS:
        tunes.append([peak(voice, tmp_path) for voice in soundbank.tune(name)])
    for effect in map(soundbank.effect, EFFECTS):
        peaks = [peak(voice, tmp_path) for voice in effect.voices]
        (fanfares if effect.is_fanfare else effects).append(peaks)
    assert min(map(min, tunes + fanfares + effects)) > 0.05
    over_them = max(map(sum, effects)) * audio.EFFECTS_GAIN
    assert max(map(sum, tunes)) * audio.MUSIC_GAIN + over_them < 1
    assert max(map(sum, fanfares)) * audio.EFFECTS_GAIN + over_them < 1


def test_every_sound_that_the_cart_names_exists():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "cart").rglob("*.py"))
    effects = set(re.findall(r'audio\.play\("(\w+)"', source))
    tunes = set(re.findall(r'audio\.music\("(\w+)"', source))
    assert effects and effects <= set(EFFECTS)
    assert tunes and tunes <= set(SHEETS)
