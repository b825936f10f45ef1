"""What takes the stick's room. Where no file manager reaches it, it can be cleared from here."""

from functools import partial

from deckhand.console.host import Host
from deckhand.console.stick import usage as kinds
from deckhand.console.stick.usage import Usage, kind_of, size_in_words
from deckhand.manifest import TITLE
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import Dialog, confirm
from deckhand.scenes.stick.faults import Answers, attempt
from deckhand.scenes.stick.gallery import Gallery
from deckhand.slices import at_once

IMPORTABLE = (kinds.SNAPSHOTS, kinds.SKINS, kinds.PUZZLES)
CLEARABLE = (*IMPORTABLE, kinds.KEPT)
MOST_OFFERS = 3


def show(ctx: Context, host: Host) -> None:
    attempt(ctx, partial(_show, ctx, host))


def _show(ctx: Context, host: Host) -> None:
    usage = at_once(ctx.saves.stick.usage())
    answers: Answers = [("OK", None)]
    if kinds.SNAPSHOTS in usage.kinds:
        answers.append(("Look through the snapshots", lambda: ctx.nav.push(Gallery(ctx))))
    if host.can_transfer_files:
        for kind in [kind for kind in usage.kinds if kind in CLEARABLE][:MOST_OFFERS]:
            take_off = partial(attempt, ctx, partial(_download, ctx, host, kind))
            answers.append((f"Move the {kind} to a file", take_off))
    title = f"{size_in_words(usage.free)} free of {size_in_words(usage.capacity)}"
    ctx.nav.push(Dialog(ctx, title, _described(usage), answers))


def _described(usage: Usage) -> str:
    sentences = []
    for kind, size in usage.kinds.items():
        culprit = usage.culprit if kind == usage.fullest else ""
        above_all = f", above all {culprit}" if culprit else ""
        if size >= kinds.TRIFLE:
            sentences.append(f"{kind.capitalize()}: {size_in_words(size)}{above_all}.")
    if usage.held_back:
        sentences.append(f"Held back for saves: {size_in_words(usage.held_back)}.")
    return " ".join(sentences) or "It is empty."


def _download(ctx: Context, host: Host, kind: str) -> None:
    """Nothing is removed until the player says that the file has arrived."""
    from deckhand.save import archive  # zipfile is slow to import

    stick = ctx.saves.stick
    files = {path: stick.read(path) for path in stick.files("") if kind_of(path) == kind}
    name = f"{TITLE.lower()}-{kind.replace(' ', '-')}-{host.now():%Y%m%d}.zip"
    host.download(name, archive.pack(files))
    text = f"Check first that {name} is among your downloads."
    if kind in IMPORTABLE:
        text += " Import brings them back from it."
    remove = partial(attempt, ctx, partial(_remove, ctx, list(files), kind))
    confirm(ctx, f"Remove the {kind}?", text, remove)


def _remove(ctx: Context, paths: list[str], kind: str) -> None:
    for path in paths:
        ctx.saves.stick.delete(path)
    ctx.reload_skins()
    ctx.saves.retry()
    ctx.effects.toast(f"The {kind} are off the stick")
