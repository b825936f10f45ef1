"""`deckhand stick check`, `export FILE`, `import FILE` and `undo`."""

import argparse
import secrets
from collections.abc import Iterable
from pathlib import Path

from deckhand.commands import subcommand
from deckhand.commands.options import Parser
from deckhand.commands.terminal import one_line
from deckhand.console.stick.device import MemoryStick, size_in_words
from deckhand.console.stick.folder import FolderStore
from deckhand.console.stick.store import KEPT_FOLDER, SKINS_FOLDER, Full, Refused, StickError
from deckhand.save import album, archive, bookmark, incoming, journal, stick_paths
from deckhand.save.import_plan import ImportPlan
from deckhand.save.slot import SLOTS, Slot
from deckhand.save.transfer import export_stick, plan_import
from deckhand.save.undo import UndoPlan
from deckhand.slices import at_once

MOST_NAMED = 40


def main(argv: list[str]) -> int:
    return subcommand.run(_parser(), argv, _act)


def _act(store: FolderStore, options: argparse.Namespace) -> int:
    try:
        if options.action == "check":
            _check(store)
        elif options.action == "export":
            _export(store, options.file)
        elif options.action == "import":
            _import(store, options)
        else:
            _undo(store, options)
    finally:
        store.unlock()
    return 0


def _parser() -> Parser:
    folder = subcommand.stick_option()
    parser = Parser(prog="deckhand stick", parents=[folder])
    actions = parser.add_subparsers(dest="action", required=True)
    actions.add_parser("check", parents=[folder], help="say what it holds; 1 if no save opens")
    export = actions.add_parser("export", parents=[folder], help="write it to one file")
    bring = actions.add_parser("import", parents=[folder], help="read such a file into it")
    undo = actions.add_parser("undo", parents=[folder], help="take back the latest import")
    for action in (export, bring):
        action.add_argument("file", metavar="FILE", type=Path)
    slots = bring.add_mutually_exclusive_group()
    slots.add_argument("--add", action="store_true", help="put profiles in empty slots only")
    slots.add_argument("--replace", action="store_true", help="put each in the slot it came from")
    bring.add_argument("--profiles-only", action="store_true", help="leave out all the rest")
    undo.add_argument("--force", action="store_true", help="even if progress made since is lost")
    for action in (bring, undo):
        action.add_argument("--dry-run", action="store_true", help="only say what would change")
    return parser


def _check(store: FolderStore) -> None:
    stick = _for_reading(store)
    usage = at_once(stick.usage())
    _say(f"{store.root}: {size_in_words(usage.free)} free of {size_in_words(usage.capacity)}")
    if usage.free < usage.capacity // 10:
        _say(usage.blame())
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
    elif slot.lost:
        print(f"{slot.name}: its save is missing")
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
    folder, draft = FolderStore(file.parent), f"deckhand-{secrets.token_hex(8)}.part"
    try:
        (file.parent / draft).touch(exist_ok=False)  # so what is deleted below is ours
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(file)) from error
    try:
        folder.append(draft, exported.data)
        folder.flush(draft)
        folder.rename(draft, file.name)
        folder.flush("")
    finally:
        folder.delete(draft)
    _name_left_out(f"{path}: {why}" for path, why in exported.left_out.items())
    _say(f"Exported {size_in_words(len(exported.data))} to {file}")


def _import(store: FolderStore, options: argparse.Namespace) -> None:
    if store.root.is_file():
        raise StickError(f"{store.root} is a file, and a memory stick is a folder.")
    try:
        plan = _plan(store, options)
        _describe(plan)
        if options.dry_run:
            return
        new_files = len(plan.extras)
        # An import would refuse a damaged save, which only an undo puts back.
        can_come_back = plan.extras_replaced or any(each.save for each in plan.replaced)
        backup = plan.carry_out(then_play=True)
    except Refused as refusal:
        raise StickError(f"{options.file}: {refusal} Nothing was changed.") from refusal
    except StickError as error:
        can_take_less = isinstance(error, Full) and not options.profiles_only
        advice = " --profiles-only needs less room." * can_take_less
        raise StickError(f"{error} Nothing was changed.{advice}") from error
    for target in sorted(plan.targets.values()):
        print(f"Imported Profile {target + 1}")
    print(f"New snapshots, skin files and puzzles: {new_files}")
    if backup:
        print("`deckhand stick undo` takes this import back")
    if backup and can_come_back:
        _say(f"To bring back what was replaced, import {store.root / backup}")


