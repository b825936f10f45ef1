"""All that is to be seen at the table. It moves smoothly, and decides nothing."""

from collections.abc import Sequence
from functools import partial

import pyxel

from deckhand.console.pad import Button
from deckhand.gfx import picture
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BAD, BLACK, CLEAR, GOLD, GREY, INK, PAPER, TEAL
from deckhand.gfx.still import Cutout, Still
from deckhand.gfx.text import BODY, BOLD, headline
from deckhand.manifest import WIDTH
from deckhand.president.people import Person
from deckhand.president.table_view import TableView
from deckhand.scenes.context import Context
from deckhand.scenes.president import layout, round_log
from deckhand.scenes.president.corner import CornerPlate
from deckhand.scenes.president.felt import Felt
from deckhand.scenes.president.hand import Hand
from deckhand.scenes.president.pile_view import PileView
from deckhand.scenes.president.room import draw_room
from deckhand.scenes.president.seat_panel import SeatPanel
from deckhand.scenes.president.sprites import CardSprite, Flock
from deckhand.ui import badges, widgets
from deckhand.ui.tween import Glide, overshoot, progress

CRY_TICKS = 60
REMARK_TICKS = 240
LESSON_TICKS = 300
MESSAGE_WIDTH = 206
# With room for raised cards and their stars, and for the corner at its tallest, with its note.
HAND_AREA = Rect(0, layout.HAND.y - 28, WIDTH, layout.HAND.height + 32)
CORNER_AREA = Rect(layout.CORNER.x - 4, layout.CORNER.bottom - 64, layout.CORNER.width + 7, 78)


