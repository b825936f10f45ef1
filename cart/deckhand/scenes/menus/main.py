"""The menu that START opens over anything."""

from functools import partial

import pyxel

from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, FAINT, GREY, INK, NAVY
from deckhand.gfx.text import BODY, BOLD, LARGE, SMALL, headline
from deckhand.manifest import TITLE, VERSION
from deckhand.onetwo.ladder import RIVALS
from deckhand.president.match import Match
from deckhand.president.people import OWNER
from deckhand.scenes.context import Context
from deckhand.scenes.daily import summary as daily_summary
from deckhand.scenes.dialog import Action, confirm
from deckhand.scenes.games import PASTIMES
from deckhand.scenes.menus.base import MenuScene, at_stake, give_up_race, leave_game
from deckhand.scenes.menus.icons import draw_icon
from deckhand.scenes.puzzles import summary as puzzles_summary
from deckhand.scenes.rules.presets import look_of
from deckhand.scenes.sharing import CopyButton, Shared
from deckhand.scenes.tour import summary as tour_summary
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import Item, Menu
from deckhand.ui.tween import ease_out, progress
from deckhand.words import counted

DRAWER = Rect(0, 0, 164, widgets.STAGE.height)
ROW_HEIGHT = 21
PLAYER_CARD = Rect(184, 26, 276, 60)
ABOUT_CARD = Rect(184, 160, 276, 80)
ABOUT_TEXT = Rect(82, 31, 186, 42)  # within its card
SLIDE_TICKS = 8
GAME_NAMES = {
    "president": "Classic President",
    "party": "Party President",
    "onetwo": "One-two",
    "link": "Link play",
    "tour": "The tour",
    "daily": "The daily deal",
    "puzzles": "Puzzles",
}
PASTIME_STANDINGS = {
    "tour": tour_summary.progress_line,
    "daily": daily_summary.progress_line,
    "puzzles": puzzles_summary.progress_line,
}


