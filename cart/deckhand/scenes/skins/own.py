"""How to start a skin of one's own, in a way that this machine allows."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count

from deckhand.console.stick.folder import FolderStore
from deckhand.console.stick.store import SKINS_FOLDER, StickError
from deckhand.manifest import TITLE
from deckhand.save.stick_paths import folded
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import tell
from deckhand.scenes.stick.faults import attempt
from deckhand.slices import at_once
from deckhand.ui.skin.folders import MAX_SKINS, find_skins
from deckhand.ui.skin.starter import starter_files

NAME = "My skin"
BRING_IT_BACK = "zip its folder, and choose Import under Memory stick"


def how_to(ctx: Context) -> str:
    if ctx.download:
        steps = (
            "Each is a folder of pictures. Download a starter and paint over it.\n"
            f"Then {BRING_IT_BACK}."
        )
    else:
        steps = (
            f"Each is a folder of pictures in {SKINS_FOLDER} on the stick.\n"
            "Write a starter there, paint over it, and open this screen again."
        )
    return f"{steps}\nClassic stands in for any part that has a problem."


def starter_label(ctx: Context) -> str:
    return "Download a starter" if ctx.download else "Write a starter"


def give_starter(ctx: Context, on_written: Callable[[], None]) -> None:
    ctx.audio.play("confirm")
    if not ctx.download:
        attempt(ctx, partial(_write, ctx, on_written))
        return
    from deckhand.save import archive  # zipfile is slow to import

    name = f"{TITLE.lower()}-skin.zip"
    files = {f"{NAME}/{file}": data for file, data in starter_files(NAME).items()}
    ctx.download(name, archive.pack(files))
    text = f"It is in {name}. Unzip it and paint over its pictures, then {BRING_IT_BACK}."
    tell(ctx, "A starter skin", text)


def _write(ctx: Context, on_written: Callable[[], None]) -> None:
    stick = ctx.saves.stick
    if len(find_skins(stick)[0]) >= MAX_SKINS:
        tell(ctx, "No starter", f"The stick already holds its limit of {MAX_SKINS} skins.")
        return
    below = (path.removeprefix(f"{SKINS_FOLDER}/") for path in stick.files(SKINS_FOLDER))
    taken = {folded(path.partition("/")[0]) for path in below}
    names = (f"{NAME} {number}" if number > 1 else NAME for number in count(1))
    name = next(name for name in names if folded(name) not in taken)
    folder = f"{SKINS_FOLDER}/{name}"
    files = {f"{folder}/{file}": data for file, data in starter_files(name).items()}
    at_once(stick.require_room(sum(map(len, files.values()))))
    try:
        for path, data in files.items():
            at_once(stick.write(path, data))
    except StickError:
        with suppress(StickError):  # half a skin would be listed as a problem
            for path in files:
                stick.delete(path)
        raise
    on_written()
    where = stick.store.root / folder if isinstance(stick.store, FolderStore) else folder
    place = str(where).encode(errors="replace").decode()
    tell(ctx, f"{name} is on the stick", f"Paint over the pictures in {place}")
