from collections import Counter
from dataclasses import replace

import pytest

from deckhand import codec
from deckhand.cards import format_cards
from deckhand.president import Rules
from deckhand.president.cast import member
from deckhand.president.deal import read_hands
from deckhand.president.match import Match
from deckhand.president.people import company
from deckhand.tour.goals import Deeds, Goal, deeds_in
from deckhand.tour.ports import ports
from deckhand.tour.progress import GOALS, TourProgress
from deckhand.tour.voyage import Voyage
from deckhand.ui.skin import PORT_PARTS
from tools.arena.tour import play_game

EACH_PORT = pytest.mark.parametrize("port", ports(), ids=lambda port: port.id)


def tally(goal, places, feats="", last=""):
    total = 0
    for before, place in zip([0, *places], places, strict=False):
        table = [place, *(other for other in range(1, 5) if other != place)]
        deeds = Deeds(table, before, Counter(feats.split()), frozenset(last.split()))
        total = goal.tally_after(total, deeds)
    return total


@pytest.mark.parametrize(
    ("check", "places", "expected"),
    [
        ({"kind": "finish", "place": 2}, [1, 3, 2], 2),
        ({"kind": "streak", "place": 1}, [1, 1, 2, 1], 1),
        ({"kind": "streak", "place": 1}, [1, 1, 1, 4], 3),
        ({"kind": "points"}, [4, 3, 3], 2),
        ({"kind": "finish", "place": 1, "after": 4}, [1, 3, 1, 4, 1], 1),
        ({"kind": "finish", "above": 1}, [1, 2, 1], 2),
    ],
)
def test_places_are_tallied(check, places, expected):
    assert tally(Goal("", need=3, **check), places) == expected


def test_a_feat_counts_only_in_the_way_that_the_goal_asks():
    by, on = Goal("", "finish", place=1, feat="run"), Goal("", "finish", place=1, out_on="run")
    assert [tally(by, [1], "run"), tally(by, [2], "run"), tally(by, [1], "set")] == [1, 0, 0]
    assert [tally(on, [1], "run", "run"), tally(on, [1], "run", "set")] == [1, 0]
    assert tally(Goal("", "lay", 9, "lock"), [4, 4], "lock set lock") == 4


def test_a_goal_that_no_check_reads_is_refused():
    with pytest.raises(ValueError, match="not 'dance'"):
        Goal("", "dance")
    with pytest.raises(ValueError, match="no play is a 'jig'"):
        Goal("", "lay", feat="jig")


@pytest.mark.parametrize(
    ("options", "play", "feats"),
    [
        ({"runs": True}, "4h 5h 6h", {"run"}),
        ({"twos": "wild"}, "9h 2s", {"set", "wild"}),
        ({"twos": "wild"}, "2h 2s", {"set"}),
        ({"jokers": 1, "revolution": True}, "9h 9s 9c X", {"set", "joker", "revolution"}),
    ],
)
def test_deeds_are_read_from_the_game(options, play, feats):
    rules = Rules.of(options)
    match = Match(rules, "easy", 1, company("Ann", 4))
    match.deal()
    hands = list(map(format_cards, read_hands(rules, [play, "3c", "3d", "3h"])))
    match.record = replace(match.record, hands=hands, leader=0)
    match.play(play)
    while match.game.turn is not None:
        match.play(match.game.legal_moves()[0])
    deeds = deeds_in(match)
    assert (deeds.places[0], deeds.last - {"top"}) == (1, feats)


def test_a_president_who_falls_without_a_play_went_out_on_nothing():
    rules = Rules.of({"downfall": True, "exchange": "none"})
    match = Match(rules, "easy", 1, company("Ann", 4), 1, [0, 1, 2, 3], 1)
    match.deal()
    match.record = replace(match.record, hands=["3c", "4c", "5c", "6c"], leader=1)
    while match.game.turn is not None:
        match.play(match.game.legal_moves()[0])
    deeds = deeds_in(match)
    assert (deeds.places[0], deeds.before, deeds.last) == (4, 1, frozenset())


def test_the_route_is_that_of_the_skins():
    assert [port.id for port in ports()] == list(PORT_PARTS)


@EACH_PORT
def test_a_port_is_complete_and_deals_the_cards_for_its_lesson(port):
    assert len(port.goals) == GOALS and 2 <= port.games <= 4 and not port.rules.sips
    assert len({member(key) for key in port.locals}) == port.rules.players - 1
    assert {line.who for line in port.talk} <= set(port.locals)
    assert any(line.plays for line in port.talk)
    hands = set()
    for seed in range(5):
        challenge = Voyage(TourProgress()).call_at(port, "Ann", seed)
        challenge.deal()
        record = challenge.match.current
        assert port.teaches_with(record.dealt[record.seat])
        hands.add(record.hands[record.seat])
    assert len(hands) == 5


def test_a_match_ends_once_nothing_can_change_and_stars_are_never_lost():
    port, lengths = ports()[0], set()
    for seed in range(6):
        progress = TourProgress({port.id: [False, True, True]})
        challenge = Voyage(progress).call_at(port, "Ann", seed)
        while not challenge.is_over:
            assert not challenge.met[0]
            play_game(challenge, "easy")
            assert codec.decode(TourProgress, codec.encode(progress)) == progress
        assert progress.stars_at(port.id) == [challenge.met[0], True, True]
        lengths.add(challenge.match.games_played)
    assert min(lengths) < port.games


def test_a_rise_is_out_of_reach_without_a_game_to_sink_in():
    rise, people = Goal("", "finish", place=1, after=4), company("Ann", 4)
    for ranking, expected in (([1, 2, 3, 0], True), ([1, 2, 0, 3], False)):
        match = Match(Rules(), "easy", 1, people, 2, ranking, 1, length=3)
        assert rise.in_reach(0, match) is expected


def test_a_dropped_port_is_passed_over():
    progress = TourProgress({"atlantis": [True] * 3, "shingle": [True, False, True]})
    Voyage(progress).call_at(replace(ports()[0], id="atlantis"), "Ann", 1)
    assert (progress.ports_won, progress.stars, Voyage(progress).under_way) == (1, 2, None)


@pytest.mark.parametrize(
    "earned", [{"shingle": [True]}, {"x" * 99: [True] * 3}, {str(n): [True] * 3 for n in range(99)}]
)
def test_impossible_progress_is_refused(earned):
    with pytest.raises(ValueError, match="port"):
        TourProgress(earned)
