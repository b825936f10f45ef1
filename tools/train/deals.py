"""Fresh games to learn from, dealt by the engine."""

from random import Random

from deckhand.president import Game, Rules, exchange
from deckhand.president.bots.position import Position
from deckhand.president.bots.reading import read
from deckhand.president.combos import count_ranks
from deckhand.president.deal import seating, shuffle_and_deal

TITLED_SHARE = 0.3
HOUSE_RULE_SHARE = 0.4


def random_game(preset: str, random: Random) -> Position:
    """With every hand open. A player's features show only its own."""
    rules = Rules.preset(preset)
    if preset == "party":
        circle, social = (random.random() < HOUSE_RULE_SHARE for _ in range(2))
        rules = Rules.party(random.randint(4, 6), circle, social)
    ranking = random.sample(range(rules.players), rules.players)
    titles = [rules.titles[ranking.index(player)] for player in seating(rules, ranking)]
    if random.random() >= TITLED_SHARE:
        titles = []
    hands, leader = shuffle_and_deal(rules, random.getrandbits(64), titles)
    game = Game(rules, hands, leader, titles, list(map(exchange.due, titles, hands)))
    position = read(game.view(leader))
    position.hands = [count_ranks(rules, game.hand(seat)) for seat in range(rules.players)]
    return position
