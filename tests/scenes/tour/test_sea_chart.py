from itertools import combinations

import pytest
import pyxel

from deckhand.console.pointer import Pointer, PointerState
from deckhand.gfx.palette import BLACK, BLUE, NAVY, PURPLE, TEAL
from deckhand.gfx.picture import load
from deckhand.scenes.scene import Scene
from deckhand.scenes.tour.chart import LONGEST_VOYAGE_TICKS, PARTING_TICKS, SeaChart
from deckhand.scenes.tour.chart_route import AREA, route
from deckhand.tour.ports import ports
from tests.player import Player


class Shown(Scene):
    name = "sea_chart"

    def __init__(self, ctx, chart, open_ports):
        super().__init__(ctx)
        self.chart, self.open_ports = chart, open_ports

    def update(self):
        self.chart.update()

    def draw(self):
        pyxel.cls(BLACK)
        self.chart.draw(3, self.open_ports, [3, 2, 1, 0, 3, 2, 1, 0, 0])

    def hints(self):
        return []


def show(chart, open_ports):
    return Player(scene=lambda ctx: Shown(ctx, chart, open_ports)).wait(20)


def test_the_map_has_the_tours_ports_in_order():
    assert list(route().places) == [port.id for port in ports()]


def test_every_berth_is_on_water(window):
    image, (_, track, berths) = load("art/tour/map.png"), route()
    under = {image.pget(x, y - AREA.y) for x, y in (track[berth] for berth in berths)}
    assert under <= {*BLUE, *NAVY, *TEAL, *PURPLE}


@pytest.mark.parametrize("index", range(9))
def test_a_click_on_a_landmark_is_on_its_port(index):
    chart, pointer = SeaChart(0), Pointer()
    pointer.update(PointerState(*chart.place_of(index)))
    assert chart.port_at(pointer) is None
    pointer.update(PointerState(*chart.place_of(index), down=True))
    assert chart.port_at(pointer) == index


def test_no_two_ports_share_a_pixel():
    for a, b in combinations(map(SeaChart(0).area_of, range(9)), 2):
        assert a.right <= b.x or b.right <= a.x or a.bottom <= b.y or b.bottom <= a.y


def test_a_voyage_can_be_turned_round_and_ends_within_a_second():
    turned, stayed = SeaChart(0), SeaChart(0)
    player = show(turned, 9)
    turned.sail_to(8)
    player.wait(30)
    turned.sail_to(0)
    assert turned.is_sailing
    for _ in range(LONGEST_VOYAGE_TICKS):
        player.wait(1)
    assert not turned.is_sailing
    assert player.screen() == show(stayed, 9).wait(30 + LONGEST_VOYAGE_TICKS).screen()


def test_a_cloud_parts_and_leaves_nothing():
    chart = SeaChart(3)
    parting, clear = show(chart, 5), show(SeaChart(3), 5)
    chart.part_cloud(4)
    assert parting.screen() != clear.screen()
    assert parting.wait(PARTING_TICKS).screen() == clear.wait(PARTING_TICKS).screen()


def test_the_map_part_way_through(golden):
    golden(show(SeaChart(3), 6), "tour-sea-chart")
