"""`deckhand --bot`: gets the player's own bot ready for the table."""

import atexit
import sys
from argparse import Namespace

from deckhand.commands.terminal import complain
from deckhand.guard.calls import JournalEntry
from deckhand.guard.journal import JournalledLine, ReplayedLine
from deckhand.guard.own_bot import OwnBot
from deckhand.guard.process import BotProcess
from deckhand.president.bots.loader import BotError, check_bot_name


def start_bot(options: Namespace, journal: list[JournalEntry], blocks: bool) -> OwnBot:
    """A name that is plainly wrong ends the command, before a window opens."""
    try:
        check_bot_name(options.bot)
    except BotError as error:
        complain(f"deckhand: --bot: {error}")
        sys.exit(1)
    process = BotProcess(options.bot, options.patience, blocks)
    atexit.register(process.close)

    def report(fault: BotError) -> None:
        process.kill()  # so that the next game reads its file afresh, perhaps mended
        _report(fault)

    return OwnBot(JournalledLine(process, journal), report)


def replay_bot(name: str, journal: list[JournalEntry]) -> OwnBot:
    return OwnBot(ReplayedLine(name, journal), _report)


def _report(fault: BotError) -> None:
    complain(f"deckhand: {fault}", fault.trace)
