"""How a game is presented, which no view says: its name, its heading and its tune."""

from collections.abc import Sequence
from typing import NamedTuple

from deckhand.president.match import Match, MatchKind

TITLES = {"classic": "President", "party": "Party"}
TUNES = {"party": "party"}


class Billing(NamedTuple):
    title: str
    heading: str
    tune: str
    last_seats: Sequence[int] = ()  # the seats, as their people sat in the game before


def billing_for(name: str, match: Match | None = None) -> Billing:
    title = TITLES.get(name, name.capitalize())
    return Billing(title, _heading(match) if match else "", TUNES.get(name, "president"))


def _heading(match: Match) -> str:
    games = {MatchKind.RANKED: f"Game {match.games_played + 1}", MatchKind.DEMO: "Demo"}
    game = games.get(match.kind, "Unranked")
    return f"{game} · {match.level.capitalize()} · Deal {match.current.code}"
