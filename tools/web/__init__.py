"""`make web` and `make serve`, and opening a site in Chromium."""
