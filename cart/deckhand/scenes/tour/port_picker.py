"""The map, and beneath it a card for the chosen port."""

from collections.abc import Callable
from typing import NamedTuple

import pyxel

from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, FAINT, GOOD, INK, NAVY
from deckhand.gfx.still import Cutout
from deckhand.gfx.text import BODY, BOLD, SMALL
from deckhand.manifest import WIDTH
from deckhand.president.cast import member
from deckhand.scenes.context import Context
from deckhand.scenes.scene import GO_ON, Scene
from deckhand.scenes.tour.chart import SeaChart, draw_star
from deckhand.tour.ports import Port, port_index, ports
from deckhand.tour.progress import GOALS
from deckhand.tour.voyage import Voyage
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.skin import AVATAR_SIZE

SHORE = Rect(0, 176, WIDTH, 80)
CARD = Rect(3, 179, WIDTH - 6, 74)
LOCAL_WIDTH = 46
WORDS_X, GOALS_X = CARD.x + 148, CARD.x + 282


class PortWays(NamedTuple):
    play: Callable[[Port], None]
    lesson: Callable[[Port], None]
    ending: Callable[[], None]


class PortPicker(Scene):
    """With `onward`, the cloud parts from the port that has just opened, and the ship sails."""

    name = "tour_map"

    def __init__(self, ctx: Context, ways: PortWays, onward: bool = False) -> None:
        super().__init__(ctx)
        self._ways, self._tour = ways, ctx.profile.tour
        voyage = Voyage(self._tour)
        self._open, self._complete = voyage.open_ports, voyage.is_complete
        self._challenge = voyage.under_way
        self._stars = [sum(self._tour.stars_at(port.id)) for port in ports()]
        lying = self._challenge.port.id if self._challenge else self._tour.at
        self._chosen = min(port_index(lying) or 0, self._open - 1)
        self._chart = SeaChart(max(0, self._chosen - onward))
        self._card = Cutout("port card")
        if onward:
            self._chart.part_cloud(self._chosen)
            self._chart.sail_to(self._chosen)

    @property
    def _port(self) -> Port:
        return ports()[self._chosen]

    @property
    def _resumes(self) -> bool:
        return self._challenge is not None and self._challenge.port is self._port

    def on_reveal(self) -> None:
        self.ctx.audio.music("tour")

    def update(self) -> None:
        ctx, pad = self.ctx, self.ctx.pad
        self._chart.update()
        clicked = self._chart.port_at(ctx.pointer)
        if pad.pressed(GO_ON) or clicked == self._chosen or ctx.pointer.clicked(CARD):
            ctx.audio.play("confirm")
            self._ways.play(self._port)
        elif pad.pressed(Button.TRIANGLE):
            ctx.audio.play("open")
            self._ways.lesson(self._port)
        elif pad.pressed(Button.SQUARE):
            ctx.audio.play("back")
            ctx.nav.open_title()
        elif self._complete and pad.pressed(Button.SELECT):
            self._ways.ending()
        elif clicked is not None:
            self._choose(clicked)
        elif step := pad.step_x():
            self._choose(self._chosen + step)

    def _choose(self, index: int) -> None:
        if index in range(self._open):
            self._chosen = index
            self._chart.sail_to(index)
            self.ctx.audio.play("cursor")
        elif index in range(len(ports())):
            self.ctx.audio.play("refuse")
            self.ctx.effects.toast(f"Win at {ports()[self._open - 1].name} to sail further")

    def draw(self) -> None:
        self._chart.draw(self._chosen, self._open, self._stars)
        self._card.draw(SHORE, (self.ctx.skin, self._chosen), self._paint_card)
        won, count = self._tour.ports_won, len(ports())
        stars = f"{sum(self._stars)} of {GOALS * count} stars"
        widgets.top_bar("THE TOUR", f"{won} of {count} ports won, {stars}")

    def _paint_card(self) -> None:
        port, stars = self._port, self._tour.stars_at(self._port.id)
        pyxel.rect(*SHORE, NAVY[0])
        widgets.panel(CARD)
        for index, local in enumerate(map(member, port.locals)):
            face = Rect(CARD.x + 7 + LOCAL_WIDTH * index, CARD.y + 7, AVATAR_SIZE, AVATAR_SIZE)
            pyxel.rect(*face.inset(-1), BLACK)
            self.ctx.skin.draw_avatar(local.avatar, "calm", face.x, face.y)
            SMALL.centre(face.centre_x, face.bottom + 4, local.name.removeprefix("The "))
            SMALL.centre(face.centre_x, face.bottom + 14, local.level, FAINT)
        BOLD.draw(WORDS_X, CARD.y + 6, port.name, ACCENT)
        BODY.paragraph(WORDS_X, CARD.y + 23, port.teaches, GOALS_X - WORDS_X - 10)
        SMALL.draw(WORDS_X, CARD.y + 59, self._length().upper(), GOOD if self._resumes else FAINT)
        pyxel.rect(GOALS_X - 5, CARD.y + 7, 1, CARD.height - 14, NAVY[3])
        for index, (goal, lit) in enumerate(zip(port.goals, stars, strict=True)):
            y = CARD.y + 10 + 21 * index
            draw_star(GOALS_X, y, lit)
            BODY.draw(GOALS_X + 14, y, goal.text, ACCENT if lit else FAINT if index else INK)

    def _length(self) -> str:
        if self._challenge and self._resumes:
            match = self._challenge.match
            return f"At game {min(match.games_played + 1, match.length)} of {match.length}"
        return f"Port {self._chosen + 1} · {self._port.games} games"

    def hints(self) -> list[Hint]:
        return [
            Hint(Button.LEFT | Button.RIGHT, "Port"),
            Hint(GO_ON, "Go on" if self._resumes else "Play"),
            Hint(Button.TRIANGLE, "Lesson"),
            *[Hint(Button.SELECT, "Ending")] * self._complete,
            Hint(Button.SQUARE, "Back"),
        ]

    def state(self) -> dict[str, object]:
        return {
            "port": self._port.id,
            "open": self._open,
            "stars": self._stars,
            "goals": [goal.text for goal in self._port.goals],
            "under_way": self._challenge.port.id if self._challenge else None,
        }
