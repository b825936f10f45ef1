"""The touch panel of an upright phone, under fingers."""

from itertools import combinations

import pytest

from deckhand.ui.double_guard import DOUBLE_TICKS
from tests.shipped.browser_player import UPRIGHT, TouchPlayer
from tests.shipped.playing import my_turn_or_over, racing
from tests.shipped.test_page import THUMB, overlap

pytestmark = pytest.mark.browser

# A scene that offers whatever hand a test deals it, and notes the taps that come back.
HAND_SCENE = """
import random
from deckhand.cards import classic_deck
from deckhand.scenes.scene import Scene
from deckhand.ui.touch_panel import HandPanel, PanelButton, PanelCard

class Offering(Scene):
    name, panel, taps = "offering", None, []
    def update(self): self.taps += self.ctx.input.taps
    def draw(self): pass
    def hints(self): return []
    def touch_panel(self): return self.panel

def offer(count, seed=0):
    dealt = sorted(random.Random(seed).sample(classic_deck(), count))
    cards = [PanelCard(card, at == 1, at == 2, not at or dealt[at - 1].rank != card.rank)
             for at, card in enumerate(dealt)]
    buttons = [PanelButton(tap, tap.title(), tap != "log") for tap in "hint next log pass".split()]
    play = PanelButton("play", "Play three 10s", main=True)
    offering.panel = HandPanel(tuple(cards), (*buttons, play), "Your turn")

offering = Offering(app.ctx)
app.nav.reset(offering)
"""
# The rival sits still, and a busy machine's stalls pause nothing.
CALM_RACE = """
from deckhand.console import clock
from deckhand.onetwo import Duel
from deckhand.scenes.onetwo.race import Race
clock.STALL_SECONDS = 60
contest = app.scenes[0].contest
duel = Duel.from_position(["5h 6h 9c Tc", "Kc Kd Kh Ks"], ["7d Jd 2c 2d 2h", "Ac Ad"], "4s 8s")
app.nav.reset(Race(app.ctx, contest, duel))
app.scene.racers[1].act = lambda view: None
"""
TARGETS = """() => [...document.querySelectorAll("#deck :is([role=button], #swap)")]
  .filter((each) => each.offsetParent).map((each) => each.getBoundingClientRect())"""
# The smallest side of any card's target, over many ways to group a hand, in the mat as it is now.
SMALLEST_TARGET = """async () => {
  const { layOutHand } = await import("./hand-layout.js");
  let [smallest, seed] = [Infinity, 1];
  const below = (limit) => (seed = (seed * 16807) % 2147483647) % limit;
  for (let trial = 0; trial < 1000; trial++) {
    const starts = Array.from({ length: 40 - (trial % 2) * below(40) }, (_, at) => !at);
    for (let group = below(15); group; group--) starts[below(starts.length)] = true;
    const { size, pitch } = layOutHand(starts, hand.clientWidth - 6, hand.clientHeight);
    smallest = Math.min(smallest, size, pitch);
  }
  return smallest;
}"""
STAMP_TOUCHES = """() => {
  Object.defineProperty(PointerEvent.prototype, "timeStamp", { get: () => window.stamp });
}"""
COUNT_SHOWS = """() => {
  const show = deckhand.panel.show.bind(deckhand.panel);
  window.shows = [];
  deckhand.panel.show = (description) => (shows.push(JSON.parse(description)), show(description));
}"""


@pytest.fixture
def phone(new_page):
    return TouchPlayer(new_page(**UPRIGHT))


@pytest.fixture
def hand(phone, site):
    phone.open(site).execute(HAND_SCENE + "offer(13)")
    return phone.settle()


@pytest.fixture
def race(phone, site):
    phone.open(f"{site}?game=onetwo&seed=7").execute(CALM_RACE)
    return phone.until(racing).settle()


def card(number):
    return f"#hand > :nth-child({number + 1})"


def target(tap):
    return f'[data-tap="{tap}"]'


