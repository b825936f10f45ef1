"""The games, as `--game` names them, and the rules behind the two that are President."""

GAMES = ("president", "party", "onetwo")
RULES_OF = {"president": "classic", "party": "party"}
