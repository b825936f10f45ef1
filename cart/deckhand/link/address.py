"""A table's address, as a person types it and as a socket needs it."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

from deckhand.president.codes import check_latin, plain

DEFAULT_PORT = 8765
# With no vowels, a code spells no word.
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 4
_SCHEMES = {"http": "http", "ws": "http", "https": "https", "wss": "https"}
_EXAMPLE = f"192.168.1.5:{DEFAULT_PORT}/BCDF"


def read_code(text: str) -> str:
    """Raises ValueError, with words fit for the screen."""
    code = re.sub("[ -]", "", plain(text)).upper()
    check_latin(code, "A table's code")
    if not re.fullmatch(f"[A-Z]{{{CODE_LENGTH}}}", code):
        raise ValueError("A table's code is four letters")
    return code


class Address(NamedTuple):
    server: str  # the address of its page, which ends in "/"
    code: str = ""  # none, to open a new table
    as_table: bool = False  # this screen is to be the table

    @classmethod
    def parse(cls, text: str) -> "Address":
        """Raises ValueError, with words fit for the screen.

        Spaces will do for the colon and the slash: "10.0.0.5 9000 BCDF".
        """
        text = plain(text).replace("\u3002", ".").strip()  # a Japanese keyboard's full stop
        text = re.sub(r"\s+", "/", re.sub(r"\s+(?=\d+(\s|$))", ":", text))
        bare = "://" not in text
        try:
            parts = urlsplit(f"http://{text}" if bare else text)
            port, host, scheme = parts.port, parts.hostname or "", _SCHEMES[parts.scheme]
            if not re.fullmatch(r"[a-z0-9._:-]+", host) or not text.isprintable():
                raise ValueError(host)
        except (ValueError, KeyError):
            check_latin(text, "An address")
            raise ValueError(f"An address looks like {_EXAMPLE}") from None
        # The keys on the screen start in capitals.
        query = dict(parse_qsl(parts.query.lower()))
        path = re.sub(r"(?i)index\.html$", "", parts.path)
        folder, _, last = path.rpartition("/")
        if "table" in query:
            code = read_code(query["table"])
        elif last and (len(last) == CODE_LENGTH or not folder):
            code, path = read_code(last), folder
        else:
            code = ""
        if bare and port is None:
            local = re.fullmatch(r"[\d.]+|.*:.*|[^.]+|.*\.local", host)
            scheme, port = ("http", DEFAULT_PORT) if local else ("https", None)
        place = (f"[{host}]" if ":" in host else host) + (f":{port}" if port else "")
        return cls(f"{scheme}://{place}{path.rstrip('/')}/", code, query.get("as") == "table")

    @property
    def query(self) -> str:
        return f"?table={self.code}{'&as=table' * self.as_table}" if self.code else ""

    def __str__(self) -> str:
        return self.server + self.query

    @property
    def short(self) -> str:
        """To read off a screen and type."""
        return f"{self.server.partition('://')[2]}{self.code}".rstrip("/")

    @property
    def socket(self) -> str:
        """The code is in it so that a proxy can route by it. A token never is."""
        table = f"?table={self.code}" if self.code else ""
        return f"ws{self.server.removeprefix('http')}link{table}"
