"""The daily deal, as the title's tile sums it up."""

from deckhand.scenes.context import Context
from deckhand.scenes.daily.dates import today
from deckhand.words import counted


def progress_line(ctx: Context) -> str:
    diary, day = ctx.profile.daily, today(ctx)
    streak = diary.streak(day)
    if diary.ranked and diary.ranked.match.record:
        return "A try is under way"
    if diary.placing(day):
        return f"Done · {counted(streak, 'day')}"
    return f"New · streak of {streak}" if streak else "A new deal today"
