"""`deckhand` with no subcommand: put the console together and switch it on."""

import atexit
import random
import sys
from argparse import Namespace
from collections.abc import Sequence
from functools import partial

from deckhand import crash_report, runner
from deckhand.app import App
from deckhand.console.host import Host, HostError
from deckhand.console.script import ScriptError, Step, read_script
from deckhand.console.stick.folder import FolderStore, default_folder
from deckhand.console.stick.store import MemoryStore, StickError, Store
from deckhand.crash_report import Launch, ReportError
from deckhand.president.deal_code import DealCode
from deckhand.president.rules import Rules
from deckhand.save.saves import Saves

INTERRUPTED = 130


def play_on_desktop(options: Namespace) -> None:
    _check_codes(options)
    host = Host(options.headless)
    try:
        if options.replay:
            launch, inputs = crash_report.read(options.replay)
            _switch_on(host, MemoryStore(launch.saves), launch, inputs)
            return
        steps = read_script(options.script) if options.script else None
        store = FolderStore(options.stick or default_folder())
        if not options.demo:
            store.prepare()
        play(options, host, store, steps)
    except (HostError, ReportError, ScriptError, StickError) as error:
        sys.exit(f"deckhand: {error}")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _check_codes(options: Namespace) -> None:
    """A browser has no command line to complain on, so there the title screen does."""
    for option, read in (("deal", DealCode.parse), ("rules", Rules.from_key)):
        try:
            if (text := getattr(options, option)) is not None:
                read(text)
        except ValueError as error:
            sys.exit(f"deckhand: --{option}: {error}")


def play(options: Namespace, host: Host, store: Store, steps: Sequence[Step] | None = None) -> None:
    seed = random.getrandbits(32) if options.seed is None else options.seed
    launch = Launch(
        seed, options.game, options.demo, crash_report.saves_on(store), options.deal, options.rules
    )
    _switch_on(host, store, launch, steps)


def _switch_on(host: Host, store: Store, launch: Launch, steps: Sequence[Step] | None) -> None:
    host.open_window()
    app = App(host, store, launch.seed, launch.demo)
    atexit.register(_close, app.saves)
    host.on_suspend = app.saves.flush
    app.nav.switch_on(launch.game, launch.deal, launch.rules)
    update = runner.live(app) if steps is None else runner.scripted(app, steps)
    runner.run(app, update, partial(_report_crash, app, launch))


def _close(saves: Saves) -> None:
    saves.close()
    if saves.fault and saves.unsaved:
        print(f"deckhand: the latest progress was not saved. {saves.fault}", file=sys.stderr)


def _report_crash(app: App, launch: Launch, error: Exception) -> str:
    # The profile may be half changed, so the stick keeps its last whole save.
    atexit.unregister(_close)
    app.host.on_suspend = lambda: None
    message = crash_report.file(app, launch, error)
    print(f"deckhand: {message}", file=sys.stderr)
    return message
