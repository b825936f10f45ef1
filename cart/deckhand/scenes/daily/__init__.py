"""Start at flow.py, which says what leads to what."""
