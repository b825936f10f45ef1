"""The manager's ways into export, import and undo. Each waits to load zipfile, which is slow."""

from deckhand.console.host import Host
from deckhand.console.stick.store import StickError
from deckhand.save import journal
from deckhand.scenes.context import Context


def offer_download(ctx: Context, host: Host) -> None:
    from deckhand.scenes.stick import exporting

    exporting.export(ctx, host.download)


def offer_import(ctx: Context, data: bytes) -> None:
    from deckhand.scenes.stick import importing

    importing.review(ctx, data)


def can_undo(ctx: Context) -> bool:
    """It lists a folder: not for every frame."""
    try:
        return journal.latest_backup(ctx.saves.stick) is not None
    except StickError:
        return False


def offer_undo(ctx: Context) -> None:
    from deckhand.scenes.stick import importing

    importing.offer_undo(ctx)
