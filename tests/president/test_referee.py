"""Matches with no screen, between people here, bots, and people at the end of a link."""

import json
import re

import pytest

from deckhand import codec
from deckhand.cards import format_cards
from deckhand.president import IllegalMove, Move, Rules, make_bot, wire
from deckhand.president.bots.seat import BotSeat, gift_for
from deckhand.president.deal import read_hands
from deckhand.president.events import Effect, Ordered, Played, WentOut
from deckhand.president.mailbox import Mailbox, Reply
from deckhand.president.match import Match
from deckhand.president.moves import PASS
from deckhand.president.people import company
from deckhand.president.questions import Decline, Order, Question
from deckhand.president.referee import Referee
from deckhand.president.table_view import Update
from deckhand.slices import at_once
from tests.president.games import ANY_TABLES, DAIFUGO, by_key


def answer_to(view):
    """What a person might say, going by the view alone."""
    if view.question is Question.GIFT:
        return at_once(gift_for(view, "hard"))
    if view.question is Question.MOVE:
        return make_bot("normal").choose(view.game)
    return Order(view.order_targets[0]) if view.question is Question.ORDER else Decline()


def attend(box, remote):
    """Read the mailbox and answer. Over a link, all that passes either way is JSON."""
    while box.updates:
        update = box.updates.popleft()
        if remote:
            assert wire.loads(Update, wire.dumps(update)) == update
            update = wire.loads(Update, wire.dumps(update))
        assert not update.refusal
        if update.view.question and not box.updates:
            reply = Reply(update.view.moment, answer_to(update.view))
            box.post(wire.loads(Reply, wire.dumps(reply)) if remote else reply)


def play_match(rules, remote, games=2):
    match = Match(rules, "normal", 5, company("Ada", rules.players))
    boxes, bots = [Mailbox(), Mailbox()], [BotSeat("normal", 1) for _ in match.people[2:]]
    referee, records = Referee(match, [*boxes, *bots]), []
    for _ in range(games):
        referee.start()
        records.append(match.current)
        for _ in range(20_000):
            attend(boxes[0], remote=False)
            attend(boxes[1], remote)
            for bot in bots:
                bot.think()
            referee.poll()
            if referee.outcomes:
                break
    assert match.games_played == games
    return records


@pytest.mark.parametrize("rules", ANY_TABLES, ids=by_key)
def test_a_match_goes_the_same_way_whether_a_seat_is_here_or_far_away(rules):
    assert play_match(rules, remote=True) == play_match(rules, remote=False)


def arranged(rules, hands, ranking=()):
    played = bool(ranking)
    match = Match(rules, "easy", 1, company("Ada", 4), played, list(ranking), played)
    match.deal()
    match.current.hands = list(map(format_cards, read_hands(rules, hands)))
    match.current.leader = 0
    del match.current.dealt
    boxes = [Mailbox() for _ in hands]
    referee = Referee(match, boxes)
    referee.start()
    referee.poll()
    return referee, boxes


def test_a_seat_is_sent_no_card_of_another_hand_and_no_seed():
    referee, boxes = arranged(DAIFUGO, ["3c 4c", "5d 6d", "7h 9h", "Ts Js"])
    referee.watch(onlooker := Mailbox())
    referee.submit(0, Move.parse("3c"))
    for box, known in ((boxes[1], {"3c", "5d", "6d"}), (onlooker, {"3c"})):
        sent = b"".join(map(wire.dumps, box.updates)).decode()
        assert set(re.findall(r'"([2-9TJQKA][cdhs])"', sent)) == known
        assert str(referee.match.current.seed) not in sent


def test_a_repeated_or_late_answer_counts_once_and_a_bad_one_costs_only_its_sender():
    referee, boxes = arranged(Rules(), ["3 4", "5 6", "7 9", "T J"])
    reply = Reply(boxes[0].updates[-1].view.moment, Move.parse("3"))
    boxes[0].post(reply)
    boxes[0].post(reply)
    assert [referee.poll(), referee.poll()] == [True, False]
    boxes[1].post(Reply(boxes[1].updates[-1].view.moment, Move.parse("5 6")))
    assert not referee.poll()
    assert [box.updates[-1].refusal for box in boxes] == ["", "A set is cards of one rank", "", ""]
    assert referee.match.current.moves == ["0:3c"]


def test_the_circle_is_asked_for_and_stays_open_after_a_decline():
    referee, _ = arranged(Rules.party(circle=True), ["7 3", "5 6", "8 9", "7 7 7 4"])
    referee.submit(0, Move.parse("7"))
    assert referee.questions == {3: Question.CLAIM, 1: Question.MOVE}
    referee.submit(3, Decline())
    referee.submit(1, PASS)
    assert referee.questions == {3: Question.LATE_CLAIM, 2: Question.MOVE}
    referee.submit(3, Move.parse("7 7 7"))
    assert referee.questions == {3: Question.MOVE}


def test_the_dealers_order_comes_first_and_then_the_gifts():
    match = Match(Rules.party(), "easy", 1, company("Ada", 4), 1, [0, 1, 2, 3], 1)
    referee = Referee(match, boxes := [Mailbox() for _ in range(4)])
    referee.start()
    assert referee.questions == {3: Question.ORDER}
    with pytest.raises(IllegalMove, match="still being dealt"):
        referee.submit(0, PASS)
    referee.submit(3, Order(0))
    assert boxes[1].updates[-1].events == (Ordered(3, 0),)
    assert referee.questions == {2: Question.GIFT, 3: Question.GIFT}


def test_the_json_of_events():
    move = Move.parse("6h 7h X=8h")
    played = Played(1, Move(move.cards, move.stand_ins, True), (Effect.CUT, Effect.EIGHT_CUT))
    assert json.loads(wire.dumps((played, WentOut(1, 0, 9), Ordered(0, 2)))) == [
        {
            "type": "played",
            "seat": 1,
            "move": {
                "type": "move",
                "cards": ["6h", "7h", "X"],
                "stand_ins": ["8h"],
                "suited": True,
            },
            "effects": ["cut", "eight_cut"],
        },
        {"type": "went_out", "seat": 1, "place": 0, "cards_left": 9},
        {"type": "ordered", "seat": 0, "target": 2},
    ]


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ('{"type":"cheat"}', "answer.type: must be one of move, gift, order, decline"),
        ('{"type":"gift","cards":["Z"]}', "answer.cards.0: 'Z' is not a card"),
        ('{"type":"order","target":"1"}', "answer.target: must be a whole number"),
        ("[]", "answer: must be an object"),
    ],
)
def test_a_malformed_reply_is_named(answer, cause):
    with pytest.raises(codec.DecodeError, match=cause):
        wire.loads(Reply, f'{{"moment":1,"answer":{answer}}}'.encode())
