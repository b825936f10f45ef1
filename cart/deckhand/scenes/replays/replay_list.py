"""The recent games on the stick, each with its result and the code of its deal."""

from functools import partial

from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, FAINT, INK, MIST, NAVY
from deckhand.gfx.still import Cutout
from deckhand.gfx.text import BODY, BOLD, LARGE, SMALL, font_to_fit
from deckhand.president.cast import weakest_level
from deckhand.president.record import GameRecord
from deckhand.president.titles import Title
from deckhand.save.profile import MOST_REPLAYS
from deckhand.scenes.context import Context
from deckhand.scenes.daily.dates import today
from deckhand.scenes.menus.base import leave_game
from deckhand.scenes.replays import words
from deckhand.scenes.replays.origin import game_name
from deckhand.scenes.scene import Scene
from deckhand.scenes.sharing import CopyButton, Shared
from deckhand.ui import badges, widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import Item, Menu
from deckhand.ui.skin import AVATAR_SIZE

LIST = Rect(8, 21, 262, 228)
CARD = Rect(278, 21, 194, 228)
CODE = Rect(CARD.x + 6, CARD.bottom - 74, CARD.width - 12, 68)
NOTICE = Rect(100, 72, 280, 122)
ABOUT_CODE = ("A friend enters it under New", "match to play the same deal.")
ABOUT_NO_CODE = ("No code deals these cards,", "but you can play them here.")


class ReplayRows(Menu):
    """A game's name has all the room that its result leaves."""

    def draw_row(self, item: Item, row: Rect, current: bool) -> None:
        if current:
            widgets.highlight(row)
        result = item.value() if item.value else ""
        room = row.width - 20 - BODY.width(result)
        font = font_to_fit(item.label, room)
        top = row.centre_y - (font.height + 1) // 2
        font.draw(row.x + 8, top, font.fit(item.label, room), BLACK if current else INK)
        BODY.right(row.right - 6, row.centre_y - 6, result, BLACK if current else ACCENT)


