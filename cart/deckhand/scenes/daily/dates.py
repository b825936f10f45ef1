"""Today, and dates in words. Not by `strftime`, which would follow the machine's language."""

from datetime import date

from deckhand.scenes.context import Context

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTH_NAMES = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)


def today(ctx: Context) -> date:
    return ctx.saves.now().date()


def month_and_year(day: date) -> str:
    return f"{MONTH_NAMES[day.month - 1]} {day.year}"


def in_full(day: date) -> str:
    return f"{day.day} {month_and_year(day)}"
