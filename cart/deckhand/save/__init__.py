"""What the player keeps, and how it gets on and off the memory stick."""
