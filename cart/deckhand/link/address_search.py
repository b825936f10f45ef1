"""Finds a table's code or address in a link, or in a sentence from a chat."""

import re
from contextlib import suppress

from deckhand.link.address import CODE_LENGTH, CODE_LETTERS, Address, read_code
from deckhand.president.codes import plain

_ADDRESS = re.compile(
    r"""(?: (?:https?|wss?)://
          | (?<![\w.]) (?: \d+(?:\.\d+){3} | [a-z][\w.-]*:\d | [\w-]+\.[a-z]{2} )
        ) [\w.:/?&=%~\[\]-]*""",
    re.ASCII | re.IGNORECASE | re.VERBOSE,
)
_CODE = rf"\b[{CODE_LETTERS}]{{{CODE_LENGTH}}}\b"


def find_table_code(text: str) -> str:
    """The result is "" if there is none."""
    with suppress(ValueError):
        return read_code(text)
    text = plain(text)
    return next((each.code for each in _addresses(text) if each.code), _code_beside(text))


def find_address(text: str) -> str:
    """In its shortest form that means the same, or "" if there is none."""
    text = plain(text).strip()
    found = _addresses(text)
    # With spaces for the colon and the slash; or a machine's bare name.
    if re.fullmatch(r"[\w.\[\]:-]+( \d+| \d+ \w{4}|/\w{4})", text):
        with suppress(ValueError):
            found.insert(0, Address.parse(text))
    if not found:
        return ""
    address = next((each for each in found if each.code), None)
    address = address or found[0]._replace(code=_code_beside(text))
    with suppress(ValueError):
        if Address.parse(address.short) == address:
            return address.short
    return str(address)


def _addresses(text: str) -> list[Address]:
    found = []
    for written in _ADDRESS.findall(text):
        with suppress(ValueError):
            found.append(Address.parse(written.rstrip(".:?")))
    return found


def _code_beside(text: str) -> str:
    """Outside any address, where "html" would pass for one. Capitals come first."""
    prose = _ADDRESS.sub(" ", text)
    found = re.search(_CODE, prose) or re.search(_CODE, prose.upper())
    return found[0] if found else ""
