"""How the goals stand: between two games, and at the end of the match with its prize."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import pyxel

from deckhand.cards import parse_cards
from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, BLUE, GOLD, NAVY, WINE
from deckhand.gfx.text import SMALL, headline
from deckhand.manifest import WIDTH
from deckhand.president.people import OWNER
from deckhand.scenes.context import Context
from deckhand.scenes.scene import Scene
from deckhand.scenes.tour.goal_plate import PLATE_SIZE, GoalRow, draw_goals, star_centre
from deckhand.scenes.tour.parlour import Parlour
from deckhand.tour.ports import LocalLine
from deckhand.tour.voyage import Challenge
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.skin import PORT_PARTS, port_skin
from deckhand.ui.tween import ease_out, overshoot, progress
from deckhand.words import listed, spelled

PLATE = Rect(105, 78, *PLATE_SIZE)
BANNER = Rect(0, 14, WIDTH, 48)
PRIZE = Rect(326, 66, 144, PLATE.height)
FIRST_STAR_TICK, TICKS_A_STAR, POP_TICKS = 24, 22, 10
PRIZE_TICK = FIRST_STAR_TICK + 3 * TICKS_A_STAR
SETTLED_TICK = PRIZE_TICK + 14


class WayOn(NamedTuple):
    buttons: int
    label: str
    action: Callable[[], None]


class Reckoning(Scene):
    """Between games. The first of `ways` is also taken by a click."""

    name = "tour_goals"

    def __init__(self, ctx: Context, challenge: Challenge, ways: Sequence[WayOn]) -> None:
        super().__init__(ctx)
        self._challenge, self._ways, self._plate = challenge, list(ways), PLATE
        match = challenge.match
        detail = f"After game {match.games_played} of {match.length}"
        self._parlour = Parlour(ctx, challenge.port, detail, self._remark())
        self._met = [index for index, met in enumerate(challenge.met) if met]

    def on_reveal(self) -> None:
        self.ctx.audio.music(f"port-{self._challenge.port.id}")

    def update(self) -> None:
        ctx = self.ctx
        self._parlour.update()
        for index in self._met:
            if self.age == self._tick_of(index):
                ctx.audio.play("out", 3 * index)
                ctx.effects.burst(*star_centre(self._plate, index), 24, GOLD[2:])
        first, *others = self._ways
        way = first if self.told_to_go_on(first.buttons) else None
        if way := way or next((each for each in others if ctx.pad.pressed(each.buttons)), None):
            ctx.audio.play("confirm")
            way.action()

    def draw(self) -> None:
        self._parlour.draw((min(self.age, SETTLED_TICK), len(self._ways)), self._furnish, False)

    def hints(self) -> list[Hint]:
        return [*(Hint(way.buttons, way.label) for way in self._ways), Hint(Button.START, "Menu")]

    def state(self) -> dict[str, object]:
        goals = [{"text": r.goal.text, "star": r.lit, "progress": r.note} for r in self._rows()]
        ways = [way.label for way in self._ways]
        said = self._parlour.box.state()
        return {"port": self._challenge.port.id, "goals": goals, "ways": ways, **said}

    def _remark(self) -> LocalLine:
        challenge, match = self._challenge, self._challenge.match
        host, left = challenge.port.locals[0], _games(match.length - match.games_played)
        if challenge.call.had[0]:
            return LocalLine(host, f"Back for more stars? {left.capitalize()} to go.")
        if challenge.met[0]:
            words = (
                f"The port is yours! Play on for another star, with {left} left, or finish here."
            )
            return LocalLine(host, words, "shocked")
        if not challenge.in_reach[0]:
            words = "The top goal has slipped away. Play on for an extra star, or start again."
            return LocalLine(host, words, "happy")
        title = match.title_of(OWNER)
        assert title is not None
        trade = "you pay tribute" if title.pays_tribute else "tribute comes to you"
        words = f"{left.capitalize()} to go, and the port still to play for. "
        return LocalLine(host, f"{words}As {self.ctx.words.title(title)}, {trade}.")

    def _furnish(self) -> None:
        draw_goals(self._plate, self._rows())

    def _tick_of(self, index: int) -> int:
        return FIRST_STAR_TICK + TICKS_A_STAR * self._met.index(index)

    def _is_lost(self, index: int) -> bool:
        return not self._challenge.in_reach[index]

    def _rows(self) -> list[GoalRow]:
        call, rows = self._challenge.call, []
        for index, goal in enumerate(self._challenge.port.goals):
            row = GoalRow(goal, call.had[index], call.tallies[index], self._is_lost(index))
            if index in self._met and self.age >= self._tick_of(index):
                swell = 1 - ease_out(progress(self.age, POP_TICKS, self._tick_of(index)))
                row = row._replace(lit=True, swell=swell)
            rows.append(row)
        return rows


class PortVerdict(Reckoning):
    name = "tour_verdict"

    def __init__(self, ctx: Context, challenge: Challenge, ways: Sequence[WayOn]) -> None:
        super().__init__(ctx, challenge, ways)
        self._parlour.sitters = ()  # the banner would hide all but their chins
        self._prize = PORT_PARTS[challenge.port.id] if challenge.opens_the_way else ()
        self._plate = PLATE._replace(x=46 if self._prize else PLATE.x, y=PRIZE.y)
        if self._prize:
            self._ways.insert(1, WayOn(Button.TRIANGLE, "Use the prize", self._use_prize))

    @property
    def _won(self) -> bool:
        """A return for an extra star is judged by that star."""
        challenge = self._challenge
        return challenge.met[0] or (challenge.call.had[0] and any(challenge.met))

    @property
    def _headline(self) -> str:
        if not self._won:
            return "Not this time"
        if all(self._challenge.progress.stars_at(self._challenge.port.id)):
            return "Three stars!"
        return "Port won!" if self._challenge.met[0] else "A star!"

    def update(self) -> None:
        ctx = self.ctx
        if self.age == 1:
            ctx.audio.play("win" if self._won else "lose")
        if self._prize and self.age == PRIZE_TICK:
            ctx.audio.play("unlock")
            ctx.effects.burst(PRIZE.centre_x, PRIZE.centre_y, 50)
        super().update()

    def state(self) -> dict[str, object]:
        return super().state() | {"headline": self._headline, "prize": list(self._prize)}

    def _use_prize(self) -> None:
        prefs = self.ctx.prefs
        prefs.skin = replace(prefs.skin, **dict.fromkeys(self._prize, self._challenge.port.id))
        self.ctx.save()
        self.ctx.effects.toast("In use. Skins, in the menu, has the others.")
        del self._ways[1]

    def _remark(self) -> LocalLine:
        port = self._challenge.port
        if self._won:
            return LocalLine(port.locals[0], port.parting, "happy")
        return LocalLine(port.locals[0], port.consoling)

    def _is_lost(self, index: int) -> bool:
        return not self._challenge.met[index]

    def _furnish(self) -> None:
        if self._prize:
            self._draw_prize(PRIZE.moved(round(160 * (1 - self._pop(PRIZE_TICK - 6))), 0))
        super()._furnish()
        pyxel.rect(*BANNER, WINE[2] if self._won else NAVY[0])
        for y in (BANNER.y, BANNER.bottom - 1):
            pyxel.rect(0, y, WIDTH, 1, GOLD[2] if self._won else NAVY[4])
        headline(WIDTH // 2, 42, self._headline, GOLD if self._won else BLUE, 2 * self._pop(0))

    def _pop(self, tick: int) -> float:
        return round(overshoot(progress(self.age, 14, tick)), 3)

    def _draw_prize(self, area: Rect) -> None:
        skin, cloth = port_skin(self._challenge.port.id), Rect(area.x + 4, area.y + 15, 136, 68)
        widgets.panel(area, NAVY[1], ACCENT)
        SMALL.centre(area.centre_x, area.y + 4, "YOURS TO KEEP", ACCENT)
        pyxel.blt(cloth.x, cloth.y, skin.table, 172, 100, cloth.width, cloth.height)
        pyxel.rectb(*cloth, BLACK)
        faces = parse_cards("Qh As") if "faces" in self._prize else []
        left = cloth.centre_x - 18 - 20 * len(faces)
        skin.draw_back(left, cloth.y + 9)
        for index, card in enumerate(faces, 1):
            skin.draw_card(card, left + 40 * index, cloth.y + 9)
        SMALL.centre(area.centre_x, area.bottom - 13, listed(self._prize[::-1]).upper())


def _games(count: int) -> str:
    return f"{spelled(count)} game{'s' * (count != 1)}"
