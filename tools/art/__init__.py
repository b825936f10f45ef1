"""Draws the pictures under `resources/`. `python -m tools.art` redraws them all."""
