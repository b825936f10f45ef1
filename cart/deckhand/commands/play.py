"""`deckhand` with no subcommand: put the console together and switch it on."""

import atexit
import random
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from deckhand import crash_report, report_file, runner
from deckhand.app import App
from deckhand.commands.restart import launch_as_text
from deckhand.commands.terminal import complain
from deckhand.console.host import Host, HostError
from deckhand.console.script import ScriptError, Step, read_script
from deckhand.console.stick.folder import FolderStore, default_folder
from deckhand.console.stick.store import MemoryStore, StickError, Store
from deckhand.console.text_file import UnreadableFile
from deckhand.guard.calls import JournalEntry
from deckhand.president.deal_code import DealCode
from deckhand.president.replay_file import ReplayError, read_replay
from deckhand.president.rules import Rules
from deckhand.report_file import Launch, ReportError
from deckhand.save import ledger
from deckhand.save.saves import Saves
from deckhand.scenes.games import GAMES
from deckhand.words import listed

if TYPE_CHECKING:  # solo play has no need of it
    from deckhand.guard.own_bot import OwnBot
    from deckhand.link.radio import Radio

INTERRUPTED = 130
MakeRadio = Callable[[], "Radio"]


def play_on_desktop(options: Namespace) -> None:
    _check_codes(options)
    _check_working_folder()
    host = Host(options.headless)
    try:
        if options.replay:
            _replay(host, options.replay)
            return
        steps = read_script(options.script) if options.script else None
        folder = options.stick or default_folder()
        store = FolderStore(folder)
        if not (options.demo or options.bot or options.review):
            store.prepare()
        play(options, host, store, partial(_desktop_radio, folder.absolute()), steps)
    except (HostError, ReplayError, ReportError, ScriptError, StickError, UnreadableFile) as error:
        _fail(str(error))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _replay(host: Host, report: Path) -> None:
    launch, inputs, lacks = report_file.read(report)
    if lacks:
        complain(f"deckhand: this may not reach the fault, as the report lacks {listed(lacks)}")
    store = MemoryStore({path: data or b"" for path, data in launch.saves.items()})
    _switch_on(host, store, launch, inputs, own_bot=_replayed_bot(launch))


def play_in_browser(parse: Callable[[Sequence[str]], Namespace]) -> None:
    from deckhand.console.browser import open_browser

    host, store, arguments = open_browser()
    play(parse(arguments), host, store, _page_radio)


def _page_radio() -> "Radio":
    from deckhand.link.page_radio import PageRadio

    return PageRadio(import_module("js").deckhand.link)


def _desktop_radio(stick: Path) -> "Radio":
    from deckhand.link.desktop_radio import DesktopRadio
    from deckhand.link.folders import keys_file

    return DesktopRadio(keys_file(stick))


def _check_address(text: str) -> None:
    from deckhand.link.address import Address

    Address.parse(text)


def _check_codes(options: Namespace) -> None:
    """A browser has no command line to complain on, so there the title screen does."""
    readers: dict[str, Callable[[str], object]] = {
        "deal": DealCode.parse,
        "rules": Rules.from_key,
        "join": _check_address,
    }
    for option, read in readers.items():
        try:
            if (text := getattr(options, option)) is not None:
                read(text)
        except ValueError as error:
            _fail(f"--{option}: {error}")


def _check_working_folder() -> None:
    try:
        Path.cwd()
    except FileNotFoundError:
        _fail("the current folder has been deleted; change to another")


def _fail(message: str) -> NoReturn:
    complain(f"deckhand: {message}")
    sys.exit(1)


def play(
    options: Namespace,
    host: Host,
    store: Store,
    make_radio: MakeRadio,
    steps: Iterable[Step] | None = None,
) -> None:
    seed = random.getrandbits(32) if options.seed is None else options.seed
    launch = Launch(
        seed, options.game, options.demo, crash_report.saves_on(store), options.deal, options.rules
    )
    own_bot = None
    if options.review:
        launch = launch._replace(review=read_replay(options.review))
    if options.bot is not None:
        from deckhand.commands.own_bot import start_bot

        journal: list[JournalEntry] = []
        # A script's steps count ticks, so there the bot's thinking must take none.
        own_bot = start_bot(options, journal, blocks=host.headless or steps is not None)
        launch = launch._replace(game=launch.game or GAMES[0], bot=options.bot, journal=journal)
    radio = make_radio if launch.is_kept else None
    _switch_on(host, store, launch, steps, radio, options.join, own_bot)


def _replayed_bot(launch: Launch) -> "OwnBot | None":
    if launch.bot is None:
        return None
    from deckhand.commands.own_bot import replay_bot

    return replay_bot(launch.bot, launch.journal or [])


def _switch_on(
    host: Host,
    store: Store,
    launch: Launch,
    steps: Iterable[Step] | None,
    make_radio: MakeRadio | None = None,
    join: str | None = None,
    own_bot: "OwnBot | None" = None,
) -> None:
    with launch_as_text():
        host.open_window()
    app = App(host, store, launch.seed, launch.demo, make_radio=make_radio, keep=launch.is_kept)
    atexit.register(_close, app.saves)
    host.on_suspend = app.saves.flush
    if not (launch.is_kept or launch.demo):
        ledger.set_matches_aside(app.profile)
    app.ctx.own_bot = own_bot
    if launch.review:
        app.nav.open_review(launch.review)
    elif join is None:
        app.nav.switch_on(launch.game, launch.deal, launch.rules)
    else:
        app.nav.open_link(join)
    update = runner.live(app) if steps is None else runner.scripted(app, steps)
    runner.run(app, update, partial(_report_crash, app, launch))


def _close(saves: Saves) -> None:
    saves.close()
    if saves.fault and saves.unsaved:
        complain(f"deckhand: the latest progress was not saved. {saves.fault}")


def _report_crash(app: App, launch: Launch, error: Exception) -> str:
    # The profile may be half changed, so the stick keeps its last whole save.
    atexit.unregister(_close)
    app.host.on_suspend = lambda: None
    message = crash_report.file(app, launch, error)
    complain(f"deckhand: {message}")
    return message
