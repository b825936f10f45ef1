"""A rule set: one frozen value of options. `trick` and `state` say what they do in play."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property, lru_cache
from itertools import product
from math import prod

from deckhand.cards import JOKER, Card, Rank, classic_deck, standard_deck
from deckhand.president import codes
from deckhand.president.options import (
    LEEWAY,
    OPTIONS,
    PLAIN,
    PRESETS,
    Options,
    Value,
    check_option,
    clash,
)
from deckhand.president.titles import TRADES, Title, titles_for

HOUSE = "house"  # the name of any rule set that is no preset
RULE_SETS = prod(map(len, OPTIONS.values()))
CODE_LENGTH = 9
# A code starts with its edition, so that this release can tell a newer code from a mistyped one.
EDITIONS, EDITION = 32, 1


@dataclass(frozen=True, repr=False)
class Rules:
    """Make one with `preset`, and vary it with `changed`. The fields are `options.OPTIONS`."""

    players: int = 4
    pack: str = "single"  # the option `deck`, whose name is taken by the cards themselves
    jokers: int = 0
    twos: str = "high"
    equal: str = "refused"
    passing: str = "round"
    encore: bool = False
    runs: bool = False
    revolution: bool = False
    jack_back: bool = False
    eight_cut: bool = False
    suit_lock: bool = False
    spade_three: bool = False
    foul_finish: bool = False
    downfall: bool = False
    circle: bool = False
    social: bool = False
    sips: bool = False
    orders: str = "round"
    exchange: str = "automatic"
    opener: str = "random"
    leader: str = "president"
    seats: str = "fixed"

    def __post_init__(self) -> None:
        options = self.options
        for name, value in options.items():
            check_option(name, value)
        if found := clash(options):
            one, other, reason = found
            raise ValueError(f"{one} cannot go with {other} = {options[other]!r}: {reason}")

    # Making one

    @staticmethod
    def of(options: Options) -> "Rules":
        """Plain, but for these options."""
        if not isinstance(options, Mapping):
            raise TypeError(f'give options such as {{"players": 5}}, not {options!r}')
        for name in options.keys() - OPTIONS.keys():
            check_option(name, options[name])
        return Rules(*{**PLAIN, **options}.values())  # type: ignore[arg-type]  # checked there

    @staticmethod
    def preset(name: str) -> "Rules":
        if not isinstance(name, str) or name not in PRESETS:
            raise ValueError(f"there is no preset {name!r}: choose from {', '.join(PRESETS)}")
        return Rules.of(PRESETS[name])

    @staticmethod
    def classic() -> "Rules":
        return Rules.preset("classic")

    @staticmethod
    def party(players: int = 4, circle: bool = False, social: bool = False) -> "Rules":
        if type(players) is not int or players not in LEEWAY["party"]["players"]:
            raise ValueError(f"Party is for 4, 5 or 6 players, not {players!r}")
        # Programs have always been able to say 0 and 1 here.
        circle, social = (bool(on) if on in (0, 1) else on for on in (circle, social))
        return Rules.preset("party").changed(players=players, circle=circle, social=social)

    @staticmethod
    def variants() -> tuple["Rules", ...]:
        """Classic, and every table of Party."""
        tables = product((4, 5, 6), (False, True), (False, True))
        return Rules.classic(), *(Rules.party(*table) for table in tables)

    def changed(self, /, **options: Value) -> "Rules":
        return Rules.of(self.options | options)

    @property
    def options(self) -> dict[str, Value]:
        return dict(zip(OPTIONS, (getattr(self, name) for name in _FIELDS), strict=True))

    # Naming one

    @cached_property
    def name(self) -> str:
        """Its preset, or HOUSE."""
        options = self.options
        for preset, changes in PRESETS.items():
            usual, leeway = {**PLAIN, **changes}, LEEWAY[preset]
            if all(value in leeway.get(name, (usual[name],)) for name, value in options.items()):
                return preset
        return HOUSE

    @cached_property
    def key(self) -> str:
        """Such as "classic" or "party 5 circle"; for house rules, their code."""
        if self.name == HOUSE:
            return self.code
        chosen = {name: self.options[name] for name in LEEWAY[self.name]}
        words = (name if value is True else str(value) for name, value in chosen.items() if value)
        return " ".join([self.name, *words])

    @staticmethod
    @lru_cache(maxsize=64)
    def from_key(key: str) -> "Rules":
        """A preset's name, a key or a code."""
        if not isinstance(key, str):
            raise ValueError(f"Rules are named in text, not {key!r}")
        key = codes.plain(key).strip()
        name, *words = key.lower().replace("ō", "o").replace("52-card", "president").split() or [""]
        if name in PRESETS:
            rules = Rules.preset(name)
            for word in words:
                option, value = ("players", int(word)) if word.isdecimal() else (word, True)
                rules = rules.changed(**{option: value})
            return rules
        codes.check_latin(key, "A name or a code of rules")
        like_a_code = "-" in key or (len(key) == CODE_LENGTH and any(map(str.isdigit, key)))
        if not (like_a_code or _is_code(key)):
            raise ValueError(
                f"there are no rules called {key!r}: give a code, or one of {', '.join(PRESETS)}"
            )
        return Rules.from_code(key)

    def to_text(self) -> str:
        return self.key

    from_text = from_key

    @cached_property
    def number(self) -> int:
        """Its place among all RULE_SETS choices of options."""
        chosen = self.options
        return codes.pack((each.index(chosen[name]), len(each)) for name, each in OPTIONS.items())

    @staticmethod
    def from_number(number: int) -> "Rules":
        options = {}
        for name, values in OPTIONS.items():
            number, index = divmod(number, len(values))
            options[name] = values[index]
        return Rules.of(options)

    @cached_property
    def code(self) -> str:
        return codes.write(self.number * EDITIONS + EDITION, CODE_LENGTH, group=3)

    @staticmethod
    def from_code(code: str) -> "Rules":
        """Raises ValueError, with words fit for the screen."""
        if not isinstance(code, str):
            raise ValueError(f"A rules code is text, not {code!r}")
        code = codes.plain(code)
        letters = codes.letters_of(code, "rules")
        number, edition = divmod(codes.read(letters) or 0, EDITIONS)
        # A later edition's may be longer, by whole groups. A deal code has the same check digits.
        if edition > EDITION and len(letters) >= CODE_LENGTH and len(letters) % 3 == 0:
            raise ValueError(f"The rules code {code} is from a newer version of Deckhand")
        if len(letters) != CODE_LENGTH:
            guess = ": is that a deal code?" * (len(letters) in (10, 15, 20, 25, 30))
            raise ValueError(
                f"A rules code has {CODE_LENGTH} characters, not {len(letters)}{guess}"
            )
        if edition != EDITION or number >= RULE_SETS:
            raise ValueError(f"The rules code {code} is mistyped: check each character")
        return Rules.from_number(number)

    def __hash__(self) -> int:
        return self.number  # bots look things up by their rules many times a move

    def __repr__(self) -> str:
        changes = {name: value for name, value in self.options.items() if value != PLAIN[name]}
        return f"Rules.of({changes})"

    # What follows from the options

    def deck(self) -> list[Card]:
        if self.pack == "tarot":
            return classic_deck() + [JOKER] * self.jokers
        return sorted(standard_deck() * (1 + (self.pack == "double"))) + [JOKER] * self.jokers

    @cached_property
    def titles(self) -> tuple[Title, ...]:
        return titles_for(self.players)

    @cached_property
    def cut_ranks(self) -> tuple[int, ...]:
        """Those that are laid alone, on anything, and win the round."""
        twos, trumps = self.twos == "clear", self.pack == "tarot"
        return (int(Rank.TWO),) * twos + (int(Rank.TRUMP),) * trumps

    @cached_property
    def set_ranks(self) -> tuple[int, ...]:
        """Those that make sets and runs, in order."""
        in_deck = {int(card.rank) for card in self.deck() if card != JOKER}
        return tuple(sorted(in_deck - set(self.cut_ranks)))

    @cached_property
    def suits_matter(self) -> bool:
        return self.runs or self.suit_lock or (self.spade_three and self.jokers > 0)

    @property
    def has_sips(self) -> bool:
        """Another name for `sips`, which released programs use."""
        return self.sips

    @property
    def has_points(self) -> bool:
        """A table with sips counts those instead."""
        return not self.sips

    @property
    def has_chores(self) -> bool:
        """The Asshole deals and sweeps."""
        return self.sips or self.exchange == "honour"

    def chooses_gift(self, title: Title) -> bool:
        """Whether this title picks what it hands over in the exchange."""
        chooser = "honour" if title.pays_tribute else "chosen"
        return title in TRADES and self.exchange == chooser


_FIELDS = tuple(field.name for field in fields(Rules))


def _is_code(text: str) -> bool:
    try:
        return bool(codes.read(codes.letters_of(text, "rules")))
    except ValueError:
        return False
