"""The tour: ports, goals, and how far a player has come."""
