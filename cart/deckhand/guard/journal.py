"""What a bot answered and after how many ticks, so that a crash report replays without it."""

from deckhand.guard.calls import MOST_JOURNAL_ENTRIES, BotCall, BotReply, JournalEntry
from deckhand.guard.process import BotLine
from deckhand.president.bots.loader import BotError
from deckhand.slices import Steps


class JournalledLine:
    """Notes in `entries` what comes down a line, until they are full."""

    def __init__(self, line: BotLine, entries: list[JournalEntry]) -> None:
        self.name = line.name
        self._line = line
        self._entries = entries

    def ask(self, call: BotCall) -> Steps[BotReply]:
        entry = JournalEntry()
        if len(self._entries) < MOST_JOURNAL_ENTRIES:
            self._entries.append(entry)
        steps = self._line.ask(call)
        try:
            while True:
                next(steps)
                entry.ticks += 1
                yield
        except StopIteration as finished:
            reply: BotReply = finished.value
            entry.answered, entry.cards, entry.printed = True, reply.cards, reply.printed
            return reply
        except BotError as error:
            entry.answered, entry.fault = True, error.cause
            raise


class ReplayedLine:
    """Answers from the entries, and runs none of the bot's code."""

    def __init__(self, name: str, entries: list[JournalEntry]) -> None:
        self.name = name
        self._entries = iter(entries)

    def ask(self, call: BotCall) -> Steps[BotReply]:
        entry, ticks = next(self._entries, JournalEntry()), 0
        while ticks < entry.ticks or not entry.answered:
            ticks += 1
            yield
        if entry.fault:
            raise BotError(self.name, entry.fault)
        return BotReply(entry.cards, printed=entry.printed)
