"""A table's settings and its state, in words."""

from deckhand.link.protocol import Lobby, Role
from deckhand.link.settings import TableSettings
from deckhand.words import counted, listed


def duration(seconds: int) -> str:
    return counted(seconds // 60, "minute") if seconds % 60 == 0 else f"{seconds} seconds"


def length(games: int) -> str:
    return counted(games, "game") if games else "Endless"


def best_of(races: int) -> str:
    return f"Best of {races}" if races > 1 else "One race"


def settings(table: TableSettings) -> str:
    if table.game == "onetwo":
        return (
            f"{best_of(table.best_of)} · {'Winner stays on' if table.winner_stays else 'In turns'}"
        )
    rules = table.rules
    extras = ["Circle"] * rules.circle + ["Social"] * rules.social
    clock = [f"{table.clock} s a turn"] * bool(table.clock)
    return " · ".join([*extras, f"{table.level.capitalize()} bots", length(table.length), *clock])


def watching(lobby: Lobby) -> str:
    names = [guest.name for guest in lobby.guests if guest.role is Role.WATCHER and guest.present]
    return f"Watching: {listed(names)}" if names else ""


def awaited(lobby: Lobby, me: int) -> str:
    """What has to happen for the cards to be dealt."""
    players = [guest for guest in lobby.guests if guest.role is Role.PLAYER and guest.present]
    host = next((guest for guest in lobby.guests if guest.member == lobby.host), None)
    if lobby.settings.game == "onetwo":
        if len(lobby.up_next) < 2:
            return "Waiting for a second racer"
        players = [guest for guest in lobby.guests if guest.member in lobby.up_next]
    if lobby.phase == "between":
        reading = [guest.name for guest in players if not guest.ready and guest.member != me]
        who = listed(reading) if len(reading) < 3 else f"{len(reading)} players"
        return f"Waiting for {who}" if reading else "The next game is coming"
    if lobby.deals_itself:
        return f"It deals when full: {lobby.settings.rules.players - len(players)} more to come"
    if not host:
        return "The first to sit down is the host"
    return "Deal when all are here" if host.member == me else f"Waiting for {host.name} to deal"
