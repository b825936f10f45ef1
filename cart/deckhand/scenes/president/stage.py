"""All that is to be seen at the table. It moves smoothly, and decides nothing."""

from collections import Counter
from collections.abc import Sequence

import pyxel

from deckhand.cards import Rank
from deckhand.gfx import picture
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BAD, BLACK, CLEAR, FAINT, GOLD, GREY, INK, TEAL
from deckhand.gfx.still import Still
from deckhand.gfx.text import BODY, BOLD, headline
from deckhand.president.moves import Move
from deckhand.president.table_view import TableView
from deckhand.president.titles import Title
from deckhand.scenes.context import Context
from deckhand.scenes.president import layout
from deckhand.scenes.president.hand import Hand
from deckhand.scenes.president.pile_view import PileView
from deckhand.scenes.president.seat_panel import SeatPanel
from deckhand.scenes.president.sprites import CardSprite, Flock
from deckhand.ui import badges, widgets
from deckhand.ui.tween import Glide, overshoot, progress

CRY_TICKS = 60
REMARK_TICKS = 240
MESSAGE_WIDTH = 206


class Stage:
    def __init__(
        self, ctx: Context, view: TableView, bottom: int, title: str, heading: str
    ) -> None:
        self.ctx = ctx
        self.rules = view.rules
        self.title = title
        self.heading = heading
        ruler = view.seat_of(Title.PRESIDENT)
        reigns = ruler is not None and view.reign
        self.reign = (view.chairs[ruler or 0].person.name, view.reign) if reigns else None
        self.panels = [SeatPanel(ctx, chair, self.rules.sips) for chair in view.chairs]
        self.hand = Hand(ctx)
        self.pile_view = PileView()
        self.flock = Flock()
        self.on_show: list[tuple[str, list[CardSprite]]] = []  # labelled cards, in the exchange
        self.broom: Glide | None = None
        self.laid: Counter[Rank] = Counter()
        self.caption = ""  # what has just happened
        self.prompt = ""  # what the player is to do
        self.remark = ""  # a refusal or a hint, which covers the prompt for a while
        self.offer = False  # the prompt is a play that a click on it makes
        self.cue = ""  # a chance that will not wait, which covers both
        self.countdown = 0.0  # of the cue, from 1 to 0
        self.cry = ""
        self.remark_colour = BAD
        self._remark_age = 0
        self._cry_ramp: tuple[int, ...] = GOLD
        self._cry_age = 0
        self._age = 0
        self._still = Still()
        self._in_deck = Counter(card.rank for card in self.rules.deck())
        self._counted = [rank for rank in (Rank.TWO, Rank.TRUMP) if self._in_deck[rank]]
        self.seat_around(range(self.rules.players), bottom)

    def seat_around(self, seats: Sequence[int], bottom: int, glide: bool = False) -> None:
        """Place the seats clockwise in this order, with one of them at the bottom."""
        self.bottom = bottom
        for place, seat in enumerate(seats):
            turned = (place - seats.index(bottom)) % len(seats)
            self.panels[seat].aim(*layout.panel_corner(turned, len(seats)))
            if not glide:
                self.panels[seat].arrive()

    def point_at(self, seat: int | None) -> None:
        for index, panel in enumerate(self.panels):
            panel.in_turn = index == seat

    def count_laid(self, move: Move) -> None:
        self.laid.update(move.ranks)

    def shout(self, text: str, ramp: tuple[int, ...] = GOLD) -> None:
        self.cry, self._cry_ramp, self._cry_age = text, ramp, 0

    def tell(self, text: str, colour: int = INK) -> None:
        self.remark, self.remark_colour, self._remark_age = text, colour, 0

    def refuse(self, reason: str) -> None:
        self.tell(reason, BAD)
        self.ctx.audio.play("refuse")

    def update(self) -> None:
        self._age += 1
        self._cry_age += 1
        self._remark_age += 1
        if self._cry_age > CRY_TICKS:
            self.cry = ""
        if self._remark_age > REMARK_TICKS:
            self.remark = ""
        self.hand.update()
        self.pile_view.update()
        self.flock.update()
        shown = (sprite for _, sprites in self.on_show for sprite in sprites)
        for glider in (*self.panels, *shown):
            glider.update()
        if self.broom:
            self.broom.update()

    def draw(self) -> None:
        skin = self.ctx.skin
        self._still.draw(self._resting_look(), self._draw_resting)
        for panel in self.panels:
            panel.draw_face(skin)
        self._draw_messages()
        self.hand.draw_cursor()
        self.pile_view.draw(skin)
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
            panel.draw_speech()
        if self.cry and not (self.prompt or self.cue):
            scale = 2 * overshoot(progress(self._cry_age + 2, 10))
            headline(layout.MIDDLE, layout.PROMPT_Y + 2, self.cry, self._cry_ramp, scale)

    def _resting_look(self) -> object:
        ctx = self.ctx
        setting = (ctx.skin, ctx.prefs.polite, ctx.prefs.show_counts)
        plates = [panel.plate_look() for panel in self.panels]
        return setting, self.heading, self.reign, dict(self.laid), plates, self.hand.look()

    def _draw_resting(self) -> None:
        """What is the same in most frames. All that it reads belongs in `_resting_look`."""
        self.ctx.skin.draw_table()
        widgets.top_bar(self.title.upper(), self.heading)
        self._draw_corner()
        for panel in self.panels:
            panel.draw_plate()
        self.hand.draw()

    def words(self) -> dict[str, str]:
        """The messages, as the player reads them."""
        message = self.cue or self.remark or self.prompt
        return {"caption": self.caption, "message": message}

    def _draw_messages(self) -> None:
        caption, message = self.words().values()
        if not self.on_show:
            caption = BODY.fit(caption, MESSAGE_WIDTH + 8)
            BODY.centre(layout.MIDDLE, layout.CAPTION_Y, caption, INK, BLACK)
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

    def _draw_corner(self) -> None:
        """The running reign, and how many of the strongest cards have gone."""
        counted = self._counted if self.ctx.prefs.show_counts else ()
        height = 13 * (len(counted) + bool(self.reign)) + 6
        if not counted and not self.reign:
            return
        area = layout.CORNER._replace(y=layout.CORNER.bottom - height, height=height)
        widgets.panel(area, GREY[1], GREY[3])
        x, right, y = area.x + 6, area.right - 5, area.y + 3
        if self.reign:
            name, games = self.reign
            badges.draw_title(self.rules.titles[0], x - 2, y)
            room = right - x - 20 - BOLD.width(str(games))
            label = f"{name}'s reign"
            BODY.draw(x + 16, y, label if BODY.width(label) <= room else "Reign", ACCENT)
            BOLD.right(right, y - 1, str(games), ACCENT)
            y += 13
        for row, rank in enumerate(counted):
            BODY.draw(x, y + 13 * row, f"{rank.plural.capitalize()} played", FAINT)
            BODY.right(right, y + 13 * row, f"{self.laid[rank]}/{self._in_deck[rank]}")
