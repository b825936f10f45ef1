"""One seeded game between bots.

It is played on the bare `Game`: with no sips and no race for the circle, the referee would only
build views that nobody reads. A test holds the two to the same moves.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from deckhand.arena.bout import Bout
from deckhand.cards import JOKER, Card, Rank, format_cards
from deckhand.guard.named_bot import NamedBot
from deckhand.president.bots.levels import circle_move
from deckhand.president.bots.loader import BotError, level_called, screen_name
from deckhand.president.events import Event, Passed, Played
from deckhand.president.game import Game
from deckhand.president.moves import IllegalMove
from deckhand.president.people import LEVELS, Person, bots_beside
from deckhand.president.record import GameRecord
from deckhand.president.trick import CIRCLE_SIZE


class Result(NamedTuple):
    place: int  # 0 is first
    players: int
    cards_left: int
    moves: int
    seconds: float  # of processor time, for all of those moves
    slowest: float

    @property
    def score(self) -> float:
        """The share of its rivals that the bot beat, which by chance is a half at any table."""
        return 1 - self.place / (self.players - 1)


class ArenaGame:
    """Everything here raises a BotError that names the seat and the seed."""

    def __init__(self, bout: Bout, seed: int) -> None:
        self._seed = seed
        code, bot = bout.deal(seed), Person(screen_name(bout.bot), 0, human=True)
        players, self._own = code.rules.players, code.seat
        rivals = level_called(bout.rivals)
        level = rivals if rivals in LEVELS else "normal"  # if the replay is taken up
        self._record = GameRecord.from_code(code, [bot, *bots_beside([bot])][:players], level)
        names = [bout.bot if seat == self._own else bout.rivals for seat in range(players)]
        self._seats = [
            NamedBot(name, seed * players + seat, bout.patience, seat)
            for seat, name in enumerate(names)
        ]
        self._asked = self._own
        with self._blaming():
            self._exchange()
        self._game: Game = self._record.game()

    @property
    def dealt(self) -> list[list[Card]]:
        return self._record.dealt

    @property
    def events(self) -> Sequence[Event]:
        return self._game.events

    def play(self) -> Result:
        """Play stops once the bot's place is known."""
        game, own, record = self._game, self._own, self._record
        held_back = record.held_back()  # and so go last, wherever they finish
        with self._blaming():
            while game.turn is not None and (held_back or own not in game.places):
                self._move(game.turn)
        place = record.ranking(game.standings).index(own) if held_back else game.places[own]
        times, cards_left = self._seats[own].times, len(game.hand(own))
        slowest = max(times, default=0.0)
        return Result(place, len(self._seats), cards_left, len(times), sum(times), slowest)

    def finish(self) -> GameRecord:
        """Play on to the end, and write the game down."""
        with self._blaming():
            while (turn := self._game.turn) is not None:
                self._move(turn)
        record = self._record.cut_at(0)
        for event in self._game.events:
            if isinstance(event, Played | Passed):
                record.note(event)
        return record

    def _exchange(self) -> None:
        record = self._record
        for seat in record.choosers:
            self._asked = seat
            hand = tuple(sorted((*record.dealt[seat], *record.tribute_to(seat))))
            gift = self._seats[seat].give(record.rules, record.titles[seat], hand)
            record.gifts[seat] = format_cards(record.checked_gift(seat, format_cards(gift)))

    def _move(self, turn: int) -> None:
        """Whoever can complete the circle does so at once, those out of turn first."""
        game = self._game
        if game.rules.circle and game.trick.streak:
            for seat in range(len(self._seats)):
                if seat == turn or not _might_claim(game, seat):
                    continue
                if claim := circle_move(game.view(seat)):
                    game.play(claim, seat)
                    return
        self._asked, view = turn, game.view(turn)
        game.play(circle_move(view) or self._seats[turn].choose(view))

    @contextmanager
    def _blaming(self) -> Iterator[None]:
        try:
            yield
        except BotError as error:
            raise BotError(self._culprit(), error.cause, error.trace) from error
        except IllegalMove as error:
            raise BotError(self._culprit(), f"made an illegal move: {error}") from error

    def _culprit(self) -> str:
        seat, rules = self._asked, self._record.rules.key
        return f"{self._seats[seat].name}, in seat {seat} of {rules} with seed {self._seed},"


def _might_claim(game: Game, seat: int) -> bool:
    """A count of cards, which rules most seats out far sooner than a list of their moves."""
    rules, trick = game.rules, game.trick
    useful = [trick.top.rank, *[Rank.TWO] * (rules.twos == "wild")]
    held = sum(card.rank in useful or card == JOKER for card in game.hand(seat))
    return 0 < CIRCLE_SIZE - trick.streak <= held
