"""Which files on a stick the game uses, and where on one the names in a ZIP file belong."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from pathlib import PurePosixPath

from deckhand.console.stick.device import size_in_words
from deckhand.console.stick.store import (
    CONTENTS_FOLDER,
    GAME_FOLDER,
    PHOTO_FOLDER,
    PUZZLES_FOLDER,
    SAVES_FOLDER,
    SKINS_FOLDER,
    Refused,
)
from deckhand.manifest import GAME_ID, TITLE
from deckhand.words import counted, listed

DEEPEST_PATH = 8
LONGEST_PATH = 160
LARGEST_PUZZLE = 8 * 1024
LARGEST_DESCRIPTION = 16 * 1024
LARGEST_PICTURE = 2048 * 1024
SKIN_FILES = {"skin.toml": LARGEST_DESCRIPTION} | {
    f"{part}.png": LARGEST_PICTURE for part in ("faces", "back", "table", "avatars", "status")
}
NOT_USED = "the game does not use it"
LOOSE_SKIN = "Imported"  # the folder for a skin that was zipped without its own
LOOSE_PROFILE = f"{SAVES_FOLDER}/{GAME_ID}00"  # and for a profile

# What Windows cannot hold is refused everywhere, so that a stick can go anywhere.
_UNPORTABLE = re.compile(r'[<>:"\\|?*]|[. ]$|^$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.I)
_LITTER = re.compile(
    r"(^|/)(__MACOSX/|\._[^/]*$|(\.DS_Store|\.directory|Icon\r|(eh)?Thumbs\.db|desktop\.ini)$)",
    re.I,
)
# How the top of a zipped folder shows, and which folder of a stick that was. The surest is first.
_LANDMARKS = (
    (rf"SAVEDATA/{GAME_ID}\d\d/|GAME/{TITLE}/|(?<=PSP/)PHOTO/", CONTENTS_FOLDER),
    (rf"{GAME_ID}\d\d/", SAVES_FOLDER),
    (r"DATA[01]\.SAV$", LOOSE_PROFILE),
    (r"SKINS/|PUZZLES/", GAME_FOLDER),
    (r"[^/]+/skin\.toml$", SKINS_FOLDER),
    (r"skin\.toml$", f"{SKINS_FOLDER}/{LOOSE_SKIN}"),
    (r"PHOTO/[^/]+$", CONTENTS_FOLDER),
)
_CAPITALS = re.compile(
    rf"{SAVES_FOLDER}/.*|{PHOTO_FOLDER}/|{SKINS_FOLDER}/|{PUZZLES_FOLDER}/|{GAME_FOLDER}/[^/]*$",
    re.I,
)


def folded(name: str) -> str:
    """Equal for names that macOS or Windows takes for one."""
    return unicodedata.normalize("NFC", name).casefold()


def short(path: str) -> str:
    """As a player knows it. A file's name need not be text, and then it could not be shown."""
    name = path.removeprefix(f"{GAME_FOLDER}/").removeprefix(f"{CONTENTS_FOLDER}/")
    return name[:LONGEST_PATH].encode(errors="replace").decode()


def is_litter(path: str) -> bool:
    """What file managers leave behind."""
    return bool(_LITTER.search(path))


def path_problem(path: str) -> str | None:
    parts = path.split("/")
    if len(parts) > DEEPEST_PATH:
        return f"it is nested more than {DEEPEST_PATH} levels deep"
    if len(path.encode(errors="replace")) > LONGEST_PATH:
        return f"its path is longer than {LONGEST_PATH} bytes"
    if not path.isprintable() or any(map(_UNPORTABLE.search, parts)):
        return "not every system allows its name"
    return None


def is_snapshot(path: str) -> bool:
    return path.startswith(f"{PHOTO_FOLDER}/") and path.lower().endswith(".png")


def is_puzzle(path: str) -> bool:
    return path.startswith(f"{PUZZLES_FOLDER}/")


