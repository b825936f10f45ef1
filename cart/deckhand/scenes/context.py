"""All that a scene may reach. What only a few scenes need, their routes hand to them."""

import random
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Protocol

from deckhand.console.clipboard import Clipboard
from deckhand.console.input import Input
from deckhand.president.record import GameRecord
from deckhand.president.wording import Wording, wording
from deckhand.save.preferences import Preferences
from deckhand.save.profile import Profile
from deckhand.save.saves import Saves
from deckhand.scenes.base import BaseScene
from deckhand.ui.audio import Audio
from deckhand.ui.effects import Effects

if TYPE_CHECKING:  # the boot screen has no need of skins
    from deckhand.guard.own_bot import OwnBot
    from deckhand.ui.skin import Skin


class Navigator(Protocol):
    """The stack of scenes, and the routes by which they open each other without an import."""

    game: str | None  # one of games.GAMES or PASTIMES, or "link", once the title is left

    @property
    def match_name(self) -> str: ...
    @property
    def clipboard(self) -> Clipboard: ...

    @property
    def scenes(self) -> Sequence[BaseScene]: ...
    @property
    def scene(self) -> BaseScene: ...

    def push(self, scene: BaseScene) -> None: ...
    def pop(self) -> None: ...
    def replace(self, scene: BaseScene) -> None: ...
    def reset(self, scene: BaseScene) -> None: ...

    def open_title(self) -> None: ...
    def open_attract(self) -> None: ...
    def open_game(self, game: str, direct: bool = False) -> None: ...
    def resume_match(self, name: str) -> None: ...
    def new_match(self) -> None: ...
    def open_guide(self, preset: str) -> None: ...
    def open_rule_sets(self) -> None: ...
    def enter_match(self, name: str) -> None:
        """Note that the game is now President, under the rules of that name."""

    def open_tour(self, direct: bool = False) -> None: ...
    def open_daily(self, direct: bool = False) -> None: ...
    def open_puzzles(self, direct: bool = False) -> None: ...
    def open_record(self) -> None: ...
    def open_lesson(self) -> None: ...
    def open_link(self) -> None: ...
    def take_up(self, record: GameRecord, move_count: int) -> None: ...
    def play_again(self, record: GameRecord) -> None: ...

    def open_main_menu(self) -> None: ...
    def close_menus(self) -> None: ...
    def open_scores(self) -> None: ...
    def open_skins(self) -> None: ...
    def open_preferences(self) -> None: ...
    def open_controls(self) -> None: ...
    def open_replays(self) -> None: ...
    def watch(self, record: GameRecord) -> None: ...
    def open_stick(self) -> None: ...
    def open_manual(self) -> None: ...
    def take_snapshot(self) -> None: ...


class Linked(Protocol):
    """The link to a table, as the rest of the console sees it."""

    @property
    def light(self) -> str: ...
    @property
    def fills_window(self) -> bool: ...
    @property
    def standing(self) -> str: ...

    def update(self) -> None: ...
    def open_menu(self) -> None: ...
    def switch_off(self) -> None: ...


class Context:
    def __init__(
        self,
        *,
        nav: Navigator,
        input: Input,
        audio: Audio,
        effects: Effects,
        saves: Saves,
        skin: Callable[[], "Skin"],
        seed: int,
        demo: bool,
        reload_skins: Callable[[], None] = lambda: None,
        download: Callable[[str, bytes], None] | None = None,
    ) -> None:
        self.nav = nav
        self.input = input
        self.pad = input.pad
        self.pointer = input.pointer
        self.audio = audio
        self.effects = effects
        self.saves = saves
        self.demo = demo
        self.reload_skins = reload_skins
        self.download = download  # only in a browser, where there is no folder and no command
        self.link: Linked | None = None
        self.own_bot: OwnBot | None = None
        self._skin = skin
        self._seeds = random.Random(seed)

    @property
    def profile(self) -> Profile:
        return self.saves.profile

    @property
    def prefs(self) -> Preferences:
        return self.saves.profile.prefs

    @property
    def words(self) -> Wording:
        # The tour is where newcomers start, and its locals speak the titles aloud.
        return wording(self.prefs.polite or self.nav.game == "tour")

    @property
    def skin(self) -> "Skin":
        return self._skin()

    @property
    def why_unsaved(self) -> str:
        """Empty if this run saves."""
        return "" if self.saves.keeps else f"{'A demo' if self.demo else 'This run'} saves nothing"

    def save(self) -> None:
        """Ask for the profile to be written. The stick does it over the next frames."""
        self.saves.save()

    def new_seed(self) -> int:
        return self._seeds.getrandbits(32)
