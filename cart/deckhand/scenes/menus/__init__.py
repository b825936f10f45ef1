"""The menus behind START: preferences, scores and the manual, and the text entry they share."""
