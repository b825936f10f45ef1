"""A player's record: places, accuracy and achievements."""
