"""Teaches the bots' networks by self-play: `python -m tools.train`."""
