"""President on the screen. `flow` leads from scene to scene, and `table` is the game itself."""
