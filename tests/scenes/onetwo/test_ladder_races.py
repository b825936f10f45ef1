"""The best of three, its medals, and what each way out of a race costs."""

import pytest

from deckhand.console.shell import SystemKey
from deckhand.onetwo.crew import sailor
from deckhand.onetwo.ladder import Record
from deckhand.save.transfer import export_stick
from deckhand.scenes import system_keys
from deckhand.scenes.onetwo.race import Race
from deckhand.scenes.onetwo.two_players import TwoPlayers
from deckhand.scenes.stick import files
from tests.player import Player
from tests.save.sticks import stick_with, switch_on
from tests.scenes.onetwo.racing import aboard, racing, read_on, started, win_at_once, win_two


def against_skillet():
    return aboard(beaten=1).press("cross", "cross", "triangle")


def two_people(devices=("gamepad1", "gamepad2")):
    player = Player("onetwo")
    ctx = player.app.ctx
    contest = TwoPlayers(ctx, [sailor("wick"), sailor("marlo")], devices, ctx.nav.open_title)
    ctx.nav.reset(Race(ctx, contest))
    return player


def test_the_score_survives_a_restart_and_quitting_adds_to_it():
    player = win_at_once(Player("onetwo"))
    assert (player.state["news"][0], player.state["item"]) == ("You lead 1-0", "Next race")
    player = started(player.restart("onetwo")).wait(120).restart("onetwo", clean=False)
    assert player.state["wins"] == [1, 1]
    assert "gives Mate Dunnage the best of three" in started(player).press("select").state["text"]
    assert player.choose("Yes").state["news"] == ["Mate Dunnage takes it 2-1"]
    assert player.choose("Rematch").state["wins"] == [0, 0]
    assert player.app.profile.ladder.beaten == 0


def test_medals_show_on_the_results_and_the_ship():
    player = win_at_once(against_skillet())
    assert player.state["medals"] == ["time"]
    player = win_at_once(player.press("triangle"))
    assert player.state["medals"] == ["clean", "time"]
    read_on(player.choose("Onward"))
    assert player.press("down").state["medals"] == ["clean", "time"]
    assert player.press("down").state["medals"] == ["clean"]


def test_the_ship_shows_an_undecided_score():
    player = win_at_once(against_skillet()).choose("Back to the ship")
    assert (player.state["rival"], player.state["score"]) == ("Skillet", "1-0")


def test_aided_medals_and_records_are_kept_apart():
    player = against_skillet()
    player.app.profile.aids.auto_refill = True
    read_on(win_two(player).choose("Onward"))
    assert (player.state["beaten"], len(player.press("down").state["medals"])) == (2, 2)
    player.app.profile.aids.auto_refill = False
    assert (player.state["medals"], player.state["record"]["Won-lost"]) == ([], "0-0")


def test_only_a_finished_race_offers_its_replay():
    player = win_at_once(Player("onetwo")).wait(30).choose("Watch the replay")
    assert player.scene != "onetwo_results"
    started(player.wait(20).press("square").press("triangle")).press("select").choose("Yes")
    assert player.state["items"] == ["Next race", "Back to the ship"]


def try_every_card(player):
    for _ in range(4):
        player.wait(20).press("right", "r")
    return player


def test_a_string_of_wrong_cards_stops_the_pad_for_a_second():
    player = try_every_card(racing(["4 8 8 8", "9 9 9 9"], player=against_skillet()))
    assert player.state["shout"] == "Dizzy! Look!"
    assert player.wait(20).press("l").state["tops"] == "3 Q"
    assert player.until(lambda state: not state["dizzy"]).press("l").state["tops"] == "4 Q"


def test_the_mate_makes_nobody_dizzy():
    assert not try_every_card(racing(["4 8 8 8", "9 9 9 9"])).state["dizzy"]


def test_a_sweep_of_the_pad_ends_seasick_and_is_one_loss():
    player = started(against_skillet())
    while player.state["phase"] != "over":
        for button in ("l", "r", "right"):
            player.until(
                lambda state: (
                    not (state["stumbling"][0] or state["dizzy"]) or state["phase"] == "over"
                )
            )
            player.press(button)
    assert player.until("onetwo_results").state["news"][0].startswith("Seasick")
    assert player.restart().app.profile.ladder.record_against("skillet") == Record(losses=1)


def in_manager(player):
    return player.press("start").choose("Memory stick")


def import_another(player):
    other = switch_on(stick_with("Ann"))
    files.offer_import(in_manager(player).app.ctx, export_stick(other.stick).data)
    player.press("l", "cross").choose("Ann").press("r", "cross")


WAYS_OUT = {
    "select": lambda player: player.press("select"),
    "change game": lambda player: player.press("start").choose("Change game"),
    "home": lambda player: system_keys.press(player.app.ctx, SystemKey.HOME),
    "link switch": lambda player: system_keys.press(player.app.ctx, SystemKey.LINK),
    "quit": lambda player: player.press("start").choose("Quit"),
    "profile": lambda player: in_manager(player).press("right", "cross"),
    "import": import_another,
}
MOMENTS = {
    "ready": lambda: Player("onetwo").until(lambda state: state["shout"] == "Ready?"),
    "racing": lambda: started(Player("onetwo")),
    "counting": lambda: started(Player("onetwo")).press("start").press("start"),
    "just won": lambda: racing(["4 - - -", "9 9 9 9"]).press("square"),
    "between races": lambda: win_at_once(Player("onetwo")),
    "two players": lambda: started(two_people()),
}


@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.parametrize("way", WAYS_OUT)
def test_a_loss_is_booked_exactly_when_it_is_warned_of(way, moment):
    player = MOMENTS[moment]()
    WAYS_OUT[way](player)
    warned = player.scene == "dialog" and "as a loss" in player.state["text"]
    if "Yes" in player.state.get("items", ()):
        player.choose("Yes")
    if (way, moment) == ("select", "two players"):
        assert warned and player.state["figures"]["Races won"] == [0, 1]
        return
    if way == "import":
        player.choose("Undo import").choose("Yes")
    player.app.saves.close()
    saves = switch_on(player.store)
    losses = []
    for number in range(3):
        saves.switch_to(number)
        losses.append(saves.profile.ladder.total.losses)
    assert losses == [warned, 0, 0]
    assert warned == (moment in ("racing", "counting"))


def test_deleting_the_profile_in_a_race_gives_the_new_one_no_loss():
    player = in_manager(started(Player("onetwo")).wait(60)).press("triangle")
    assert "race under way" in player.state["text"] and "loss" not in player.state["text"]
    assert player.choose("Yes").app.profile.ladder.total == Record()


def test_player_ones_cursor_key_does_not_leave_the_results():
    player = win_at_once(two_people()).wait(60)
    assert player.press("square").state["figures"]["Races won"] == [1, 0]
