"""A snapshot is the whole race, and two ends that hear each other late come to the same one."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckhand import codec
from deckhand.onetwo import Duel, Play, Refill
from deckhand.onetwo.duel import Snapshot
from deckhand.onetwo.events import Laid, Missed
from deckhand.onetwo.lockstep import LEAD_IN, Lockstep, Press
from deckhand.onetwo.rollback import Rollback

ANY = [None] * 6 + [Refill(n) for n in range(4)] + [Play(n, p) for n in range(4) for p in (0, 1)]


def flipped(action):
    return Play(action.slot, 1 - action.pile) if isinstance(action, Play) else action


@settings(max_examples=25)
@given(st.integers(0, 10**6))
def test_a_restored_race_and_a_turned_one_go_on_just_as_the_first(seed):
    duel, random = Duel.deal(seed), Random(seed)
    for _ in range(200):
        duel.tick(random.choice(ANY), random.choice(ANY))
    snapshot = duel.snapshot()
    twin = Duel.at(codec.decode(Snapshot, codec.encode(snapshot)))
    mirror = Duel.at(snapshot.turned())
    for _ in range(400):
        first, second = random.choice(ANY), random.choice(ANY)
        assert twin.tick(first, second) == duel.tick(first, second)
        mirror.tick(flipped(second), flipped(first))
    assert twin.snapshot() == duel.snapshot() == mirror.snapshot().turned()
    assert duel.checksum() == twin.checksum() != snapshot.checksum()


def test_the_checksum_is_the_same_everywhere_and_tells_any_part_apart():
    snapshot = Duel.deal(1).snapshot()
    assert snapshot.checksum() == 959808766
    other = (
        Duel.deal(2)
        .snapshot()
        ._replace(
            locked_until=(0, 9), last_laid=((0, 0, 1),), last_move=1, ticks=1, call_left=1, result=0
        )
    )
    other = other._replace(favoured=1 - snapshot.favoured)
    for field, value in other._asdict().items():
        assert snapshot._replace(**{field: value}).checksum() != snapshot.checksum(), field


def started(hands, stocks=("K K", "K K"), tops="3 Q"):
    end = Rollback(Duel.from_position(hands, stocks, tops).snapshot(), turned=False)
    for _ in range(LEAD_IN):
        end.tick(None)
    return end


def wait(end, ticks):
    for _ in range(ticks):
        end.tick(None)


def hear(end, upto, *presses):
    end.lockstep.hear(1, upto, presses)
    return end.correct(), [event for events in end.lockstep.settle() for event in events]


def test_a_card_that_lost_its_pile_goes_home_with_no_stumble_however_late_the_news():
    end = started(["4 5 9 9", "2 9 9 9"])
    theirs = Press(1, 0, 0, end.shown.hands[1][0], fitted=True)
    wait(end, 24)  # twice the engine's own grace
    (_, [four]), (_, [five]) = end.tick(Play(0, 0)), end.tick(Play(1, 0))
    assert str(end.shown.tops[0].rank) == "5"
    (news, lost), settled = hear(end, 26, theirs)
    assert lost == [four, five] and news == [Laid(1, 0, 0, theirs.card)]
    assert [event.why for event in settled if isinstance(event, Missed)] == ["too late"] * 2
    assert end.shown.may_act(0) and end.shown.snapshot() == end.lockstep.duel.snapshot()


def test_a_card_that_never_fitted_is_a_stumble_still():
    end = started(["9 9 9 K", "2 9 9 9"])
    end.tick(Play(0, 1))
    _, settled = hear(end, 1)
    assert settled == [Missed(0, 0, 1, "stumble")]


def test_to_say_that_it_fitted_helps_only_just_after_the_others_card():
    lockstep = Lockstep(Duel.from_position(["9 9 9 K", "2 9 9 9"], ["", ""], "3 Q").snapshot())
    lockstep.hear(0, 1, [Press(1, 0, 1, lockstep.duel.hands[0][0], fitted=True)])
    lockstep.hear(1, 1, [])
    assert list(lockstep.settle()) == [[Missed(0, 0, 1, "stumble")]]


def test_a_play_of_a_card_that_was_never_drawn_does_not_play_the_lost_one():
    end = started(["4 9 9 9", "2 9 9 9"], stocks=("6", "K"), tops="3 5")
    theirs = Press(1, 0, 0, end.shown.hands[1][0], fitted=True)
    for action in (None, Play(0, 0), Refill(0), Play(0, 1)):
        end.tick(action)
    hear(end, 4, theirs)
    assert [str(card.rank) for card in (end.shown.hands[0][0], end.shown.tops[1])] == ["4", "5"]


@pytest.mark.parametrize("ticks", [(5, 5), (6, 5), (3,), (11,)])
def test_presses_cannot_rewrite_what_is_known(ticks):
    lockstep = Lockstep(Duel.deal(1).snapshot())
    lockstep.hear(0, 4, [])
    with pytest.raises(ValueError, match="in order"):
        lockstep.hear(0, 10, [Press(tick, 0) for tick in ticks])
    assert lockstep.heard[0] == 4
