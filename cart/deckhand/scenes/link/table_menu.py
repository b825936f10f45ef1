"""A table's rules, bots and clock, and its people. Everybody may look; the host may change them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, FAINT
from deckhand.gfx.text import BODY, BOLD
from deckhand.link.protocol import Adjourn, Configure, Role
from deckhand.link.settings import CLOCKS, WAITS, TableSettings
from deckhand.president.options import LEEWAY, PRESETS
from deckhand.president.people import LEVELS
from deckhand.president.rules import Rules
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import confirm
from deckhand.scenes.link import signal, table_words
from deckhand.scenes.link.guest_list import GuestList
from deckhand.scenes.link.invitation import draw_qr
from deckhand.scenes.link.session import Session
from deckhand.scenes.menus.base import MenuScene
from deckhand.scenes.president.setup import ABOUT_LEVEL, LENGTHS
from deckhand.scenes.rules import glossary
from deckhand.scenes.rules.presets import PICTURE_HEIGHT, PICTURE_WIDTH, draw_picture, look_of
from deckhand.scenes.rules.sheet import RulesSheet
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import Item, Menu

LIST = Rect(8, 22, 226, 226)
CARD = Rect(244, 20, 228, 146)
QR = Rect(CARD.right - 77, CARD.y + 5, PICTURE_HEIGHT, PICTURE_HEIGHT)
NOTE = Rect(244, 172, 228, 77)
CLOCK_NOTE = "When it runs out, the table passes for that player, or leads for them."
WAIT_NOTE = "How long a lost phone is waited for. Then a bot plays its seat, until it is back."


class TableMenu(MenuScene):
    name = "table_menu"

    def __init__(self, ctx: Context, session: Session) -> None:
        super().__init__(ctx)
        self._session = session
        self._built_for: object = None
        self.menu = Menu(ctx, [], LIST, value_width=104)
        self._build()

    @property
    def _settings(self) -> TableSettings:
        """As last wished, so that quick presses add up before the table has answered."""
        wishes = self._session.client.pending.values()
        wished = [wish.settings for wish in wishes if isinstance(wish, Configure)]
        return wished[-1] if wished else self._session.lobby.settings

    @property
    def _seated(self) -> int:
        return sum(guest.role is Role.PLAYER for guest in self._session.lobby.guests)

    def _build(self) -> None:
        ctx, session, settings = self.ctx, self._session, self._settings
        hosting, in_match = session.visit.is_host, session.lobby.phase != "lobby"
        watching = session.visit.role is Role.WATCHER
        if (now := (settings, hosting, in_match, watching, self._seated)) == self._built_for:
            return
        self._built_for = now

        def setting(
            label: str, key: str, values: Sequence[Any], words: Callable[[Any], str], note: str
        ) -> Item:
            value = getattr(settings, key)
            may = hosting and (not in_match or key in ("clock", "wait"))
            change = partial(self._step, key, values, value) if may else None
            return Item(label, value=partial(words, value), change=change, note=note)

        def clock(seconds: int) -> str:
            return table_words.duration(seconds) if seconds else "Off"

        rule_sets, level = self._rule_sets(), settings.level
        seat_note = "You are dealt in at the next game that has room for you."
        items = [
            *[Item("Take a seat", session.ask_for_seat, note=seat_note)] * watching,
            setting(
                "Rules",
                "rules",
                list(rule_sets),
                lambda rules: rule_sets.get(rules) or look_of(rules.name).label,
                "Any preset, or any of the host's own sets from House rules, that seats you all.",
            ),
            *(
                setting(label, "rules", choices, words, note)
                for label, choices, words, note in map(
                    self._option, LEEWAY.get(settings.rules.name, ())
                )
            ),
            setting(
                "Bots",
                "level",
                LEVELS,
                str.capitalize,
                f"They fill the free seats. {ABOUT_LEVEL[level]}",
            ),
            setting(
                "Length",
                "length",
                LENGTHS,
                table_words.length,
                "A match with a length has a winner.",
            ),
            setting("Turn clock", "clock", CLOCKS, clock, CLOCK_NOTE),
            setting("Bot steps in", "wait", WAITS, table_words.duration, WAIT_NOTE),
            Item(
                "Wording",
                value=lambda: "Polite" if ctx.prefs.polite else "Blunt",
                change=self._change_wording,
                note="On this screen alone. Polite wording has Deckhands and forfeits.",
            ),
            Item(
                "Read the rules", self._read_rules, note="Each rule of this table, with an example."
            ),
            Item(
                "People",
                lambda: ctx.nav.push(GuestList(ctx, session)),
                note="Who is here. The host can remove somebody, or make them the host.",
            ),
            *[Item("End the match", self._adjourn, note="Everybody goes back to the lobby.")]
            * (hosting and in_match),
            Item("Leave the table", session.ask_to_leave, note="Give up your place."),
        ]
        chosen = self.menu.item.label if self.menu.items else ""
        self.menu.items, self.menu.row_height = items, min(24, LIST.height // len(items))
        labels = [item.label for item in items]
        self.menu.select(labels.index(chosen) if chosen in labels else 0)

    def _rule_sets(self) -> dict[Rules, str]:
        """Those that seat everybody, with their names."""
        current, found = self._settings.rules, {}
        for name in PRESETS:
            rules = current if current.name == name else Rules.preset(name)
            if rules.players < self._seated and self._seated in LEEWAY[name].get("players", ()):
                rules = rules.changed(players=self._seated)
            found[rules] = look_of(name).label
        own = {
            each.rules: each.name for each in self.ctx.profile.rule_sets if each.rules not in found
        }
        return {
            rules: name for rules, name in (found | own).items() if rules.players >= self._seated
        }

    def _option(self, option: str) -> tuple[str, list[Rules], Callable[[Rules], str], str]:
        rules, known = self._settings.rules, glossary.glossary(self.ctx.words)[option]
        choices = [rules.changed(**{option: value}) for value in LEEWAY[rules.name][option]]
        value = rules.options[option]
        return (
            known[value].option,
            [each for each in choices if each.players >= self._seated],
            lambda each: known[each.options[option]].label,
            known[True if isinstance(value, bool) else value].text,
        )

    def _step(self, key: str, values: Sequence[Any], value: object, step: int) -> None:
        place = values.index(value) + step if value in values else 0
        self._session.wish(Configure(replace(self._settings, **{key: values[place % len(values)]})))

    def _change_wording(self, _step: int) -> None:
        self.ctx.prefs.polite = not self.ctx.prefs.polite
        self.ctx.save()

    def _read_rules(self) -> None:
        rules = self._settings.rules
        self.ctx.nav.push(RulesSheet(self.ctx, look_of(rules.name).label, rules))

    def _adjourn(self) -> None:
        def end() -> None:
            self._session.wish(Adjourn())
            self.ctx.nav.close_menus()

        confirm(self.ctx, "End the match?", "For everybody, with its titles.", end)

    def update(self) -> None:
        self.run_menu(self.menu)
        self._build()

    def draw(self) -> None:
        session, rules, item = self._session, self._settings.rules, self.menu.item
        host, look = session.visit.guest(session.lobby.host), look_of(rules.name)
        widgets.backdrop(self.age)
        whose = (
            "You are the host"
            if session.visit.is_host
            else f"{host.name} is the host"
            if host
            else ""
        )
        widgets.top_bar(f"TABLE {session.welcome.code}", whose)
        signal.draw_status(session.light, session.seconds_lost, self.age)
        widgets.panel(LIST.inset(-2))
        self.menu.draw()
        widgets.panel(CARD)
        draw_picture(look.picture, CARD.x + 5, QR.y)
        draw_qr(session.welcome.qr, QR)
        BOLD.draw(CARD.x + 8, QR.bottom + 4, BOLD.fit(look.label, PICTURE_WIDTH), ACCENT)
        BODY.centre(QR.centre_x, QR.bottom + 5, "Scan to join", FAINT)
        about = self.ctx.words.fill(look.about) or glossary.summary(rules, self.ctx.words)
        for row, line in enumerate(BODY.wrap(about, CARD.width - 16)[:3]):
            BODY.draw(CARD.x + 8, QR.bottom + 22 + BODY.height * row, line)
        widgets.panel(NOTE)
        BOLD.draw(NOTE.x + 8, NOTE.y + 4, item.label, ACCENT)
        BODY.paragraph(NOTE.x + 8, NOTE.y + 20, self.ctx.words.fill(item.note), NOTE.width - 16)

    def hints(self) -> list[Hint]:
        item = self.menu.item
        acts = [Hint(Button.LEFT | Button.RIGHT, "Change")] * bool(item.change)
        acts += [Hint(Button.CROSS | Button.CIRCLE, "Choose")] * bool(item.action)
        return [Hint(Button.UP | Button.DOWN, "Move"), *acts, Hint(Button.SQUARE, "Back")]

    def state(self) -> dict[str, object]:
        return self.menu.state()
