"""Cut the cart's four proportional fonts from openly licensed bitmap fonts.

Needs Debian's `xfonts-base`, `xfonts-mplus`, `fonts-misaki` and `pcf2bdf`.
Run `python -m tools.fonts`, then `make art` for the page's copy of the bold font.
"""
