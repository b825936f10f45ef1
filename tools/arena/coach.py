"""Reviews thrown games and each level's own, and prints how often and how hard they are marked."""

import argparse
from functools import partial
from statistics import mean
from typing import NamedTuple

from deckhand.arena.parallel import play_seeds
from deckhand.president import Move, Rules, View, make_bot
from deckhand.president.bots import LEVELS
from deckhand.president.bots.levels import circle_move
from deckhand.president.bots.reading import as_combo, read
from deckhand.president.deal_code import DealCode
from deckhand.president.events import Passed, Played
from deckhand.president.grading import Grade
from deckhand.president.moves import PASS
from deckhand.president.options import PRESETS
from deckhand.president.people import company
from deckhand.president.record import GameRecord
from deckhand.president.review import Reviewer
from deckhand.slices import at_once

THROWN = "thrown"
PLAYERS = (THROWN, *LEVELS)


class Marked(NamedTuple):
    grades: list[Grade]
    accuracy: int | None
    place: int


def thrown_move(view: View) -> Move:
    """Always pass, and lead the highest single card."""
    if view.top:
        return PASS
    strength = read(view).strength
    singles = (move for move in view.moves if move.size == 1)
    return max(singles, key=lambda move: strength(as_combo(move, view).rank))


def play_game(player: str, rivals: str, seed: int) -> GameRecord:
    """The seed picks the preset, the deal and the seat. Play stops once that seat's game has."""
    rules = Rules.preset(list(PRESETS)[seed % len(PRESETS)])
    own = seed // len(PRESETS) % rules.players
    code = DealCode(rules, seed, (), own)
    record = GameRecord.from_code(code, company("Arena", rules.players), rivals)
    # Not the reviewing master's seed, or the master's own games would be judged by their twin.
    choosers = [make_bot(rivals, seed + 1).choose] * rules.players
    choosers[own] = thrown_move if player == THROWN else make_bot(player, seed + 1).choose
    claimants = [s for s in range(rules.players) if rules.circle and (s != own or player != THROWN)]
    game = record.game()
    while game.turn is not None and own not in game.places:
        claims = ((seat, move) for seat in claimants if (move := circle_move(game.view(seat))))
        seat, move = next(claims, None) or (game.turn, choosers[game.turn](game.view(game.turn)))
        event = game.play(move, seat)[0]
        assert isinstance(event, Played | Passed)
        record.note(event)
    return record


def review_game(player: str, rivals: str, seed: int) -> Marked:
    record = play_game(player, rivals, seed)
    review = at_once(Reviewer(record).review())
    grades = [remark.grade for remark in review.remarks]
    return Marked(grades, review.accuracy, record.game().places[record.seat])


def table_row(player: str, games: list[Marked]) -> str:
    figures = [game.accuracy for game in games if game.accuracy is not None]
    cells = [
        player,
        f"{mean(bool(game.grades) for game in games):.0%}",
        f"{mean(len(game.grades) for game in games):.1f}",
        *(f"{mean(game.grades.count(grade) for game in games):.1f}" for grade in Grade),
        f"{mean(figures):.0f} ({min(figures)} to {max(figures)})" if figures else "none",
        f"{1 + mean(game.place for game in games):.1f}",
    ]
    return f"| {' | '.join(cells)} |"


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.arena.coach", description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each player (default: 100)")
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=PLAYERS)
    parser.add_argument("--rivals", choices=LEVELS, default="normal")
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    options = parser.parse_args(arguments)
    if options.games < 1 or (options.jobs is not None and options.jobs < 1):
        parser.error("--games and --jobs must be at least 1")
    signs = [f"`{grade.sign}`" for grade in Grade]
    columns = ["player", "games marked", "marks a game", *signs, "mean accuracy", "mean place"]
    print(f"| {' | '.join(columns)} |\n|{' --- |' * len(columns)}")
    for player in options.players:
        review = partial(review_game, player, options.rivals)
        games = play_seeds(review, range(options.games), player, options.jobs)
        print(table_row(player, games), flush=True)


if __name__ == "__main__":
    main()
