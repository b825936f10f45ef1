"""Photographs the screen onto the memory stick."""

from typing import TYPE_CHECKING

from deckhand.gfx import picture, png
from deckhand.manifest import HEIGHT, WIDTH

if TYPE_CHECKING:
    from deckhand.app import App


def take_snapshot(app: "App") -> None:
    app.draw(bare=True)
    photo = png.encode(WIDTH, HEIGHT, picture.grab(*app.host.screen_origin, WIDTH, HEIGHT))
    name = app.saves.add_photo(photo)
    if name is None:
        app.audio.play("refuse")
        app.effects.toast("A demo saves nothing" if app.demo else "The stick is not keeping up")
        return
    app.host.download(name, photo)
    app.audio.play("shutter")
    app.effects.shutter()
    app.effects.toast(f"Snapshot {name}")
