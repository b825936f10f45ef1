"""Seeded tournaments that measure the computer players: `python -m tools.arena`."""