class Stage:
    cry_y = layout.PROMPT_Y + 2

    def __init__(
        self, ctx: Context, view: TableView, bottom: int, title: str, heading: str
    ) -> None:
        self.ctx = ctx
        self.rules = view.rules
        self.title = title
        self.heading = heading
        self.scenery = ""  # as in a Billing
        self.felt = Felt()
        self.corner = CornerPlate(view)
        self.panels = [SeatPanel(ctx, chair, self.rules.sips) for chair in view.chairs]
        self.hand = Hand(ctx, view.rules)
        self.pile_view = PileView()
        self.flock = Flock()
        self.on_show: list[tuple[str, list[CardSprite]]] = []  # labelled cards, in the exchange
        self.tendered: list[CardSprite] = []  # played across a link, and not yet taken
        self.broom: Glide | None = None
        self.caption = ""  # what has just happened
        self.prompt = ""  # what the player is to do
        self.remark = ""  # a refusal or a hint, which covers the prompt for a while
        self.offer = False  # the prompt is a play that a click on it makes
        self.cue = ""  # a chance that will not wait, which covers both
        self.countdown = 0.0  # of the cue, from 1 to 0
        self.face_down = False  # the hand at the bottom is not for these eyes
        self.log: round_log.Log | None = None
        self.cry = ""
        self.stamp = ""  # the emblem that goes with the cry
        self.lesson = ""  # a line about a rule that has struck for the first time
        self._cry_ticks = CRY_TICKS
        self._lesson_age = 0
        self.remark_colour = BAD
        self._remark_age = 0
        self._cry_ramp: tuple[int, ...] = GOLD
        self._cry_age = 0
        self._age = 0
        self._room, self._room_and_hand = Still("room"), Still()
        self._hand_cutout, self._corner_cutout = Cutout("hand"), Cutout("corner")
        self._seat_cutouts = [Cutout(f"seat {seat}") for seat in range(len(self.panels))]
        self.preparing = ctx.skin.making_faces(self.rules.deck())
        self.seat_around(range(self.rules.players), bottom)

    def seat_around(self, seats: Sequence[int], bottom: int, glide: bool = False) -> None:
        """Place the seats clockwise in this order, with one of them at the bottom."""
        self.bottom = bottom
        for place, seat in enumerate(seats):
            turned = (place - seats.index(bottom)) % len(seats)
            self.panels[seat].aim(*layout.seat_point(turned, len(seats)))
            self.panels[seat].plate_width = layout.plate_width(len(seats))
            if not glide:
                self.panels[seat].arrive()

    def rename(self, seat: int, person: Person) -> None:
        """Whatever names a seat asks its panel, as views already made have the old name."""
        self.panels[seat].person = person
        self.corner.rename(seat, person.name)

    def point_at(self, seat: int | None) -> None:
        for index, panel in enumerate(self.panels):
            panel.in_turn = index == seat

    def shout(
        self, text: str, ramp: tuple[int, ...] = GOLD, stamp: str = "", ticks: int = CRY_TICKS
    ) -> None:
        self.cry, self._cry_ramp, self._cry_age = text, ramp, 0
        self.stamp, self._cry_ticks = stamp, ticks

    def explain(self, line: str) -> None:
        self.lesson, self._lesson_age = line, 0

    def tell(self, text: str, colour: int = INK) -> None:
        self.remark, self.remark_colour, self._remark_age = text, colour, 0

    def refuse(self, reason: str) -> None:
        self.tell(reason, BAD)
        self.ctx.audio.play("refuse")

    def update(self) -> None:
        self._age += 1
        self._cry_age += 1
        self._remark_age += 1
        self._lesson_age += 1
        if self._cry_age > self._cry_ticks:
            self.cry = self.stamp = ""
        if self._lesson_age > LESSON_TICKS:
            self.lesson = ""
        if self._remark_age > REMARK_TICKS:
            self.remark = ""
        self.felt.update()
        self.hand.update()
        self.pile_view.update()
        self.flock.update()
        shown = (sprite for _, sprites in self.on_show for sprite in sprites)
        for glider in (*self.panels, *shown, *self.tendered):
            glider.update()
        if self.broom:
            self.broom.update()

    def draw(self) -> None:
        skin = self.ctx.skin
        room = self._room_look()
        self._room_and_hand.draw((room, self.hand.look()), lambda: self._draw_resting(room))
        self.hand.draw_cursor()
        self.draw_messages()
        self.draw_pile()
        for label, sprites in self.on_show:
            middle = (sprites[0].goal_x + sprites[-1].goal_x) / 2 + 18
            BODY.centre(middle, layout.PILE.bottom + 1, label, INK, BLACK)
            for sprite in sprites:
                sprite.draw(skin)
        self.flock.draw(skin)
        if self.broom:
            image, swing = picture.load("art/broom.png"), 25 * pyxel.sin(self._age * 24)
            size = (image.width, image.height)
            pyxel.blt(self.broom.x, self.broom.y, image, 0, 0, *size, CLEAR, rotate=swing)
        for panel in self.panels:
            panel.draw_doings()
        if self.log:
            round_log.draw(self.log)
        if self.stamp:
            self._draw_stamp()
        if self.lesson:
            pyxel.rect(*widgets.TOP_BAR, PAPER[3])
            BODY.draw(layout.LESSON.x, layout.LESSON.y, self.lesson, BLACK)
        if self.cry and not (self.prompt or self.cue):
            scale = 2 * overshoot(progress(self._cry_age + 2, 10))
            headline(layout.MIDDLE, self.cry_y, self.cry, self._cry_ramp, scale)

    @property
    def _rules_button(self) -> str:
        return self.ctx.input.name_button(Button.SQUARE)

    def _setting(self) -> object:
        ctx = self.ctx
        return ctx.skin, self.scenery, ctx.prefs.polite, ctx.prefs.show_counts, self._rules_button

    def _corner_note(self) -> str:
        """The button that the corner's note names, or none while a card would cut the note."""
        return "" if self.hand.rises_beyond(layout.CORNER.x) else self._rules_button

    def _room_look(self) -> object:
        setting, plates = self._setting(), [panel.look() for panel in self.panels]
        corner = self.corner.look(), self._corner_note()
        return setting, self.heading, self.felt.look(), corner, plates, self.face_down

    def _draw_resting(self, room: object) -> None:
        self._room.draw(room, self._draw_room)
        if self.hand.is_in_place:
            self._hand_cutout.draw(HAND_AREA, (self.ctx.skin, self.hand.look()), self.hand.draw)
        else:
            self.hand.draw()

    def _draw_room(self) -> None:
        """What is the same in most frames. All that it reads belongs in `_room_look`."""
        draw_room(self.ctx, self.felt, self._draw_sitters, self.scenery)
        widgets.top_bar(self.title.upper(), self.heading)
        self.draw_furniture()

    def _draw_sitters(self) -> None:
        for panel in self.panels:
            panel.draw_sitter(self.ctx.skin)

    def draw_furniture(self) -> None:
        skin, setting, note = self.ctx.skin, self._setting(), self._corner_note()
        corner = partial(self.corner.draw, self.ctx.prefs.show_counts, note)
        self._corner_cutout.draw(CORNER_AREA, (setting, self.corner.look(), note), corner)
        for panel, cutout in zip(self.panels, self._seat_cutouts, strict=True):
            paint = partial(panel.draw_belongings, skin)
            if panel.distance:
                paint()
            else:
                cutout.draw(panel.belongings_area, (setting, panel.belongings_look()), paint)
        if self.face_down:
            for x in layout.fan(self.panels[self.bottom].cards, layout.FACE_DOWN, 12):
                skin.draw_back(x, layout.HAND.y)

    def words(self) -> dict[str, str]:
        """The messages, as the player reads them."""
        message = self.cue or self.remark or self.prompt
        return {"caption": self.caption, "message": message}

    def draw_pile(self) -> None:
        self.pile_view.draw(self.ctx.skin)
        for sprite in self.tendered:
            sprite.draw(self.ctx.skin)

    def draw_messages(self) -> None:
        caption, message = self.words().values()
        if not self.on_show:
            caption = BODY.fit(caption, MESSAGE_WIDTH + 8)
            BODY.centre(layout.MIDDLE, layout.CAPTION.y, caption, INK, BLACK)
        if not message:
            return
        lines = BOLD.wrap(message, MESSAGE_WIDTH - 8)
        if len(lines) == 2:  # two even lines, not one and a stray word
            lines = BOLD.wrap(message, min(MESSAGE_WIDTH - 8, BOLD.width(message) // 2 + 36))
        width, height = max(map(BOLD.width, lines)) + 14, BOLD.height * len(lines) + 4
        wobble = self.remark and self.remark_colour == BAD and self._remark_age < 12
        x = layout.MIDDLE + ((-2, 2)[self._remark_age // 2 % 2] if wobble else 0)
        plate = Rect(x - width // 2, layout.PROMPT_Y - height // 2, width, height)
        colour, fill = ACCENT, GREY[1]
        if self.cue:
            colour, fill = BLACK, TEAL[4]
        elif self.remark:
            colour = self.remark_colour
        elif self.offer:
            colour, fill = BLACK, ACCENT
        widgets.rounded(plate.inset(-2 * bool(self.cue)), fill)
        for row, line in enumerate(lines):
            BOLD.centre(x, plate.y + 2 + row * BOLD.height, line, colour)
        if self.cue:
            pyxel.rect(plate.x + 2, plate.bottom - 2, (width - 4) * self.countdown, 3, TEAL[1])

    def _draw_stamp(self) -> None:
        """It thumps down beside the pile, and is lifted away."""
        down, up = progress(self._cry_age, 7), progress(self._cry_age, 8, self._cry_ticks - 8)
        scale = (3 - 2 * down) * (1 - up)
        badges.draw_stamp(
            self.stamp, layout.PILE.x + 8, layout.PILE.centre_y, scale, 25 * (1 - down)
        )
