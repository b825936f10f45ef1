"""The server's log, on standard error: faults only, as inert text, and never a flood."""

import logging
import time

from aiohttp.http import HttpProcessingError

from deckhand.link.server.allowance import Allowance
from deckhand.words import inert

LINES_A_SECOND, LINE_BURST = 0.5, 20
log = logging.getLogger("deckhand.host")


class InertFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        # Indented, so that no text from outside can pass for a line of the server's own.
        trace = self.formatException(record.exc_info).split("\n") if record.exc_info else []
        return "\n  ".join(map(inert, [f"deckhand host: {record.getMessage()}", *trace]))


def start_logging() -> None:
    allowance = Allowance(LINES_A_SECOND, LINE_BURST)

    def worth_a_line(record: logging.LogRecord) -> bool:
        # A bad request is its sender's trouble, and its error would quote what was sent.
        error = record.exc_info[1] if record.exc_info else None
        theirs = isinstance(error, HttpProcessingError | ConnectionError)
        return not (theirs or record.name == "aiohttp.websocket") and allowance.spend(
            time.monotonic()
        )

    handler = logging.StreamHandler()
    handler.setFormatter(InertFormatter())
    handler.addFilter(worth_a_line)
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("zeroconf").setLevel(logging.ERROR)  # it remarks on the neighbours' packets
