"""All that one seat, or an onlooker, is shown of a match."""

from dataclasses import dataclass

from deckhand.cards import Card
from deckhand.president.events import Event, Ordered
from deckhand.president.match import Match
from deckhand.president.people import Person
from deckhand.president.questions import Question
from deckhand.president.rules import Rules
from deckhand.president.titles import Title
from deckhand.president.view import ONLOOKER, View

TableEvent = Event | Ordered


@dataclass(frozen=True)
class Chair:
    """One seat, as everybody sees it."""

    person: Person
    title: Title | None  # from the last game
    earned: Title | None  # in this one, once the seat is out
    cards: int
    status: str
    sips: int
    recent_sips: int  # those that have not worn off
    grudges: tuple[int, ...]  # seats, the latest last


@dataclass(frozen=True)
class TableView:
    """Built from the seat's own cards and from what is public. It has no seed and no deal code."""

    rules: Rules
    seat: int  # or ONLOOKER
    moment: int  # it rises with each move, so that a late answer can be told
    chairs: tuple[Chair, ...]
    reign: int  # the President's
    dealing: bool
    game: View | None  # once the exchange is made
    dealt: tuple[Card, ...]  # the seat's own, before the exchange
    tribute: tuple[Card, ...]  # what a seat that chooses what goes back has been paid
    question: Question | None
    order_targets: tuple[int, ...]
    why_no_orders: str

    @property
    def turn(self) -> int | None:
        return self.game.turn if self.game and not self.dealing else None

    @property
    def dealer(self) -> int | None:
        """Who deals and sweeps, if anybody has to."""
        return self.seat_of(Title.ASSHOLE) if self.rules.has_chores else None

    def seat_of(self, title: Title) -> int | None:
        return next((seat for seat, chair in enumerate(self.chairs) if chair.title is title), None)


@dataclass(frozen=True)
class Update:
    """What happened, and the table as it left it. `refusal` answers a seat's own bad answer."""

    events: tuple[TableEvent, ...]
    view: TableView
    refusal: str = ""


def view_of(
    match: Match, seat: int, question: Question | None, chairs: tuple[Chair, ...] = ()
) -> TableView:
    """The chairs are half of the work and the same for all, so another view's may be given."""
    record, seated = match.current, seat != ONLOOKER
    game = None
    if not record.choosers:
        game = match.game.view(seat) if seated else match.game.public_view()
    targets = match.order_targets(seat) if seated else []
    return TableView(
        rules=match.rules,
        seat=seat,
        moment=match.moment,
        chairs=chairs or _chairs(match),
        reign=match.reign,
        dealing=match.dealing,
        game=game,
        dealt=tuple(record.dealt[seat]) if seated else (),
        tribute=record.tribute_to(seat) if seated else (),
        question=question,
        order_targets=tuple(targets),
        why_no_orders=match.why_no_orders(seat) if seated and not targets else "",
    )


def _chairs(match: Match) -> tuple[Chair, ...]:
    record, chairs = match.current, []
    game = None if record.choosers or match.dealing else match.game
    earned = record.titles_earned(game) if game else {}
    for seat, person in enumerate(record.people):
        tab = match.tab_at(seat)
        chairs.append(
            Chair(
                person,
                record.titles[seat] if record.titles else None,
                earned.get(seat),
                len(game.hand(seat) if game else record.dealt[seat]),
                game.status(seat) if game else "idle",
                tab.total,
                tab.this_game,
                tuple(map(record.players.index, tab.grudges)),
            )
        )
    return tuple(chairs)
