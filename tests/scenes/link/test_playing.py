"""President across the link, through the pad."""

from dataclasses import replace

import pytest
import zxingcpp

from deckhand.link.protocol import Adjourn, Configure, Finished, Leave, React, Reaction, Start
from deckhand.link.replay import replay_of
from deckhand.link.settings import TableSettings
from deckhand.president import Move, Rules
from deckhand.president.questions import Decline, Order
from deckhand.save.saves import Saves
from deckhand.scenes.stick import faults
from tests.link.network import four_at
from tests.scenes.link.evening import Evening, dealt

HANDS = ["5c 9c Qc", "6c 6d Kc Ac", "7c 7d 4c", "8c 8d 4d"]


def at_her_turn(**options):
    evening, ann, zoe = dealt(HANDS, **options)
    ann.answer(Move.parse("5"))
    return evening, ann, zoe.my_turn().wait(20)


def play_match(*consoles):
    scenes = {console: [] for console in consoles}
    while not all(seen[-1:] == ["lobby"] and "standings" in seen for seen in scenes.values()) or (
        consoles[0].app.ctx.link._session.lobby.phase != "lobby"
    ):
        for console, seen in scenes.items():
            seen += [console.scene] * (seen[-1:] != [console.scene])
            if console.scene in ("ceremony", "results", "standings", "bill"):
                console.wait(20).press("cross")
            else:
                console.act()
    return scenes.values()


@pytest.mark.parametrize("rules", [Rules.party(circle=True, social=True), Rules.preset("daifugo")])
def test_two_consoles_play_a_match_and_each_keeps_its_replays(rules):
    evening = Evening(pace=0.3)
    ann = evening.join("Ann", plays=True)
    zoe, kim = (evening.phone(name, ann.code, delay=0.06) for name in ("Zoë", "Kim"))
    ann.wish(Configure(TableSettings(rules, length=2)))
    ann.wish(Start())
    for seen in play_match(zoe, kim):
        assert seen.count("results") == seen.count("standings") == 2
        assert ("bill" in seen) == rules.sips

    for console, name in ((zoe, "Zoë"), (kim, "Kim")):
        console.app.saves.close()
        profile = Saves(console.store, console.app.host.now).profile
        assert [each.moves for each in profile.replays[::-1]] == [
            result.record.moves for result in ann.results
        ]
        assert {each.people[each.seat].name for each in profile.replays} == {name}
        assert not (profile.matches or profile.scores.pending or profile.best_reigns)
        token = console.app.ctx.link._session.client.hello.token.encode()
        assert not any(token in console.store.read(path) for path in console.store.files("PSP"))
    zoe.press("start").choose("Replays").press("cross").wait(5)
    assert zoe.scene == "replay"


def test_ones_own_move_starts_in_the_next_frame_however_far_the_server_is():
    evening, ann, zoe = at_her_turn(delay=0.5)
    zoe.app.prefs.quick_play = True
    before = zoe.wait(2).screen()
    zoe.run("hold circle 1")
    assert zoe.state["tendered"] == ["6d"] and zoe.state["hand"] == ["6c", "Kc", "Ac"]
    assert zoe.screen() != before
    assert evening.moves_at(ann.code) == ["0:5c"]
    zoe.wait(70)
    assert (zoe.state["tendered"], zoe.state["hand"]) == ([], ["6c", "Kc", "Ac"])
    assert evening.moves_at(ann.code)[1] == "1:6d"


def test_a_move_that_the_clock_overtakes_slides_home():
    evening, ann, zoe = at_her_turn(clock=10, delay=0.5)
    zoe.raise_cards("K").press("circle").wait(5)
    evening.until(lambda: ann.visit.sitting.seconds_left < 0.2)
    zoe.press("circle").wait(2)
    assert zoe.state["tendered"] == ["Kc"]
    zoe.wait(80)
    assert evening.moves_at(ann.code)[1] == "1:pass"
    assert (zoe.state["tendered"], zoe.state["hand"]) == ([], ["6c", "6d", "Kc", "Ac"])


def test_the_clock_shows_and_closes_a_menu_that_it_overtakes(golden):
    _, _, zoe = at_her_turn(clock=10)
    golden(zoe.until(lambda state: state["clock"] == 4), "link-clock")
    zoe.press("circle").until("president", limit=400)
    assert zoe.wait(5).state["seats"][1]["status"] == "passed"


