"""Enters the owner's finished games in a career."""

from collections.abc import Sequence
from zlib import crc32

from deckhand.career import history
from deckhand.career.career import FIRST, MOST_UNREVIEWED, PEOPLE, Career, band_of
from deckhand.president.cast import weakest_level
from deckhand.president.events import Effect, Fell, Played
from deckhand.president.game import Game
from deckhand.president.options import PRESETS
from deckhand.president.people import LEVELS, Person
from deckhand.president.record import GameRecord
from deckhand.president.rules import HOUSE, Rules
from deckhand.president.titles import Title

FEWEST_CHOICES = 8  # a best accuracy is not had from a game that played itself
_COUNTED = {
    Effect.EIGHT_CUT: "eight_cuts",
    Effect.SPADE_THREE: "spade_threes",
    Effect.CIRCLE: "circles",
}


def opposition(people: Sequence[Person], level: str) -> str:
    """A mixed table counts as its weakest bot."""
    return PEOPLE if all(person.human for person in people) else weakest_level(people, level)


def fingerprint(record: GameRecord) -> int:
    """It tells a game from the same deal played another way."""
    return crc32(f"{record.seed} {record.seat} {record.moves}".encode())


def enter_game(career: Career, record: GameRecord, game: Game, linked: bool = False) -> None:
    place = record.ranking(game.standings).index(record.seat)
    enter_place(career, record.rules, opposition(record.people, record.level), place)
    enter_play(career, record, game)
    if linked and sum(person.human for person in record.people) > 1:
        career.count("linked_games")
        career.count("linked_wins", place == 0)


def enter_place(career: Career, rules: Rules, against: str, place: int, times: int = 1) -> None:
    career.add_place(rules.name, against, band_of(place, rules.players), times)
    career.count("games", times)
    career.count("house_games", times * (rules.name == HOUSE))
    if place == 0:
        career.count("wins", times)
        career.count("wins_over_masters", times * (against == LEVELS[-1]))
        career.reach("largest_table_won", rules.players)
        career.reach("presets_won", sum(career.bands(name)[FIRST] > 0 for name in PRESETS))


def enter_play(career: Career, record: GameRecord, game: Game) -> None:
    """What the owner did with the cards. The game then waits for its review."""
    seat, revolutions, revolted = record.seat, 0, False
    for event in game.events:
        if not isinstance(event, Played):
            continue
        revolts = Effect.REVOLUTION in event.effects
        if event.seat == seat:
            revolted |= revolts
            career.count("counter_revolutions", revolts and revolutions % 2 == 1)
            career.reach("longest_run" if event.move.is_run else "largest_set", event.move.size)
            for effect in event.effects:
                if effect in _COUNTED:
                    career.count(_COUNTED[effect])
        revolutions += revolts
    if record.ranking(game.standings)[0] == seat:
        career.count("revolutions_won", revolted)
        career.count("topplings", any(isinstance(event, Fell) for event in game.events))
        career.count("rises", bool(record.titles) and record.titles[seat] is Title.ASSHOLE)
    career.unreviewed = [*career.unreviewed, fingerprint(record)][-MOST_UNREVIEWED:]


def enter_accuracy(career: Career, record: GameRecord, accuracy: int, choices: int) -> None:
    hinted = record.seat in record.hinted
    history.extend(career.history, accuracy, hinted)
    if choices >= FEWEST_CHOICES and not hinted:
        career.reach("best_accuracy", accuracy)
