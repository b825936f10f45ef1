"""Runs somebody's own bot in a process of its own, where it can harm nothing by failing."""
