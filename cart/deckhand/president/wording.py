"""The words that polite wording changes: the same game, fit for any company."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property

from deckhand.president.titles import Title


@dataclass(frozen=True, eq=False)
class Wording:
    """A sentence asks for these as it is built, so that no player's name is ever rewritten."""

    titles: Mapping[Title, str]  # those that do not go by their own name
    sip: str
    sips: str
    drank: str
    tipsy: str
    drunk: str
    sober: str
    sober_up: str

    def title(self, title: Title) -> str:
        return self.titles.get(title, str(title))

    def fill(self, template: str, **more: str) -> str:
        """Fill in {sip}, {Sips}, {Vice_Asshole} and so on. Never put a name in the template."""
        return template.format_map(self._placeholders | more)

    @cached_property
    def _placeholders(self) -> dict[str, str]:
        plain = {each.name: getattr(self, each.name) for each in fields(self) if each.type is str}
        capitals = {name.capitalize(): word.capitalize() for name, word in plain.items()}
        return plain | capitals | {title.name.title(): self.title(title) for title in Title}


BLUNT = Wording(
    titles={},
    sip="sip",
    sips="sips",
    drank="drank",
    tipsy="tipsy",
    drunk="drunk",
    sober="sober",
    sober_up="sober up",
)
POLITE = Wording(
    titles={Title.VICE_ASSHOLE: "Vice Deckhand", Title.ASSHOLE: "Deckhand"},
    sip="forfeit",
    sips="forfeits",
    drank="forfeited",
    tipsy="flustered",
    drunk="frazzled",
    sober="calm",
    sober_up="calm down",
)


def wording(polite: bool) -> Wording:
    return POLITE if polite else BLUNT
