"""Setting up a match: the opponents' level, who sits where, and its length."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import pyxel

from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, FAINT, FELT, INK, WOOD
from deckhand.gfx.text import BODY, BOLD, font_to_fit
from deckhand.president.cast import Character, character_of, weakest_level
from deckhand.president.code_search import find_deal_code
from deckhand.president.deal_code import LONGEST_WRITTEN, DealCode
from deckhand.president.match import Match
from deckhand.president.options import LEEWAY
from deckhand.president.people import LEVELS, NICKNAMES, Person, company
from deckhand.save import ledger
from deckhand.save.rule_sets import RuleSet
from deckhand.scenes.context import Context
from deckhand.scenes.menus.code_entry import CodeEntry, CodeKind
from deckhand.scenes.menus.draft import DraftScene
from deckhand.scenes.menus.text_entry import TextEntry
from deckhand.scenes.president.billing import billing_for
from deckhand.scenes.president.cast_picker import LEVEL_RAMPS, CastPicker
from deckhand.scenes.president.guide import GUIDED
from deckhand.scenes.renaming import rename_player
from deckhand.scenes.rules.editor import RulesEditor
from deckhand.scenes.rules.glossary import glossary
from deckhand.scenes.scene import DEAF_TICKS, GO_ON
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import Item, Menu
from deckhand.words import counted

LIST = Rect(8, 22, 226, 226)
PREVIEW = Rect(244, 20, 228, 160)
NOTE = Rect(244, 186, 228, 63)
DEFAULT_LEVEL = "normal"
ABOUT_LEVEL = {
    "easy": "Beginners. They make honest mistakes.",
    "normal": "They keep their sets whole, and save their strongest cards.",
    "hard": "They count cards, plan a way out, and stop whoever is nearly out.",
    "master": "They read how you play, and solve the endgame. No peeking, ever.",
}
GUIDE_NOTE = "A short guided game, with a friend at your elbow."
LENGTHS = (0, 3, 5, 10, 20)


class Ways(NamedTuple):
    """Where the set-up leads."""

    start: Callable[[Match], None]
    play_code: Callable[[DealCode, str], None]
    guide: Callable[[str], None]


def _seat_label(player: int) -> str:
    return f"Seat {player + 1}"


def _is_plain(person: Person) -> bool:
    """A computer player of the match's own level."""
    return not (person.human or character_of(person))


