"""The handheld, which knows no card game: pad, input map, clock, memory stick and shell."""
