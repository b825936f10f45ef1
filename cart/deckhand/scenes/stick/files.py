"""Export and import from the manager, for a host with no command line."""

from functools import partial

from deckhand.console.host import Host
from deckhand.console.stick.store import Refused, StickError
from deckhand.manifest import TITLE
from deckhand.save import bookmark, journal
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import confirm, tell
from deckhand.scenes.menus.base import at_stake
from deckhand.scenes.stick.faults import attempt


def offer_download(ctx: Context, host: Host) -> None:
    attempt(ctx, partial(_export, ctx, host))


def offer_import(ctx: Context, data: bytes) -> None:
    text = "Its profiles take the place of those with the same numbers, which are kept aside."
    if stake := at_stake(ctx):
        text += f" If it has any, the race under way ends. {stake}"
    confirm(ctx, "Import this file?", text, partial(attempt, ctx, partial(_import, ctx, data)))


def can_undo(ctx: Context) -> bool:
    """It lists a folder: not for every frame."""
    try:
        return journal.latest_backup(ctx.saves.stick) is not None
    except StickError:
        return False


def offer_undo(ctx: Context) -> None:
    """Ask whether to take back the latest import."""


def _export(ctx: Context, host: Host) -> None:
    from deckhand.save.transfer import export_stick  # zipfile is slow to import

    ctx.saves.flush()
    try:
        exported = export_stick(ctx.saves.stick)
    except Refused as refusal:
        tell(ctx, "Not exported", str(refusal))
        return
    name = f"{TITLE.lower()}-stick-{host.now():%Y%m%d}.zip"
    host.download(name, exported.data)
    text = f"The stick is in {name}."
    if exported.left_out:
        text += f" Damaged or unusable files left out: {len(exported.left_out)}."
    if ctx.saves.unsaved:
        text += " The latest progress is not in it, as it could not be saved."
    tell(ctx, "Exported", text)


def _import(ctx: Context, data: bytes) -> None:
    from deckhand.save.transfer import import_stick

    saves = ctx.saves
    saves.flush()
    try:
        imported = import_stick(saves.stick, data)
    except Refused as refusal:
        ctx.audio.play("refuse")
        tell(ctx, "Not imported", f"{refusal} Nothing was changed.")
        return
    if imported.profiles:
        saves.switch_to(bookmark.last_used(saves.stick))
        ctx.nav.open_title()
    ctx.effects.toast(f"Imported {', '.join(imported.profiles) or 'snapshots and skins'}")
