"""One-two across the link, through the pad."""

import pytest

from deckhand.link import protocol
from deckhand.link.protocol import Concede, Configure, Inputs, Leave, Start
from deckhand.link.settings import TableSettings
from deckhand.onetwo import Duel
from tests.scenes.link.evening import Evening
from tests.scenes.onetwo.racing import next_button
from tools.arena import lag

HANDS = ["4 5 9 9", "2 7 9 J"]


def phase(wanted):
    return lambda state: state.get("phase") == wanted


def racing(hands=None, stocks=("K K", "K K"), delay=0.075, others=(), **settings):
    """Ann's phone against Zoë's, at "Start!"."""
    evening = Evening()
    host = evening.join("Host", role=protocol.Role.TABLE)
    names = ("Ann", "Zoë", *others)
    consoles = [evening.phone(name, host.code, face=3 * n % 8) for n, name in enumerate(names)]
    host.wish(Configure(TableSettings(game="onetwo", **settings)))
    host.wish(Start())
    evening.run(0.1)
    if hands:
        table = evening.table(host.code)
        table.state.rubber.at = Duel.from_position(hands, stocks, "3 Q").snapshot()
        table._races.halt(table.state.member(2), table.state.rubber.leg)
    for console in consoles:
        console.device.delay = delay
    consoles[0].until(phase("racing"), limit=600)
    consoles[1].until(phase("racing"), limit=30)
    return evening, host, *consoles


def test_a_best_of_three_is_raced_to_its_end_and_both_see_the_same(golden):
    _, host, ann, zoe = racing(delay=0.03)
    golden(zoe.wait(40), "link-race")
    while not (ann.scene == "onetwo_results" and host.visit.decided.ends_match):
        for console in (ann, ann, ann, zoe):
            state = console.state
            if state.get("phase") == "racing":
                console.press(button) if (button := next_button(state)) else console.wait(3)
            elif console.scene == "onetwo_results" and not host.visit.decided.ends_match:
                console.wait(30).press("cross")
            else:
                console.wait(5)
        assert ann.app.frame_count < 30_000
    mine, hers = ann.wait(60).state, zoe.until("onetwo_results").state
    assert (mine["verdict"], hers["verdict"]) == ("You win!", "You lose")
    assert {key: pair[::-1] for key, pair in hers["figures"].items()} == mine["figures"]
    assert mine["news"][0].startswith("Ann takes the match 2-")
    golden(ann, "link-race-results")
    assert ann.app.profile.ladder.total.races == 0


def test_ones_own_press_shows_in_the_next_frame_and_sounds_once_it_is_certain():
    _, _, ann, zoe = racing(HANDS)
    sounds, before = [], ann.wait(40).screen()
    ann.app.audio.play = lambda name, *_: sounds.append(name)
    ann.run("hold l 1")
    assert ann.state["tops"].startswith("4") and ann.screen() != before
    assert zoe.state["tops"].split()[1].startswith("3") and sounds == []
    ann.wait(16)
    assert zoe.state["tops"].split()[1].startswith("4") and sounds == ["lay"]


def test_a_card_that_lost_its_pile_slides_home_with_no_stumble_and_no_sound_of_a_card():
    _, _, ann, zoe = racing(HANDS, delay=0.15)
    zoe.wait(40).press("r").wait(12)  # Ann's pile is on Zoë's right
    ann.run("hold l 1")
    assert ann.state["tops"].startswith("4")
    for _ in range(40):
        assert not any(ann.wait(1).state["stumbling"] + zoe.state["stumbling"])
    assert ann.state["tops"].startswith("2") and ann.state["hands"][0].startswith("4")
    assert [figures.laid for figures in ann.app.scene.stage.tally.seats] == [0, 1]


