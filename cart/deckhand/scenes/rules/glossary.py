"""The words and examples for every option, read from `resources/president/options.toml`."""

import tomllib
from functools import cache
from typing import NamedTuple

from deckhand.manifest import RESOURCES
from deckhand.president.options import OPTIONS, Value
from deckhand.president.rules import Rules
from deckhand.president.wording import Wording
from deckhand.scenes.menus.chapters import Example


class Meaning(NamedTuple):
    """Of one value of one option."""

    option: str  # its label
    label: str
    text: str
    tag: str  # empty for a value that goes without saying
    example: Example


@cache
def glossary(words: Wording) -> dict[str, dict[Value, Meaning]]:
    path = RESOURCES / "president" / "options.toml"
    found: dict[str, dict[Value, Meaning]] = {}
    for name, written in tomllib.loads(path.read_text(encoding="utf-8-sig")).items():
        values = {_key(value): value for value in OPTIONS[name]}
        found[name] = {
            values[key]: Meaning(
                words.fill(written["label"]),
                words.fill(each["label"]),
                words.fill(each["text"]),
                words.fill(each.get("tag", "")),
                Example(words.fill(each["says"]), each["show"], each.get("legal")),
            )
            for key, each in written["values"].items()
        }
    return found


def _key(value: Value) -> str:
    return ("off", "on")[value] if isinstance(value, bool) else str(value)


def in_force(rules: Rules, words: Wording) -> dict[str, Meaning]:
    """By option: all that somebody who sits down to these rules has to be told."""
    chosen = {name: glossary(words)[name][value] for name, value in rules.options.items()}
    return {
        name: each for name, each in chosen.items() if each.tag and not why_idle(rules, name, words)
    }


def summary(rules: Rules, words: Wording) -> str:
    text = ", ".join(each.tag for each in in_force(rules, words).values())
    return f"{text[0].upper()}{text[1:]}."


def why_idle(rules: Rules, option: str, words: Wording) -> str:
    """Why the option's value makes no difference under these rules, if it makes none."""
    if option == "spade_three" and rules.spade_three and not rules.jokers:
        return "It does nothing without a joker."
    if option == "orders" and not rules.sips:
        return f"It does nothing without {words.sips}."
    return ""
