"""Seeded tournaments between President bots. `commands/arena.py` is the way in."""
