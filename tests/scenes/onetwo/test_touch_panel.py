"""A race and the lesson by a phone's touch panel. tests/shipped/ has the page's side."""

from deckhand.cards import parse_card
from deckhand.console.frame import Frame
from deckhand.ui.touch_panel import BACK
from tests.player import Player
from tests.scenes.onetwo.racing import racing
from tests.scenes.onetwo.test_flow import at_step


def test_taps_play_and_refill_and_nonsense_does_nothing():
    player = racing(["4h Kc 9d 9s", "8 8 8 8"], ["5c 6c 7c", "8"])
    before = player.state["hands"]
    player.tick(Frame({}, taps=("slot 9", "pile x", "play 0", "card 1")))
    assert player.wait(8).state["hands"] == before
    player.run("tap slot 1\ntap pile 1\ntap play 0 0\ntap play 0 1")
    assert (player.state["tops"], player.state["stumbling"][0]) == ("4h Kc", False)
    assert player.run("tap slot 1\ntap stock").state["hands"][0] == "6c 5c 9d 9s"
    panel = player.app.scene.touch_panel()
    assert (panel.slots[0], panel.stock, panel.cursor) == (parse_card("6c"), 1, 1)


def test_the_panel_shows_no_card_before_the_screen_does():
    player = Player("onetwo")
    assert set(player.app.scene.touch_panel().slots) == {None}
    assert player.wait(40).app.scene.touch_panel().piles == (BACK, BACK)


def test_a_demo_has_no_panel():
    assert Player("onetwo", demo=True).app.scene.touch_panel() is None


def test_the_lessons_tasks_can_be_done_by_taps():
    player = at_step("Choosing a slot")
    for script in ("tap slot 1", "tap stock\n" * 3, "tap slot 0\ntap pile 1", "tap play 1 0"):
        number = player.state["step"]
        assert player.run(script).app.scene.touch_panel().message == "That's it!", script
        player.until(lambda state, number=number: state["step"] != number)
