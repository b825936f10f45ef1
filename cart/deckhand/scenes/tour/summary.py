from deckhand.scenes.context import Context


def progress_line(ctx: Context) -> str:
    return ""
