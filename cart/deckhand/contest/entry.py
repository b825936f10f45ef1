"""A bot's stay at a contest: it enters, and answers the server until the last game is over."""

import random
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from itertools import count

from deckhand.contest import grids, line
from deckhand.contest.follower import Follower, OtherRules
from deckhand.contest.grids import RULES, Announcement, Garbled
from deckhand.contest.line import ContestError, ContestLine, Venue
from deckhand.contest.scoresheet import ContestResult, Scoresheet
from deckhand.guard.calls import PATIENCE
from deckhand.guard.named_bot import NamedBot
from deckhand.president.combos import Cards
from deckhand.president.titles import Title

REFUSED, ACCEPTED = 8, 9
PLAY_ON, GAME_OVER, CONTEST_OVER = range(3)


class ContestEntry:
    """Raises BotError."""

    def __init__(
        self, bot: str, name: str, now: Callable[[], float], patience: float = PATIENCE
    ) -> None:
        self.sheet = Scoresheet()
        self._bot, self._name, self._now, self._patience = bot, name, now, patience
        self._contestant = self._new_contestant()  # one that cannot be loaded takes no seat

    def games(self, venue: Venue) -> Generator[ContestResult, None, None]:
        """Each game, as it ends. Raises ContestError."""
        with closing(ContestLine(venue)) as self._line:
            try:
                for result in self._play_all(self._enter()):
                    self.sheet.points.append(result.points)
                    yield result
            except Garbled as error:
                raise ContestError(
                    f"The server at {venue} does not speak UECda {grids.VERSION}: {error}"
                ) from error
            except OtherRules as error:
                raise ContestError(
                    f"The server at {venue} is not set to the contest's rules: {error}"
                ) from error

    def _enter(self) -> int:
        self._line.send(grids.write_greeting(self._name))
        try:
            return self._number("a player's number", *range(RULES.players))
        except ContestError as error:
            raise ContestError(f"{error}. It may have five players already") from error

    def _play_all(self, player: int) -> Iterator[ContestResult]:
        self._line.wait_up_to(None)  # for the other four to enter
        deal, rules = self._briefing(), RULES
        self._line.wait_up_to(line.LONGEST_SILENCE)
        for number in count(1):
            game = Follower(rules, player, deal)
            more = self._play(game, deal) != CONTEST_OVER
            standings = game.standings
            left = [seat for seat in range(RULES.players) if seat not in standings]
            if len(left) == 1:
                yield ContestResult(number, game.seat, (*standings, *left))
            if more:
                deal = self._briefing()
            if len(left) > 1:  # a stalemate: only the next deal's titles tell how the lots fell
                if more and any(deal.places):
                    standings += (*sorted(left, key=lambda seat: deal.places[game.seating[seat]]),)
                yield ContestResult(number, game.seat, standings)
            if not more:
                return
            self._contestant, rules = self._new_contestant(), game.rules

    def _play(self, game: Follower, deal: Announcement) -> int:
        gift = self._give(game, deal.to_give) if deal.to_give else ()
        briefing = self._briefing()
        self.sheet.refusals += any(card in briefing.hand for card in gift)
        game.hear_exchange(briefing.hand)
        while True:
            game.hear_turn(briefing)
            if game.turn == game.seat:
                self._move(game)
            game.hear_table(self._line.grid())
            if ending := self._number("a turn's end", PLAY_ON, GAME_OVER, CONTEST_OVER):
                return ending
            briefing = self._briefing()

    def _give(self, game: Follower, cards: int) -> Cards:
        if len(game.hand) < cards:
            raise Garbled("it asks for a gift from an empty hand")
        title = Title.PRESIDENT if cards == 2 else Title.VICE_PRESIDENT
        with self._timed():
            gift = self._contestant.give(game.rules, title, game.hand)
        self._line.send(grids.write_cards(gift))
        return gift

    def _move(self, game: Follower) -> None:
        with self._timed():
            view = game.view()
            play = view.judge.readings(self._contestant.choose(view))[0]
        self._line.send(grids.write_play(play))
        verdict = self._number("a verdict", REFUSED, ACCEPTED)
        self.sheet.refusals += verdict == REFUSED and play.size > 0  # it says that of a pass too

    def _briefing(self) -> Announcement:
        return grids.read_briefing(self._line.grid())

    def _number(self, what: str, *expected: int) -> int:
        if (number := self._line.number()) not in expected:
            raise Garbled(f"it sent {number} for {what}")
        return number

    def _new_contestant(self) -> NamedBot:
        bot = NamedBot(self._bot, random.getrandbits(32), self._patience)
        bot.load()
        return bot

    @contextmanager
    def _timed(self) -> Iterator[None]:
        start = self._now()
        yield
        self.sheet.slowest = max(self.sheet.slowest, self._now() - start)
