"""The way into the record, which opens as a menu over whatever is on the screen."""

from deckhand.save import honours
from deckhand.scenes.career.screen import RecordScreen
from deckhand.scenes.context import Context


def enter(ctx: Context) -> None:
    if honours.award(ctx.profile):
        ctx.save()
    ctx.nav.push(RecordScreen(ctx))
