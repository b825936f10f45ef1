"""The stick as a download, and the list of what a transfer leaves out."""

from collections.abc import Callable
from functools import partial

from deckhand.console.stick.store import Refused
from deckhand.gfx.text import BODY
from deckhand.manifest import TITLE
from deckhand.save import stick_paths
from deckhand.save.envelope import NewerSave
from deckhand.save.saved_profile import SavedProfile
from deckhand.save.slot import SaveChanged
from deckhand.save.transfer import export_stick
from deckhand.scenes import dialog
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import Dialog, tell
from deckhand.scenes.stick.faults import Answers, attempt
from deckhand.words import counted

Download = Callable[[str, bytes], None]
LINES_A_PAGE = 11


def export(ctx: Context, download: Download) -> None:
    attempt(ctx, partial(_export, ctx, download))


def show_left_out(ctx: Context, entries: list[str]) -> None:
    """As many as fit, and a way to the rest."""
    page: list[str] = []
    for entry in entries:
        text = "\n".join([*page, _sentence(entry)])
        if page and len(BODY.wrap(text, dialog.WIDTH - 2 * dialog.PADDING)) > LINES_A_PAGE:
            break
        page.append(_sentence(entry))
    answers: Answers = [("OK", None)]
    if rest := entries[len(page) :]:
        answers.insert(0, (f"{len(rest)} more", partial(show_left_out, ctx, rest)))
    ctx.nav.push(Dialog(ctx, "Left out", "\n".join(page), answers))


def _sentence(words: str) -> str:
    """A file's name keeps its case."""
    return f"T{words[1:]}." if words.startswith("the ") else f"{words}."


def _export(ctx: Context, download: Download) -> None:
    saves = ctx.saves
    saves.flush()
    # When saving has stopped, an export is the only way to keep the progress.
    has_own_slot = not isinstance(saves.fault, NewerSave | SaveChanged)
    in_play = {saves.slot_number: SavedProfile(saves.profile, saves.now())}
    try:
        exported = export_stick(saves.stick, in_play if saves.unsaved and has_own_slot else None)
    except Refused as refusal:
        tell(ctx, "Not exported", str(refusal))
        return
    name = f"{TITLE.lower()}-stick-{saves.now():%Y%m%d}.zip"
    download(name, exported.data)
    text = f"The stick is in {name}."
    if saves.unsaved and not has_own_slot:
        text += " The latest progress is not in it, as it could not be saved."
    answers: Answers = [("OK", None)]
    if entries := [f"{stick_paths.short(at)}: {why}" for at, why in exported.left_out.items()]:
        text += f" It leaves out {counted(len(entries), 'file')}."
        answers.append(("See what is left out", partial(show_left_out, ctx, entries)))
    ctx.nav.push(Dialog(ctx, "Exported", text, answers))
