from random import Random

from deckhand.contest.scoresheet import interval


def test_a_few_games_have_no_interval():
    assert interval([1, 5] * 9) is None


def test_the_interval_holds_the_true_mean_though_a_place_tends_to_be_kept():
    random, hits = Random(1), 0
    for _ in range(300):
        points = [random.randint(1, 5)]
        while len(points) < 500:
            points.append(points[-1] if random.random() < 0.6 else random.randint(1, 5))
        low, high = interval(points)
        hits += low < 3 < high
    assert 0.91 < hits / 300 < 0.99  # taking the games as independent would give 0.67
