"""A bot's stay at one table: it finds a name, plays its games, and leaves."""

import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count

from deckhand.link.address import Address
from deckhand.link.bot_player import BotPlayer
from deckhand.link.client import Client
from deckhand.link.keyring import new_token
from deckhand.link.protocol import PROTOCOL, Cause, Finished, Hello, Leave, Proceed
from deckhand.link.radio import Socket
from deckhand.link.remote_sitting import RemoteSitting
from deckhand.link.visit import Visit
from deckhand.president.bots.loader import BotError
from deckhand.president.questions import Question
from deckhand.words import NAME_LENGTH

LONGEST_ABSENCE = 120.0
LEAVE_WITHIN = 3.0


class NoSeat(Exception):
    """The table has turned the bot away, or cannot be reached."""


class BotVisit:
    """`pause` waits a little, or until a socket has something new. Raises BotError."""

    def __init__(
        self,
        bot: str,
        name: str,
        address: Address,
        dial: Callable[[str], Socket],
        now: Callable[[], float],
        pause: Callable[[], object],
        patience: float,
    ) -> None:
        self._bot, self._patience = bot, patience
        self._player = self._new_player()
        self._dial, self._now, self._pause = dial, now, pause
        self._names = _names_like(name)
        self._call(address, Hello(PROTOCOL, new_token(), next(self._names), program=True))
        self._answered: object = None

    def games(self) -> Iterator[Finished]:
        """Each game that it sat in. It proceeds only when the next is wanted. Raises NoSeat."""
        on_at = self._now()
        while True:
            visit, client = self._visit, self._visit.client
            visit.update()
            while visit.finished:
                if (finished := visit.finished.popleft()).seat is not None:
                    yield finished
                    self._player = self._new_player()
            if client.ending and client.ending.cause is Cause.NAME:
                self._call(client.address, replace(client.hello, name=next(self._names)))
            elif client.ending:
                raise NoSeat(client.ending.text)
            elif client.is_on:
                self._act()
                on_at = self._now()
            elif client.welcome and self._now() - on_at > LONGEST_ABSENCE:
                raise NoSeat(
                    f"The table at {client.address.short} has not answered for "
                    f"{LONGEST_ABSENCE:.0f} seconds. Join again when its server is back."
                )
            self._pause()

    def leave(self) -> None:
        give_up_at = self._now() + LEAVE_WITHIN

        def wait_while(unsettled: Callable[[], object]) -> None:
            while unsettled() and not client.ending and self._now() < give_up_at:
                self._pause()
                self._visit.update()

        client = self._visit.client
        if not (client.welcome or client.ending):  # Ctrl+C may have come between it and its seat
            client.close()
            client = self._call(client.address, client.hello)
            wait_while(lambda: not client.welcome)
        client.wish(Leave())
        wait_while(lambda: client.pending)
        client.close()

    def _call(self, address: Address, hello: Hello) -> Client:
        self._visit = Visit(Client(address, hello, self._dial, self._now))
        return self._visit.client

    def _new_player(self) -> BotPlayer:
        return BotPlayer(self._bot, random.getrandbits(32), self._patience)

    def _act(self) -> None:
        visit = self._visit
        while visit.sitting and visit.sitting.poll():
            visit.sitting.advance()
        if visit.client.pending:
            return
        if visit.sitting:
            self._answer(visit.sitting)
        elif visit.lobby and visit.lobby.phase == "between" and visit.me and not visit.me.ready:
            visit.client.wish(Proceed(visit.lobby.games))
        visit.refusals.clear()

    def _answer(self, sitting: RemoteSitting) -> None:
        view = sitting.views[sitting.seat]
        if view.question in (None, Question.LATE_CLAIM):
            return
        asked = (sitting.game, view.moment, view.question)
        if asked == self._answered and self._visit.refusals:
            refusal = self._visit.refusals[-1]
            raise BotError(self._bot, f"made an illegal {view.question.value}: {refusal}")
        self._answered = asked
        sitting.start_reaction()
        sitting.send(sitting.seat, self._player.answer(view))


def _names_like(name: str) -> Iterator[str]:
    yield name
    for number in count(2):
        yield f"{name[: NAME_LENGTH - len(str(number)) - 1].rstrip()} {number}"
