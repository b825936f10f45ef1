"""Brings an older save's JSON up to date, one version at a time. None of these may be changed.

A step meets whatever a file holds, so it passes over anything that is not as it expects: the
codec then names the fault.
"""

from collections.abc import Callable, Iterator
from typing import Any

from deckhand.console.keys import POSITIONS, SYMBOLS
from deckhand.save.envelope import VERSION

_CHARACTER_KEYS = (*POSITIONS, *SYMBOLS)


def migrated(plain: Any, version: int) -> Any:
    if isinstance(plain, dict):
        for older in range(version, VERSION):
            _STEPS[older](plain)
    return plain


def _from_version_1(profile: dict[str, Any]) -> None:
    """It held only ranked matches, called rules a variant, and knew a player by their avatar."""
    matches = list(_objects(profile.get("matches")))
    records = [*_objects(profile.get("replays")), *_objects([m.get("record") for m in matches])]
    for entry in (*matches, *records):
        if "variant" in entry:
            entry["rules"] = entry.pop("variant")
    for match in matches:
        match["kind"] = "ranked"
    for record in records:
        record["players"] = [person.get("avatar") for person in _objects(record.get("people"))]
        record.pop("seat", None)


def _from_version_2(profile: dict[str, Any]) -> None:
    """One race won was enough to beat a rival, so the records told how many were beaten."""
    for ladder in _objects([profile.get("ladder")]):
        for records in _objects([ladder.get("against")]):
            rivals = ("dunnage", "skillet", "fathom", "tappet", "quill", "halyard")
            won = [any(each.get("wins") for each in _objects([records.get(r)])) for r in rivals]
            ladder["beaten"] = [*won, False].index(False)


def _from_version_3(profile: dict[str, Any]) -> None:
    """It only lacked keys, which take their defaults."""


def _from_version_4(profile: dict[str, Any]) -> None:
    """Keys were named for what they typed. Those that the player chose must not move."""
    usual = {"cross": "Z", "circle": "X", "square": "A", "triangle": "S", "l": "Q", "r": "W"}
    usual |= {"select": "V", "analog_up": "I", "analog_left": "J", "analog_down": "K"}
    usual |= {"analog_right": "L"}
    swapped = usual | {"cross": "X", "circle": "Z"}
    for bindings in _objects([profile.get("bindings")]):
        for table in _objects([bindings.get("keyboard")]):
            lists = {control: keys for control, keys in table.items() if isinstance(keys, list)}
            letters = [(c, k) for c, keys in lists.items() for k in keys if k in _CHARACTER_KEYS]
            if not any(all(each in kept.items() for each in letters) for kept in (usual, swapped)):
                bindings["by_symbol"] = table


def _objects(collection: Any) -> Iterator[dict[str, Any]]:
    items = collection.values() if isinstance(collection, dict) else collection
    if isinstance(collection, dict | list):
        yield from (item for item in items if isinstance(item, dict))


_STEPS: dict[int, Callable[[dict[str, Any]], None]] = {
    1: _from_version_1,
    2: _from_version_2,
    3: _from_version_3,
    4: _from_version_4,
}
