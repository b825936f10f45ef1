import pytest

from deckhand.console.frame import Frame
from deckhand.console.pad import Button, PadState
from deckhand.console.pointer import PointerState
from deckhand.onetwo.ladder import Ladder, Record
from deckhand.scenes.onetwo.layout import Layout
from tests.player import Player
from tests.scenes.onetwo.racing import play_out, racing, started, win_two

STUCK = "9s 9h 9d 9c"


def centre(place):
    return place.centre_x, place.centre_y


def test_a_whole_race_is_won_through_the_pad_and_saved():
    player = play_out(Player("onetwo"))
    assert player.state["verdict"] == "You win!"
    assert player.state["figures"]["Cards left"][0] == 0
    assert player.state["figures"]["Cards a minute"][0] > 0
    again = player.restart("onetwo")
    assert again.state["players"] == ["Wick", "Mate Dunnage"]
    assert again.state["wins"] == [1, 0]
    assert again.app.profile.ladder.record_against("dunnage").best_ticks > 0


def test_a_loss_is_recorded_and_a_rematch_is_one_press():
    player = racing([STUCK, "- 4 - -"]).until("onetwo_results")
    assert player.state["verdict"] == "You lose"
    assert player.app.profile.ladder.total == Record(losses=1)
    assert player.press("cross").state["phase"] == "ready"


def test_a_rematch_is_one_press_even_when_the_story_waits():
    player = win_two(Player("onetwo"))
    assert player.state["item"] == "Onward"
    assert player.press("triangle").state["players"] == ["Wick", "Mate Dunnage"]


def test_a_draw_counts_for_neither_and_is_dealt_again():
    player = racing(["9 - - -", "9 - - -"]).until("onetwo_results")
    assert player.state["verdict"] == "A draw!"
    assert player.app.profile.ladder == Ladder()
    assert player.until("onetwo").state["stocks"] == [21, 21]


def test_a_press_before_start_does_nothing():
    player = Player("onetwo").until(lambda state: state["shout"] == "Ready?")
    before = player.state
    assert "tops" not in before
    after = started(player.press("right", "square", "circle")).state
    assert after["shout"] == "Start!"
    assert (after["hands"], after["cursors"]) == (before["hands"], [0, 0])
    assert after["stumbling"] == [False, False]


@pytest.mark.parametrize(
    ("button", "tops"),
    [(Button.SQUARE, "4 5"), (Button.L, "4 5"), (Button.CIRCLE, "3 4"), (Button.R, "3 4")],
)
def test_a_press_plays_in_the_tick_that_reads_it_and_then_refills(button, tops):
    player = racing(["4 9 9 9", STUCK], stocks=("K", ""), tops="3 5")
    player.tick(Frame({"gamepad1": PadState(button)}))
    assert (player.state["tops"], player.state["hands"][0]) == (tops, "- 9 9 9")
    assert player.wait(1).press(button.name).state["hands"][0] == "K 9 9 9"


def test_the_cursor_wraps_and_a_held_button_acts_once():
    player = racing(["9 9 9 4", STUCK], stocks=("K", "")).run("hold left 40\nhold square 40")
    assert (player.state["cursors"][0], player.state["hands"][0]) == (3, "9 9 9 -")


def test_the_pointer_taps_flicks_and_refills():
    player, layout = racing(["9 4 J 9", STUCK], stocks=("2 K", "")), Layout()
    player.click(*centre(layout.slot(0, 1))).click(*centre(layout.pile(0)))
    for place, down in ((layout.slot(0, 2), True), (layout.pile(1), True), (layout.pile(1), False)):
        player.tick(Frame({}, PointerState(*centre(place), down)))
    assert player.state["tops"] == "4 J"
    player.click(*centre(layout.slot(0, 2))).click(*centre(layout.stock(0)))
    assert player.state["hands"][0] == "9 K 2 9"


