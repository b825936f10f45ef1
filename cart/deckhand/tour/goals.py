"""What a port asks of the player. A goal is data, and one of four kinds of check reads it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from deckhand.cards import JOKER, Rank
from deckhand.president.events import Effect, Played, disgraces_in
from deckhand.president.match import Match
from deckhand.president.people import OWNER
from deckhand.president.rules import Rules

KINDS = ("finish", "streak", "points", "lay")
FEATS = (*(effect.value for effect in Effect), "set", "run", "joker", "wild")


class Deeds(NamedTuple):
    """All that a goal may ask about one finished game. Places count from 1."""

    places: Sequence[int]  # by player
    before: int  # the owner's place in the game before, or 0
    feats: Counter[str]  # of the owner's plays
    last: frozenset[str]  # of the play that they went out on


@dataclass(frozen=True)
class Goal:
    text: str
    kind: str
    need: int = 1
    feat: str = ""  # what `lay` counts, or what a game must have had in it
    # A game counts towards `finish` or `streak` if all of these hold.
    place: int = 0  # or better
    after: int = 0  # the place in the game before was this, or worse
    out_on: str = ""
    above: int = 0  # a player who finished lower

    def __post_init__(self) -> None:
        if self.kind not in KINDS:
            raise ValueError(f"a goal is one of {', '.join(KINDS)}, not {self.kind!r}")
        if unknown := {self.feat, self.out_on} - {"", *FEATS}:
            raise ValueError(f"no play is a {unknown.pop()!r}")

    def tally_after(self, tally: int, deeds: Deeds) -> int:
        """A goal that is met stays met."""
        if tally >= self.need:
            return tally
        if self.kind == "lay":
            tally += deeds.feats[self.feat]
        elif self.kind == "points":
            tally += len(deeds.places) - deeds.places[OWNER]
        elif self._counts(deeds):
            tally += 1
        elif self.kind == "streak":
            tally = 0
        return min(tally, self.need)

    def in_reach(self, tally: int, match: Match) -> bool:
        """Whether it is met, or could be in the games that are left."""
        games = match.length - match.games_played
        if self.after and games and _last_place(match) < self.after:
            games -= 1  # one to sink in
        most = {"lay": self.need, "points": match.rules.players - 1}.get(self.kind, 1)
        return tally + games * most >= self.need

    def _counts(self, deeds: Deeds) -> bool:
        place = deeds.places[OWNER]
        return (
            place <= (self.place or len(deeds.places))
            and deeds.before >= self.after
            and (not self.feat or deeds.feats[self.feat] > 0)
            and (not self.out_on or self.out_on in deeds.last)
            and (not self.above or place < deeds.places[self.above])
        )


def deeds_in(match: Match) -> Deeds:
    """Of its game, which is over but not yet concluded."""
    record, game = match.current, match.game
    ranking = [record.players[seat] for seat in record.ranking(game.standings)]
    plays = [
        _feats_of(event, match.rules)
        for event in game.events
        if isinstance(event, Played) and event.seat == record.seat
    ]
    fell = disgraces_in(game.events).get(record.seat) == "fell"  # which empties the hand too
    return Deeds(
        [ranking.index(player) + 1 for player in range(len(ranking))],
        _last_place(match),
        Counter(feat for feats in plays for feat in feats),
        frozenset() if fell or game.hand(record.seat) else plays[-1],
    )


def _last_place(match: Match) -> int:
    return match.ranking.index(OWNER) + 1 if match.ranking else 0


def _feats_of(play: Played, rules: Rules) -> frozenset[str]:
    cards = play.move.cards
    ranks = {card.rank for card in cards if card != JOKER}
    wild = rules.twos == "wild" and Rank.TWO in ranks and len(ranks) > 1
    run = len(ranks) > 1 + wild
    shapes = {"set": len(cards) > 1 and not run, "run": run, "joker": JOKER in cards, "wild": wild}
    return frozenset([*(effect.value for effect in play.effects), *filter(shapes.get, shapes)])