def test_a_phone_is_alerted_for_its_turn_and_its_sips_and_no_others():
    _, ann, zoe = dealt(["6c 9c Qc", "5c Kc Ac", "4c 4h", "4s 4d"])
    zoe.device.alerts.clear()
    ann.answer(Move.parse("6"))
    zoe.my_turn().wait(20)
    assert zoe.device.alerts == ["turn"]
    zoe.play("pass").wait(200)
    assert [seat["sips"] for seat in zoe.state["seats"]] == [0, 1, 1, 1]
    assert zoe.device.alerts == ["turn", "", "sip"]


def test_the_table_plays_on_behind_the_menu_and_calls_its_player_back():
    _, ann, zoe = dealt(HANDS)
    zoe.press("start")
    assert "This table" in zoe.state["items"] and "New match" not in zoe.state["items"]
    ann.answer(Move.parse("5"))
    zoe.wait(5)
    assert zoe.app.effects.toast_text == "The table is waiting for you"
    assert zoe.press("start").my_turn().state["table"] == ["5c"]


def test_a_reload_on_ones_turn_comes_back_to_the_same_hand_and_question():
    evening, ann, zoe = at_her_turn()
    hand = zoe.state["hand"]
    zoe = zoe.reloaded().my_turn()
    assert (zoe.state["hand"], zoe.state["table"]) == (hand, ["5c"])
    zoe.wait(20).play("K").wait(5)
    assert evening.moves_at(ann.code) == ["0:5c", "1:Kc"]


def test_a_lost_link_is_shown_and_a_move_made_meanwhile_arrives(golden):
    evening, ann, zoe = at_her_turn()
    zoe.device.go_offline()
    zoe.play("K").wait(30)
    assert (zoe.state["link"], zoe.device.light) == ("searching", "searching")
    golden(zoe, "link-lost")
    zoe.device.online = True
    zoe.until(lambda state: state["table"] == ["Kc"], limit=200)
    assert evening.moves_at(ann.code)[:2] == ["0:5c", "1:Kc"]


def test_the_absent_are_marked_and_then_played_for():
    _, ann, zoe = dealt(HANDS, wait=10)
    ann.device.go_offline()
    assert zoe.wait(5).state["absent"] == ["Away", "", "", ""]
    assert zoe.my_turn().state["absent"] == ["Bot plays", "", "", ""]


def test_the_circle_is_cued_and_claimed_out_of_turn():
    evening, ann, zoe = dealt(["5c 9c", "7d 7h 7s Ac", "4c 4h", "7c 8d"], Rules.party(circle=True))
    ann.answer(Move.parse("5"))
    zoe.my_turn().wait(20).play("pass").until(lambda state: state["waiting_for"] == "circle")
    zoe.wait(30).press("circle", "circle").wait(30)
    assert evening.moves_at(ann.code)[3:5] == ["3:7c", "1:7d 7h 7s"]


def test_the_dealers_order_and_the_exchange_cross_the_link():
    _, ann, zoe = dealt(ranking=(0, 2, 3, 1))
    zoe.until("actions").choose("Ann").until(lambda state: state["waiting_for"] == "gift")
    assert [chair.sips for chair in ann.view.chairs] == [1, 0, 0, 0]
    owed = zoe.wait(100).state["raised"]
    zoe.press("circle").until(lambda state: state["waiting_for"] == "go on")
    assert list(map(str, ann.view.game.trade.received)) == owed
    zoe.until(lambda state: state["waiting_for"] is None, limit=200)  # it needs no press
    ann.answer(Order(1))
    zoe.until(lambda state: state["caption"] == "Ann made you sip")


def test_the_others_are_told_whom_the_table_waits_for():
    _, ann, zoe = dealt(ranking=(1, 2, 3, 0))
    zoe.until(lambda state: state["caption"] == "Waiting for Ann to deal")
    ann.answer(Decline())
    zoe.until(lambda state: state["caption"] == "Waiting for the exchange", limit=200)


def test_a_reaction_is_said_from_its_seat_and_triangle_gives_no_hint():
    _, ann, zoe = at_her_turn()
    ann.wish(React(Reaction.HURRY))
    assert zoe.wait(3).state["says"][0] == "Hurry!"
    assert zoe.press("triangle").state["reacting"]
    zoe.press("circle").wait(100)
    assert zoe.state["says"][1] == "Good game"
    assert (zoe.scene, zoe.state["raised"]) == ("president", [])
    assert "react" in [button.tap for button in zoe.app.scene.touch_panel().buttons]


