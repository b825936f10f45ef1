"""The ways from one part of the game to another: the `Navigator` that scenes are handed.

Each imports its scene only when it is taken, which keeps start-up short.
"""

from typing import TYPE_CHECKING, Protocol

from deckhand.console.clipboard import Clipboard
from deckhand.console.host import Host
from deckhand.console.input import Input
from deckhand.president import codes
from deckhand.president.deal_code import DealCode
from deckhand.president.record import GameRecord
from deckhand.president.rules import Rules
from deckhand.scene_stack import SceneStack
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import tell
from deckhand.scenes.games import GAMES, MATCH_PREFIX, PASTIMES, RULES_OF, game_of
from deckhand.scenes.snapshot import take_snapshot
from deckhand.scenes.stick.notice import StickNotice
from deckhand.ui.effects import Effects

if TYPE_CHECKING:  # not needed at start-up
    from deckhand.link.radio import Radio
    from deckhand.scenes.attract import DemoConsole
    from deckhand.ui.skin import SkinLibrary


class Services(Protocol):
    """What the routes take from the app, to hand to the few scenes that need it."""

    ctx: Context
    host: Host
    notice: StickNotice

    @property
    def skin_library(self) -> "SkinLibrary": ...

    @property
    def radio(self) -> "Radio": ...

    def demo_console(self) -> "DemoConsole": ...
    def draw(self, bare: bool = False) -> None: ...
    def quit(self) -> None: ...


