"""The game as a web site: assembling it and serving it, with no display and without Pyxel."""
