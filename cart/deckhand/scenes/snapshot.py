"""Photographs the screen onto the memory stick."""

from deckhand.console.host import Host
from deckhand.gfx import picture, png
from deckhand.manifest import HEIGHT, WIDTH
from deckhand.scenes.context import Context


def take_snapshot(ctx: Context, host: Host) -> None:
    """Of whatever was drawn last."""
    photo = png.encode(WIDTH, HEIGHT, picture.grab(*host.screen_origin, WIDTH, HEIGHT))
    name = ctx.saves.add_photo(photo)
    if name is None:
        ctx.audio.play("refuse")
        fault = ctx.saves.fault
        why = f"No snapshot: {fault.brief}" if fault else "The stick is not keeping up"
        ctx.effects.toast(ctx.why_unsaved or why)
        return
    host.download(name, photo)
    ctx.audio.play("shutter")
    ctx.effects.shutter()
    ctx.effects.toast(f"Snapshot {name}")
