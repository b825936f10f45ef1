"""The rule sets. `base` says what the turn engine and a match may ask of one."""

from deckhand.president.rules.base import Rules

__all__ = ["Rules"]
