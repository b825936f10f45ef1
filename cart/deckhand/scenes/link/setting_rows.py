"""A table's settings, as rows of a menu. Only the host's rows can be changed."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from deckhand.link.protocol import Configure, Role
from deckhand.link.settings import BEST_OF, CLOCKS, WAITS, TableSettings
from deckhand.president.options import LEEWAY, PRESETS
from deckhand.president.people import LEVELS
from deckhand.president.rules import Rules
from deckhand.scenes.link import table_words
from deckhand.scenes.link.session import Session
from deckhand.scenes.president.setup import ABOUT_LEVEL, LENGTHS
from deckhand.scenes.rules import glossary
from deckhand.scenes.rules.presets import look_of
from deckhand.ui.menu import Item

CLOCK_NOTE = "When it runs out, the table passes for that player, or leads for them."
WAIT_NOTE = "How long a lost phone is waited for. Then a bot plays its seat, until it is back."
GAMES = {"president": "President", "onetwo": "One-two"}
GAME_NOTE = "President seats everybody. In One-two, two race while the others watch and queue."
QUEUE_NOTE = "The loser goes to the back of the queue. The winner stays on, or goes too."
FORFEIT_NOTE = "How long a paused race waits for somebody. Then the one who waited wins it."


class SettingRows:
    def __init__(self, session: Session) -> None:
        self._session, self.ctx = session, session.ctx

    @property
    def settings(self) -> TableSettings:
        """As last wished, so that quick presses add up before the table has answered."""
        wishes = self._session.client.pending.values()
        wished = [wish.settings for wish in wishes if isinstance(wish, Configure)]
        return wished[-1] if wished else self._session.lobby.settings

    @property
    def _seated(self) -> int:
        return sum(guest.role is Role.PLAYER for guest in self._session.lobby.guests)

    def look(self) -> object:
        """All that `items` reads."""
        return self.settings, self._session.visit.is_host, self._session.lobby.phase, self._seated

    def items(self) -> list[Item]:
        game = self._row("Game", "game", list(GAMES), GAMES.__getitem__, GAME_NOTE)
        return [game, *(self._onetwo() if self.settings.game == "onetwo" else self._president())]

    def _onetwo(self) -> list[Item]:
        def queue(stays: bool) -> str:
            return "Winner stays" if stays else "In turns"

        return [
            self._row("A match", "best_of", BEST_OF, table_words.best_of, "A draw is raced again."),
            self._row("The queue", "winner_stays", (True, False), queue, QUEUE_NOTE),
            self._row("Longest pause", "wait", WAITS, table_words.duration, FORFEIT_NOTE),
        ]

    def _president(self) -> list[Item]:
        def clock(seconds: int) -> str:
            return table_words.duration(seconds) if seconds else "Off"

        def name(rules: Rules) -> str:
            return rule_sets.get(rules) or look_of(rules.name).label

        row, settings, rule_sets = self._row, self.settings, self._rule_sets()
        options = map(self._option, LEEWAY.get(settings.rules.name, ()))
        any_set = "Any preset, or any of the host's own sets from House rules, that seats you all."
        bots = f"They fill the free seats. {ABOUT_LEVEL[settings.level]}"
        return [
            row("Rules", "rules", list(rule_sets), name, any_set),
            *(row(label, "rules", choices, words, note) for label, choices, words, note in options),
            row("Bots", "level", LEVELS, str.capitalize, bots),
            row("Length", "length", LENGTHS, table_words.length, "A match with one has a winner."),
            row("Turn clock", "clock", CLOCKS, clock, CLOCK_NOTE),
            row("Bot steps in", "wait", WAITS, table_words.duration, WAIT_NOTE),
        ]

    def _row(
        self, label: str, key: str, values: Sequence[Any], words: Callable[[Any], str], note: str
    ) -> Item:
        session, value = self._session, getattr(self.settings, key)
        may = session.visit.is_host and (session.lobby.phase == "lobby" or key in ("clock", "wait"))
        change = partial(self._step, key, values, value) if may else None
        return Item(label, value=partial(words, value), change=change, note=note)

    def _rule_sets(self) -> dict[Rules, str]:
        """Those that seat everybody, with their names."""
        current, found = self.settings.rules, {}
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
        rules, known = self.settings.rules, glossary.glossary(self.ctx.words)[option]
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
        settings = replace(self.settings, **{key: values[place % len(values)]})
        if settings.seats < self._seated:  # a queue may have outgrown the last rules
            settings = replace(settings, rules=next(iter(self._rule_sets())))
        self._session.wish(Configure(settings))
