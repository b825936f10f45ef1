"""The ship in cutaway, with a rival in each room: the ladder."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import pyxel

from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, FAINT, GOOD, GREY, INK, NAVY
from deckhand.gfx.text import BODY, BOLD, LARGE, SMALL
from deckhand.manifest import WIDTH
from deckhand.onetwo.crew import post_of, sailor, temper_of
from deckhand.onetwo.ladder import RIVALS, Record
from deckhand.onetwo.medals import Medal, medals_of
from deckhand.scenes.context import Context
from deckhand.scenes.onetwo import medal_case, portraits, records, scenery
from deckhand.scenes.scene import Scene
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import moved
from deckhand.ui.tween import Glide

CARD = Rect(6, 194, WIDTH - 12, 58)
MARKER = 30


class Gangways(NamedTuple):
    """Where the map leads."""

    challenge: Callable[[str], object]
    lesson: Callable[[], object]
    two_players: Callable[[], object]
    back: Callable[[], object]


class Ship(Scene):
    name = "onetwo_ship"

    def __init__(self, ctx: Context, ways: Gangways) -> None:
        super().__init__(ctx)
        self._ways = ways
        self.rung = RIVALS.index(ctx.profile.ladder.current_rival)
        self._pointer = Glide(*post_of(RIVALS[max(0, self.rung - 1)]).spot, rate=0.2)

    @property
    def rival(self) -> str:
        return RIVALS[self.rung]

    def on_reveal(self) -> None:
        self.ctx.audio.music("ship")

    def update(self) -> None:
        pad, pointer, before = self.ctx.pad, self.ctx.pointer, self.rung
        self.rung = moved(self.rung, len(RIVALS), -pad.step_y(), pad)
        if step := pad.step_x():
            self.rung = RIVALS.index(_next_along(self.rival, step))
        for rung, rival in enumerate(RIVALS):
            if pointer.hovered(_marker(rival)) or pointer.clicked(_marker(rival)):
                self.rung = rung
        if self.rung != before:
            self.ctx.audio.play("cursor")
        self._pointer.aim(*post_of(self.rival).spot)
        self._pointer.update()
        clicked = pointer.clicked(_marker(self.rival)) or pointer.clicked(CARD)
        if clicked or pad.pressed(Button.CROSS | Button.CIRCLE):
            self._challenge()
        elif pad.pressed(Button.TRIANGLE):
            self._ways.lesson()
        elif pad.pressed(Button.SELECT):
            self._ways.two_players()
        elif pad.pressed(Button.SQUARE):
            self.ctx.audio.play("back")
            self._ways.back()

    def draw(self) -> None:
        scenery.draw("ship")
        beaten = self.ctx.profile.ladder.beaten
        medals = [medal.won for rival in RIVALS for medal in self._medals(rival)]
        progress = f"{beaten} of {len(RIVALS)} beaten, {sum(medals)} of {len(medals)} medals"
        widgets.top_bar("THE SECOND HELPING", progress)
        for rung in range(len(RIVALS)):
            self._draw_marker(rung, rung < beaten)
        tip = self._pointer.y - MARKER // 2 - 6 - self.age // 20 % 2
        widgets.arrow(self._pointer.x, tip + 2, 0, 1, BLACK, size=9)
        widgets.arrow(self._pointer.x, tip, 0, 1, ACCENT, size=6)
        self._draw_card()

    def hints(self) -> list[Hint]:
        return [
            Hint(Button.LEFT | Button.RIGHT, "Rival"),
            Hint(Button.CROSS, "Race"),
            Hint(Button.TRIANGLE, "Lesson"),
            Hint(Button.SELECT, "Two players"),
            Hint(Button.SQUARE, "Back"),
        ]

    def state(self) -> dict[str, object]:
        ladder = self.ctx.profile.ladder
        return {
            "rival": sailor(self.rival).name if self._is_open(self.rung) else "???",
            "text": self._caption,
            "beaten": ladder.beaten,
            "record": records.rows(self._record(self.rival)),
            "medals": [medal.kind for medal in self._medals(self.rival) if medal.won],
            "score": self._score(self.rival),
        }

    def _record(self, rival: str) -> Record:
        profile = self.ctx.profile
        return profile.ladder.logbook(profile.aids.key).record_against(rival)

    def _medals(self, rival: str) -> list[Medal]:
        return medals_of(self._record(rival), rival)

    def _score(self, rival: str) -> str:
        """Of a best of three that is undecided."""
        series = self.ctx.profile.ladder.series.get(rival)
        return f"{series.won}-{series.lost}" if series else ""

    @property
    def _caption(self) -> str:
        if self._is_open(self.rung):
            return sailor(self.rival).about
        in_the_way = sailor(self.ctx.profile.ladder.current_rival)
        return f"The door is shut. Beat {in_the_way.name} to go further."

    def _is_open(self, rung: int) -> bool:
        return RIVALS[rung] in self.ctx.profile.ladder.open_rivals

    def _challenge(self) -> None:
        if self._is_open(self.rung):
            self.ctx.audio.play("confirm")
            self._ways.challenge(self.rival)
        else:
            self.ctx.audio.play("refuse")

    def _draw_marker(self, rung: int, beaten: bool) -> None:
        area, is_open = _marker(RIVALS[rung]), beaten or self._is_open(rung)
        edge = ACCENT if rung == self.rung else INK if is_open else GREY[5]
        widgets.panel(area.inset(-2), edge, edge)
        pyxel.rect(*area, NAVY[2])
        if is_open:
            portraits.draw_face(sailor(RIVALS[rung]), area)
        else:
            LARGE.centre(area.centre_x, area.y + 8, "?", FAINT)
        for at, medal in enumerate(each for each in self._medals(RIVALS[rung]) if each.won):
            medal_case.draw_pin(medal, area.right + 8 + 11 * at, area.y + 7)
        words = self._score(RIVALS[rung]) or ("BEATEN" if beaten else str(rung + 1))
        widgets.tag(area.centre_x, area.bottom - 1, words, BLACK, GOOD if beaten else edge, SMALL)

    def _draw_card(self) -> None:
        rival, is_open = sailor(self.rival), self._is_open(self.rung)
        widgets.panel(CARD, NAVY[1 if is_open else 2])
        face = (CARD.x + 6, CARD.bottom - portraits.SIZE - 1)
        x, y = CARD.x + 78, CARD.y + 4
        name = rival.name if is_open else "???"
        BOLD.draw(x, y, name, ACCENT)
        BODY.draw(x + BOLD.width(name) + 10, y + 1, post_of(self.rival).room, FAINT)
        BODY.paragraph(x, y + 14, self._caption, 218 if is_open else 270)
        if not is_open:
            portraits.draw_unknown(rival, *face)
            return
        portraits.draw(rival, "calm", *face)
        reaction = temper_of(self.rival).reaction_ms
        note = f"REACTS IN {reaction} MS  ·  BEST OF THREE"
        SMALL.draw(x, CARD.bottom - 12, note, FAINT)
        if score := self._score(self.rival):
            SMALL.draw(x + SMALL.width(note) + 5, CARD.bottom - 12, score, ACCENT)
        for at, medal in enumerate(self._medals(self.rival)):
            medal_case.draw(medal, CARD.right - 152 + 27 * at, CARD.y + 9)
        if aids := self.ctx.profile.aids.key:
            words = f"WITH {aids.upper().replace('+', ' AND ')}"
            widgets.tag(CARD.right - 84, CARD.y - 8, words, BLACK, ACCENT, SMALL)
        pyxel.rect(CARD.right - 108, CARD.y + 5, 1, CARD.height - 10, NAVY[3])
        records.draw(self._record(self.rival), CARD.right - 100, CARD.y + 5, 92)


def _next_along(rival: str, step: int) -> str:
    """Left and right walk the ship from stern to bow, as up and down climb the ladder."""
    along = sorted(RIVALS, key=lambda each: post_of(each).spot)
    return along[(along.index(rival) + step) % len(along)]


@cache
def _marker(rival: str) -> Rect:
    x, y = post_of(rival).spot
    return Rect(x - MARKER // 2, y - MARKER // 2, MARKER, MARKER)
