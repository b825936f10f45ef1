import pytest

from deckhand.president.wording import worded


@pytest.mark.parametrize(
    ("blunt", "polite"),
    [
        ("Vice Asshole", "Vice Deckhand"),
        ("ASSHOLE!", "DECKHAND!"),
        ("An Asshole's order", "A Deckhand's order"),
        ("Ida sips. 1 sip, 2 Sips", "Ida forfeits. 1 forfeit, 2 Forfeits"),
        ("Who drank what", "Who forfeited what"),
        ("Tipsy players sober up", "Flustered players calm down"),
        ("Gossip in Mississippi", "Gossip in Mississippi"),
        ("Sıp", "Sıp"),
    ],
)
def test_polite_wording_swaps_whole_words_and_keeps_capitals(blunt, polite):
    assert worded(blunt, True) == polite
    assert worded(blunt, False) == blunt