def taps(player):
    return player.settle().ask("[offering.taps.pop(0) for _ in offering.taps[:]]")


def check_targets(player, count):
    boxes, size = player.page.evaluate(TARGETS), player.page.viewport_size
    picture = player.box("#view")
    assert (picture["top"], round(picture["width"])) == (0, size["width"])
    assert len(boxes) == count
    for box in boxes:
        assert min(box["width"], box["height"]) >= THUMB
        assert 8 <= round(box["left"], 2) < round(box["right"], 2) <= size["width"] - 8
        assert picture["bottom"] <= box["top"] < box["bottom"] <= size["height"] - 12
    assert not any(overlap(*pair) for pair in combinations(boxes, 2))


def test_every_target_takes_a_thumb_and_few_cards_are_large(hand):
    for size in ((390, 844), (360, 640)):
        hand.resize(*size)
        for seed, count in enumerate((40, 30, 18, 0, 4)):
            hand.execute(f"offer({count}, {seed})")
            check_targets(hand.settle(), count + 7)
    assert hand.page.evaluate(SMALLEST_TARGET) >= THUMB
    assert hand.box(card(0))["width"] >= 80
    rest, raised, dim = (
        hand.box(f"{card(at)} canvas")["top"] - hand.box(card(at))["top"] for at in range(3)
    )
    assert raised + 8 < rest < dim


def test_each_gesture_reaches_the_scene(hand):
    assert taps(hand.tap(card(3))) == ["card 3"]
    assert taps(hand.stroke(hand.point(card(0)), hand.point(card(12)), 0.3)) == ["card 12"]
    assert taps(hand.stroke(hand.point(card(12)), hand.point(card(0)), 0.4)) == ["card 0"]
    assert taps(hand.stroke(hand.point(card(0)), hand.point("#view"), 0.4)) == []
    start = hand.point(card(12))
    assert taps(hand.stroke(start, start | {"y": start["y"] - 70}, 0.1)) == ["flick 12"]

    hand.finger("Start", 0, start).page.wait_for_timeout(700)
    assert taps(hand.finger("End", 0, start)) == ["rank 12"]

    for button in ("hint", "next", "log", "pass", "play"):
        hand.tap(target(button))
    assert taps(hand) == ["hint", "next", "pass", "play"]
    assert taps(hand.stroke(hand.point(target("pass")), hand.point(target("play")), 0.3)) == []
    assert hand.tap("#menu").ask("app.scene.in_menu")


def test_the_page_hears_only_of_changes_and_a_short_gap_shows_no_pad(hand):
    hand.page.evaluate(COUNT_SHOWS)
    hand.execute("offer(13)")
    assert hand.settle().settle().page.evaluate("shows") == []
    hand.execute("offer(12)")
    assert len(hand.settle().page.evaluate("shows")) == 1

    gap = "deckhand.panel.show('null'), deck.dataset.shows"
    assert hand.page.evaluate(gap) == "hand"
    hand.page.wait_for_selector("#dpad")


def test_the_pad_is_one_tap_away_and_is_remembered(phone, site):
    address = f"{site}?game=president&seed=7"
    page = phone.open(address).until(my_turn_or_over).settle().page
    assert page.locator("#hand .place").count() == len(phone.state["hand"])
    assert not page.is_visible("#dpad")
    assert phone.tap("#swap").page.is_visible("#dpad")
    assert phone.open(address).until(my_turn_or_over).settle().page.is_visible("#dpad")
    assert phone.tap("#swap").page.is_visible("#hand")
    assert phone.resize(667, 375).page.is_visible("#dpad")
    assert not page.is_visible("#swap")