@pytest.mark.parametrize("players", [4, 8])
def test_the_tables_own_screen_shows_the_game_large_and_never_a_hand(golden, players):
    evening, ann, zoe = dealt(rules=Rules.party().changed(players=players))
    zoe.app.prefs.shell = False  # the two share one window
    television = evening.phone("", ann.code, role="table")
    ann.plays = True
    while len(television.state["table"]) < 1 or zoe.state["waiting_for"] != "move":
        zoe.act()
    state = television.wait(60).state
    assert (state["hand"], state["seat"], state["message"]) == ([], None, "Zoë's turn")
    assert television.device.query.endswith("&as=table") and television.app.ctx.link.fills_window
    golden(television, f"link-television-{players}")
    (code,) = zxingcpp.read_barcodes(television.screen().convert("RGB").resize((960, 544)))
    assert code.text.endswith(ann.code)


def test_a_match_that_the_host_ends_leads_to_the_lobby():
    _, ann, zoe = at_her_turn()
    zoe.press("circle")
    ann.wish(Adjourn())
    assert zoe.until("lobby", limit=10).state["message"] == "Waiting for Ann to deal"


def test_a_server_cannot_put_a_bad_or_a_swollen_replay_on_the_stick():
    network, (ann, *_) = four_at(plays=True)
    network.until(lambda: ann.results)
    (finished,) = ann.device.heard(Finished)
    record = finished.record

    def kept(**changes):
        return replay_of(replace(finished, record=replace(record, **changes)))

    assert kept() == record
    assert kept(moves=[move + " " * 5000 for move in record.moves]) == record
    assert kept(hands=[hand + " " * 5000 for hand in record.hands]) == record
    assert kept(moves=record.moves[:-1]) is None
    assert kept(moves=["9:Kc", *record.moves]) is None
    assert kept(moves=["nonsense"]) is None
    assert replay_of(replace(finished, seat=99)) is None


@pytest.mark.parametrize("moved", [True, False])
def test_a_phone_that_is_away_until_the_next_game_catches_up(moved):
    _, ann, zoe = at_her_turn(wait=10)
    zoe.device.go_offline()
    if moved:
        zoe.play("A")
    ann.plays = True
    zoe.until(lambda _: ann.visit.lobby.games == 2)
    zoe.device.online = True
    zoe.until(lambda state: state["heading"].startswith("Game 2"), limit=200)
    assert len(zoe.app.profile.replays) == 1


def test_a_move_that_the_server_forgot_comes_home_and_is_asked_for_again():
    _, _, zoe = at_her_turn()
    zoe.device.delay = 2
    zoe.play("A").wait(5)
    zoe.app.ctx.link._session.client.pending.clear()
    assert zoe.my_turn().state["hand"] == ["6c", "6d", "Kc", "Ac"]


def test_a_window_whose_seat_was_given_up_elsewhere_comes_back_as_a_latecomer():
    evening, ann, zoe = at_her_turn()
    zoe.device.go_offline()
    evening.join("Zoë", ann.code, token=zoe.app.ctx.link._session.client.hello.token).wish(Leave())
    evening.run(0.1)
    evening.friends.pop()
    zoe.device.online = True
    zoe.until(lambda state: state["seat"] is None, limit=200)
    assert zoe.app.effects.toast_text == "You are dealt in next game"
    assert zoe.state["absent"][1] == "Bot plays"


def test_a_watcher_asks_for_a_seat_and_is_dealt_in_with_a_clean_tab():
    evening, ann, zoe = dealt(["5c 6c", "4c 4d", "7c", "8c"], clock=10)
    gran = evening.phone("Gran", ann.code, role="watcher")
    gran.press("start").choose("This table").choose("Take a seat").press("start")
    ann.plays = True
    zoe.until("results")
    ann.wish(Start())
    state = gran.until(lambda state: state.get("seat") is not None, limit=900).state
    assert state["seats"][state["seat"]]["sips"] == 0


def test_a_quick_rematch_still_shows_the_winner_and_the_bill():
    _, ann, zoe = dealt(["5c 6c", "4c 4d", "7c", "8c"], length=1, clock=10)
    ann.plays = True
    zoe.until("results")
    ann.wish(Start())
    zoe.until("standings", limit=200).until("bill", limit=200).until("president", limit=200)


def test_another_profile_and_a_replay_taken_up_both_ask_before_they_drop_the_link():
    _, ann, zoe = dealt(["5c 6c", "4c 4d", "7c", "8c"], clock=10)
    ann.plays = True
    zoe.until("results").press("triangle", "cross").wait(5).press("circle").choose("Play on")
    assert zoe.state["title"] == "Switch the link off?"
    faults.play_profile(zoe.choose("No").app.ctx, 1)
    assert zoe.state["title"] == "Switch the link off?"
