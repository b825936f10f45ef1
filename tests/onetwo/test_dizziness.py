import pytest

from deckhand.cards import parse_card
from deckhand.console.pad import Pad
from deckhand.onetwo import Duel, Play
from deckhand.onetwo.aids import SlotKeys
from deckhand.onetwo.controller import Controller
from deckhand.onetwo.dizziness import SEASICK_AT, SPELL_TICKS, Dizziness
from deckhand.onetwo.events import Laid, Missed

CARD = parse_card("4h")


def after(story):
    """A digit stumbles from that slot, a letter is too late, + lays, and / is the rival's lay."""
    head = Dizziness(seat=0)
    for step in story:
        if step in "+/":
            head.follow([Laid("+/".index(step), 0, 0, CARD)])
        elif step.isdigit():
            head.follow([Missed(0, int(step), 0, "stumble")])
        else:
            head.follow([Missed(0, "abcd".index(step), 0, "too late")])
    return head


@pytest.mark.parametrize(
    ("story", "wrong"),
    [
        ("012", 3),
        ("0000", 1),
        ("0/0/0", 3),
        ("0+1+2+3+0", 5),
        ("+++01", 2),
        ("/a/b/c", 0),
        ("/abcd", 3),
    ],
)
def test_what_counts_as_a_wrong_card(story, wrong):
    head = after(story)
    assert (SEASICK_AT - head.wrong_to_spare, head.ticks_left) == (wrong, 0)


def test_the_fourth_brings_a_spell_and_the_twentieth_the_end():
    assert (after("0123").ticks_left, after("0+" * 19).seasick) == (SPELL_TICKS, False)
    assert after("0+" * 19 + "0").seasick


def test_a_slot_keys_own_retry_is_no_new_mistake_though_a_pile_has_changed():
    duel = Duel.from_position(["8 8 8 2", "K 9 9 9"], ["", ""], "3 Q")
    keys, head, stumbles = SlotKeys(Controller()), Dizziness(seat=0), 0
    for tick in range(60):
        action = keys.read(Pad(), duel.view(0)) if tick else keys.press(0, duel.view(0))
        events = duel.tick(action, Play(0, 1) if tick == 2 else None)
        stumbles += sum(isinstance(event, Missed) for event in events)
        head.follow(events)
    assert (stumbles, head.wrong_to_spare) == (2, SEASICK_AT - 1)


def test_slot_keys_have_fewer_to_spare():
    assert Dizziness(0, slot_keys=True).wrong_to_spare == 15


def test_the_other_seats_stumbles_are_its_own():
    head = Dizziness(seat=0)
    assert not any(head.follow([Missed(1, slot, 0, "stumble")]) for slot in range(4))