class MainMenu(MenuScene):
    name = "main_menu"
    overlay = True
    dims_beneath = True

    def __init__(self, ctx: Context, switch_off: Action, hosting: bool = False) -> None:
        """`switch_off` is None on a host that cannot be quit."""
        super().__init__(ctx)
        self._switch_off = switch_off
        self._hosting = hosting
        entries = self._entries()
        self._icons = list(entries)
        area = Rect(6, 20, DRAWER.width - 13, ROW_HEIGHT * len(entries))
        self.menu = Menu(ctx, list(entries.values()), area, ROW_HEIGHT)
        self._copy = CopyButton(ctx)
        self._code = Shared.deal(next((s.deal_code for s in ctx.nav.scenes if s.deal_code), ""))

    def _entries(self) -> dict[str, Item]:
        """The items, each under the name of its icon."""
        ctx = self.ctx
        entries = {
            "continue": Item("Continue", ctx.nav.pop, note="Back to where you left off."),
            **self._match_entry(),
            "scores": Item(
                "Scores",
                ctx.nav.open_scores,
                note="The ten best games and the ten longest reigns, at each level.",
            ),
            "skins": Item(
                "Skins",
                ctx.nav.open_skins,
                note="Mix and match cards, table, faces and icons.",
            ),
            "preferences": Item(
                "Preferences",
                ctx.nav.open_preferences,
                note="Your name, the pace, help at the table, sound and screen.",
            ),
            "controls": Item(
                "Controls",
                ctx.nav.open_controls,
                note="Choose which keys and gamepad buttons work the pad.",
            ),
            "replays": Item(
                "Replays",
                ctx.nav.open_replays,
                note="Step through a recent game with every hand open.",
            ),
            "stick": Item(
                "Memory stick",
                ctx.nav.open_stick,
                note="Profiles, snapshots and free space.",
            ),
            "manual": Item(
                "Manual",
                ctx.nav.open_manual,
                note="How to play all three games, in pictures or by doing.",
            ),
            "change": Item(
                "Change game",
                partial(leave_game, ctx, ctx.nav.open_title),
                note="Pick another game on the title screen. Your matches are kept.",
            ),
        }
        if self._switch_off:
            note = f"{ctx.why_unsaved or 'Save, and switch off'}."
            entries["quit"] = Item("Quit", self._quit, note=note)
        return entries

    def _match_entry(self) -> dict[str, Item]:
        ctx = self.ctx
        if ctx.link:
            note = "Its rules, clock and people, its QR code, and the way to leave it."
            return {"link": Item("This table", ctx.link.open_menu, note=note)}
        note, may = self._new_match_note(), ctx.nav.game not in ("onetwo", *PASTIMES)
        return {"new": Item("New match", ctx.nav.new_match, note=note, enabled=may)}

    def update(self) -> None:
        beside = Rect(DRAWER.right, 0, widgets.STAGE.width - DRAWER.width, DRAWER.height)
        if self.ctx.pad.pressed(Button.SQUARE) or self.ctx.pointer.clicked(beside):
            self.back()
        elif not self._copy.update(self._code):
            self.menu.update()

    def hints(self) -> list[Hint]:
        return [
            Hint(Button.UP | Button.DOWN, "Move"),
            Hint(Button.CROSS | Button.CIRCLE, "Open"),
            *self._copy.hints(self._code),
            Hint(Button.SQUARE | Button.START, "Close"),
        ]

    def state(self) -> dict[str, object]:
        return self.menu.state() | {"note": self.menu.item.note, "standing": self._standing()}

    @property
    def _match(self) -> Match | None:
        return self.ctx.profile.matches.get(self.ctx.nav.match_name)

    def _new_match_note(self) -> str:
        if self.ctx.nav.game == "onetwo":
            return "Matches belong to President. Change game to start one."
        if self.ctx.nav.game in PASTIMES:
            return "Change game, to start a match of your own."
        if self._match and (reign := self._match.reign_of(OWNER)):
            return f"Start afresh. This ends your reign of {counted(reign, 'game')}."
        return "Start President afresh, with no titles. This ends a reign."

    def _quit(self) -> None:
        saves = self.ctx.saves
        saves.flush()
        if saves.unsaved:
            text = f"Whatever is not saved yet will be lost. {saves.fault or ''}".strip()
        elif self._hosting:
            text = "You are hosting a table. It stops for everybody, until you rejoin it."
        else:
            text = f"{self.ctx.why_unsaved or 'Everything is saved'}."
        if stake := at_stake(self.ctx):
            text = f"{text} The race under way ends. {stake}"
        confirm(self.ctx, "Switch off?", text, self._shut_down)

    def _shut_down(self) -> None:
        give_up_race(self.ctx)
        if self._switch_off:
            self._switch_off()

    def _game_name(self) -> str:
        nav = self.ctx.nav
        if nav.game == "president" and nav.match_name != "classic":
            return look_of(nav.match_name).label
        return GAME_NAMES.get(nav.game or "", "No game open")

    def _standing(self) -> str:
        """How the player is doing in the game beneath."""
        if self.ctx.nav.game == "onetwo":
            return f"{self.ctx.profile.ladder.beaten} of {len(RIVALS)} rivals beaten"
        if self.ctx.link:
            return self.ctx.link.standing
        if standing := PASTIME_STANDINGS.get(self.ctx.nav.game or ""):
            return standing(self.ctx)
        if any(scene.unranked for scene in self.ctx.nav.scenes):
            return "An unranked game"
        if self.ctx.nav.game in (None, "link") or not (match := self._match):
            return "Welcome aboard"
        if match.is_over:
            return f"{match.people[match.league()[0]].name} won the match"
        title = match.title_of(OWNER)
        text = "No title yet" if title is None else self.ctx.words.title(title)
        if reign := match.reign_of(OWNER):
            text += f", reign of {reign}"
        return f"{text} · game {match.games_played + 1}"

    # Drawing

    def draw(self) -> None:
        away = 1 - ease_out(progress(self.age + 1, SLIDE_TICKS))
        self._draw_drawer(-round(away * DRAWER.width))
        self._draw_player(PLAYER_CARD.moved(round(away * 90), 0))
        self._draw_about(ABOUT_CARD.moved(round(away * 150), 0))
        if self.ctx.link or self.ctx.nav.game not in (None, "link"):
            between = (PLAYER_CARD.bottom + ABOUT_CARD.y) // 2
            state = "Not paused!" if self.ctx.link else "Paused"
            headline(ABOUT_CARD.centre_x + round(away * 120), between, state, scale=2)

    def _draw_drawer(self, shift: int) -> None:
        drawer = DRAWER.moved(shift, 0)
        pyxel.rect(*drawer._replace(width=drawer.width + 2), BLACK)
        pyxel.rect(*drawer, NAVY[1])
        pyxel.rect(drawer.x, 0, 36, drawer.height, NAVY[2])
        pyxel.rect(drawer.right - 1, 0, 1, drawer.height, NAVY[4])
        pyxel.rect(drawer.x, 0, drawer.width, widgets.TOP_BAR.height, BLACK)
        BOLD.draw(drawer.x + 6, 0, TITLE)
        SMALL.right(drawer.right - 6, 3, VERSION, FAINT)
        for index, row in self.menu.rows():
            item, current = self.menu.items[index], index == self.menu.index
            row = row.moved(shift, 0)
            colour = INK if item.enabled else GREY[5]
            if current:
                widgets.highlight(row)
                colour = BLACK if item.enabled else GREY[4]
            draw_icon(self._icons[index], row.x + 13, row.centre_y)
            BOLD.draw(row.x + 38, row.centre_y - 6, item.label, colour)

    def _draw_player(self, card: Rect) -> None:
        widgets.panel(card)
        pyxel.rect(card.x + 9, card.y + 9, 42, 42, BLACK)
        self.ctx.skin.draw_avatar(0, "calm", card.x + 10, card.y + 10)
        x = card.x + 62
        LARGE.draw(x, card.y + 8, self.ctx.prefs.name)
        SMALL.right(card.right - 9, card.y + 9, f"PROFILE {self.ctx.saves.slot_number + 1}", FAINT)
        BODY.draw(x, card.y + 26, self._game_name(), FAINT)
        BODY.squeeze(x, card.y + 39, self._standing(), card.right - x - 6, ACCENT)

    def _draw_about(self, card: Rect) -> None:
        item = self.menu.item
        widgets.panel(card)
        plate = Rect(card.x + 8, card.y + 8, 64, 64)
        widgets.rounded(plate, NAVY[3])
        draw_icon(self._icons[self.menu.index], plate.centre_x, plate.centre_y, scale=3)
        x = card.x + ABOUT_TEXT.x
        LARGE.draw(x, card.y + 10, item.label, ACCENT)
        BODY.paragraph(x, card.y + ABOUT_TEXT.y, item.note, ABOUT_TEXT.width)