class Setup(DraftScene):
    """It starts from the last match of these rules, if there is one."""

    name = "setup"
    unsaved_title = "This match is not dealt yet"
    keep_label = "Deal the cards"

    def __init__(self, ctx: Context, name: str, ways: Ways) -> None:
        super().__init__(ctx)
        last = ctx.profile.matches.get(name)
        self.match_name, self.rules = name, ctx.profile.rules_called(name)
        self.length = last.length if last else 0
        self.level = last.level if last else DEFAULT_LEVEL
        self.people = company(ctx.prefs.name, len(NICKNAMES))
        if last:
            self.people[1 : len(last.people)] = last.people[1:]
        self._ways = ways
        self._deaf_until = 0  # a second press, meant for the picker, must not deal
        self._opened_with = (self.rules, self._table)
        self._build(0)

    @property
    def _table(self) -> tuple[object, ...]:
        """The owner's name is saved as soon as it is entered."""
        return (self.level, self.length, *self.people[1:])

    @property
    def edited(self) -> bool:
        return (self.rules, self._table) != self._opened_with

    def _switch_rules(self, rule_set: RuleSet) -> None:
        self.match_name, self.rules = rule_set.name, rule_set.rules
        self._opened_with = (self.rules, self._opened_with[1])
        self._build(0)

    def _build(self, index: int) -> None:
        guide = partial(self.unless_edited, partial(self._ways.guide, self.match_name))
        items = [
            Item("Deal the cards", self.keep, note="Titles carry over from game to game."),
            Item("Opponents", value=lambda: self.level.capitalize(), change=self._change_level),
            *map(self._option_item, LEEWAY.get(self.match_name, ())),
            *map(self._seat_item, range(self.rules.players)),
            Item(
                "Length",
                value=lambda: counted(self.length, "game") if self.length else "Endless",
                change=self._change_length,
                note="A match with a length keeps standings, and has a winner.",
            ),
            Item(
                "Change the rules",
                lambda: self.ctx.nav.push(RulesEditor(self.ctx, self.rules, self._switch_rules)),
                note="Make house rules of your own, starting from these. They get their own match.",
            ),
            *[Item("Show me how", guide, note=GUIDE_NOTE)] * (self.match_name in GUIDED),
            Item(
                "Wording",
                value=lambda: "Polite" if self.ctx.prefs.polite else "Blunt",
                change=self._change_wording,
                note="Polite wording calls the last player the Deckhand.",
            ),
            Item(
                "Play a deal code",
                self._ask_for_code,
                note="Play the very hand that a friend had. It is one game, and unranked.",
            ),
        ]
        row_height = max(15, min(28, LIST.height // len(items)))
        self.menu = Menu(self.ctx, items, LIST, row_height, 104, on_confirm=self._confirm)
        self.menu.select(index)

    def _option_item(self, option: str) -> Item:
        """One of the few that a table may choose, and still be playing its preset."""
        values, value = LEEWAY[self.match_name][option], self.rules.options[option]
        known = glossary(self.ctx.words)[option]

        def change(step: int) -> None:
            chosen = values[(values.index(value) + step) % len(values)]
            self.rules = self.rules.changed(**{option: chosen})
            self._build(self.menu.index)

        note = known[True if isinstance(value, bool) else value].text
        return Item(known[value].option, value=lambda: known[value].label, change=change, note=note)

    def _change_length(self, step: int) -> None:
        place = LENGTHS.index(self.length) if self.length in LENGTHS else 0
        self.length = LENGTHS[(place + step) % len(LENGTHS)]

    def _seat_item(self, player: int) -> Item:
        def who() -> str:
            person = self.people[player]
            return person.name if person.human or character_of(person) else "Computer"

        rename = partial(self._ask_for_name, player)
        if player == 0:
            return Item("You", rename, who, note="Choose this to change your name.")
        note = (
            "Left or right seats a person or the computer. Choose it to name the person,"
            " or Cast for a character."
        )
        return Item(_seat_label(player), rename, who, partial(self._swap, player), note)

    def _change_level(self, step: int) -> None:
        self.level = LEVELS[(LEVELS.index(self.level) + step) % len(LEVELS)]

    def _change_wording(self, _step: int) -> None:
        self.ctx.prefs.polite = not self.ctx.prefs.polite
        self.ctx.save()

    def _swap(self, player: int, _step: int) -> None:
        human = not self.people[player].human
        name = f"Guest {player}" if human else NICKNAMES[player]
        self.people[player] = Person(name, player, human)

    @property
    def _seat_in_view(self) -> int | None:
        """The player whose row the cursor is on, unless that is the owner."""
        labels = {_seat_label(player): player for player in range(1, self.rules.players)}
        return labels.get(self.menu.item.label)

    @property
    def _seat_to_cast(self) -> int:
        """The one in view, or else the first that has a plain computer player."""
        plain = (n for n, person in enumerate(self._seated) if _is_plain(person))
        return self._seat_in_view or next(plain, self.rules.players - 1)

    @property
    def _seated(self) -> list[Person]:
        return self.people[: self.rules.players]

    def _pick_from_cast(self, player: int) -> None:
        seated = {person.avatar: n + 1 for n, person in enumerate(self._seated)}
        self.ctx.audio.play("open")
        self.ctx.nav.push(CastPicker(self.ctx, player + 1, seated, partial(self._cast, player)))

    def _cast(self, player: int, character: Character | None) -> None:
        """Nobody sits twice: a seat that they leave goes back to the computer."""
        for other, person in enumerate(self.people):
            if other == player or (character and person.avatar == character.avatar):
                self.people[other] = Person(NICKNAMES[other], other)
        if character:
            self.people[player] = character.person
        self._deaf_until = self.age + DEAF_TICKS

    def _ask_for_name(self, player: int) -> None:
        def accept(name: str) -> None:
            self.people[player] = Person(name, player, human=True)
            if player == 0:
                rename_player(self.ctx, name)

        person = self.people[player]
        name = person.name if person.human else f"Guest {player}"
        self.ctx.nav.push(TextEntry(self.ctx, "Who sits here?", name, accept))

    def _ask_for_code(self) -> None:
        def accept(text: str) -> None:
            self._ways.play_code(DealCode.parse(text), self.level)

        detail = "It stands in the top bar of every game."
        kind = CodeKind(
            "Deal code", detail, "deal code", LONGEST_WRITTEN, self._check_code, find_deal_code
        )
        self.ctx.nav.push(CodeEntry(self.ctx, kind, accept))

    def _check_code(self, text: str) -> None:
        if reason := ledger.why_deal_is_closed(self.ctx.profile, DealCode.parse(text)):
            raise ValueError(reason)

    def _confirm(self) -> None:
        """○ confirms the options by dealing, and acts like ✕ on a plain item."""
        item = self.menu.item
        self.ctx.audio.play("confirm")
        (item.action if item.action and not item.change else self.keep)()

    def keep(self) -> None:
        people = self._seated
        level = self.level if any(map(_is_plain, people)) else weakest_level(people, self.level)
        match = Match(self.rules, level, self.ctx.new_seed(), people, name=self.match_name)
        self._ways.start(replace(match, length=self.length))

    def update(self) -> None:
        pad, pointer = self.ctx.pad, self.ctx.pointer
        if self.age < self._deaf_until and (pad.pressed(GO_ON) or pointer.clicked(widgets.STAGE)):
            return
        others = range(1, self.rules.players) if pointer.over(PREVIEW.inset(-8)) else ()
        if pad.pressed(Button.SQUARE):
            self.unless_edited(self.back)
        elif pad.pressed(Button.TRIANGLE):
            self._pick_from_cast(self._seat_to_cast)
        elif clicked := [player for player in others if pointer.clicked(self._portrait(player))]:
            self._pick_from_cast(clicked[0])
        else:
            self.menu.update()

    def draw(self) -> None:
        widgets.backdrop(self.age)
        widgets.top_bar(billing_for(self.match_name).title.upper(), "New match")
        widgets.panel(LIST.inset(-2))
        self.menu.draw()
        self._draw_company()
        widgets.panel(NOTE)
        item = self.menu.item
        heading, note = item.label, item.note or ABOUT_LEVEL[self.level]
        if character := character_of(self.people[self._seat_in_view or 0]):
            heading, note = f"{character.name} · {character.level.capitalize()}", character.about
        elif not item.note and any(map(character_of, self._seated)):
            note = f"{note} The cast keep their own levels."
        BOLD.draw(NOTE.x + 8, NOTE.y + 4, heading, ACCENT)
        BODY.paragraph(NOTE.x + 8, NOTE.y + 20, self.ctx.words.fill(note), NOTE.width - 16)

    def _portrait(self, player: int) -> Rect:
        angle = 90 + 360 * player / self.rules.players
        # Seven or eight need the corners too.
        reach = 1 + 0.3 * abs(pyxel.sin(2 * angle)) * (self.rules.players > 6)
        left = PREVIEW.centre_x + round(88 * reach * pyxel.cos(angle)) - 20
        top = PREVIEW.centre_y + round(54 * reach * pyxel.sin(angle)) - 25
        return Rect(left, top, 40, 40)

    def _draw_company(self) -> None:
        x, y = PREVIEW.centre_x, PREVIEW.centre_y - 3
        pyxel.elli(x - 86, y - 50, 172, 104, BLACK)
        pyxel.elli(x - 85, y - 50, 170, 101, WOOD[3])
        pyxel.elli(x - 80, y - 46, 160, 92, FELT[3])
        for step in range(3):
            self.ctx.skin.draw_back(x - 20 + 2 * step, y - 22 - step)
        for player, person in enumerate(self._seated):
            face, character = self._portrait(player), character_of(person)
            edge = ACCENT if person.human else BLACK
            widgets.rounded(face.inset(-2), LEVEL_RAMPS[character.level][3] if character else edge)
            self.ctx.skin.draw_avatar(person.avatar, "calm", face.x, face.y)
            name = person.name.removeprefix("The ") if character else person.name
            font, ink = font_to_fit(name, 48, (BODY,)), FAINT if _is_plain(person) else INK
            widgets.tag(face.centre_x, face.y + 36, font.fit(name, 48), ink, BLACK, font)

    def hints(self) -> list[Hint]:
        item = self.menu.item
        change = [Hint(Button.LEFT | Button.RIGHT, "Change")] if item.change else []
        if item.action and not item.change:
            choose = [Hint(Button.CROSS | Button.CIRCLE, "Choose")]
        else:
            choose = [Hint(Button.CROSS, "Name")] * bool(item.action) + [
                Hint(Button.CIRCLE, "Deal")
            ]
        return [
            Hint(Button.UP | Button.DOWN, "Move"),
            *change,
            *choose,
            Hint(Button.TRIANGLE, "Cast"),
            Hint(Button.SQUARE, "Back"),
        ]

    def state(self) -> dict[str, object]:
        return self.menu.state()
