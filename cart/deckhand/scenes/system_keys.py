"""What the handheld's own keys do: HOME, the wireless switch and the volume."""

from deckhand.console.shell import SystemKey
from deckhand.save.preferences import VOLUMES
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import Dialog, confirm
from deckhand.scenes.menus.base import SEAT_IS_KEPT, at_stake, leave_game

LOUDEST = VOLUMES[-1]


def press(ctx: Context, key: SystemKey) -> None:
    if key is SystemKey.HOME:
        _go_home(ctx)
    elif key is SystemKey.LINK:
        _flip_link(ctx)
    else:
        _turn_volume(ctx, 1 if key is SystemKey.VOLUME_UP else -1)


def _go_home(ctx: Context) -> None:
    race = f"The race under way ends. {stake}" if (stake := at_stake(ctx)) else ""
    if any(scene.edited for scene in ctx.nav.scenes):
        if not isinstance(ctx.nav.scene, Dialog):
            text = "The changes that you have not confirmed are dropped."
            confirm(ctx, "Back to the title?", f"{text} {race}".strip(), ctx.nav.open_title)
    elif ctx.nav.game in (None, "link") and not ctx.link:
        ctx.nav.open_title()
    elif not isinstance(ctx.nav.scene, Dialog):
        ctx.nav.scene.on_interrupt()
        text = race or (
            "Nothing is counted." if ctx.nav.game == "onetwo" else "Your match is kept."
        )
        confirm(ctx, "Back to the title?", SEAT_IS_KEPT if ctx.link else text, ctx.nav.open_title)


def _flip_link(ctx: Context) -> None:
    if isinstance(ctx.nav.scene, Dialog) or any(scene.edited for scene in ctx.nav.scenes):
        ctx.audio.play("refuse")
        return
    ctx.audio.play("toggle")
    ctx.nav.scene.on_interrupt()
    leave_game(ctx, ctx.nav.open_title if ctx.nav.game == "link" else ctx.nav.open_link)


def _turn_volume(ctx: Context, step: int) -> None:
    prefs = ctx.prefs
    prefs.music_volume = max(0, min(LOUDEST, prefs.music_volume + step))
    prefs.effects_volume = max(0, min(LOUDEST, prefs.effects_volume + step))
    ctx.effects.toast(f"Music {prefs.music_volume}   Effects {prefs.effects_volume}")
    ctx.audio.play("toggle")
    ctx.save()
