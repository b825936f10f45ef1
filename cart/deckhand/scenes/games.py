"""The games, as `--game` names them, and the rules behind the two that are President."""

GAMES = ("president", "party", "onetwo")
PASTIMES = ("tour", "daily", "puzzles")  # more ways to play President, which have no demo
MATCH_PREFIX = (
    "match "  # before a match's name in `last_played`, as a rule set may be called "tour"
)
RULES_OF = {"president": "classic", "party": "party"}


def game_of(match_name: str) -> str:
    """Every President but Party goes by the first."""
    return "party" if match_name == "party" else "president"
