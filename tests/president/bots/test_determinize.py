from itertools import islice
from random import Random

import pytest

from deckhand.president.bots.determinize import Determinizer
from deckhand.president.bots.reading import read
from deckhand.president.combos import count_ranks
from deckhand.president.titles import Title
from tests.president.games import CLASSIC, TABLES, by_key, dealt, recorded, views


def imagined(view, count):
    return list(islice(Determinizer(view, read(view), Random(1)), count))


def ranks(counts):
    return [rank for rank, count in enumerate(counts) for _ in range(count)]


@pytest.mark.parametrize("rules", TABLES, ids=by_key)
def test_an_imagined_deal_shares_out_exactly_the_unseen_cards(rules):
    for view in views(recorded(rules, 3, titled=True)):
        for deal in imagined(view, 2):
            assert tuple(map(sum, deal.hands)) == view.counts
            assert min(map(min, deal.hands)) >= 0
            assert deal.hands[view.seat] == count_ranks(rules, view.hand)
            assert deal.unplayed == read(view).unplayed


@pytest.mark.parametrize("seed", range(4))
def test_imagined_deals_fit_the_exchange(seed):
    game = dealt(CLASSIC, seed, titled=True).game()
    seat_of = {title: seat for seat, title in enumerate(game.titles)}
    for title, beyond in ((Title.PRESIDENT, max), (Title.ASSHOLE, min)):
        view = game.view(seat_of[title])
        partner, given, received = view.trade
        deals = imagined(view, 20)
        assert len({str(deal.hands) for deal in deals}) == 20
        for deal in deals:
            kept = ranks(deal.hands[partner])
            for card in given:
                kept.remove(card.rank)
            assert all(beyond(*kept, card.rank) == card.rank for card in received)
            vice, payer = seat_of[Title.VICE_PRESIDENT], seat_of[Title.VICE_ASSHOLE]
            assert max(ranks(deal.hands[vice])) >= max(ranks(deal.hands[payer]))
