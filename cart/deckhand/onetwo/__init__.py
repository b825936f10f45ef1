"""One-two, the race for two: a tick engine, rivals who play it, and the ladder they form."""

from deckhand.onetwo.actions import Action, Play, Refill
from deckhand.onetwo.duel import Duel

__all__ = ["Action", "Duel", "Play", "Refill"]