def test_a_race_by_taps_flicks_and_drags_with_two_fingers(race):
    check_targets(race, 10)
    assert race.tap(target("slot 2")).tap(target("pile 1")).state["tops"] == "4s 9c"

    start = race.point(target("slot 0"))
    assert race.stroke(start, start | {"y": start["y"] - 40}, 0.1).state["tops"] == "5h 9c"

    # One finger drags the ten while another plays the six and fills a gap.
    ten, pile = race.point(target("slot 3")), race.point(target("pile 1"))
    race.finger("Start", 1, ten).tap(target("slot 1")).tap(target("pile 0")).tap(target("slot 0"))
    state = race.finger("Move", 1, pile).finger("End", 1, pile).settle().state
    assert (state["tops"], state["hands"][0]) == ("6h Tc", "7d - - -")
    assert race.tap(target("stock")).state["hands"][0] == "7d Jd - -"
    assert race.tap(target("press select")).state["title"] == "Really quit?"


def test_a_pause_hides_the_cards_until_the_count_is_over(race):
    race.page.evaluate(COUNT_SHOWS)
    race.tap("#menu").page.wait_for_selector("#dpad")
    race.wait(DOUBLE_TICKS).press("start").page.wait_for_function("shows.at(-1)?.piles[0] === '4s'")
    shown = race.page.evaluate("shows.slice(shows.indexOf(null) + 1)")
    counting = [each for each in shown if each["message"] in ("1", "2", "3")]
    assert counting
    assert {face for each in counting for face in each["slots"] + each["piles"]} == {"back"}


def test_a_double_tap_on_the_pad_does_not_reach_the_panel_that_it_brings_up(hand):
    def tap_at(milliseconds, spot):
        hand.page.evaluate("at => void (window.stamp = at)", milliseconds)
        hand.finger("Start", 0, spot).finger("End", 0, spot).settle()

    hand.execute("app.nav.open_preferences()")
    hand.page.wait_for_function("deck.dataset.shows === 'pad'")
    spot = hand.wait(DOUBLE_TICKS).key("start")
    hand.page.evaluate(STAMP_TOUCHES)
    tap_at(0, spot)
    hand.page.wait_for_function("deck.dataset.shows === 'hand'")
    tap_at(150, spot)
    assert taps(hand) == []
    tap_at(500, spot)
    assert taps(hand) == ["play"]


def test_a_race_on_the_screen_itself_with_two_fingers(race):
    def place(name):
        x, y, width, height = race.ask(f"contest.layout.{name}")
        return race.on_screen(x + width // 2, y + height // 2)

    race.resize(667, 375).finger("Start", 1, place("slot(0, 2)"))
    for name in ("slot(0, 0)", "pile(0)"):
        race.stroke(place(name), place(name), 0.05)
    assert race.state["tops"] == "5h 8s"
    race.finger("Move", 1, place("pile(1)")).finger("End", 1, place("pile(1)"))
    assert race.settle().state["tops"] == "5h 9c"


def test_the_lesson_goes_on_by_the_panel(phone, site):
    phone.open(site).execute("from deckhand.scenes.onetwo import flow; flow.start_lesson(app.ctx)")
    check_targets(phone.wait(300).settle(), 11)
    assert phone.tap(target("press cross")).state["step"] == 2


def test_a_turn_of_president_by_the_panel_and_then_on_the_screen_itself(phone, site):
    held = len(phone.open(f"{site}?game=president&seed=3").until(my_turn_or_over).state["hand"])
    assert len(phone.settle().tap(target("next")).state["raised"]) == 3
    phone.tap(target("play")).until(lambda state: len(state["hand"]) == held - 3)

    phone.resize(667, 375).until(my_turn_or_over).settle()
    first, last = (
        phone.on_screen(phone.ask(f"app.scene.stage.hand._slots[{at}].x") + 4, 230)
        for at in (0, -1)
    )
    trump = phone.state["hand"][-1]
    assert phone.stroke(first, last, 0.15).settle().state["raised"] == [trump]
    phone.stroke(last, last | {"y": last["y"] - 90}, 0.1)
    phone.until(lambda state: len(state["hand"]) == held - 4)
