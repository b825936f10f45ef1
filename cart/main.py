"""Pyxel's start-up script: `pyxel run cart/main.py` plays."""

from deckhand.cli import main

# Under `pyxel run` and `pyxel play`, the command line is Pyxel's own.
main([])
