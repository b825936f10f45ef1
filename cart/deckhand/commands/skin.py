"""`deckhand skin new NAME` and `deckhand skin check [NAME]`."""

import argparse
import re
from pathlib import Path

from deckhand.commands import subcommand
from deckhand.commands.options import Parser
from deckhand.console.stick.folder import FolderStore
from deckhand.console.stick.store import SKINS_FOLDER, StickError
from deckhand.save.preferences import DEFAULT_SKIN
from deckhand.slices import at_once
from deckhand.ui.skin.description import LONGEST_NAME
from deckhand.ui.skin.folders import MAX_SKINS, find_skins
from deckhand.ui.skin.skin_library import BUILT_IN
from deckhand.ui.skin.starter import starter_files
from deckhand.words import counted

# What some system or other forbids in a folder's name. A stick may be carried to any of them.
_UNSAFE = re.compile(r'[<>:"/\\|?*]|^\.|\.$|^(?:con|prn|aux|nul|com\d|lpt\d|__macosx)\b', re.I)


def main(argv: list[str]) -> int:
    return subcommand.run(_parser(), argv, _act)


def _act(store: FolderStore, options: argparse.Namespace) -> int:
    if options.action == "check":
        return _check(store, options.name)
    print(f"Wrote {_write_starter(store, options.name, options.source)}")
    print("Paint over its pictures, then pick it under Skins in the game's menu.")
    return 0


def _parser() -> Parser:
    folder = subcommand.stick_option()
    parser = Parser(prog="deckhand skin", parents=[folder])
    actions = parser.add_subparsers(dest="action", required=True)
    new = actions.add_parser("new", parents=[folder], help="write a starter skin to the stick")
    new.add_argument("name", metavar="NAME", type=_skin_name)
    new.add_argument(
        "--from", dest="source", choices=BUILT_IN, default=DEFAULT_SKIN, help="the skin to copy"
    )
    check = actions.add_parser("check", parents=[folder], help="list skins; 1 if any has a problem")
    check.add_argument("name", metavar="NAME", nargs="?", help="only this skin")
    return parser


def _skin_name(text: str) -> str:
    name = text.strip()
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
        raise argparse.ArgumentTypeError(f"needs 1 to {LONGEST_NAME} characters that print")
    return name


def _write_starter(store: FolderStore, name: str, source: str) -> Path:
    folder = f"{SKINS_FOLDER}/{_UNSAFE.sub('_', name)}"
    store.prepare()
    path = store.root / folder
    for other in path.parent.iterdir():
        if other.name.casefold() == path.name.casefold():
            raise StickError(f"{other} is there already. Choose another name.")
    if len(find_skins(store)[0]) >= MAX_SKINS:
        raise StickError(f"The stick already holds its limit of {MAX_SKINS} skins.")

    files = starter_files(name, source)
    try:
        for file, data in files.items():
            store.write(f"{folder}/{file}", data)
    except StickError:
        for file in files:  # half a skin would stand in the way of another try
            store.delete(f"{folder}/{file}")
        raise
    return path


def _check(store: FolderStore, only: str | None) -> int:
    if not store.root.is_dir():
        raise StickError(f"There is no memory stick at {store.root}.")
    skins, faults = find_skins(store)
    for skin in skins:
        at_once(skin.read(store))
    if only is not None:
        skins = [s for s in skins if only.casefold() in (s.folder.casefold(), s.name.casefold())]
        faults = []
        if not skins:
            raise StickError(f"There is no skin {only} in {store.root / SKINS_FOLDER}.")
    print(f"{counted(len(skins), 'skin')} in {store.root / SKINS_FOLDER}")
    for fault in faults:
        print(f"  {fault}")
    for skin in skins:
        credit = f" by {skin.author}" if skin.author else ""
        print(f"{skin.name}{credit}: {', '.join(skin.pictures) or 'nothing usable'}")
        for fault in skin.faults:
            print(f"  {fault}")
    return int(bool(faults) or any(skin.faults for skin in skins))
