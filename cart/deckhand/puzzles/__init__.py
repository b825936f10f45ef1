"""Endgames with open hands: their files, their solver, and those solved."""
