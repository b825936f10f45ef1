"""One bot, for one game, behind the guard: whatever it answers is legal, or else a BotError."""

from itertools import count

from deckhand.guard.calls import BotCall, BotReply
from deckhand.guard.process import BotLine
from deckhand.president import exchange
from deckhand.president.bots.loader import BotError
from deckhand.president.exchange import Cards
from deckhand.president.moves import Move, card_count, pick
from deckhand.president.titles import Title
from deckhand.president.view import View
from deckhand.slices import Steps, at_once

_games = count()


class GuardedBot:
    """Bots that share a process need different seats."""

    def __init__(self, line: BotLine, seed: int, seat: int = 0) -> None:
        self.last_reply = BotReply()
        self._line = line
        self._call = BotCall(seat, next(_games), seed)

    def load(self) -> Steps[None]:
        """Its first question would do this too."""
        yield from self._ask("")

    def choose(self, view: View) -> Move:
        return at_once(self.think(view))

    def think(self, view: View) -> Steps[Move]:
        move = Move.parse((yield from self._ask("choose", view)) or "")
        if reason := view.judge.refusal(move):
            raise self._illegal("move", move, reason)
        return move

    def give(self, hand: Cards, title: Title, count: int) -> Cards | None:
        return at_once(self.think_of_gift(hand, title))

    def think_of_gift(self, hand: Cards, title: Title) -> Steps[Cards | None]:
        """None if the bot has no `give`, or leaves the choice to us."""
        owed = len(exchange.due(title, hand))
        text = yield from self._ask("give", hand, title, owed)
        if text is None:
            return None
        gift = Move.parse(text)
        cards = pick(gift.cards, hand)
        if cards is None:
            raise self._illegal("gift", gift, f"The hand does not hold {text}")
        if len(cards) != owed:
            raise self._illegal("gift", gift, f"Choose {card_count(owed)}")
        return tuple(cards)

    def _ask(self, method: str, *arguments: object) -> Steps[str | None]:
        call = self._call._replace(method=method, arguments=arguments)
        self.last_reply = yield from self._line.ask(call)
        return self.last_reply.cards

    def _illegal(self, what: str, move: Move, reason: str) -> BotError:
        return BotError(self._line.name, f"made the illegal {what} {move.with_suits()!r}: {reason}")
