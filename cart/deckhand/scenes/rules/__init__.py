"""Choosing, editing and reading rule sets. `gallery` is the way in from the title."""