def test_no_animation_hides_the_rank_of_a_piles_top_card(monkeypatch):
    player = racing(["4 5 J 9", STUCK], stocks=("2 K", ""))
    drawn = []
    skin = player.app.ctx.skin
    monkeypatch.setattr(skin, "draw_large", lambda card, *at, **_: drawn.append((str(card), at)))
    for button in (Button.L, 0, Button.RIGHT, Button.L, 0, Button.RIGHT, Button.R, *[0] * 8):
        player.tick(Frame({"gamepad1": PadState(button)}))
        drawn.clear()
        player.app.draw()
        for top in player.state["tops"].split():
            at = [name for name, _ in drawn].index(top)
            x, y, *_ = drawn[at][1]
            assert all(abs(u - x) >= 50 or abs(v - y) >= 66 for _, (u, v, *_) in drawn[at + 1 :])
    assert player.state["tops"] == "5 J"


def test_the_call_is_shouted_in_two_beats(golden):
    player = racing(["8c 8d 6s Ah", STUCK], stocks=("7h Kd", "2c 5d"), tops="3c Qh")
    player.until(lambda state: state["shout"] == "One-")
    golden(player.until(lambda state: state["shout"] == "One- two!").wait(10), "onetwo-call")
    assert player.until(lambda state: not state["call"]).state["tops"] == "7h 2c"


def test_a_stumble_is_shown_and_counted(golden):
    player = racing(["8c 4d 6s Ah", STUCK], tops="3c Qh").wait(40).press("circle").wait(4)
    assert player.state["stumbling"] == [True, False]
    golden(player, "onetwo-stumble")
    player.press("select").choose("Yes")
    assert player.state["figures"]["Stumbles"] == [1, 0]


def test_a_run_climbs_in_pitch(golden, monkeypatch):
    player = racing(["4c 5d 6s Kh", STUCK], stocks=("7h Kd", "2c"), tops="3c Qh").wait(40)
    sounds = []
    monkeypatch.setattr(player.app.audio, "play", lambda *sound: sounds.append(sound))
    golden(player.press("l", "right", "l", "right", "l"), "onetwo-run")
    assert sounds == [("lay", 0), ("lay", 2), ("lay", 4)]


def test_a_waiting_move_is_pointed_out_after_five_seconds(golden):
    player = racing(["8c 6s Kd Ah", STUCK], tops="3c Qh")
    assert player.until(lambda state: state["nudge"]).state["ticks"] == 300
    golden(player, "onetwo-nudge")


def test_the_results_screen(golden):
    player = play_out(Player("onetwo", seed=2))
    golden(player.wait(70), "onetwo-results")


def test_quitting_asks_with_no_first_and_no_resumes_after_a_count():
    player = started(Player("onetwo")).wait(10).press("select").wait(100)
    assert (player.state["title"], player.state["item"]) == ("Really quit?", "No")
    counting = player.press("cross").state
    assert (counting["phase"], counting["shout"]) == ("counting", "3")
    assert "hands" not in counting and "tops" not in counting
    assert started(player).state["ticks"] == 10
    assert player.app.profile.ladder.total.losses == 0


def test_quitting_is_one_loss():
    player = started(Player("onetwo")).press("select").choose("Yes")
    assert player.state["verdict"] == "You lose"
    assert player.restart("onetwo").app.profile.ladder.total == Record(losses=1)


@pytest.mark.parametrize("step", ["press start", "press select", "stall"])
def test_a_stopped_race_shows_no_cards_and_does_not_run(step):
    one, other = (started(Player("onetwo", seed=seed)).run(step).wait(200) for seed in (1, 2))
    assert one.scene != "onetwo"
    assert one.screen().tobytes() == other.screen().tobytes()
    one.press("square" if step == "press select" else "start")
    assert started(one).state["ticks"] == 0


@pytest.mark.parametrize("clean", [True, False], ids=["closed", "crashed"])
def test_a_race_left_by_switching_off_is_a_loss(clean):
    player = started(Player("onetwo")).wait(120).restart("onetwo", clean=clean)
    assert player.state["wins"] == [0, 1]
    assert player.restart("onetwo").state["wins"] == [0, 1]


def test_a_race_left_for_the_title_is_a_loss():
    player = started(Player("onetwo")).press("start")
    player.app.nav.open_title()
    assert player.app.profile.ladder.total == Record(losses=1)


def test_the_demo_races_one_rival_after_another_and_records_nothing():
    player = Player("onetwo", demo=True).until("onetwo_results").until("onetwo")
    assert player.state["players"] == ["Marlo", "Skillet"]
    assert player.app.profile.ladder == Ladder()
