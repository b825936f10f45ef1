"""How a race looks: its tables, its layout, a run, and a card that is sent home."""

from dataclasses import replace
from itertools import combinations, pairwise

import pytest

from deckhand.gfx.geometry import Rect
from deckhand.gfx.text import BOLD
from deckhand.onetwo.crew import post_of
from deckhand.onetwo.events import Laid, Missed
from deckhand.onetwo.ladder import RIVALS
from deckhand.scenes.onetwo import corner, lesson
from deckhand.scenes.onetwo.layout import Layout
from deckhand.scenes.onetwo.race_view import HOMING_TICKS
from tests.scenes.onetwo.racing import racing

STUCK = "9s 9h 9d 9c"


def on_a_run(cards, **prefs):
    stocks = ("5h 6d 7s 8c 9h Td Js Qc Kh Ad 2c 3d", "2c")
    player = racing(["4c Kd 9s Qh", STUCK], stocks, tops="3c 6h").wait(40)
    vars(player.app.prefs).update(prefs)
    return player.press(*["l"] * (2 * cards - 1))


def places(layout):
    slots = [layout.slot(seat, slot) for seat in (0, 1) for slot in range(4)]
    return [*slots, *map(layout.stock, (0, 1)), *map(layout.pile, (0, 1))]


def cut(screen, area):
    return screen.crop((area.x, area.y, area.right, area.bottom)).tobytes()


@pytest.mark.parametrize(
    ("layout", "others"),
    [
        (Layout(), [*corner.PANELS, *corner.RUN_PLATES]),
        (Layout(across=False), [*corner.PANELS, *corner.SIDELINES]),
        (lesson.LAYOUT, [lesson.BOX]),
    ],
)
def test_all_is_between_the_bars_and_nothing_overlaps(layout, others):
    areas = [*places(layout), *others]
    assert all(a.x >= 0 and a.right <= 480 and a.y >= 14 and a.bottom <= 256 for a in areas)
    for a, b in combinations(areas, 2):
        assert a.right <= b.x or b.right <= a.x or a.bottom <= b.y or b.bottom <= a.y, (a, b)


def test_the_widest_name_fits_its_corner():
    assert BOLD.width("W" * 10) <= corner.PANELS[0].width


def test_each_rival_has_a_table_of_their_own_and_any_other_place_has_the_crate():
    player, seen = racing(["4 9 9 9", STUCK]), set()
    for place in (*(post_of(rival).place for rival in RIVALS), "sunset"):
        player.app.scene.stage.place = place
        seen.add(cut(player.screen(), Rect(0, 100, 100, 60)))
    assert len(seen) == len(RIVALS) + 1


@pytest.mark.parametrize(("place", "skin"), [("engine", "neon"), ("bridge", "harbour")])
def test_a_long_run_in_another_skin(golden, place, skin):
    player = on_a_run(8)
    prefs = player.app.prefs
    prefs.skin, prefs.shake = replace(prefs.skin, faces=skin, back=skin), False
    player.app.scene.stage.place = place
    golden(player.wait(12), f"onetwo-{place}")


def test_the_fire_grows_with_each_card_and_a_stumble_puts_it_out():
    lane = Rect(300, 130, 54, 50)
    cold = cut(on_a_run(1).wait(20).screen(), lane)
    areas = []
    for cards in range(2, 11):
        player = on_a_run(cards, flashing=False, shake=False).wait(20)
        areas.append(sum(a != b for a, b in zip(cut(player.screen(), lane), cold, strict=True)))
    assert areas[0] > 0 and all(less < more for less, more in pairwise(areas))
    assert cut(player.press("right", "l").wait(1).screen(), lane) == cold


def test_a_run_covers_no_card():
    player, layout = on_a_run(10, shake=False), Layout()
    resting = [layout.pile(1), *(layout.slot(0, slot) for slot in (1, 2, 3)), layout.slot(1, 1)]
    seen = set()
    for _ in range(20):
        screen = player.wait(1).screen()
        seen.add(tuple(cut(screen, place.inset(2)) for place in resting))
    assert len(seen) == 1


@pytest.mark.parametrize("lively", [True, False])
def test_a_run_shakes_and_flickers_only_if_it_may(lively):
    player = on_a_run(8, shake=lively, flashing=lively)
    assert any(any(player.wait(1).app.effects.offset) for _ in range(5)) == lively
    player.wait(20)
    fires = {cut(player.wait(1).screen(), Rect(130, 150, 220, 30)) for _ in range(20)}
    assert (len(fires) > 1) == lively


def test_every_fourth_card_of_a_run_has_its_own_sound(monkeypatch):
    player, sounds = on_a_run(3), []
    monkeypatch.setattr(player.app.audio, "play", lambda name, *_: sounds.append(name))
    player.press("l", "l", "l", "l")
    assert sounds == ["refill", "flare", "refill", "lay"]


@pytest.mark.parametrize("miss_first", [True, False])
def test_a_card_that_lost_its_pile_slides_straight_home(monkeypatch, miss_first):
    player, layout = racing(["9c 9d 4h Kc", STUCK]).wait(40), Layout()
    stage, card = player.app.scene.stage, player.app.scene.duel.hands[0][2]
    missed = [Missed(0, 2, 0, "too late")]
    stage.table.follow(missed if miss_first else [])
    stage.table.send_home(Laid(0, 2, 0, card))
    stage.table.follow([] if miss_first else missed)
    path = []

    def note(drawn, x, y, dim=False):
        if drawn == card:
            assert not dim
            path.append((x, y))

    monkeypatch.setattr(player.app.ctx.skin, "draw_large", note)
    for _ in range(HOMING_TICKS + 10):
        stage.table.draw()
        stage.update()
    assert path[0] == layout.pile(0)[:2]
    assert set(path[HOMING_TICKS:]) == {layout.slot(0, 2)[:2]}
    assert all(a[0] < b[0] and a[1] < b[1] for a, b in pairwise(path[: HOMING_TICKS + 1]))
