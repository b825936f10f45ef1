"""How a game is presented, which no view says: its name, its heading and its tune."""

from collections.abc import Sequence
from typing import NamedTuple

from deckhand.president.match import SIDE_KINDS, Match, MatchKind
from deckhand.scenes.rules.presets import look_of


class Billing(NamedTuple):
    """`scenery` is a port's id: its table and room stand in for the player's, whose cards stay.

    Any other key leaves the player's own. Away from the table, `room.draw_room` and
    `Podium.scenery` take the same key, `ui.skin.port_skin(id)` is the port's whole skin, and
    `ui.skin.PORT_PARTS[id]` names the parts that winning there gives.
    """

    title: str
    heading: str
    tune: str
    last_seats: Sequence[int] = ()  # the seats, as their people sat in the game before
    scenery: str = ""
    deal_code: str = ""  # if the heading shows one
    unranked: bool = False


def billing_for(name: str, match: Match | None = None) -> Billing:
    look = look_of(name)
    billing = Billing(look.at_table or look.label, "", look.tune)
    if not match:
        return billing
    unranked = match.kind in SIDE_KINDS
    code = match.current.true_code if unranked else match.current.code
    return billing._replace(heading=_heading(match, code), deal_code=code, unranked=unranked)


def _heading(match: Match, code: str) -> str:
    of = f" of {match.length}" if match.length else ""
    games = {MatchKind.RANKED: f"Game {match.games_played + 1}{of}", MatchKind.DEMO: "Demo"}
    games[MatchKind.FRIENDLY] = f"Unsaved game {match.games_played + 1}{of}"
    game = games.get(match.kind, "Unranked")
    return f"{game} · {match.filed_level.capitalize()}" + f" · Deal {code}" * bool(code)