def _plan(store: FolderStore, options: argparse.Namespace) -> ImportPlan:
    arrived = incoming.read(_read_up_to_limit(options.file))
    if arrived.unusable and not arrived.saves:  # a script must learn that its backup is not in
        raise Refused(incoming.why_no_profile(arrived))
    if options.dry_run:
        plan = ImportPlan(journal.settled(MemoryStick(store, read_only=True)), arrived)
    else:
        plan = plan_import(MemoryStick(store), arrived)
    if options.replace or (arrived.is_backup and not options.add):
        plan.replace()
    elif not options.add:
        plan.restore()
    plan.with_extras = not options.profiles_only
    if arrived.saves and not plan.to_play:
        raise Refused(f"No profile can come. {'. '.join(plan.left_out[: len(SLOTS)])}.")
    return plan


def _describe(plan: ImportPlan) -> None:
    for source, save in plan.incoming.saves.items():
        if (target := plan.targets.get(source)) is not None:
            _say(f"Profile {target + 1} gets {save}")
            if not plan.occupants[target].is_free:
                _say(f"  in place of {plan.occupants[target]}")
        elif (twin := plan.twin_of(source)) is not None:
            _say(f"Profile {twin + 1} already holds {save}")
    if words := stick_paths.in_words(plan.extras):
        print(f"The stick gets {words}")
    for title in plan.extras_replaced[:MOST_NAMED]:
        _say(f"  in place of {title}")
    _name_left_out(plan.left_out)
    if plan.to_play:
        print(f"The game opens with Profile {plan.to_play[1] + 1}")


def _undo(store: FolderStore, options: argparse.Namespace) -> None:
    stick = _for_reading(store)
    if MemoryStick(store).exists(journal.MARKER_FILE):  # that one is meant, not the one before
        if not options.dry_run:
            journal.recover(MemoryStick(store))
        print(f"An import that was cut short {'would be' if options.dry_run else 'is'} undone")
        return
    if not options.dry_run and journal.latest_backup(stick):
        stick = MemoryStick(store)
        stick.claim()
    plan = UndoPlan(stick)
    for line in plan.changes:
        _say(line)
    warning = f"That loses what has been done since: {'; '.join(plan.losses)}."
    if options.dry_run:
        _say(warning if plan.losses else "Nothing done since is lost")
    elif plan.losses and not options.force:
        raise StickError(f"{warning} Nothing was changed. --force goes ahead.")
    else:
        kept = plan.carry_out()
        print("The import is undone")
        if kept:
            _say(f"What had been done since is kept in {store.root / kept}")


def _name_left_out(lines: Iterable[str]) -> None:
    named = list(lines)
    for line in named[:MOST_NAMED]:
        _say(f"Left out {line}")
    if len(named) > MOST_NAMED:
        print(f"Left out {len(named) - MOST_NAMED} more")


def _say(line: str) -> None:
    """Its names come from a file or a disk. It is said at once, as the stick may change next."""
    print(one_line(line), flush=True)


def _for_reading(store: FolderStore) -> MemoryStick:
    if not store.root.is_dir():
        raise StickError(f"There is no memory stick at {store.root}.")
    return journal.settled(MemoryStick(store, read_only=True))


def _is_replaceable(file: Path) -> bool:
    if not file.is_file():
        return False
    return not file.stat().st_size or _read_up_to_limit(file).endswith(archive.MARK)


def _read_up_to_limit(file: Path) -> bytes:
    with file.open("rb") as opened:
        return opened.read(archive.LARGEST_ARCHIVE + 1)
