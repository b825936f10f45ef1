"""Pixels: the palette, text and pictures that both the shell and the games draw with."""
