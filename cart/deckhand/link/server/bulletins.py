"""What a table says of its game. Nothing else puts a card, a seed or a deal code on the wire."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import replace
from math import inf

from deckhand.link.protocol import Finished, News
from deckhand.link.server.hosted_game import HostedGame
from deckhand.link.server.roster import TableState
from deckhand.link.views import own_part, with_history
from deckhand.president import wire
from deckhand.president.match import Match
from deckhand.president.table_view import TableEvent, view_of
from deckhand.president.view import ONLOOKER


def news(
    state: TableState, game: HostedGame, events: Sequence[TableEvent], whole: bool, now: float
) -> Callable[[int | None], str]:
    """The text for each seat, or for somebody with none. The public part is written only once."""
    view, time_up = game.view(ONLOOKER), game.time_up
    public = wire.plain(
        News(
            game=state.games,
            serial=state.serial,
            number=game.match.games_played + 1,
            events=tuple(events),
            history=(view.game.events if view.game else ()) if whole else None,
            view=with_history(view, ()),
            waiting=game.waiting,
            clock=0 if time_up == inf else max(1, round(1000 * (time_up - now))),
        )
    )
    del public["own"]
    opening = wire.to_json(public).removesuffix("}")

    def text_for(seat: int | None) -> str:
        own = None
        if seat is not None:
            own = own_part(view_of(game.match, seat, game.questions.get(seat), view.chairs))
        return f'{opening},"own":{wire.to_json(wire.plain(own))}}}'

    return text_for


def conclude(match: Match, game: int) -> Finished:
    """The game is over, so its hands are no secret. The bots' seed still is."""
    record, standings = match.current, tuple(match.game.standings)
    outcomes = tuple(match.conclude())
    match.unseen = None
    return Finished(game, record, standings, outcomes, replace(deepcopy(match), seed=0))
