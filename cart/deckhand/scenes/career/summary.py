"""The record in one line, for the title."""

from deckhand.career.achievements import achievements, count_earned, due
from deckhand.save.honours import figures_of
from deckhand.scenes.context import Context


def progress_line(ctx: Context) -> str:
    career = ctx.profile.career
    earned = count_earned(career) + len(due(career, figures_of(ctx.profile)))
    return f"{earned} of {len(achievements())} medals" if earned else ""
