"""The old name of `quarantine`. It goes once `slot.py` imports the new one."""

from deckhand.save.quarantine import put_aside

__all__ = ["put_aside"]
