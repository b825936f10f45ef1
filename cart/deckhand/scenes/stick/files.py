"""Export and import from the manager, for a host with no command line."""

from functools import partial
from typing import TYPE_CHECKING

from deckhand.console.stick.store import Refused
from deckhand.manifest import TITLE
from deckhand.save import bookmark
from deckhand.scenes import routes
from deckhand.scenes.dialog import Dialog, confirm
from deckhand.scenes.stick.faults import attempt

if TYPE_CHECKING:
    from deckhand.app import App


def offer_download(app: "App") -> None:
    attempt(app, partial(_export, app))


def offer_import(app: "App", data: bytes) -> None:
    text = "Its profiles take the place of those with the same numbers, which are kept aside."
    confirm(app, "Import this file?", text, partial(attempt, app, partial(_import, app, data)))


def _export(app: "App") -> None:
    from deckhand.save.transfer import export_stick  # zipfile is slow to import

    app.saves.flush()
    try:
        exported = export_stick(app.saves.stick)
    except Refused as refusal:
        _tell(app, "Not exported", str(refusal))
        return
    name = f"{TITLE.lower()}-stick-{app.host.now():%Y%m%d}.zip"
    app.host.download(name, exported.data)
    text = f"The stick is in {name}."
    if exported.left_out:
        text += f" Damaged or unusable files left out: {len(exported.left_out)}."
    if app.saves.unsaved:
        text += " The latest progress is not in it, as it could not be saved."
    _tell(app, "Exported", text)


def _import(app: "App", data: bytes) -> None:
    from deckhand.save.transfer import import_stick

    saves = app.saves
    saves.flush()
    try:
        imported = import_stick(saves.stick, data)
    except Refused as refusal:
        app.audio.play("refuse")
        _tell(app, "Not imported", f"{refusal} Nothing was changed.")
        return
    if imported.profiles:
        saves.switch_to(bookmark.last_used(saves.stick))
        routes.open_title(app)
    app.effects.toast(f"Imported {', '.join(imported.profiles) or 'snapshots and skins'}")


def _tell(app: "App", title: str, text: str) -> None:
    app.push(Dialog(app, title, text, [("OK", None)]))
