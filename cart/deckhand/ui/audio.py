"""Decides what the four channels play: music on three, effects on the last."""

from collections.abc import Sequence

import pyxel

from deckhand.save.preferences import VOLUMES
from deckhand.ui import soundbank

MUSIC_CHANNELS = (0, 1, 2)
EFFECT_CHANNEL = 3
# At full volume. Together they leave room for every channel's loudest moment at once.
MUSIC_GAIN = 0.24
EFFECTS_GAIN = 0.36


class Audio:
    """Counts its own ticks, since with no audio device a channel never reaches its end."""

    def __init__(self) -> None:
        self.tune: str | None = None
        self._volumes = (VOLUMES[-1], VOLUMES[-1])
        self._effect_weight = 0
        self._effect_ticks = 0
        self._fanfare_ticks = 0

    def set_volumes(self, music: int, effects: int) -> None:
        if (music, effects) != self._volumes:
            self._volumes = (music, effects)
            self._apply_gains()

    def play(self, name: str, semitones: int = 0) -> None:
        """Sound an effect, unless a weightier one is still sounding."""
        effect = soundbank.effect(name)
        if self._volumes[1] == 0:
            return
        if effect.is_fanfare:
            self._fanfare_ticks = effect.ticks
            self._start(effect.voices, loop=False)
        elif self._effect_ticks == 0 or effect.weight >= self._effect_weight:
            self._effect_weight, self._effect_ticks = effect.weight, effect.ticks
            self._apply_gains()
            pyxel.channels[EFFECT_CHANNEL].detune = semitones * 100
            pyxel.play(EFFECT_CHANNEL, effect.voices[0])

    def music(self, name: str | None) -> None:
        """Loop a tune, or none. It waits for a fanfare to finish."""
        if name == self.tune:
            return
        voices = soundbank.tune(name) if name else ()
        self.tune = name
        if self._fanfare_ticks == 0:
            self._start(voices, loop=True)

    def update(self) -> None:
        self._effect_ticks = max(self._effect_ticks - 1, 0)
        if self._fanfare_ticks > 0:
            self._fanfare_ticks -= 1
            if self._fanfare_ticks == 0 and self.tune:
                self._start(soundbank.tune(self.tune), loop=True)

    def _start(self, voices: Sequence[pyxel.Sound], loop: bool) -> None:
        for channel in MUSIC_CHANNELS:
            pyxel.stop(channel)
        self._apply_gains()
        for channel, voice in zip(MUSIC_CHANNELS, voices, strict=False):
            pyxel.play(channel, voice, loop=loop)

    def _apply_gains(self) -> None:
        music, effects = map(_loudness, self._volumes)
        pyxel.channels[EFFECT_CHANNEL].gain = effects * EFFECTS_GAIN
        for channel in MUSIC_CHANNELS:
            pyxel.channels[channel].gain = (
                effects * EFFECTS_GAIN if self._fanfare_ticks else music * MUSIC_GAIN
            )


def _loudness(volume: int) -> float:
    """The ear hears ratios, so the low steps have to be closer together."""
    return float((volume / VOLUMES[-1]) ** 1.5)
