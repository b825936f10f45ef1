"""A QR code as text, for whatever the terminal can show."""

from deckhand.link.server.qr import qr_rows

QUIET_ZONE = 4
_HALVES = {"00": "█", "01": "▀", "10": "▄", "11": " "}  # by a module and the one below; 1 is dark
_WHITE_ON_BLACK, _PLAIN = "\x1b[97;40m", "\x1b[0m"
_PAPER = {"0": "\x1b[107m  ", "1": "\x1b[40m  "}


def qr_text(address: str, encoding: str, coloured: bool) -> str:
    """Without colour, it is drawn for light letters on a dark ground."""
    margin = "0" * QUIET_ZONE
    rows = [margin + row + margin for row in qr_rows(address)]
    blank = ["0" * len(rows[0])] * QUIET_ZONE
    rows = [*blank, *rows, *blank]
    if _can_spell("".join(_HALVES.values()), encoding):
        pairs = zip(rows[::2], [*rows[1::2], blank[0]], strict=True)
        lines = ["".join(_HALVES[a + b] for a, b in zip(*pair, strict=True)) for pair in pairs]
    else:
        ink = _PAPER if coloured else {"0": "##", "1": "  "}
        lines = ["".join(ink[module] for module in row) for row in rows]
    return "\n".join(_WHITE_ON_BLACK + line + _PLAIN if coloured else line for line in lines)


def _can_spell(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except (UnicodeError, LookupError):
        return False
    return True
