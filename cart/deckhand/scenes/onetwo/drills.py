"""The ways to practise, and the one figure that sums up each."""

from datetime import date
from enum import Enum

from deckhand.onetwo.tally import format_time
from deckhand.scenes.context import Context


class Drill(Enum):
    ENDLESS = "Endless"
    TRIAL = "Time trial"
    REPLAYS = "Replays"
    OPTIONS = "Options"


def today(ctx: Context) -> date:
    return ctx.saves.now().date()


def format_day(day: date) -> str:
    """Not by `strftime`, which would follow the machine's language."""
    month = "JanFebMarAprMayJunJulAugSepOctNovDec"[3 * day.month - 3 : 3 * day.month]
    return f"{day.day} {month} {day.year}"


def figure(ctx: Context, drill: Drill) -> str:
    practice, aids = ctx.profile.practice, ctx.profile.aids.key
    match drill:
        case Drill.ENDLESS:
            return str(practice.rating(aids).points)
        case Drill.TRIAL:
            best = practice.trial(aids, today(ctx))
            return format_time(best.ghost.ticks) if best else "new"
        case Drill.REPLAYS:
            return str(len(practice.races) or "")
        case Drill.OPTIONS:
            return "on" if aids else ""
