from deckhand.scenes.context import Context


def enter(ctx: Context, direct: bool = False) -> None:
    ctx.nav.open_title()