@pytest.mark.parametrize("trouble", ["cut", "menu", "focus", "restart", "reload"])
def test_trouble_pauses_with_the_cards_hidden_and_resumes_with_a_count(trouble, golden):
    evening, _, ann, zoe = racing(HANDS)
    tops = ann.press("l").wait(30).state["tops"]
    if trouble == "restart":
        evening.kill_server()
    elif trouble in ("cut", "reload"):
        zoe.device.go_offline()
    else:
        zoe.press("start") if trouble == "menu" else zoe.run("stall")
    state = ann.wait(60).state
    assert state["phase"] == "waiting" and not {"hands", "tops"} & set(state)
    assert state["message"] == "Waiting for Zoë" * (trouble != "restart")
    if trouble == "cut":
        golden(ann, "link-race-waiting")
    zoe.device.online = True
    if trouble == "restart":
        evening.start_server()
    elif trouble == "reload":
        zoe = zoe.reloaded()
    elif trouble != "cut":
        zoe.press("cross")
    assert "hands" not in ann.until(lambda state: state["shout"] == "2", limit=400).state
    assert ann.until(phase("racing"), limit=100).state["tops"] == tops
    assert zoe.wait(5).state["tops"].split()[::-1] == tops.split()
    assert ann.app.scene.stage.tally.seats[0].laid == 1


def test_whoever_stays_away_gives_up_or_leaves_loses_the_race():
    _, host, ann, zoe = racing(HANDS, wait=10, best_of=5)
    zoe.press("start")
    assert ann.until("onetwo_results", limit=700).state["news"] == ["Zoë gave way"]
    zoe.press("start").until("onetwo_results", limit=10).wait(30).press("cross")
    ann.press("cross").until(phase("racing"), limit=300).press("select").wait(30).choose("Yes")
    assert zoe.until("onetwo_results", limit=60).state["figures"]["Races won"] == [1, 1]
    host.wish(Start())
    zoe.until(phase("racing"), limit=300).app.ctx.link._session.wish(Leave())
    assert "Ann takes the match 3-1" in ann.until("onetwo_results", limit=60).state["news"]


@pytest.mark.parametrize(("stays", "pair"), [(True, ["Zoë", "Kim"]), (False, ["Kim", "Lu"])])
def test_the_room_watches_and_takes_turns(stays, pair, golden):
    _, host, ann, zoe, kim, _ = racing(HANDS, others=("Kim", "Lu"), best_of=1, winner_stays=stays)
    zoe.press("r").wait(30)
    assert kim.state["players"] == ["Ann", "Zoë"] and kim.state["tops"] == ann.state["tops"]
    ann.app.ctx.link._session.wish(Concede(1))
    ann.until("onetwo_results").wait(30).press("cross").until("lobby").wait(30)
    if stays:
        golden(ann, "link-race-queue")
    host.wish(Start())
    assert ann.until("onetwo").state["players"] == pair


def test_a_watcher_who_comes_in_the_middle_sees_the_race_from_there():
    evening, host, ann, _ = racing(HANDS)
    ann.press("l").wait(30).press("right")
    gran = evening.phone("Gran", host.code, role="watcher")
    ann.press("l").wait(30)
    assert gran.state["tops"] == ann.state["tops"] and gran.state["tops"].startswith("5")


@pytest.mark.parametrize("spoiled", ["state", "clock"])
def test_an_end_that_has_gone_wrong_is_put_right_by_the_server(spoiled):
    _, _, ann, zoe = racing(HANDS)
    race = zoe.wait(30).app.ctx.link._session.visit.race
    if spoiled == "state":
        duel = race.lockstep.duel
        duel.restore(duel.snapshot()._replace(stocks=((), duel.snapshot().stocks[1])))
    else:
        zoe.device.wire.send(protocol.write(Inputs(race.heat.leg, 10_000)))
    zoe.until(phase("counting"), limit=120).until(phase("racing"), limit=120)
    assert zoe.state["stocks"] == ann.state["stocks"] == [2, 2]


def test_two_clocks_that_start_apart_are_in_step_by_the_start():
    _, _, ann, zoe = racing(HANDS)
    ann.device.delay, zoe.device.delay = 0.02, 0.2
    zoe.press("start").wait(40).press("start")
    ann.until(phase("racing"), limit=300).wait(60)
    assert abs(ann.state["ticks"] - zoe.state["ticks"]) <= 2


@pytest.mark.parametrize("seed", range(4))
def test_both_ends_and_the_server_agree_over_a_bad_link(seed):
    race = lag.race(seed)
    assert race.agreed and not race.faults
