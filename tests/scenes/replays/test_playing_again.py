"""Where a replay came from, and its deal played from the start."""

from dataclasses import replace
from datetime import date

import pytest

from deckhand.daily.rota import deal_of, fixture_of
from deckhand.president import Rules
from deckhand.president.cast import member
from deckhand.president.match import Match, MatchKind
from deckhand.president.people import company
from deckhand.scenes.president import flow
from deckhand.scenes.replays.origin import game_name
from deckhand.tour.ports import ports
from deckhand.tour.progress import TourProgress
from deckhand.tour.voyage import Voyage
from tests.president.games import CLASSIC, DAIFUGO, dealt, played_out, recorded
from tests.scenes.replays.test_replays import at_list

TODAY = date(2030, 6, 1)


def side_game(player):
    (match,) = player.app.profile.side_games
    assert (player.scene, match.kind) == ("president", MatchKind.DEAL)
    return match.current


@pytest.mark.parametrize("rules", [CLASSIC, DAIFUGO], ids=["classic", "daifugo"])
def test_the_list_deals_what_the_code_deals(rules):
    record = recorded(rules, 3, titled=True)
    player = at_list([record]).press("triangle")
    fresh, wanted = side_game(player), dealt(rules, 3, titled=True)
    assert (fresh.code, fresh.hands, fresh.moves) == (record.code, record.hands, [])
    assert fresh.titles == wanted.titles
    assert [gift is None for gift in fresh.gifts] == list(map(rules.chooses_gift, fresh.titles))
    assert player.state["heading"].startswith("Unranked")
    assert player.app.profile.replays == [recorded(rules, 3, titled=True)]
    assert player.restart().app.profile.side_games[0].code == record.code


def test_the_viewer_offers_it_even_at_the_end():
    player = at_list([recorded(CLASSIC, 3)]).press("cross", *["r"] * 40, "circle")
    assert player.state["title"] == "Play this deal?"
    assert side_game(player.choose("Play this deal")).moves == []


def test_one_step_down_still_keeps_watching():
    player = at_list([recorded(CLASSIC, 3)]).press("cross", "circle", "down", "cross")
    assert player.scene == "replay"
    side_game(player.press("circle").choose("Play this deal"))


def test_a_double_press_deals_once():
    side_game(at_list([recorded(CLASSIC, 3)]).double("press triangle"))


def test_cards_that_no_code_deals_show_none_and_are_played_all_the_same():
    record = replace(recorded(CLASSIC, 3), seed=4)
    player = at_list([record])
    assert player.state["code"] is None
    assert not any("Copy" in hint.label for hint in player.app.scene.hints())
    assert side_game(player.press("triangle")).hands == record.hands
    assert "Deal" not in player.state["heading"]


def test_the_deal_of_a_ranked_game_under_way_stays_closed():
    record, ranked = recorded(CLASSIC, 3), Match(CLASSIC, "easy", 1, company("Ada", 4))
    ranked.deal(record.seed)
    player = at_list([record])
    player.app.profile.matches["classic"] = ranked
    assert player.press("triangle").state["title"] == "Not yet"


def test_the_player_takes_a_seat_that_one_of_the_cast_had():
    record = played_out(dealt(CLASSIC, 3))
    record.people[record.seat] = member("minnow").person
    me = side_game(at_list([record]).press("triangle")).people[record.seat]
    assert (me.name, me.human) == ("Player", True)


def test_each_port_names_its_games():
    for port in ports():
        challenge = Voyage(TourProgress()).call_at(port, "Ada", 1)
        challenge.deal()
        assert game_name(challenge.match.current, [], TODAY) == f"Tour: {port.name}"
        assert "Tour" not in game_name(dealt(port.rules, 1), [], TODAY)


def test_each_day_names_its_game():
    for day in (date(2030, 5, n) for n in range(1, 8)):
        assert game_name(deal_of(day), [], TODAY) == f"Daily: {fixture_of(day).name}"
        assert "Daily" not in game_name(replace(deal_of(day), seed=1), [], TODAY)
    assert game_name(dealt(Rules.of({"players": 8}), 1), [], TODAY).endswith(", 8 players")


def test_the_menu_over_it_does_not_speak_of_the_match():
    player = at_list([recorded(CLASSIC, 3)]).press("triangle", "start")
    assert player.state["standing"] == "An unranked game"


def test_two_tries_at_one_deal_are_told_apart():
    player = at_list([record := recorded(CLASSIC, 3)]).press("triangle")
    player.app.nav.play_again(record)
    flow.enter(player.app.ctx, "classic")
    assert player.wait(1).state["text"].endswith("0 moves, and you have 1 other at that deal.")
