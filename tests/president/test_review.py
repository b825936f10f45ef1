from deckhand.president.review import MOST_REMARKS, Review
from tests.president.games import CLASSIC, TABLES, recorded, thrown_away


def reviewed(record):
    review, slices = Review(record), 0
    while not review.done:
        review.step()
        slices += 1
    assert slices > len(record.moves) // len(record.people)
    return review


def test_a_thrown_away_win_is_marked_as_a_blunder():
    record, move_count = thrown_away()
    remark = next(each for each in reviewed(record).remarks if each.move_count == move_count)
    assert remark.blunder
    assert remark.reason.startswith("Go out with your last card")
    assert remark.better.size == len(record.game(move_count).hand(0))


def test_remarks_are_few_in_order_and_name_a_different_legal_move_of_the_owner():
    records = [recorded(rules, 1, owner="easy") for rules in TABLES[1:3]]
    reviews = [reviewed(record) for record in records]
    assert any(review.remarks for review in reviews)
    for record, review in zip(records, reviews, strict=True):
        counts = [remark.move_count for remark in review.remarks]
        assert counts == sorted(counts)
        assert len(counts) <= MOST_REMARKS
        for remark in review.remarks:
            seat, played = record.turns()[remark.move_count]
            assert seat == record.seat
            assert played != remark.better in record.game(remark.move_count).legal_moves()


def test_the_master_finds_no_fault_with_its_own_game():
    assert reviewed(recorded(CLASSIC, 0, owner="master")).remarks == []
