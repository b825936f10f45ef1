import random
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckhand import codec
from deckhand.president import Game, IllegalMove, Rules, exchange
from deckhand.president.codes import ALPHABET
from deckhand.president.deal_code import SEEDS, WIDE_SEEDS, DealCode
from deckhand.president.match import Match
from deckhand.president.people import Person, company
from deckhand.president.scoring import Points, points
from deckhand.president.titles import Title
from tests.president.games import DAIFUGO, random_rules

P, VP, SEC, VSEC, VA, A, CITIZEN = Title


def match_after(rules, ranking=(), seed=3, people=None):
    """Dealt, with the computer players' gifts made."""
    played = 1 if ranking else 0
    people = people or company("Ada", rules.players)
    match = Match(rules, "easy", seed, people, played, list(ranking), played)
    match.deal()
    pay_up(match, lambda person: not person.human)
    return match


def pay_up(match, who=lambda person: True):
    record = match.current
    for seat in record.choosers:
        if who(record.people[seat]):
            match.give(seat, exchange.due(record.titles[seat], record.dealt[seat]))


def play_out(match, seed=0):
    chance = random.Random(seed)
    while match.game.turn is not None:
        match.play(chance.choice(match.game.legal_moves()))
    return match.conclude()


def test_titles_for_each_table():
    assert Rules.party(4).titles == Rules.classic().titles == (P, VP, VA, A)
    assert Rules.party(5).titles == (P, VP, SEC, VA, A)
    assert Rules.party(6).titles == (P, VP, SEC, VSEC, VA, A)
    assert DAIFUGO.changed(players=3).titles == (P, CITIZEN, A)
    assert DAIFUGO.changed(players=8).titles == (P, VP, SEC, CITIZEN, CITIZEN, VSEC, VA, A)


def test_classic_seats_follow_the_titles_and_the_president_leads():
    match = match_after(Rules.classic(), ranking=[2, 0, 3, 1])
    assert match.seating == [2, 1, 3, 0]
    assert match.current.titles == [P, A, VA, VP]
    assert match.game.turn == 0


def test_classic_exchange_is_picked_from_the_hands_as_dealt():
    match = match_after(Rules.classic(), ranking=[0, 1, 2, 3])
    president, asshole, vice_asshole, vice = match.current.dealt
    assert match.game.hand(0) == sorted(president[2:] + asshole[-2:])
    assert match.game.hand(1) == sorted(asshole[:-2] + president[:2])
    assert match.game.hand(2) == sorted(vice_asshole[:-1] + vice[:1])
    assert match.game.hand(3) == sorted(vice[1:] + vice_asshole[-1:])


def test_points_are_itemised():
    game = Game.from_hands(Rules.classic(), ["3 3 9", "5 5 4", "6", "7 8 8"])
    for move in ("3 3", "5 5", "pass", "pass", "pass", "4", "6", "7", "9"):
        game.play(move)
    assert points(game, 1, P) == Points(rounds=4, going_out=10, climbing=0, title=100)
    assert points(game, 0, VA) == Points(rounds=4, going_out=4, climbing=0, title=20)
    assert points(game, 3, A).total == 0


def test_climbing_pays_and_falling_is_free():
    for seed in range(6):
        for outcome in play_out(match_after(Rules.classic(), [0, 1, 2, 3]), seed):
            place = Rules.classic().titles.index(outcome.title)
            assert outcome.points.climbing == 25 * max(0, outcome.player - place)


def test_a_reign_counts_games_in_a_row_and_ends_with_its_length():
    match, presidents, ended = match_after(Rules.classic()), [], []
    for seed in range(12):
        outcomes = play_out(match, seed)
        presidents.append(outcomes[0].player)
        ended += [outcome.lost_reign for outcome in outcomes if outcome.lost_reign]
        match.deal()
    assert max(ended) > 1
    expanded = [length for length in [*ended, match.reign] for _ in range(length)]
    assert len(expanded) == 12
    assert len(ended) == sum(a != b for a, b in pairwise(presidents))


