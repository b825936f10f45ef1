"""Recent games: a list of them, and the viewer that steps through one."""
