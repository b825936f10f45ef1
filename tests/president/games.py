"""Games played by bots, for the tests of bots, reviews and replays."""

from random import Random

from deckhand.cards import format_cards
from deckhand.president import Rules, make_bot
from deckhand.president.bots.gifts import choose_gift
from deckhand.president.bots.levels import circle_move
from deckhand.president.deal_code import DealCode
from deckhand.president.options import OPTIONS
from deckhand.president.people import company
from deckhand.president.record import GameRecord

CLASSIC = Rules.classic()
TABLES = [
    CLASSIC,
    Rules.party(4),
    Rules.party(5, social=True),
    Rules.party(6, circle=True, social=True),
]
DAIFUGO = Rules.preset("daifugo")
ANY_TABLES = [
    *TABLES,
    Rules.preset("president").changed(players=3),
    DAIFUGO,
    Rules.preset("contest"),
    DAIFUGO.changed(players=8, deck="double", jack_back=True, equal="skips", circle=True),
    CLASSIC.changed(suit_lock=True, eight_cut=True, jokers=1),
]


def random_rules(seed):
    random = Random(seed)
    options = {name: random.choice(values) for name, values in OPTIONS.items()}
    if options["encore"]:
        options |= {"passing": "round", "equal": "refused"}
    return Rules.of(options)


def dealt(rules, seed, titled=False):
    """A record with the exchange made and no moves yet. The owner is in seat 0."""
    titles = tuple(Random(seed).sample(rules.titles, rules.players)) if titled else ()
    people = company("Ada", rules.players)
    record = GameRecord.from_code(DealCode(rules, seed, titles, 0), people, "normal")
    for seat in record.choosers:
        hand = [*record.dealt[seat], *record.tribute_to(seat)]
        record.gifts[seat] = format_cards(choose_gift(rules, titles[seat], hand))
    return record


def complete_circle(game):
    """Whoever can complete the circle does. Returns what happened."""
    for seat in range(game.rules.players):
        if game.turn is not None and (move := circle_move(game.view(seat))):
            return game.play(move, seat)
    return ()


def recorded(rules, seed, titled=False, owner="normal", rivals="normal"):
    return played_out(dealt(rules, seed, titled), owner, rivals)


def played_out(record, owner="normal", rivals="normal"):
    game = record.game()
    while game.turn is not None:
        bot = make_bot(rivals if game.turn else owner, record.seed)
        events = complete_circle(game) or game.play(bot.choose(game.view(game.turn)))
        record.note(events[0])
    return record


def thrown_away():
    """A game whose owner passed when they could have gone out first, and at which move."""
    for seed in range(100):
        record = recorded(CLASSIC, seed)
        for move_count, view in enumerate(views(record)):
            goes_out = any(move.size == len(view.hand) for move in view.moves)
            close_race = min(view.counts[1:]) in (1, 2)
            if view.seat == 0 and view.top and goes_out and close_race:
                record = record.cut_at(move_count)
                record.moves.append("0:pass")
                return played_out(record), move_count
    raise AssertionError("no such game among the seeds tried")


def views(record):
    """What each mover saw, through a whole recorded game."""
    game = record.game(0)
    for seat, move in record.turns():
        yield game.view(seat)
        game.play(move, seat)


def by_key(rules):
    return rules.key