def test_the_party_asshole_deals_the_odd_cards_from_their_own_hand_on():
    match = match_after(Rules.party(5), ranking=[0, 1, 2, 3, 4])
    assert match.seating == [0, 1, 2, 3, 4]
    assert [len(hand) for hand in match.current.dealt] == [11, 10, 10, 10, 11]


def test_a_bad_gift_is_refused_and_changes_nothing():
    match = match_after(Rules.party(), ranking=[1, 2, 3, 0])
    hand, before = match.current.dealt[0], codec.encode(match)
    for seat, cards, reason in (
        (0, hand[:1], "Choose 2 cards"),
        (0, match.current.dealt[1][:2], "does not hold"),
        (1, match.current.dealt[1][:2], "no cards to choose"),
    ):
        with pytest.raises(IllegalMove, match=reason):
            match.give(seat, cards)
    with pytest.raises(IllegalMove, match="exchange"):
        match.play("3")
    assert codec.encode(match) == before


@pytest.mark.parametrize(
    ("cheats", "last"), [([0], [0]), ([1], [1]), ([0, 1], [1, 0])], ids=["A", "VA", "both"]
)
def test_holding_back_costs_the_last_places(cheats, last):
    people = company("Ada", 4)
    people[1] = Person("Bo", 1, human=True)
    for seed in range(4):
        match = match_after(Rules.party(), [2, 3, 1, 0], people=people)
        for seat, owed in ((0, 2), (1, 1)):
            hand = match.current.dealt[seat]
            match.give(seat, hand[:owed] if seat in cheats else hand[-owed:])
        game = match.game
        outcomes = play_out(match, seed)
        assert match.ranking == [seat for seat in game.standings if seat not in last] + last
        assert [outcome.player for outcome in outcomes if outcome.held_back] == last


def test_sips_for_passes_skips_and_socials():
    match = match_after(Rules.party(social=True))
    match.current.hands, match.current.leader = ["6 3", "6 5", "9 9", "4 7"], 0
    del match.current.dealt
    for move in ("6", "6", "4", "pass"):
        match.play(move)
    assert [tab.total for tab in match.tabs] == [2, 1, 2, 1]
    assert (match.tabs[0].passes, match.tabs[2].skips, match.tabs[3].socials) == (1, 1, 1)
    assert match.tabs[2].grudges == [1]


def test_orders_go_down_the_titles_once_a_round():
    match = match_after(Rules.party(), ranking=[0, 1, 2, 3])
    assert match.order_refusal(0, 1) == "Give orders on your own turn"
    match.order_sip(3, 0)
    assert match.order_refusal(3, 1) == "The dealer has one order"
    match.finish_dealing()
    assert match.order_refusal(3, 1) == "The dealer orders only while dealing"
    assert match.order_refusal(1, 2) == "Give orders on your own turn"
    match.order_sip(0, 2)
    with pytest.raises(IllegalMove, match="One order a round"):
        match.order_sip(0, 1)
    match.play(match.game.legal_moves()[0])
    assert match.order_refusal(1, 0) == "Only a lower title takes your orders"
    assert [tab.orders for tab in match.tabs] == [1, 0, 1, 0]


def test_nobody_orders_in_a_first_game():
    assert "first game" in match_after(Rules.party()).order_refusal(0, 1)


def test_players_sober_up_between_games_and_the_tally_stays():
    match = match_after(Rules.party())
    play_out(match)
    totals = [tab.total for tab in match.tabs]
    match.deal()
    assert sum(totals) > 0
    assert [(tab.total, tab.this_game) for tab in match.tabs] == [(n, 0) for n in totals]


@pytest.mark.parametrize("rules", [Rules.classic(), Rules.party(6, True, True)])
def test_a_saved_match_resumes_at_every_move(rules):
    match = match_after(rules, ranking=list(range(rules.players)))
    while match.game.turn is not None:
        resumed = codec.decode(Match, codec.encode(match))
        assert resumed == match
        assert resumed.game.view(0) == match.game.view(0)
        match.play(match.game.legal_moves()[0])


