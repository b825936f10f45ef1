"""The web export: building the site, serving it, and opening it in Chromium."""
