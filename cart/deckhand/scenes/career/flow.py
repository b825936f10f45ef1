from deckhand.scenes.context import Context


def enter(ctx: Context) -> None:
    ctx.nav.open_title()
