"""`deckhand host`: serve the page and its tables. It needs no display, and never imports Pyxel."""

import argparse
import asyncio
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from deckhand.commands.options import Parser, explained, folder
from deckhand.commands.terminal import complain
from deckhand.console.stick.store import StickError
from deckhand.link.address import CODE_LETTERS, DEFAULT_PORT, Address
from deckhand.link.folders import default_link_folder
from deckhand.link.libraries import what_to_install
from deckhand.link.server.origins import Origin, plain_ip
from deckhand.president.rules import Rules
from deckhand.web.runtime import BadRuntimeError, Runtime

if TYPE_CHECKING:
    from deckhand.link.server.serve import Hosting, Opened


def main(argv: list[str]) -> int:
    options = _parser().parse_args(argv)
    if missing := what_to_install("aiohttp", "segno", *["zeroconf"] * options.lan):
        return _fail(missing)
    with suppress(KeyboardInterrupt):
        return _host(options)
    return 0


def _host(options: argparse.Namespace) -> int:
    from deckhand.link.server.log import start_logging
    from deckhand.link.server.serve import CannotServe, Hosting, serve

    try:
        hosting = Hosting(
            data=(options.data or default_link_folder()).expanduser().absolute(),
            port=options.port,
            lan=options.lan,
            rules=options.table,
            runtime=options.runtime and Runtime.find(options.runtime.expanduser().absolute()),
            url=options.url or "",
            origins=tuple(options.allow_origin),
            proxies=tuple(options.proxy),
            initials=options.initials,
            for_game=options.for_game,
        )
    except (BadRuntimeError, OSError) as error:
        return _fail(f"{error}. See docs/web.md, or leave the runtime out to use the public one.")
    except (StickError, RuntimeError):
        return _fail("there is no home folder to keep tables in. Name a folder with --data DIR.")
    start_logging()
    try:
        asyncio.run(serve(hosting, partial(_announce, hosting)))
    except CannotServe as error:
        return _fail(str(error))
    return 0


def _announce(hosting: "Hosting", opened: "Opened") -> None:
    from deckhand.link.server.terminal_qr import qr_text

    lines = [f"Page: {opened.page}"]
    if opened.local != opened.page:
        lines.append(f"Here: {opened.local}")
    if table := opened.table:
        lines.append(qr_text(str(table), sys.stdout.encoding, coloured=sys.stdout.isatty()))
        lines += [f"{'Table' if hosting.rules else 'Join'}: {table}", f"Code: {table.code}"]
        if not (hosting.lan or hosting.url):
            lines.append("Only this machine can reach it. Add --lan to let your network in.")
        if not hosting.runtime:
            lines.append("Browsers fetch Pyxel from the internet, unless you add --runtime DIR.")
        lines.append("Ctrl+C stops the server.")
    elif hosting.for_game:
        lines.append(f"Ready: {opened.local}")
    with suppress(BrokenPipeError):
        print("\n".join(lines), flush=True)


def _fail(message: str) -> int:
    complain(f"deckhand host: {message}")
    return 1


def _parser() -> Parser:
    parser = Parser(
        prog="deckhand host",
        description="Serve the game's page and its tables. See docs/hosting.md.",
        allow_abbrev=False,
    )

    def add(
        name: str, read: Callable[[str], object], metavar: str, help: str, default: object = None
    ) -> None:
        action = "append" if isinstance(default, list) else "store"
        parser.add_argument(
            name, type=explained(read), metavar=metavar, help=help, default=default, action=action
        )

    add("--port", _port, "N", f"0 takes any free one (default: {DEFAULT_PORT})", DEFAULT_PORT)
    parser.add_argument("--lan", action="store_true", help="open to the network, not only loopback")
    add("--data", folder, "DIR", "where tables are kept (default: beside the memory stick)")
    add("--table", Rules.from_key, "RULES", "keep a table that deals by itself whenever it is full")
    add("--runtime", folder, "DIR", "serve the browser's runtime too, so no internet is needed")
    add("--url", _url, "URL", "the public address, when it stands behind a proxy")
    add("--allow-origin", _origin, "ORIGIN", "let another site's page connect; repeatable", [])
    add("--proxy", _ip, "IP", "believe X-Forwarded-For from this address; repeatable", [])
    add("--initials", _initials, "LETTERS", "start each code with one of these", CODE_LETTERS)
    parser.add_argument("--for-game", action="store_true", help=argparse.SUPPRESS)
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) < 2**16):
        raise ValueError("a port is a number from 0 to 65535")
    return int(text)


def _url(text: str) -> str:
    with suppress(ValueError):
        Origin.of(text)
        if text.isascii() and not set(text) & set("?# ") and len(text) <= 200:
            return Address.parse(text.rstrip("/") + "/").server
    raise ValueError("an address looks like https://cards.example.org/")


def _origin(text: str) -> Origin:
    with suppress(ValueError):
        return Origin.of(text)
    raise ValueError("an origin looks like https://cards.example.org")


def _ip(text: str) -> str:
    if not (ip := plain_ip(text)):
        raise ValueError("a proxy is named by its IP address, such as 127.0.0.1")
    return ip


def _initials(text: str) -> str:
    if not (text and set(text.upper()) <= set(CODE_LETTERS)):
        raise ValueError(f"choose from {CODE_LETTERS}")
    return "".join(sorted(set(text.upper())))
