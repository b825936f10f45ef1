"""How a try ended: its stamp, what each level made of the same cards, and the line to share."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from deckhand.console.clipboard import Clipboard
from deckhand.console.pad import Button
from deckhand.daily.months import DayPlace
from deckhand.daily.rota import deal_of, fixture_of
from deckhand.daily.share import ordinal, share_line
from deckhand.gfx.palette import BLACK, GOLD, GREEN, GREY, INK, NAVY, RED, TEAL
from deckhand.gfx.still import Still
from deckhand.gfx.text import BODY, SMALL, font_to_fit, headline
from deckhand.president.record import GameRecord
from deckhand.scenes.context import Context
from deckhand.scenes.daily import dates, layout, sprites
from deckhand.scenes.daily.layout import TELEGRAM
from deckhand.scenes.daily.regatta import Regatta
from deckhand.scenes.scene import DEAF_TICKS, GO_ON, Scene
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.tween import lerp, progress

STAMP_TICKS = 16
COPYING = {
    "": ("YOUR LINE TO SHARE. IT GIVES NO CARD AWAY", GREY[4]),
    "waiting": ("COPYING…", GREY[4]),
    "copied": ("COPIED. PASTE IT ANYWHERE", GREEN[1]),
    "refused": (
        "NOT COPIED: THE CLIPBOARD CANNOT BE USED HERE. TYPE IT OUT, OR TAKE A PHOTO",
        RED[1],
    ),
}


class ResultWays(NamedTuple):
    seen: Callable[[], object]
    practise: Callable[[], object]
    back: Callable[[], object]


class DayResult(Scene):
    name = "daily_result"

    def __init__(
        self,
        ctx: Context,
        day: date,
        placing: DayPlace,
        ranked: bool,
        clipboard: Clipboard,
        ways: ResultWays,
    ) -> None:
        super().__init__(ctx)
        self._day, self._placing, self._ranked = day, placing, ranked
        self._clipboard, self._ways = clipboard, ways
        self._regatta = Regatta(day, placing.place)
        self._still = Still()
        self._copying = ""
        self._replay = self._find_replay()
        diary = ctx.profile.daily
        # Only the ranked try is ever shared, whichever is on show.
        counted = diary.placing(day)
        self._line = share_line(day, counted, diary.streak(day)) if counted else ""

    def _find_replay(self) -> GameRecord | None:
        """A day's ranked try is older than its practice."""
        code, place, replays = (
            deal_of(self._day).code,
            self._placing.place,
            self.ctx.profile.replays,
        )
        for each in reversed(replays) if self._ranked else replays:
            if each.code == code and each.game().standings[place - 1] == each.seat:
                return each
        return None

    def on_reveal(self) -> None:
        self.ctx.audio.music("ship")

    def think_ahead(self) -> bool:
        return self._regatta.think_ahead()

    @property
    def has_thought_ahead(self) -> bool:
        return self._regatta.has_thought_ahead

    def update(self) -> None:
        ctx = self.ctx
        if self.age == STAMP_TICKS:
            self._land_stamp()
        if self._regatta.update(ctx.input.caught_up):
            ctx.audio.play("count", 2 * len(self._regatta.places))
        if self._copying == "waiting" and (copied := self._clipboard.copied()) is not None:
            self._copying = "copied" if copied else "refused"
            ctx.audio.play("confirm" if copied else "refuse")
        if self.age > max(DEAF_TICKS, STAMP_TICKS):
            self._take_input()

    def _land_stamp(self) -> None:
        ctx, first = self.ctx, self._placing.place == 1
        ctx.audio.play("win" if first else "cut")
        ctx.effects.shake(3)
        if first:
            ctx.effects.burst(*layout.SEAL, 60)
        self._ways.seen()

    def _take_input(self) -> None:
        ctx, pad = self.ctx, self.ctx.pad
        if self._line and (pad.pressed(Button.TRIANGLE) or ctx.pointer.clicked(TELEGRAM)):
            self._copying = "waiting"
            self._clipboard.copy(self._line)
        elif pad.pressed(Button.SELECT):
            ctx.nav.take_snapshot()
        elif pad.pressed(Button.L) and self._replay:
            ctx.audio.play("open")
            ctx.nav.watch(self._replay)
        elif pad.pressed(Button.R):
            ctx.audio.play("confirm")
            self._ways.practise()
        elif self.told_to_go_on(GO_ON | Button.SQUARE):
            ctx.audio.play("back")
            self._ways.back()

    @property
    def _heading(self) -> str:
        return f"{ordinal(self._placing.place)} of {fixture_of(self._day).rules.players}"

    def draw(self) -> None:
        landed = self.age >= STAMP_TICKS
        self._still.draw((self._regatta.is_over, self._copying, landed), self._paint)
        self._regatta.draw_boats(self.age)
        if not landed:
            scale = lerp(3, 1, progress(self.age, STAMP_TICKS) ** 3)
            sprites.draw_large_stamp(self._placing._replace(hinted=False), *layout.SEAL, scale)

    def _paint(self) -> None:
        sprites.draw_whole("bay")
        detail = f"{dates.in_full(self._day)} · {fixture_of(self._day).name}"
        widgets.top_bar("THE DAILY DEAL" if self._ranked else "PRACTICE", detail)
        if self.age >= STAMP_TICKS:
            sprites.draw_large_stamp(self._placing, *layout.SEAL)
        headline(160, 34, self._heading, GOLD if self._ranked else TEAL, scale=2)
        verdict = self._regatta.verdict
        widgets.tag(96 + BODY.width(verdict) // 2, 54, verdict, INK, NAVY[1])
        self._regatta.paint_course(self.ctx.prefs.name)
        caption, colour = COPYING[self._copying] if self._line else ("UNRANKED", GREY[4])
        if self._line and not (self._ranked or self._copying):
            caption = "PRACTICE CHANGES NOTHING. YOUR RANKED TRY, TO SHARE"
        SMALL.centre(TELEGRAM.centre_x, TELEGRAM.y + 4, caption, colour)
        text = self._line or "Only a deal played on its own day earns a stamp and a line to share."
        font = font_to_fit(text, TELEGRAM.width - 12)
        font.centre(TELEGRAM.centre_x, TELEGRAM.y + 12, text, BLACK)

    def hints(self) -> list[Hint]:
        return [
            Hint(Button.CROSS, "Calendar"),
            *[Hint(Button.TRIANGLE, "Copy")] * bool(self._line),
            *[Hint(Button.L, "Review")] * bool(self._replay),
            Hint(Button.R, "Practise"),
            Hint(Button.SELECT, "Photo"),
        ]

    def state(self) -> dict[str, object]:
        return {
            "day": self._day.isoformat(),
            "place": self._placing.place,
            "hinted": self._placing.hinted,
            "ranked": self._ranked,
            "levels": self._regatta.places[1:],
            "text": self._regatta.verdict,
            "line": self._line,
            "copy": self._copying,
        }