@given(
    st.sampled_from(Rules.variants()) | st.integers().map(random_rules),
    st.integers(0, SEEDS - 1) | st.integers(0, WIDE_SEEDS - 1),
    st.data(),
)
def test_a_deal_code_reads_back_and_a_slip_is_caught(rules, seed, data):
    titles = data.draw(st.just(()) | st.permutations(rules.titles).map(tuple))
    code = DealCode(rules, seed, titles, data.draw(st.integers(0, rules.players - 1)))
    assert DealCode.parse(str(code).lower().replace("0", "o")) == code
    text = str(code).replace("-", "")
    assert (len(text) == 10) == (rules in Rules.variants() and seed < SEEDS)
    at = data.draw(st.integers(0, len(text) - 2))
    wrong = text[:at] + data.draw(st.sampled_from(ALPHABET)) + text[at + 1 :]
    swapped = text[:at] + text[at + 1] + text[at] + text[at + 2 :]
    for slip in {wrong, swapped, text[:-1]} - {text}:
        with pytest.raises(ValueError, match="code"):
            DealCode.parse(slip)


def test_a_player_is_not_known_by_their_avatar():
    people = [Person(name, 5, human=name == "Ada") for name in ("Ada", "Bo", "Cy", "Di")]
    match = match_after(Rules.classic(), [2, 0, 3, 1], people=people)
    assert [person.name for person in match.current.people] == ["Cy", "Bo", "Di", "Ada"]
    assert codec.decode(Match, codec.encode(match)).current.seat == 3
    assert sorted(outcome.player for outcome in play_out(match)) == [0, 1, 2, 3]


def test_a_deal_can_have_a_wide_seed():
    match = Match(DAIFUGO, "easy", 1, company("Ada", 4))
    match.deal(WIDE_SEEDS - 1)
    saved = codec.decode(Match, codec.encode(match)).current
    assert DealCode.parse(saved.code) == (DAIFUGO, WIDE_SEEDS - 1, (), 0)
    assert saved.dealt[0] == Game.deal(DAIFUGO, WIDE_SEEDS - 1).hand(0)


def test_in_a_chosen_exchange_the_higher_title_gives_back_anything_even_the_tribute():
    match = match_after(Rules.preset("president"), [0, 1, 2, 3])
    record = match.current
    assert (record.choosers, record.tribute_to(0)) == ([0], tuple(record.dealt[3][-2:]))
    match.give(0, [record.dealt[0][-1], record.dealt[3][-1]])
    assert match.game.hand(0) == sorted([*record.dealt[0][:-1], record.dealt[3][-2]])
    assert not any(outcome.held_back for outcome in play_out(match))


def test_three_players_make_one_exchange_and_some_tables_none():
    rules = Rules.of({"players": 3})
    trades = match_after(rules, [0, 1, 2]).game.trades
    assert {seat: len(trade.given) for seat, trade in trades.items()} == {0: 2, 2: 2}
    match = match_after(rules.changed(exchange="none"), [0, 1, 2])
    assert (match.game.trades, match.game.hand(0)) == ({}, match.current.dealt[0])


@pytest.mark.parametrize("seed", range(12))
def test_who_leads_a_later_game(seed):
    rules, ranking = Rules.of({"opener": "3d"}), [2, 0, 3, 1]
    assert match_after(rules, ranking, seed).game.turn == 2
    assert match_after(rules.changed(leader="asshole"), ranking, seed).game.turn == 1
    game = match_after(rules.changed(leader="opener"), ranking, seed).game
    assert "3d" in map(str, game.hand(game.turn))


def test_orders_at_any_moment_still_go_only_down_the_titles():
    match = match_after(Rules.party().changed(orders="any", players=8), list(range(8)))
    match.finish_dealing()
    for _ in range(3):
        match.order_sip(1, 2)
    assert match.tabs[2].orders == 3
    assert [match.order_targets(seat) for seat in (3, 4, 7)] == [[5, 6, 7], [5, 6, 7], []]


def test_without_sips_nobody_sips_or_orders():
    match = match_after(Rules.party(social=True).changed(sips=False), [0, 1, 2, 3])
    assert match.order_targets(3) == []
    assert play_out(match)[0].points.title == 100
    assert [tab.total for tab in match.tabs] == [0] * 4
