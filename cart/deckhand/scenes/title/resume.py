"""Where Continue leads: back into whatever was played last."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from deckhand.scenes.context import Context
from deckhand.scenes.games import MATCH_PREFIX
from deckhand.scenes.rules.presets import look_of

NAMES = {
    "tour": "the tour",
    "daily": "the daily deal",
    "puzzles": "the puzzles",
    "onetwo": "One-two",
}


class Resumption(NamedTuple):
    name: str
    go: Callable[[], None]


def resumption(ctx: Context) -> Resumption | None:
    profile, last = ctx.profile, ctx.profile.last_played
    if last in NAMES:
        direct = last != "onetwo" or profile.ladder.taught
        return Resumption(NAMES[last], partial(ctx.nav.open_game, last, direct))
    name = last.removeprefix(MATCH_PREFIX) if last else next(iter(profile.under_way), "")
    if name in profile.under_way:
        return Resumption(look_of(name).label, partial(ctx.nav.resume_match, name))
    return None
