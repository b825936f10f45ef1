"""One player's place at the table: who sits there, what they hold and what they just said."""

import pyxel

from deckhand.gfx import picture
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, CLEAR, GOLD, GREY, INK, PAPER, WHITE
from deckhand.gfx.text import BODY, BOLD, SMALL
from deckhand.president.sips import DRUNK_AT, TIPSY_AT
from deckhand.president.table_view import Chair
from deckhand.scenes.context import Context
from deckhand.scenes.president import held_cards, layout
from deckhand.scenes.president.sprites import Point
from deckhand.ui import badges, widgets
from deckhand.ui.skin import AVATAR_SIZE, CARD_HEIGHT, CARD_WIDTH, Skin
from deckhand.ui.tween import Glide, ease_out, lerp, progress

SPEECH_TICKS = 70
LINE_TICKS = 150
MOOD_TICKS = 110
SIP_TICKS = 62
FEW_CARDS = 3
PLATE_HEIGHT = 22
BUBBLE_HEIGHT = 12
NEAR_BELONGINGS = Rect(0, layout.HAND.y - 56, 124, 110)
FAR_BELONGINGS = Rect(-50, -42, 100, 78)  # from the seat's own point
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
        self.plate_width = layout.WIDEST_PLATE
        self.cards = 0
        self.status = "idle"
        self.in_turn = False
        self.speech = ""
        self.line = ""  # of a character's own, which covers any other speech
        self.lasting_mood = ""
        self._line_age = 0
        self._speaker: SeatPanel | None = None  # the last to have had a line
        self._speech_fill = INK
        self._speech_age = 0
        self._speech_ticks = SPEECH_TICKS
        self._mood = ""
        self._mood_ticks = 0
        self._sip_ticks = 0
        self._age = 0

    @property
    def is_near(self) -> bool:
        """It is the place at the bottom, beside the hand."""
        return self.y > layout.PILE.bottom

    @property
    def face(self) -> Rect:
        left, top = round(self.x) - AVATAR_SIZE // 2, round(self.y) - AVATAR_SIZE
        return Rect(left, top, AVATAR_SIZE, AVATAR_SIZE)

    @property
    def plate(self) -> Rect:
        if self.is_near:
            return Rect(3, layout.HAND.y - 40, layout.WIDEST_PLATE, PLATE_HEIGHT)
        left = round(self.x) - self.plate_width // 2
        return Rect(left, round(self.y) + 8, self.plate_width, PLATE_HEIGHT)

    @property
    def bubble(self) -> Rect:
        """Over the head, where there is no face."""
        width, face = BOLD.width(self.speech) + 9, self.face
        left = min(max(2, face.centre_x - width // 2), widgets.STAGE.right - width - 2)
        return Rect(left, face.y - BUBBLE_HEIGHT - 1, width, BUBBLE_HEIGHT)

    @property
    def line_bubble(self) -> Rect:
        """It is wider than a seat, so it goes above the highest head."""
        width = BODY.width(self.line) + 9
        left = min(max(2, self.face.centre_x - width // 2), widgets.STAGE.right - width - 2)
        top = layout.far_edge(min(max(layout.MIDDLE, left), left + width)) - AVATAR_SIZE
        return Rect(left, top - BUBBLE_HEIGHT + 1, width, BUBBLE_HEIGHT)

    @property
    def is_drowned_out(self) -> bool:
        """Somebody's line lies where this seat's bubble would."""
        if not (self._speaker and self._speaker.line) or self.is_near:
            return False
        own, line = self.bubble, self._speaker.line_bubble
        return own.x <= line.right and line.x <= own.right

    @property
    def hand_point(self) -> Point:
        """Where this player's cards come from and go to."""
        return self.x - CARD_WIDTH // 2, self.y - CARD_HEIGHT // 2

    @property
    def mood(self) -> str:
        sips = 0 if self.person.human else self._recent_sips
        usual = "drunk" if sips >= DRUNK_AT else "tipsy" if sips >= TIPSY_AT else "calm"
        return self._mood if self._mood_ticks else self.lasting_mood or usual

    @property
    def is_sipping(self) -> bool:
        return self._sip_ticks > 0

    def count_sips(self, chair: Chair) -> None:
        if self.sips is not None:
            self.sips, self._recent_sips = chair.sips, chair.recent_sips

    def say(self, text: str, fill: int = INK, long: bool = False) -> None:
        self.speech, self._speech_fill, self._speech_age = text, fill, 0
        self._speech_ticks = SPEECH_TICKS * (1 + long)

    def speak(self, line: str) -> None:
        self.line, self._line_age, self._speaker = line, 0, self

    def listen_to(self, speaker: "SeatPanel") -> None:
        """A line of this seat's own stays up, unless the two would touch."""
        own, other = self.line_bubble, speaker.line_bubble
        if own.x <= other.right + 2 and other.x <= own.right + 2:
            self.line = ""
        if not self.is_drowned_out:
            self._speaker = speaker

    def react(self, mood: str) -> None:
        self._mood, self._mood_ticks = mood, MOOD_TICKS

    def sip(self) -> None:
        """Lift the tankard, tip it and set it down."""
        self._sip_ticks = SIP_TICKS * (self.sips is not None)

    def update(self) -> None:
        super().update()
        self._age += 1
        self._speech_age += 1
        self._line_age += 1
        if self._line_age > LINE_TICKS:
            self.line = ""
        self._mood_ticks = max(0, self._mood_ticks - 1)
        self._sip_ticks = max(0, self._sip_ticks - 1)
        if self._sip_ticks == 12:
            self.react("sad" if self.ctx.prefs.polite else "tipsy")
        if self._speech_age > self._speech_ticks:
            self.speech = ""

    def look(self) -> object:
        """All of this that `draw_sitter` and `draw_belongings` read."""
        return self.belongings_look(), self._pose()

    def belongings_look(self) -> object:
        shown = (self.person, self.status, self.title, self.cards, self.sips, self.is_sipping)
        return self.x, self.y, self.plate_width, self.in_turn, shown

    @property
    def belongings_area(self) -> Rect:
        """All that `draw_belongings` covers, once the seat is at rest."""
        return (
            NEAR_BELONGINGS if self.is_near else FAR_BELONGINGS.moved(round(self.x), round(self.y))
        )

    def _pose(self) -> tuple[str, int, int]:
        mood = self.mood
        sway = round(SWAY[mood] * pyxel.sin(self._age * 4)) if mood in SWAY else 0
        hop = self._mood_ticks > MOOD_TICKS - 24 and self._mood_ticks // 6 % 2
        return mood, sway, -2 * hop

    def draw_sitter(self, skin: Skin) -> None:
        face, (mood, sway, hop) = self.face, self._pose()
        if self.is_near:
            widgets.panel(face.inset(-2), GREY[1], ACCENT if self.in_turn else GREY[3])
            skin.draw_avatar(self.person.avatar, mood, face.x, face.y)
            return
        chair = picture.load("art/chair.png")
        pyxel.blt(face.x - 4, face.y - 3, chair, 0, 0, chair.width, chair.height, CLEAR)
        skin.draw_figure(self.person.avatar, mood, face.x + sway, face.y + hop)

    def draw_belongings(self, skin: Skin, counts: bool = True) -> None:
        """All that lies in front of the table's rail."""
        face, plate = self.face, self.plate
        self._draw_plate(plate)
        if self.is_near:
            left, top = plate.x + 4, plate.y - 14
            skin.draw_status(self.status, left, top)
            self._draw_title(left + 15, top)
            self._draw_count(face.right - 7, face.bottom - 7)
        else:
            skin.draw_status(self.status, face.right - 2, face.y + 1)
            self._draw_title(face.x - 13, face.y + 1)
            colours = (skin.back_colour, skin.complexion(self.person.avatar))
            lowered = self.status == "passed"
            held_cards.draw(face.centre_x, face.bottom - 8, self.cards, lowered, *colours)
            if counts:
                self._draw_count(face.right + 3, face.bottom - 5)
        if self.sips is not None:
            x, y = self._tankard_place
            if not self.is_sipping:
                self._draw_tankard(x, y)
            if self.sips and counts:
                badges.draw_count(min(self.sips, 999), x + 6, y + 13)

    def _draw_title(self, x: int, y: int) -> None:
        if self.title is not None:
            badges.draw_title(self.title, x, y)

    def _draw_plate(self, area: Rect) -> None:
        fill, edge = (ACCENT, GOLD[4]) if self.in_turn else (GREY[1], GREY[3])
        widgets.panel(area, fill, edge)
        room, title = area.width - 4, badges.title_name(self.title, self.ctx.words)
        ink = BLACK if self.in_turn else GREY[6] if self.status in ("passed", "finished") else INK
        BOLD.squeeze(area.centre_x, area.y + 1, self.person.name, room, ink, centred=True)
        if SMALL.width(title) > room:
            title = title.replace("Vice ", "V. ")
        colour = GOLD[0] if self.in_turn else badges.title_colour(self.title)
        SMALL.centre(area.centre_x, area.y + 12, title, colour)

    def _draw_count(self, middle: int, top: int) -> None:
        if self.cards:
            few = self.cards <= FEW_CARDS
            area = Rect(middle - 9, top, 18, 11)
            widgets.rounded(area.inset(-1), BLACK)
            widgets.rounded(area, ACCENT if few else PAPER[3])
            BOLD.centre(middle + 1, top - 1, str(self.cards), BLACK)

    @property
    def _tankard_place(self) -> tuple[int, int]:
        if self.is_near:
            return self.plate.right + 4, self.plate.y + 1
        return self.face.x - 13, self.face.bottom - 15

    def _draw_tankard(self, x: float, y: float, angle: float = 0, scale: float = 1) -> None:
        if self.ctx.prefs.polite:
            badges.draw_sip(True, x, y + 1, scale)
        else:
            image = picture.load("art/tankard.png")
            pyxel.blt(x, y, image, 0, 0, 18, 18, CLEAR, rotate=angle, scale=scale)

    def draw_doings(self) -> None:
        """What is said and drunk, over everything else."""
        if self.is_sipping:
            self._draw_sip(SIP_TICKS - self._sip_ticks)
        if self.line:
            self._draw_line()
        elif self.speech and not self.is_drowned_out:
            area, tip = self.bubble, self.face.centre_x + 12
            area = area.moved(0, -max(0, 2 - self._speech_age // 2))
            widgets.rounded(area.inset(-1), BLACK)
            widgets.rounded(area, self._speech_fill)
            pyxel.tri(
                tip - 5, area.bottom, tip, area.bottom, tip - 4, area.bottom + 2, self._speech_fill
            )
            BOLD.draw(area.x + 5, area.y - 1, self.speech, BLACK)

    def _draw_line(self) -> None:
        area, face = self.line_bubble.moved(0, max(0, 3 - self._line_age // 2)), self.face
        root, tip = face.centre_x + 12, max(area.bottom + 4, face.y + 3)
        pyxel.tri(root - 4, area.bottom, root + 4, area.bottom, root - 2, tip + 1, BLACK)
        widgets.rounded(area.inset(-1), BLACK)
        widgets.rounded(area, GOLD[4])
        pyxel.tri(root - 3, area.bottom, root + 2, area.bottom, root - 2, tip - 1, GOLD[4])
        BODY.draw(area.x + 5, area.y, self.line, BLACK)

    def _draw_sip(self, age: int) -> None:
        """With polite wording, it is a forfeit's token that is held up, in a shower of sparks."""
        lifted = ease_out(progress(age, 12)) - ease_out(progress(age, 12, SIP_TICKS - 12))
        (left, top), face = self._tankard_place, self.face
        x, y = lerp(left, face.x + 21, lifted), lerp(top, face.y + 17, lifted)
        gulp = 8 * pyxel.sin(age * 30) if lifted == 1 else 0
        self._draw_tankard(x, y, (gulp - 70) * lifted, 1 + 0.3 * lifted)
        if lifted == 1:
            for drop in range(4):
                flight = (age + 5 * drop) % 20
                at = (x + (drop - 1.5) * flight * 0.7, y + 6 - flight + flight**2 / 12)
                pyxel.circ(*at, 1, ACCENT if drop % 2 else WHITE)
