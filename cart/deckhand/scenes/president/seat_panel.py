"""One player's place at the table: avatar, name, title, cards, sips and what they just said."""

import pyxel

from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, BLUE, GREY, INK, PAPER
from deckhand.gfx.text import BODY, BOLD, SMALL
from deckhand.president.sips import DRUNK_AT, TIPSY_AT
from deckhand.president.table_view import Chair
from deckhand.scenes.context import Context
from deckhand.scenes.president import layout
from deckhand.scenes.president.sprites import Point
from deckhand.ui import badges, widgets
from deckhand.ui.skin import CARD_HEIGHT, CARD_WIDTH, Skin
from deckhand.ui.tween import Glide, overshoot, progress

AVATAR = 40
TEXT_WIDTH = layout.PANEL_WIDTH - AVATAR - 9
SPEECH_TICKS = 70
MOOD_TICKS = 110
FEW_CARDS = 3
SWAY = {"tipsy": 1, "drunk": 2}  # pixels


class SeatPanel(Glide):
    """It holds what the table shows, which trails the engine while a move is acted out."""

    def __init__(self, ctx: Context, chair: Chair, counts_sips: bool) -> None:
        super().__init__(0, 0, rate=0.12)
        self.ctx = ctx
        self.person = chair.person
        self.title = chair.title
        self.sips = chair.sips if counts_sips else None
        self._recent_sips = chair.recent_sips
        self.width = layout.PANEL_WIDTH
        self.cards = 0
        self.status = "idle"
        self.in_turn = False
        self.speech = ""
        self.lasting_mood = ""
        self._speech_fill = INK
        self._speech_age = 0
        self._mood = ""
        self._mood_ticks = 0
        self._age = 0

    @property
    def area(self) -> Rect:
        return Rect(round(self.x), round(self.y), self.width, layout.PANEL_HEIGHT)

    @property
    def hand_point(self) -> Point:
        """Where this player's cards come from and go to."""
        face = self._face_in(self.area)
        return face.centre_x - CARD_WIDTH // 2, face.centre_y - CARD_HEIGHT // 2

    @property
    def mood(self) -> str:
        sips = 0 if self.person.human else self._recent_sips
        usual = "drunk" if sips >= DRUNK_AT else "tipsy" if sips >= TIPSY_AT else "calm"
        return self._mood if self._mood_ticks else self.lasting_mood or usual

    def count_sips(self, chair: Chair) -> None:
        if self.sips is not None:
            self.sips, self._recent_sips = chair.sips, chair.recent_sips

    def say(self, text: str, fill: int = INK) -> None:
        self.speech, self._speech_fill, self._speech_age = text, fill, 0

    def react(self, mood: str) -> None:
        self._mood, self._mood_ticks = mood, MOOD_TICKS

    def update(self) -> None:
        super().update()
        self._age += 1
        self._speech_age += 1
        self._mood_ticks = max(0, self._mood_ticks - 1)
        if self._speech_age > SPEECH_TICKS:
            self.speech = ""

    def draw_face(self, skin: Skin) -> None:
        area, mood = self.area, self.mood
        face = self._face_in(area)
        sway = SWAY.get(mood, 0) * pyxel.sin(self._age * 4)
        hop = self._mood_ticks > MOOD_TICKS - 24 and self._mood_ticks // 6 % 2
        skin.draw_avatar(self.person.avatar, mood, face.x + round(sway), face.y - 2 * hop)
        skin.draw_status(self.status, face.centre_x - 6, area.y - 11)
        if self.title is not None:
            badges.draw_title(self.title, face.x + (27 if self._mirrored else -3), area.y - 5)

    def plate_look(self) -> object:
        """All of this panel that `draw_plate` reads."""
        shown = (self.person, self.status, self.title, self.cards, self.sips)
        return self.x, self.y, self.width, self.in_turn, shown

    def draw_plate(self) -> None:
        area, polite = self.area, self.ctx.prefs.polite
        if self.in_turn:
            widgets.rounded(area.inset(-3), ACCENT)
        widgets.panel(area, GREY[1], ACCENT if self.in_turn else GREY[3])
        x = area.x + 4 if self._mirrored else self._face_in(area).right + 3
        resting = self.status in ("passed", "finished")
        room, title = self.width - AVATAR - 7, badges.title_name(self.title, self.ctx.words)
        font = next((f for f in (BOLD, BODY) if f.width(self.person.name) <= room), SMALL)
        name = font.fit(self.person.name, room + 3)
        font.draw(x, area.y + 8 - font.height // 2, name, GREY[6] if resting else INK)
        colour, roomy = badges.title_colour(self.title), room > TEXT_WIDTH
        if roomy:
            BODY.draw(x, area.y + 16, title, colour)
        else:
            lines = SMALL.wrap(title, room)
            for row, line in enumerate(lines):
                SMALL.draw(x, area.y + 22 - 4 * len(lines) + 8 * row, line, colour)
        if self.sips is None or room > 60:
            self._draw_count(x, area.y + 30)
        else:  # no room for the little cards
            BOLD.draw(x, area.y + 30, str(self.cards), self._count_colour)
        if self.sips is not None:
            left = x + (36 if roomy else 30 if room > 60 else 14)
            badges.draw_sip(polite, left, area.y + 31)
            (BOLD if roomy else BODY).draw(left + 17, area.y + 31 - roomy, str(min(self.sips, 999)))

    @property
    def _count_colour(self) -> int:
        return ACCENT if 0 < self.cards <= FEW_CARDS else INK

    def draw_speech(self) -> None:
        if self.speech:
            face = self._face_in(self.area)
            rise = round(6 * overshoot(progress(self._speech_age, 10)))
            text = self.speech
            # A short one sits on the face. A long one runs over the name, never the numbers.
            overhang = max(0, BOLD.width(text) + 7 - AVATAR) // 2
            x = face.centre_x + (-overhang if self._mirrored else overhang)
            y = face.y + (4 if overhang else 30) - rise
            widgets.tag(x, y, text, BLACK, self._speech_fill, BOLD)

    def _draw_count(self, x: int, y: int) -> None:
        for offset in (3, 0):
            pyxel.rect(x + offset, y + 3 - offset // 3, 8, 10, PAPER[3])
            pyxel.rect(x + offset + 1, y + 4 - offset // 3, 6, 8, BLUE[0])
        BOLD.draw(x + 14, y, str(self.cards), self._count_colour)

    @property
    def _mirrored(self) -> bool:
        return self.x > layout.MIDDLE and self.width == layout.PANEL_WIDTH

    def _face_in(self, area: Rect) -> Rect:
        x = area.right - AVATAR - 3 if self._mirrored else area.x + 3
        return Rect(x, area.y + 3, AVATAR, AVATAR)
