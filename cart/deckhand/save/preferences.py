"""How the player likes things."""

from dataclasses import dataclass, field

from deckhand.words import check_name

DEFAULT_SKIN = "classic"
PACES = range(1, 6)
SWEEP_PAUSES = range(181)
VOLUMES = range(11)


@dataclass(frozen=True)
class SkinChoice:
    """The name of the skin that supplies each part."""

    faces: str = DEFAULT_SKIN
    back: str = DEFAULT_SKIN
    table: str = DEFAULT_SKIN
    avatars: str = DEFAULT_SKIN
    status: str = DEFAULT_SKIN


@dataclass
class Preferences:
    name: str = "Player"
    pace: int = 3
    sweep_pause: int = 45  # ticks
    auto_pass: bool = False
    dim_unplayable: bool = True
    sort_descending: bool = False
    show_counts: bool = True
    polite: bool = False
    music_volume: int = 6
    effects_volume: int = 8
    shake: bool = True
    flashing: bool = True
    shell: bool = True
    fullscreen: bool = False
    skin: SkinChoice = field(default_factory=SkinChoice)
    quick_play: bool = False

    def __post_init__(self) -> None:
        check_name(self.name)
        for what, value, allowed in (
            ("pace", self.pace, PACES),
            ("pause before the sweep", self.sweep_pause, SWEEP_PAUSES),
            ("music volume", self.music_volume, VOLUMES),
            ("effects volume", self.effects_volume, VOLUMES),
        ):
            if value not in allowed:
                raise ValueError(f"the {what} is {value}, not {allowed[0]} to {allowed[-1]}")