def skin_of(path: str) -> str:
    """The folder, below SKINS, of the skin that this is a file of; "" for any other file."""
    folder, _, file = path.removeprefix(f"{SKINS_FOLDER}/").rpartition("/")
    is_part = path.startswith(f"{SKINS_FOLDER}/") and file.lower() in SKIN_FILES
    return folder if is_part and "/." not in path else ""


def why_unused(path: str, size: int) -> str | None:
    """For anything but a save. Whether a skin or a puzzle is sound is for its own screen to say."""
    if is_snapshot(path):
        return None
    if not (is_puzzle(path) or skin_of(path)):
        return NOT_USED
    limit = LARGEST_PUZZLE if is_puzzle(path) else SKIN_FILES[path.rpartition("/")[2].lower()]
    return f"it is larger than {size_in_words(limit)}" if size > limit else None


def by_worth(paths: Iterable[str]) -> list[list[str]]:
    """In the order in which they get what room there is. A skin's files go together."""
    skins: dict[str, list[str]] = {}
    puzzles, snapshots, others = [], [], []
    for path in sorted(paths):
        if skin := skin_of(path):
            skins.setdefault(skin, []).append(path)
        elif is_puzzle(path):
            puzzles.append([path])
        elif is_snapshot(path):
            snapshots.append([path])
        else:
            others.append([path])
    return [*puzzles, *skins.values(), *reversed(snapshots), *others]


def in_words(paths: Collection[str]) -> str:
    """Such as "3 snapshots, 1 skin and 2 puzzles"."""
    counts = {
        "snapshot": sum(map(is_snapshot, paths)),
        "skin": len(set(map(skin_of, paths)) - {""}),
        "puzzle": sum(map(is_puzzle, paths)),
        "other file": sum(why_unused(path, 0) is not None for path in paths),
    }
    return listed([counted(count, noun) for noun, count in counts.items() if count])


def title_of(path: str) -> str:
    if skin := skin_of(path):
        return f"the skin {short(skin)}"
    return f"the puzzle {short(PurePosixPath(path).stem)}" if is_puzzle(path) else short(path)


def located(names: Collection[str]) -> dict[str, str]:
    """The path on a stick of each name that has one, at whichever folder the zipping began."""
    for landmark, folder in _LANDMARKS:
        pattern = re.compile(rf"((?:[^/]*/)*?)(?:{landmark})", re.I)
        if tops := {match[1].lower() for match in map(pattern.match, names) if match}:
            depth = min(top.count("/") for top in tops)
            tops = {top for top in tops if top.count("/") == depth}
            if len(tops) > 1 and folder in (CONTENTS_FOLDER, SAVES_FOLDER, LOOSE_PROFILE):
                raise Refused(f"The file holds {len(tops)} sticks. Zip one of them by itself.")
            below = {name: name.split("/", depth)[-1] for name in names}
            return {
                name: _in_capitals(f"{folder}/{rest}")
                for name, rest in below.items()
                if name.removesuffix(rest).lower() in tops
            }
    return {}


def _in_capitals(path: str) -> str:
    """The game's own folders and files, that is: the player's keep their spelling."""
    ours = _CAPITALS.match(path)
    return ours[0].upper() + path[ours.end() :] if ours else path


class Spellings:
    """The names on a stick, for finding a namesake in another case or with other accents."""

    def __init__(self, paths: Iterable[str]) -> None:
        self._files: dict[str, str] = {}
        self._folders: dict[str, str] = {}
        for path in paths:
            self.add(path)

    def add(self, path: str) -> None:
        self._files.setdefault(folded(path), path)
        for folder in map(str, PurePosixPath(path).parents):
            self._folders.setdefault(folded(folder), folder)

    def spelled(self, path: str) -> str | None:
        """None if it needs a folder where there is a file, or the reverse."""
        *folders, file = path.split("/")
        so_far = ""
        for folder in folders:
            if folded(so_far + folder) in self._files:
                return None
            so_far = self._folders.get(folded(so_far + folder), so_far + folder) + "/"
        return (
            None if folded(path) in self._folders else self._files.get(folded(path), so_far + file)
        )
