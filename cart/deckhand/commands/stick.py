"""`deckhand stick check`, `export FILE` and `import FILE`."""

import argparse
from pathlib import Path

from deckhand.commands import subcommand
from deckhand.commands.options import Parser
from deckhand.console.stick.device import MemoryStick, size_in_words
from deckhand.console.stick.folder import FolderStore
from deckhand.console.stick.store import SKINS_FOLDER, Refused, StickError
from deckhand.save import album, archive, bookmark, contents
from deckhand.save.quarantine import KEPT_FOLDER
from deckhand.save.slot import SLOTS, Slot
from deckhand.save.transfer import export_stick, import_stick
from deckhand.slices import at_once


def main(argv: list[str]) -> int:
    return subcommand.run(_parser(), argv, _act)


def _act(store: FolderStore, options: argparse.Namespace) -> int:
    if options.action == "check":
        _check(store)
    elif options.action == "export":
        _export(store, options.file)
    else:
        _import(store, options.file)
    return 0


def _parser() -> Parser:
    folder = subcommand.stick_option()
    parser = Parser(prog="deckhand stick", parents=[folder])
    actions = parser.add_subparsers(dest="action", required=True)
    actions.add_parser("check", parents=[folder], help="say what it holds; 1 if no save opens")
    for name, does in (("export", "write it to one file"), ("import", "read such a file into it")):
        action = actions.add_parser(name, parents=[folder], help=does)
        action.add_argument("file", metavar="FILE", type=Path)
    return parser


def _check(store: FolderStore) -> None:
    stick = _for_reading(store)
    free = at_once(contents.measure(stick)).free
    print(f"{store.root}: {size_in_words(free)} free of {size_in_words(stick.capacity)}")
    opened = [_check_slot(Slot(stick, number)) for number in SLOTS]
    if bookmark.is_damaged(stick):
        print(f"{bookmark.BOOKMARK_FILE} is damaged; the latest profile will open")
    print(f"Snapshots: {len(album.photos(stick))}")
    print(f"Skin files: {len(stick.files(SKINS_FOLDER))}")
    print(f"Kept aside in {KEPT_FOLDER}: {len(stick.files(KEPT_FOLDER))}")
    if not any(opened):
        raise StickError("No save opens.")


def _check_slot(slot: Slot) -> bool:
    try:
        profile = slot.open(thorough=True)
    except StickError as error:
        print(f"{slot.name}: {error}")
        return False
    if profile and slot.newest:
        when = f"{slot.newest.saved_at:%Y-%m-%d %H:%M}"
        print(f"{slot.name}: {profile.prefs.name}, saved {when}, {size_in_words(slot.size)}")
        for line in profile.summary().splitlines():
            print(f"  {line}")
    else:
        print(f"{slot.name}: {'empty' if slot.empty else 'no copy opens'}")
    for file, why in slot.damage.items():
        print(f"  {file} is damaged: {why}")
    return profile is not None


def _export(store: FolderStore, file: Path) -> None:
    exported = export_stick(_for_reading(store))
    if file.exists() and not _is_replaceable(file):
        raise StickError(f"{file} is there already, and is not an exported stick.")
    if not file.parent.is_dir():
        raise StickError(f"There is no folder {file.parent}.")
    # A store writes it, so that an earlier export is only replaced by a whole one.
    folder, partial = FolderStore(file.parent), f"{file.name}.part"
    try:
        folder.write(partial, exported.data)
        folder.flush(partial)
        folder.rename(partial, file.name)
        folder.flush("")
    finally:
        folder.delete(partial)
    for path, why in exported.left_out.items():
        print(f"Left out {path}: {why}")
    print(f"Exported {size_in_words(len(exported.data))} to {file}")


def _import(store: FolderStore, file: Path) -> None:
    if store.root.is_file():
        raise StickError(f"{store.root} is a file, and a memory stick is a folder.")
    stick = MemoryStick(store)
    try:
        imported = import_stick(stick, _read_up_to_limit(file))
    except Refused as refusal:
        raise StickError(f"{file}: {refusal} Nothing was changed.") from refusal
    finally:
        stick.release()
    for name in imported.profiles:
        print(f"Imported {name}")
    print(f"New snapshots, skin files and puzzles: {imported.other_files}")
    if imported.backup:
        print(f"To bring back what was replaced, import {store.root / imported.backup}")


def _for_reading(store: FolderStore) -> MemoryStick:
    if not store.root.is_dir():
        raise StickError(f"There is no memory stick at {store.root}.")
    return MemoryStick(store, read_only=True)


def _is_replaceable(file: Path) -> bool:
    if not file.is_file():
        return False
    return not file.stat().st_size or _read_up_to_limit(file).endswith(archive.MARK)


def _read_up_to_limit(file: Path) -> bytes:
    with file.open("rb") as opened:
        return opened.read(archive.LARGEST_ARCHIVE + 1)
