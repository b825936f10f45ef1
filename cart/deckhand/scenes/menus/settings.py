"""The rows of the preferences menu: each field's label, values and explanation."""

from collections.abc import Mapping
from typing import NamedTuple

from deckhand.manifest import FPS
from deckhand.save.preferences import PACES, SWEEP_PAUSES, VOLUMES


class Setting(NamedTuple):
    field: str  # of Preferences
    label: str
    values: Mapping[int, str]  # each, in order, with the words for it
    note: str

    def stepped(self, value: int, step: int, wrap: bool) -> int:
        """The next value that way. A saved one may lie between two of those on offer."""
        values = list(self.values)[::step]
        beyond = [each for each in values if (each - value) * step > 0]
        return beyond[0] if beyond else values[0 if wrap or len(values) == 2 else -1]

    def words(self, value: int) -> str:
        return self.values[min(self.values, key=lambda each: abs(each - value))]


_SWITCH: Mapping[int, str] = {False: "Off", True: "On"}
_VOLUME = {volume: str(volume or "Off") for volume in VOLUMES}

SETTINGS = (
    Setting(
        "pace",
        "Pace",
        dict(zip(PACES, ("Leisurely", "Easy", "Steady", "Brisk", "Breakneck"), strict=True)),
        "How fast the others play. The nub hurries them at any pace.",
    ),
    Setting(
        "sweep_pause",
        "Pause before sweep",
        {ticks: f"{ticks / FPS:g} s" if ticks else "None" for ticks in SWEEP_PAUSES[::15]},
        "How long a round's last cards stay on the table.",
    ),
    Setting(
        "quick_play",
        "Quick play",
        _SWITCH,
        "One press plays, down passes, and a forced pass needs none.",
    ),
    Setting("auto_pass", "Pass automatically", _SWITCH, "Passes for you when you have no play."),
    Setting(
        "dim_unplayable",
        "Dim unplayable cards",
        _SWITCH,
        "Greys out the cards that cannot answer the table.",
    ),
    Setting(
        "sort_descending",
        "Sort hand",
        {False: "Low to high", True: "High to low"},
        "Which end of your hand has the strong cards.",
    ),
    Setting(
        "sort_by_suit",
        "Group hand",
        {False: "By rank", True: "By suit"},
        "By suit only where the rules have runs.",
    ),
    Setting(
        "show_counts",
        "Count trumps and 2s",
        _SWITCH,
        "Keeps track of how many have been played this game.",
    ),
    Setting("polite", "Polite wording", _SWITCH, "Titles and penalties fit for any company."),
    Setting("music_volume", "Music volume", _VOLUME, "The tunes. You hear it as you change it."),
    Setting("effects_volume", "Effects volume", _VOLUME, "Cards, buttons and fanfares."),
    Setting("shake", "Screen shake", _SWITCH, "A jolt at the big moments, such as a cut."),
    Setting("flashing", "Flashing", _SWITCH, "Turn this off if flashes of light trouble you."),
    Setting(
        "shell",
        "Show",
        {False: "Screen only", True: "Handheld"},
        "The whole handheld, or just its screen, larger.",
    ),
    Setting("fullscreen", "Full screen", _SWITCH, "Fills the display instead of a window."),
)
