"""A day's result in words that give nothing of the deal away."""

from datetime import date

from deckhand.daily.months import DayPlace
from deckhand.daily.rota import fixture_of


def ordinal(place: int) -> str:
    return f"{place}{({1: 'st', 2: 'nd', 3: 'rd'}).get(place, 'th')}"


def share_line(day: date, placing: DayPlace, streak: int) -> str:
    """ASCII, which every clipboard and chat takes as it is."""
    fixture = fixture_of(day)
    parts = [f"{ordinal(placing.place)} of {fixture.rules.players}"]
    parts += ["hinted"] * placing.hinted + [f"streak {streak}"] * (streak > 1)
    return f"Deckhand daily {day.isoformat()}, {fixture.name}: {', '.join(parts)}"
