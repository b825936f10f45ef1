"""A friend's deal and a replay taken up: unranked, but saved like any other game."""

import pytest

from deckhand.president import Rules
from deckhand.president.deal_code import DealCode
from deckhand.save.profile import MOST_SIDE_GAMES
from tests.president.games import CLASSIC, recorded
from tests.scenes.president.seated import Seated, seated

CODE = "VMRY5-C1000"


def after_one_move(player):
    player.my_turn().press("triangle").until(lambda state: state["message"] != "Thinking…")
    return player.press("circle", "circle").wait(2).my_turn().wait(60)


@pytest.mark.parametrize("again", [{"deal": CODE}, {"game": "president"}], ids=["deal", "game"])
def test_a_deal_starts_with_no_question_and_survives_a_power_cut(again):
    player = after_one_move(Seated(deal=CODE))
    assert player.state["heading"] == f"Unranked · Normal · Deal {CODE}"
    resumed = Seated(store=player.store, **again).my_turn()
    for shown in ("hand", "table", "seats", "heading"):
        assert resumed.state[shown] == player.state[shown]
    assert len(resumed.app.profile.side_games) == 1


def test_the_title_offers_a_replay_that_was_taken_up():
    player = Seated().until("title")
    player.app.nav.take_up(recorded(CLASSIC, 3), 20)
    hand = after_one_move(player).state["hand"]

    def asked():
        return player.restart().until("title").wait(20).press("cross")

    assert asked().state["title"] == "An unfinished game"
    assert asked().choose("Go on").until(lambda state: state["waiting_for"]).state["hand"] == hand
    assert asked().choose("Keep it").app.profile.side_games
    assert not asked().choose("Give it up").app.profile.side_games


def test_a_finished_deal_becomes_a_replay_and_earns_nothing():
    player = Seated(deal=CODE).play_out().until("results")
    profile = player.app.profile
    assert [record.code for record in profile.replays] == [CODE]
    assert (profile.side_games, profile.scores.pending, profile.matches) == ([], [], {})


def test_one_deal_too_many_says_which_it_replaces():
    codes = [str(DealCode(Rules.party(), seed, (), 0)) for seed in range(MOST_SIDE_GAMES + 1)]
    player = Seated(deal=codes[0])
    for code in codes[1:]:
        player = Seated(store=player.wait(100).store, deal=code)
    assert [side.current.code for side in player.app.profile.side_games] == codes[:0:-1]
    assert codes[0] in player.app.effects.toast_text


def test_a_bad_address_and_a_deal_in_play_are_explained_at_the_title():
    assert "mistyped" in Seated(deal="VMRY5-C1001").state["text"]
    own = seated().wait(100)
    own.app.saves.close()
    player = Seated(store=own.store, deal=own.match.current.code)
    assert "Finish it first" in player.state["text"]
    assert player.press("cross").scene == "title"
