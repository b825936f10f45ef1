"""Deckhand: President and One-two, on a pixel-art handheld."""
