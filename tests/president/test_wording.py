import pytest

from deckhand.president.titles import Title
from deckhand.president.wording import wording


@pytest.mark.parametrize(
    ("template", "blunt", "polite"),
    [
        ("The {Vice_Asshole}", "The Vice Asshole", "The Vice Deckhand"),
        ("The {Asshole}'s order", "The Asshole's order", "The Deckhand's order"),
        ("{Sips}: 1 {sip}", "Sips: 1 sip", "Forfeits: 1 forfeit"),
        ("{Tipsy}? They {sober_up}", "Tipsy? They sober up", "Flustered? They calm down"),
        ("Sip, in no braces", "Sip, in no braces", "Sip, in no braces"),
    ],
)
def test_only_placeholders_are_filled_and_they_keep_their_capitals(template, blunt, polite):
    assert wording(False).fill(template) == blunt
    assert wording(True).fill(template) == polite


def test_an_unknown_placeholder_is_an_error():
    with pytest.raises(KeyError):
        wording(True).fill("{gulp}")


@pytest.mark.parametrize("title", Title)
def test_a_title_goes_by_its_own_name_unless_that_is_rude(title):
    assert wording(False).title(title) == str(title)
    assert wording(True).title(title) == str(title).replace("Asshole", "Deckhand")
