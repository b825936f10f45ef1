"""`make bench`: Deckhand beside an empty Pyxel app and Pyxel's `mega_wing` sample."""
