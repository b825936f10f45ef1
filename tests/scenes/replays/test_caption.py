"""No word of a caption is ever cut off."""

from dataclasses import replace
from itertools import product

import pytest

from deckhand.gfx.text import BODY, BOLD
from deckhand.president import Move
from deckhand.president.grading import Decision, Grade
from deckhand.president.review import Remark, Review, Reviewer
from deckhand.president.trick import Trick
from deckhand.scenes.replays import caption, centre, marks, timeline, verdicts, words
from deckhand.scenes.replays.reel import Reel
from deckhand.slices import at_once
from deckhand.words import NAME_LENGTH
from tests.president.games import random_rules, recorded
from tests.president.mentors import PLAIN_MENTOR

pytestmark = pytest.mark.usefixtures("window")

WIDEST_NAME = "W" * NAME_LENGTH
WIDEST_MOVES = [
    Move(Move.parse(text).cards, suited=True)
    for text in ("Nd Qd Kd", "Td Jd Nd", "Qc Qc Qd Qd Qh Qh Qs Qs 2c 2c 2d 2d")
]


def remark_on(move_count, grade=Grade.SLIP, better=WIDEST_MOVES[0]):
    return Remark(move_count, grade, Decision(7000, 6980, 7000), "W" * 44, better, "W" * 44)


def assert_fits(lines, width):
    assert len(lines) <= caption.MOST_LINES
    for text, _, font in lines:
        assert font in (BODY, BOLD)
        assert font.width(text) <= width, text
        assert font.drawable(text) == text


def test_the_widest_mark():
    for move, better in product(WIDEST_MOVES, repeat=2):
        heading = f"{WIDEST_NAME} {words.doing(move, leads=True)}"
        lines = caption.of_remark(heading, remark_on(0, better=better), leads=True)
        assert_fits(lines, caption.WHOLE_WIDTH)
        assert_fits(lines[:1], caption.BESIDE_MARK)


def test_all_the_news_at_once():
    news = " ".join(text.format(WIDEST_NAME) for text in list(words.NEWS.values())[::4])
    news += f" A foul! {WIDEST_NAME} went out 1st. {WIDEST_NAME} fell to 8th."
    news += f" {WIDEST_NAME} won the round."
    heading = f"{WIDEST_NAME} {words.doing(WIDEST_MOVES[0], leads=True)}"
    lines, width = caption.of_moment(
        news, heading, "You made 12 blunders, 12 mistakes and 12 slips."
    )
    assert_fits(lines, width)
    assert " ".join(line.text for line in lines).startswith(f"{news} {heading}")


@pytest.mark.parametrize("seed", range(8))
def test_every_moment_of_a_game(seed):
    record = recorded(random_rules(seed), seed, titled=True, owner="easy")
    record = replace(record, people=[replace(each, name=WIDEST_NAME) for each in record.people])
    reel, review = Reel(record), at_once(Reviewer(record, PLAIN_MENTOR).review())
    for count in range(reel.last + 1):
        news, heading = (say(record, reel[count]) for say in (words.just_happened, words.next_move))
        assert_fits(*caption.of_moment(news, heading, verdicts.opinion(review, count)))
    for remark in review.remarks:
        assert_fits(caption.of_remark("Ada passes", remark, False), caption.WHOLE_WIDTH)


@pytest.mark.parametrize("lock", ["dd", "ccddhhss"])
def test_what_is_in_force_stays_beside_the_caption(lock):
    for text in words.in_force(Trick(revolution=True, lock=lock)):
        assert centre.PILE.centre_x + (BODY.width(text) + 11) // 2 < caption.AREA.x


def test_places_that_differ_are_not_shown_alike():
    assert verdicts.places(Decision(1800, 1100, 3000)).endswith("2.1, and yours 2.8")
    assert verdicts.places(Decision(2940, 2910, 3000)).endswith("3.91, and yours 3.94")
    assert verdicts.places(Decision(2990, 3000, 3000)).endswith("about 4.0 either way")


def test_no_turn_is_nothing_to_judge():
    assert verdicts.opinion(Review({}, [], []), 0) == "Nothing to judge: you had no choice."


def test_signs_on_the_bar_never_overlap_and_the_one_on_show_has_its_own():
    bar, remarks = timeline.Timeline(300), [remark_on(n, Grade(n % 3 + 1)) for n in range(0, 99, 2)]
    signed = bar.with_room(remarks, 6)
    assert 6 in [each.move_count for each in signed]
    for one, other in product(signed, repeat=2):
        assert one is other or abs(bar.x(one.move_count) - bar.x(other.move_count)) > marks.WIDTH
