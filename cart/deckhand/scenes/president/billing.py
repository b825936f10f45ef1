"""How a game is presented, which no view says: its name, its heading and its tune."""

from collections.abc import Sequence
from typing import NamedTuple

from deckhand.president.match import Match, MatchKind
from deckhand.scenes.rules.presets import look_of


class Billing(NamedTuple):
    title: str
    heading: str
    tune: str
    last_seats: Sequence[int] = ()  # the seats, as their people sat in the game before
    scenery: str = ""  # a skin whose table and room stand in for the player's own


def billing_for(name: str, match: Match | None = None) -> Billing:
    look = look_of(name)
    return Billing(look.at_table or look.label, _heading(match) if match else "", look.tune)


def _heading(match: Match) -> str:
    of = f" of {match.length}" if match.length else ""
    games = {MatchKind.RANKED: f"Game {match.games_played + 1}{of}", MatchKind.DEMO: "Demo"}
    games[MatchKind.FRIENDLY] = f"Unsaved game {match.games_played + 1}{of}"
    game = games.get(match.kind, "Unranked")
    return f"{game} · {match.level.capitalize()} · Deal {match.current.code}"
