"""What the title says of each game: its name, a line about it, and how far the player has come."""

from typing import NamedTuple

from deckhand.onetwo.ladder import RIVALS, Ladder
from deckhand.president.wording import worded
from deckhand.save.profile import Profile

UNPLAYED = "New game"


class Tile(NamedTuple):
    game: str  # one of routes.GAMES
    label: str
    about: str
    progress: str


def tiles_for(profile: Profile) -> list[Tile]:
    party = "Four to six players, skips and sips. Try to keep a clear head."
    return [
        Tile(
            "president",
            "President",
            "118 cards, wild 2s and trumps. Go out first and hold on to the crown.",
            UNPLAYED,
        ),
        Tile("party", "Party", worded(party, profile.prefs.polite), UNPLAYED),
        Tile(
            "onetwo",
            "One-two",
            "No turns, just speed. Race the ship's crew, or a friend.",
            _ladder_progress(profile.ladder),
        ),
    ]


def _ladder_progress(ladder: Ladder) -> str:
    if ladder.beaten == len(RIVALS):
        return "Ship's champion"
    if not ladder.taught and not ladder.total.wins:
        return UNPLAYED
    return f"Rival {ladder.beaten + 1}/{len(RIVALS)}: {ladder.current_rival.capitalize()}"
