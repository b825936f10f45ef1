"""A change of the player's name, carried to the stick and to the screens that are open."""

from deckhand.save import ledger
from deckhand.scenes.context import Context


def rename_player(ctx: Context, name: str) -> None:
    ledger.rename_owner(ctx.profile, name)
    for scene in ctx.nav.scenes:
        scene.on_rename()
    ctx.save()
