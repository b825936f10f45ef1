import pytest

from deckhand.ui import audio as module
from deckhand.ui import soundbank
from deckhand.ui.audio import EFFECT_CHANNEL, MUSIC_CHANNELS, Audio


@pytest.fixture
def channels(window, monkeypatch):
    """What each channel was last told to play."""
    playing = {}
    monkeypatch.setattr(module.pyxel, "play", lambda at, sound, **_: playing.update({at: sound}))
    monkeypatch.setattr(module.pyxel, "stop", lambda at: playing.pop(at, None))
    return playing


def on_music_channels(channels):
    return tuple(channels[channel] for channel in MUSIC_CHANNELS if channel in channels)


def sit_out(audio, effect):
    for _ in range(soundbank.effect(effect).ticks):
        audio.update()


def test_a_click_waits_for_a_weightier_effect_to_end(channels):
    audio = Audio()
    audio.play("cut")
    audio.play("cursor")
    assert channels[EFFECT_CHANNEL] is soundbank.effect("cut").voices[0]
    sit_out(audio, "cut")
    audio.play("cursor")
    assert channels[EFFECT_CHANNEL] is soundbank.effect("cursor").voices[0]


def test_a_fanfare_is_cut_off_by_nothing_and_the_tune_comes_back_after_it(channels):
    audio = Audio()
    audio.music("president")
    audio.play("coronation")
    audio.play("cursor")
    audio.music("party")
    assert on_music_channels(channels) == soundbank.effect("coronation").voices
    sit_out(audio, "coronation")
    assert on_music_channels(channels) == soundbank.tune("party")


def test_a_tune_already_playing_is_not_started_again(channels):
    audio = Audio()
    audio.music("title")
    channels.clear()
    audio.music("title")
    assert not channels


def test_no_tune_stops_the_music(channels):
    audio = Audio()
    audio.music("title")
    audio.music(None)
    assert not channels


def test_a_run_is_pitched_up_and_the_next_effect_is_not(window):
    audio = Audio()
    audio.play("lay", semitones=4)
    assert module.pyxel.channels[EFFECT_CHANNEL].detune == 400
    audio.play("stumble")
    assert module.pyxel.channels[EFFECT_CHANNEL].detune == 0


def test_a_fanfare_follows_the_effects_volume(channels):
    audio = Audio()
    audio.set_volumes(music=0, effects=5)
    audio.music("onetwo")
    assert module.pyxel.channels[0].gain == 0
    audio.play("win")
    assert module.pyxel.channels[0].gain > 0
    sit_out(audio, "win")
    assert module.pyxel.channels[0].gain == 0


def test_with_effects_off_a_fanfare_leaves_the_music_alone(channels):
    audio = Audio()
    audio.set_volumes(music=5, effects=0)
    audio.music("ship")
    audio.play("win")
    assert on_music_channels(channels) == soundbank.tune("ship")


def test_an_unknown_name_is_an_error(window):
    with pytest.raises(KeyError, match="kazoo"):
        Audio().play("kazoo")
    with pytest.raises(KeyError, match="polka"):
        Audio().music("polka")
