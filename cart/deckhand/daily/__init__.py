"""The daily deal, and the days on which it was played."""
