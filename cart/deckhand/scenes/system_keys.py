"""What the handheld's own keys do: HOME and the volume."""

from typing import TYPE_CHECKING

from deckhand.console.shell import SystemKey
from deckhand.save.preferences import VOLUMES
from deckhand.scenes import routes
from deckhand.scenes.dialog import Dialog, confirm

if TYPE_CHECKING:
    from deckhand.app import App

LOUDEST = VOLUMES[-1]


def press(app: "App", key: SystemKey) -> None:
    if key is SystemKey.HOME:
        _go_home(app)
    else:
        _turn_volume(app, 1 if key is SystemKey.VOLUME_UP else -1)


def _go_home(app: "App") -> None:
    if app.game is None:
        routes.open_title(app)
    elif not isinstance(app.scene, Dialog):
        app.scene.on_interrupt()
        text = "A race under way is lost." if app.game == "onetwo" else "Your match is kept."
        confirm(app, "Back to the title?", text, lambda: routes.open_title(app))


def _turn_volume(app: "App", step: int) -> None:
    prefs = app.prefs
    prefs.music_volume = max(0, min(LOUDEST, prefs.music_volume + step))
    prefs.effects_volume = max(0, min(LOUDEST, prefs.effects_volume + step))
    app.effects.toast(f"Music {prefs.music_volume}   Effects {prefs.effects_volume}")
    app.audio.play("toggle")
    app.save()
