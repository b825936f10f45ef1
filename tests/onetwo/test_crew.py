"""The data in resources/onetwo/ is whole."""

import pytest

from deckhand.cards import standard_deck
from deckhand.onetwo.crew import parse_line, read_data, sailor
from deckhand.onetwo.ladder import PLAYERS, RIVALS
from deckhand.onetwo.lesson import Lesson


def test_the_crew_file_and_the_ladder_name_the_same_people():
    crew = read_data("crew")
    assert (tuple(crew["players"]), tuple(crew["rivals"])) == (PLAYERS, RIVALS)


@pytest.mark.parametrize("key", PLAYERS + RIVALS)
def test_everybody_has_words_for_every_result(key):
    assert all(sailor(key).quips[fortune] for fortune in ("won", "lost", "drew"))


def test_the_lesson_deals_a_real_deck():
    duel = Lesson().duel
    rows = [*duel.hands, *duel.stocks, duel.tops]
    assert sorted(card for row in rows for card in row) == sorted(standard_deck())


def test_a_line_names_its_speaker_its_mood_and_the_player():
    line = parse_line("quill happy: Ah, {you}: sit.", "marlo")
    assert (line.speaker.name, line.mood, line.words) == (
        "Purser Quill",
        "happy",
        "Ah, Marlo: sit.",
    )


@pytest.mark.parametrize("text", ["No speaker", "quill cross: Hm.", "kraken: Glub."])
def test_a_bad_line_is_refused(text):
    with pytest.raises(ValueError, match=r"should read|nobody"):
        parse_line(text, "wick")
