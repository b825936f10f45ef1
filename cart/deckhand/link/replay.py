"""A finished game from a server, made fit for this device's stick."""

from dataclasses import replace

from deckhand.cards import format_cards, parse_cards
from deckhand.link.protocol import Finished
from deckhand.president.events import Passed, Played
from deckhand.president.record import GameRecord


def replay_of(finished: Finished) -> GameRecord | None:
    """None unless it plays through. It is written afresh, so a server cannot pad it out.

    The receiver becomes its owner, from whose seat a replay is shown.
    """
    sent = finished.record
    try:
        game, me = sent.game(), sent.players[finished.seat or 0]
        record = replace(
            sent,
            players=[(player - me) % len(sent.players) for player in sent.players],
            hands=list(map(format_cards, sent.dealt)),
            gifts=[format_cards(parse_cards(gift or "")) for gift in sent.gifts],
            moves=[],
            hinted=[],
        )
        for event in game.events:
            if isinstance(event, Played | Passed):
                record.note(event)
        return record if record.game().turn is None else None
    except (ValueError, LookupError):
        return None
