"""Who belongs to a table, and all else about it that must survive a restart."""

import hashlib
import unicodedata
from dataclasses import dataclass, field, replace

from deckhand.link import limits
from deckhand.link.protocol import Cause, Decided, Finished, Phase, Role
from deckhand.link.settings import TableSettings
from deckhand.onetwo.duel import Snapshot
from deckhand.onetwo.tally import Figures
from deckhand.president.match import Match
from deckhand.president.options import LEEWAY
from deckhand.president.people import NICKNAMES, Person, bots_beside
from deckhand.president.sips import Tab
from deckhand.words import check_name, composed

FACES = range(len(NICKNAMES))
REMOVALS_REMEMBERED = 16
REMOVED = "The host has removed you from this table."


class TurnedAway(Exception):
    def __init__(self, cause: Cause, text: str) -> None:
        super().__init__(text)
        self.cause = cause


def fingerprint(token: str) -> str:
    """All that the server keeps of a token, so that its data takes nobody's seat."""
    return hashlib.sha256(token.encode()).hexdigest()


@dataclass
class Member:
    id: int
    fingerprint: str
    name: str
    face: int
    role: Role
    program: bool = False
    heard: int = 0  # the number of their last command
    player: int | None = None  # in the match under way
    ready: bool = False
    last_seat: int | None = None  # in the game that finished last


@dataclass
class Rubber:
    """One-two at a table. Every pair is by seat."""

    racers: list[int]  # members
    wins: list[int] = field(default_factory=lambda: [0, 0])
    leg: int = 0
    at: Snapshot | None = None  # the race under way
    figures: list[Figures] = field(default_factory=list)
    champion: int | None = None  # who won the last match
    streak: int = 0
    last: Decided | None = None

    def is_over(self, best_of: int) -> bool:
        return max(self.wins) > best_of // 2


@dataclass
class TableState:
    code: str
    settings: TableSettings
    # A table that the server opened by itself goes back to these settings, and never closes.
    standing: TableSettings | None = None
    deals_itself: bool = False
    opened_from: str = ""  # an IP address
    members: list[Member] = field(default_factory=list)
    host: int | None = None
    absent_host: int | None = None  # who gets the table back on returning
    admitted: int = 0
    removed: list[str] = field(default_factory=list)  # fingerprints
    match: Match | None = None
    games: int = 0
    serial: int = 0
    last: Finished | None = None
    rubber: Rubber | None = None  # in place of a match

    @property
    def phase(self) -> Phase:
        if self.rubber:
            return "playing" if self.rubber.at else "between"
        return "lobby" if not self.match else "playing" if self.match.record else "between"

    @property
    def players(self) -> list[Member]:
        return [member for member in self.members if member.role is Role.PLAYER]

    def member(self, number: int | None) -> Member | None:
        return next((member for member in self.members if member.id == number), None)

    def owner_of(self, token: str) -> Member | None:
        key = fingerprint(token)
        if key in self.removed:
            raise TurnedAway(Cause.REMOVED, REMOVED)
        return next((member for member in self.members if member.fingerprint == key), None)

    def enrol(self, token: str, name: str, face: int, role: Role, program: bool) -> Member:
        """Raises TurnedAway, and then changes nothing."""
        member = Member(self.admitted + 1, fingerprint(token), name, face, role, program)
        self.describe(member, name, face, role)
        self.admitted += 1
        self.members.append(member)
        return member

    def describe(self, member: Member, name: str, face: int, role: Role) -> None:
        """Raises TurnedAway, and then changes nothing. A face in use gives way to the next."""
        others = [other for other in self.members if other is not member]
        name = composed(name)
        try:
            check_name(name)
        except ValueError as error:
            raise TurnedAway(Cause.NAME, f"{error}.") from None
        named = (other for other in others if other.role is not Role.TABLE)
        if role is not Role.TABLE and any(_alike(other.name, name) for other in named):
            raise TurnedAway(Cause.NAME, f"Somebody here is already called {name.strip()}.")
        seated = [other for other in others if other.role is Role.PLAYER]
        if role is Role.PLAYER:
            self._find_room_for(len(seated) + 1)
        elif len(others) - len(seated) >= limits.MOST_ONLOOKERS:
            raise TurnedAway(
                Cause.BUSY, f"{limits.MOST_ONLOOKERS} are watching this table already."
            )
        taken = {other.face for other in seated if role is Role.PLAYER}
        faces = ((face + step) % len(FACES) for step in FACES)
        member.name, member.role = name.strip(), role
        member.face = next(each for each in faces if each not in taken)

    def _find_room_for(self, players: int) -> None:
        """Before a match, a table grows by a chair if its rules allow that."""
        rules, seats = self.settings.rules, self.settings.seats
        if players <= seats:
            return
        sizes = LEEWAY.get(rules.name, {}).get("players", ())
        if self.match or self.deals_itself or seats != rules.players or players not in sizes:
            raise TurnedAway(Cause.FULL, f"All {seats} seats at this table are taken.")
        self.settings = replace(self.settings, rules=rules.changed(players=players))

    def strike_off(self, member: Member, for_good: bool = False) -> None:
        self.members.remove(member)
        self.host = None if self.host == member.id else self.host
        self.absent_host = None if self.absent_host == member.id else self.absent_host
        if for_good:
            self.removed = [*self.removed, member.fingerprint][-REMOVALS_REMEMBERED:]

    def seat_everybody(self) -> list[Person]:
        """By player, for the next deal. Latecomers take the bots' places, and bots the leavers'."""
        places = range(self.settings.rules.players)
        for member in self.players:
            if member.player is None:
                member.player = min(set(places) - {each.player for each in self.players})
                if self.match:  # they take over a title and its points, but nobody else's sips
                    self.match.tabs[member.player] = Tab()
        people = {each.player: Person(each.name, each.face, human=True) for each in self.players}
        before = self.match.people if self.match else []
        spare = bots_beside(list(people.values()))
        staying = {n: bot for n, bot in enumerate(before) if n not in people and bot in spare}
        new = (bot for bot in spare if bot not in staying.values())
        return [people.get(place) or staying.get(place) or next(new) for place in places]


def _alike(one: str, other: str) -> bool:
    first, second = (
        unicodedata.normalize("NFKC", name).casefold().split() for name in (one, other)
    )
    return first == second
