"""Recent games: the shelf that lists them, and the viewer that steps through one."""
