"""What the title says of each game: its name, a line about it, and how far the player has come."""

from typing import NamedTuple

from deckhand.onetwo.ladder import RIVALS, Ladder
from deckhand.president.match import Match
from deckhand.president.people import OWNER
from deckhand.president.wording import Wording, wording
from deckhand.save.profile import Profile
from deckhand.scenes.career import summary as career_summary
from deckhand.scenes.context import Context
from deckhand.scenes.daily import summary as daily_summary
from deckhand.scenes.puzzles import summary as puzzles_summary
from deckhand.scenes.tour import summary as tour_summary

UNPLAYED = "New game"


class Tile(NamedTuple):
    game: str  # one of games.GAMES or PASTIMES, or "record"
    label: str
    about: str
    progress: str


def tiles_for(profile: Profile) -> list[Tile]:
    matches, words = profile.matches, wording(profile.prefs.polite)
    classic = "118 cards, wild 2s and trumps. Go out first and hold on to the crown."
    party = f"Four to six players, skips and {words.sips}. Try to keep a clear head."
    one_two = "No turns, just speed. Race the ship's crew, or a friend."
    return [
        Tile("president", "President", classic, match_progress(matches.get("classic"), words)),
        Tile("party", "Party", party, match_progress(matches.get("party"), words)),
        Tile("onetwo", "One-two", one_two, _ladder_progress(profile.ladder)),
    ]


def pastime_tiles(ctx: Context) -> list[Tile]:
    tour = "Nine ports, each with its own rules and locals. The way to learn them all."
    daily = "One deal a day, the same for everybody. One try, and a streak to keep."
    puzzles = "Endgames with every hand open. Find the one move that goes out first."
    record = "Your places, your accuracy, and achievements that are worth a try."
    return [
        Tile("tour", "The tour", tour, tour_summary.progress_line(ctx)),
        Tile("daily", "Daily deal", daily, daily_summary.progress_line(ctx)),
        Tile("puzzles", "Puzzles", puzzles, puzzles_summary.progress_line(ctx)),
        Tile("record", "Your record", record, career_summary.progress_line(ctx)),
    ]


def match_progress(match: Match | None, words: Wording) -> str:
    if match is None:
        return UNPLAYED
    if match.is_over:
        return f"Won by {match.people[match.league()[0]].name}"
    game = f"Game {match.games_played + 1}" + (f"/{match.length}" if match.length else "")
    if reign := match.reign_of(OWNER):
        return f"{game}: reign of {reign}"
    title = match.title_of(OWNER)
    return game if title is None else f"{game}: {words.title(title)}"


def _ladder_progress(ladder: Ladder) -> str:
    if ladder.beaten == len(RIVALS):
        return "Ship's champion"
    if not ladder.taught and not ladder.has_won:
        return UNPLAYED
    return f"Rival {ladder.beaten + 1}/{len(RIVALS)}: {ladder.current_rival.capitalize()}"