class ReplayList(Scene):
    name = "replays"
    in_menu = True

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._cutout = Cutout("card")
        self._records = list(ctx.profile.replays)
        # A result is found by playing its game through, so they come in one a tick.
        self._results: list[dict[int, Title]] = []
        items = [
            Item(
                game_name(record, ctx.profile.rule_sets, today(ctx)),
                partial(ctx.nav.watch, record),
                partial(self._result, index),
            )
            for index, record in enumerate(self._records)
        ]
        self.menu = ReplayRows(ctx, items, LIST.inset(6))
        self._copy = CopyButton(ctx)

    @property
    def _record(self) -> GameRecord:
        return self._records[self.menu.index]

    @property
    def _code(self) -> Shared | None:
        return Shared.deal(self._record.true_code)

    def update(self) -> None:
        if len(self._results) < len(self._records):
            record = self._records[len(self._results)]
            self._results.append(words.titles_won(record, record.game().standings))
        pad = self.ctx.pad
        if pad.pressed(Button.SQUARE) or (
            not self._records and pad.pressed(Button.CROSS | Button.CIRCLE)
        ):
            self.ctx.audio.play("back")
            self.ctx.nav.pop()
        elif self._records and pad.pressed(Button.TRIANGLE):
            self.ctx.audio.play("confirm")
            leave_game(self.ctx, partial(self.ctx.nav.play_again, self._record))
        elif self._records and not self._copy.update(self._code, CODE):
            self.menu.update()

    def draw(self) -> None:
        widgets.backdrop(self.age)
        widgets.top_bar(
            "Replays", f"Your last {MOST_REPLAYS} games, newest first" if self._records else ""
        )
        if not self._records:
            self._draw_notice()
            return
        widgets.panel(LIST)
        self.menu.draw()
        self._draw_spare_slots()
        look = (self.menu.index, self.menu.index < len(self._results))
        self._cutout.draw(CARD.inset(-2), look, self._draw_card)

    def _draw_card(self) -> None:
        widgets.panel(CARD)
        self._draw_code(self._record.true_code)
        if self.menu.index < len(self._results):
            self._draw_result(self._record, self._results[self.menu.index])

    def hints(self) -> list[Hint]:
        back = Hint(Button.SQUARE, "Back")
        if not self._records:
            return [back]
        acts = [
            Hint(Button.CROSS | Button.CIRCLE, "Watch"),
            Hint(Button.TRIANGLE, "Play this deal"),
        ]
        return [*acts, *self._copy.hints(self._code), back]

    def state(self) -> dict[str, object]:
        if not self._records:
            return {"items": []}
        results = [self._result(index) for index in range(len(self._records))]
        code = self._record.true_code or None
        items = [item.label for item in self.menu.items]
        return {"items": items, "item": self.menu.item.label, "results": results, "code": code}

    def _result(self, index: int) -> str:
        if index >= len(self._results):
            return ""
        return self.ctx.words.title(self._results[index][self._records[index].seat])

    def _draw_spare_slots(self) -> None:
        area, height = self.menu.area, self.menu.row_height
        for slot in range(len(self._records), MOST_REPLAYS):
            row = Rect(area.x, area.y + slot * height + 1, area.width, height - 2)
            widgets.rounded(row, NAVY[0])

    def _draw_notice(self) -> None:
        widgets.panel(NOTICE)
        for offset, angle in ((-34, -14), (-2, 14), (-18, 0)):
            self.ctx.skin.draw_back(
                NOTICE.centre_x + offset, NOTICE.y + 12 + abs(angle) // 4, angle
            )
        BOLD.centre(NOTICE.centre_x, NOTICE.y + 72, "No games yet", ACCENT)
        BODY.centre(NOTICE.centre_x, NOTICE.y + 89, "Finish a game of President or Party,")
        BODY.centre(NOTICE.centre_x, NOTICE.y + 101, "and watch it here with all hands open.")

    def _draw_result(self, record: GameRecord, titles: dict[int, Title]) -> None:
        x, y = CARD.x + 9, CARD.y + 8
        own, last = titles[record.seat], record.rules.titles[-1]
        mood = "happy" if own is Title.PRESIDENT else "sad" if own is last else "calm"
        self.ctx.skin.draw_avatar(record.people[record.seat].avatar, mood, x, y)
        BOLD.draw(x + AVATAR_SIZE + 8, y, self.ctx.words.title(own), ACCENT)
        level = weakest_level(record.people, record.level)
        BODY.draw(x + AVATAR_SIZE + 8, y + 15, f"{level.capitalize()} opponents", MIST)
        BODY.draw(x + AVATAR_SIZE + 8, y + 28, f"{len(record.moves)} moves", FAINT)
        pitch, below = (12, 44) if len(titles) > 6 else (90 // len(titles), 52)
        for place, (seat, title) in enumerate(titles.items()):
            top, colour = y + below + place * pitch, ACCENT if seat == record.seat else INK
            badges.draw_title(title, x - 2, top)
            self._draw_place(x + badges.WIDTH + 2, top, record.people[seat].name, title, colour)

    def _draw_place(self, x: int, y: int, name: str, title: Title, colour: int) -> None:
        """A wide name makes the title small, and then itself."""
        rank, right = self.ctx.words.title(title), CARD.right - 9
        font = font_to_fit(name, right - x - 3 - SMALL.width(rank), (BODY,))
        font.draw(x, y + (BODY.height - font.height) // 2, name, colour)
        font = font_to_fit(rank, right - x - 3 - font.width(name), (BODY,))
        font.right(right, y + (BODY.height - font.height) // 2, rank, badges.title_colour(title))

    def _draw_code(self, code: str) -> None:
        widgets.rounded(CODE, NAVY[0])
        BODY.centre(CODE.centre_x, CODE.y + 4, "Deal code", FAINT)
        text = code or "None"
        font = font_to_fit(text, CODE.width, (LARGE, BOLD, BODY))
        font.centre(CODE.centre_x, CODE.y + 26 - font.height // 2, text, ACCENT if code else FAINT)
        for row, line in enumerate(ABOUT_CODE if code else ABOUT_NO_CODE):
            BODY.centre(CODE.centre_x, CODE.y + 39 + BODY.height * row, line, MIST)
