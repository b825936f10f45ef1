"""The puzzles on the shelves: those that come with the game, and the player's from the stick."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from itertools import filterfalse
from pathlib import PurePosixPath

from deckhand.console.stick.device import MemoryStick
from deckhand.console.stick.store import PUZZLES_FOLDER, StickError
from deckhand.manifest import RESOURCES
from deckhand.puzzles.lines import solve
from deckhand.puzzles.progress import OWN
from deckhand.puzzles.puzzle import BadPuzzle, Endgame, parse
from deckhand.save.stick_paths import LARGEST_PUZZLE, is_litter
from deckhand.slices import Steps
from deckhand.ui.skin.description import text_of

GRADES = ("Calm", "Breeze", "Swell", "Gale", "Tempest")
OWN_GRADE = len(GRADES)


@dataclass(eq=False)
class Bottle:
    """One file. It is read when it is first looked at."""

    path: str
    grade: int
    number: int  # in its grade, from 1
    key: str = ""  # of its progress
    puzzle: Endgame | None = None
    fault: str = ""
    data: bytes | None = None  # of a player's file, as it was checked

    @property
    def file_name(self) -> str:
        return PurePosixPath(self.path).name.encode(errors="replace").decode()

    def opened(self) -> Endgame | None:
        if not self.puzzle and self.grade != OWN_GRADE:
            self.puzzle = parse((RESOURCES / "puzzles" / self.path).read_text(encoding="utf-8-sig"))
        return self.puzzle


@cache
def shipped() -> tuple[Bottle, ...]:
    """A file is GRADE-PLACE-KEY.txt, so that it can move on the shelves and keep its tick."""
    bottles = []
    for file in sorted((RESOURCES / "puzzles").glob("*.txt")):
        grade, place, key = file.stem.split("-", 2)
        bottles.append(Bottle(file.name, int(grade) - 1, int(place), key))
    return tuple(bottles)


def on_stick(stick: MemoryStick, known: Iterable[Bottle] = ()) -> list[Bottle]:
    """Not yet read, but for those of `known` whose files are unchanged. Raises StickError."""
    checked = {bottle.path: bottle for bottle in known if bottle.data is not None}
    bottles = []
    for number, path in enumerate(filterfalse(is_litter, stick.files(PUZZLES_FOLDER)), 1):
        old = checked.get(path)
        if old and stick.size(path) <= LARGEST_PUZZLE and stick.read(path) == old.data:
            bottles.append(replace(old, number=number))
        else:
            bottles.append(Bottle(path, OWN_GRADE, number))
    return bottles


def check(stick: MemoryStick, bottle: Bottle) -> Steps[tuple[Endgame | None, str]]:
    """The puzzle in a player's file, proved, or else what is wrong with it."""
    try:
        if stick.size(bottle.path) > LARGEST_PUZZLE:
            raise BadPuzzle(f"Too large: a puzzle's file has at most {LARGEST_PUZZLE // 1024} KB")
        bottle.data = stick.read(bottle.path)
        puzzle = parse(text_of(bottle.data), PurePosixPath(bottle.file_name).stem)
        yield from solve(puzzle)
    except (BadPuzzle, StickError) as error:
        return None, str(error)
    return puzzle, ""


def key_of(puzzle: Endgame) -> str:
    """A player's puzzle keeps its tick under a new name, and loses it when a card changes."""
    position = (puzzle.rules.key, puzzle.hands, puzzle.table, puzzle.revolution)
    return f"{OWN}{zlib.crc32(repr(position).encode()):08x}"
