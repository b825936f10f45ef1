"""The options that a rule set is made of, and the presets. docs/house-rules.md explains each."""

from collections.abc import Mapping

Value = bool | int | str
Options = Mapping[str, Value]

_SWITCH = (False, True)

# The first value is the plain one. Rules codes count along this table, so nothing in it may move:
# a new option or value needs a new edition of the code.
OPTIONS: dict[str, tuple[Value, ...]] = {
    "players": (4, 3, 5, 6, 7, 8),
    "deck": ("single", "double", "tarot"),
    "jokers": (0, 1, 2),
    "twos": ("high", "clear", "wild"),
    "equal": ("refused", "allowed", "skips"),
    "passing": ("round", "turn"),
    "encore": _SWITCH,
    "runs": _SWITCH,
    "revolution": _SWITCH,
    "jack_back": _SWITCH,
    "eight_cut": _SWITCH,
    "suit_lock": _SWITCH,
    "spade_three": _SWITCH,
    "foul_finish": _SWITCH,
    "downfall": _SWITCH,
    "circle": _SWITCH,
    "social": _SWITCH,
    "sips": _SWITCH,
    "orders": ("round", "any"),
    "exchange": ("automatic", "chosen", "honour", "none"),
    "opener": ("random", "3c", "3d"),
    "leader": ("president", "asshole", "opener"),
    "seats": ("fixed", "titles"),
}
PLAIN: Options = {name: values[0] for name, values in OPTIONS.items()}

_JAPANESE: Options = {
    **dict.fromkeys(("runs", "revolution", "eight_cut", "suit_lock", "spade_three"), True),
    "exchange": "chosen",
    "opener": "3d",
}
# How each differs from plain.
PRESETS: dict[str, Options] = {
    "classic": {"deck": "tarot", "twos": "wild", "seats": "titles"},
    "party": {
        "twos": "clear",
        "equal": "skips",
        "passing": "turn",
        "sips": True,
        "exchange": "honour",
        "opener": "3c",
    },
    "president": {"passing": "turn", "exchange": "chosen", "opener": "3c"},
    "daifugo": {
        **_JAPANESE,
        "jokers": 2,
        "foul_finish": True,
        "downfall": True,
        "leader": "asshole",
    },
    "contest": {**_JAPANESE, "players": 5, "jokers": 1, "encore": True, "leader": "opener"},
}

# What a table may choose, and still be playing that preset.
_ANY_TABLE = {"players": tuple(sorted(OPTIONS["players"]))}
LEEWAY: dict[str, dict[str, tuple[Value, ...]]] = {
    "classic": {},
    "party": {"players": (4, 5, 6), "circle": _SWITCH, "social": _SWITCH},
    "president": _ANY_TABLE,
    "daifugo": _ANY_TABLE,
    "contest": {},
}


def check_option(name: str, value: object) -> None:
    if name not in OPTIONS:
        raise ValueError(f"there is no option {name!r}: choose from {', '.join(OPTIONS)}")
    values = OPTIONS[name]
    if type(value) is not type(values[0]) or value not in values:  # not isinstance: True is no 1
        *others, last = map(repr, sorted(values) if name == "players" else values)
        raise ValueError(f"{name} must be {', '.join(others)} or {last}, not {value!r}")


def clash(options: Options) -> tuple[str, str, str] | None:
    """Two options that have no meaning together, and why."""
    if options["encore"] and options["passing"] != "round":
        return "encore", "passing", "with passes that last one turn, the round would never end"
    if options["encore"] and options["equal"] != "refused":
        return "encore", "equal", "an encore has to beat the set, not match it"
    return None