class Routes(SceneStack):
    def __init__(self, services: Services, input: Input, effects: Effects) -> None:
        super().__init__(input, effects)
        self.game: str | None = None
        self._match_name = "classic"
        self._services = services
        self._has_linked = False

    @property
    def match_name(self) -> str:
        """Of the rules being played, or else Classic's."""
        return (
            self._match_name
            if self.game == "president"
            else RULES_OF.get(self.game or "", "classic")
        )

    def enter_match(self, name: str) -> None:
        self.game, self._match_name = game_of(name), name
        if name in self._ctx.profile.under_way:  # not for a set-up or a lesson
            self._ctx.profile.last_played = MATCH_PREFIX + name

    @property
    def clipboard(self) -> Clipboard:
        return self._services.host.clipboard

    @property
    def _ctx(self) -> Context:
        return self._services.ctx

    def switch_on(
        self, game: str | None, deal: str | None = None, rules: str | None = None
    ) -> None:
        """Boot to the title, or go straight to a game. A demo with none named plays President."""
        if deal is not None or rules is not None:
            self._open_code(deal, rules)
        elif game or self._ctx.demo:
            self.open_game(game or GAMES[0], direct=True)
        else:
            from deckhand.scenes.boot import Boot

            self.push(Boot(self._ctx))

    def _open_code(self, deal: str | None, rules: str | None) -> None:
        from deckhand.scenes.president import flow

        try:
            wanted = Rules.from_key(rules or "") if deal is None else DealCode.parse(deal)
        except ValueError as error:  # from a web address: the command line has checked its own
            self.open_title()
            tell(
                self._ctx,
                "That address has a slip in it",
                f"{str(error)[0].upper()}{str(error)[1:]}.",
            )
            return
        if isinstance(wanted, DealCode):
            flow.play_deal(self._ctx, wanted)
        else:
            flow.play_rules(self._ctx, wanted, any_table=_is_bare_preset(rules or ""))

    def open_title(self) -> None:
        from deckhand.scenes.title import TitleScreen

        self.reset(TitleScreen(self._ctx))

    def open_attract(self) -> None:
        from deckhand.scenes.attract import Attract

        self.reset(Attract(self._ctx, self._services.demo_console()))

    # Into a game

    def open_game(self, game: str, direct: bool = False) -> None:
        """`direct` asks no questions: it resumes the game, or starts one."""
        self.game = game
        if game in RULES_OF:
            from deckhand.scenes.president import flow

            flow.enter(self._ctx, RULES_OF[game], direct)
        elif game in PASTIMES and self._ctx.demo:
            self.open_game(GAMES[0], direct)
        elif game in PASTIMES:
            ways = (self.open_tour, self.open_daily, self.open_puzzles)
            ways[PASTIMES.index(game)](direct)
        else:
            from deckhand.scenes import onetwo

            self._ctx.profile.last_played = game
            onetwo.enter(self._ctx, direct)

    def open_tour(self, direct: bool = False) -> None:
        from deckhand.scenes.tour import flow

        self.game = self._ctx.profile.last_played = "tour"
        flow.enter(self._ctx, direct)

    def open_daily(self, direct: bool = False) -> None:
        from deckhand.scenes.daily import flow

        self.game = self._ctx.profile.last_played = "daily"
        flow.enter(self._ctx, direct, self.clipboard)

    def open_puzzles(self, direct: bool = False) -> None:
        from deckhand.scenes.puzzles import flow

        self.game = self._ctx.profile.last_played = "puzzles"
        flow.enter(self._ctx, direct)

    def open_record(self) -> None:
        from deckhand.scenes.career import flow

        flow.enter(self._ctx)

    def resume_match(self, name: str) -> None:
        from deckhand.scenes.president import flow

        flow.enter(self._ctx, name, direct=True)

    def new_match(self) -> None:
        """Set up a match of the President being played, or of Classic."""
        from deckhand.scenes.president import flow

        flow.new_match(self._ctx, self.match_name)

    def open_guide(self, preset: str) -> None:
        from deckhand.scenes.president import flow

        flow.start_guide(self._ctx, preset)

    def open_rule_sets(self) -> None:
        from deckhand.scenes.president import flow

        flow.choose_rules(self._ctx)

    def open_lesson(self) -> None:
        from deckhand.scenes import onetwo

        self.game = "onetwo"
        onetwo.start_lesson(self._ctx)

    def take_up(self, record: GameRecord, move_count: int) -> None:
        from deckhand.scenes.president import flow

        flow.take_up(self._ctx, record, move_count)

    def play_again(self, record: GameRecord) -> None:
        from deckhand.scenes.president import flow

        flow.play_again(self._ctx, record)

    def open_link(self, address: str | None = None) -> None:
        from deckhand.scenes import link

        self._has_linked = True
        if address is None:
            link.open_link(self._ctx, self._services.radio)
        else:
            link.join_at(self._ctx, self._services.radio, address)

    # The menus

    def open_main_menu(self) -> None:
        from deckhand.scenes.menus.main import MainMenu

        switch_off = self._services.quit if self._services.host.can_quit else None
        hosting = self._has_linked and self._services.radio.server is not None
        self._ctx.audio.play("open")
        self.push(MainMenu(self._ctx, switch_off, hosting))

    def close_menus(self) -> None:
        self._ctx.audio.play("back")
        while len(self.scenes) > 1 and any(scene.in_menu for scene in self.scenes):
            if self.scene.asks_before_closing():
                return
            self.pop()

    def open_scores(self) -> None:
        from deckhand.scenes.menus.scores import ScoreBoard

        self.push(ScoreBoard(self._ctx))

    def open_skins(self) -> None:
        from deckhand.scenes.skins import SkinPicker

        self.push(SkinPicker(self._ctx, self._services.skin_library))

    def open_preferences(self) -> None:
        from deckhand.scenes.menus.preferences import PreferencesMenu

        self.push(PreferencesMenu(self._ctx))

    def open_controls(self) -> None:
        from deckhand.scenes.controls import Controls

        self.push(Controls(self._ctx))

    def open_replays(self) -> None:
        from deckhand.scenes.replays.replay_list import ReplayList

        self.push(ReplayList(self._ctx))

    def open_review(self, record: GameRecord) -> None:
        """A replay from a file, which is not among the profile's."""
        self.open_title()
        self.watch(record)

    def watch(self, record: GameRecord) -> None:
        from deckhand.scenes.replays.viewer import ReplayViewer

        self.push(ReplayViewer(self._ctx, record))

    def open_stick(self) -> None:
        from deckhand.scenes.stick.manager import StickManager

        self.push(StickManager(self._ctx, self._services.host, self._services.notice))

    def open_manual(self) -> None:
        from deckhand.scenes.menus.manual import Manual

        self.push(Manual(self._ctx))

    def take_snapshot(self) -> None:
        self._services.draw(bare=True)
        take_snapshot(self._ctx, self._services.host)


def _is_bare_preset(key: str) -> bool:
    """Such as "daifugo", which leaves open how many play: not "daifugo 5", and not a code."""
    words = codes.plain(key).upper().replace("-", "").split()
    return len(words) == 1 and words[0] != Rules.from_key(key).code.replace("-", "")
