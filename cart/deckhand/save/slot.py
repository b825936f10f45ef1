"""One profile's folder on the stick: two copies of the save, a label and an icon."""

from contextlib import suppress
from datetime import datetime
from functools import cache
from typing import Any

from deckhand import codec
from deckhand.console.stick import sfo
from deckhand.console.stick.device import MemoryStick, size_in_words
from deckhand.console.stick.store import SAVES_FOLDER, Ejected, StickError
from deckhand.gfx import png
from deckhand.manifest import GAME_ID, RESOURCES, TITLE
from deckhand.save.envelope import Copy, NewerSave, seal, unseal
from deckhand.save.migrations import migrated
from deckhand.save.profile import Profile
from deckhand.save.quarantine import put_aside
from deckhand.slices import Steps, at_once

SLOTS = range(3)
COPY_FILES = ("DATA0.SAV", "DATA1.SAV")
ICON_FILE = "ICON0.PNG"
FILES = (sfo.FILE_NAME, ICON_FILE, *COPY_FILES)
ICON_SIZE = (144, 80)
PNG_ENDING = b"IEND\xaeB`\x82"
LARGEST_FILE = 256 * 1024
LABEL_AND_HEADERS = 5 * 1024
NOT_YET_SAVED = ""  # a label's detail until the first copy is in place


class SaveChanged(StickError):
    brief = "stick changed"
    sentence = "The stick holds another save than the one in play, so it is left untouched."


@cache
def game_icon() -> bytes:
    return (RESOURCES / "art/icon0.png").read_bytes()


def room_for(profile: Profile) -> int:
    """Enough bytes for all of a slot's files."""
    return len(COPY_FILES) * len(codec.encode(profile)) + len(game_icon()) + LABEL_AND_HEADERS


class Slot:
    """Its attributes tell what the last `look` found."""

    def __init__(self, stick: MemoryStick, number: int) -> None:
        self.number = number
        self.name = f"Profile {number + 1}"
        self._stick = stick
        self._directory = f"{GAME_ID}{number:02}"
        self._familiar: list[Copy] = []  # opened or written here, so ours to write over
        self._impossible: dict[Copy, str] = {}  # whole, but no profile
        self._had_copies = False
        self._forget()

    def _forget(self) -> None:
        self.present: list[str] = []
        self.copies: dict[str, Copy] = {}  # those with a true checksum
        self.label: sfo.Label | None = None
        self.icon: bytes | None = None
        self.damage: dict[str, str] = {}  # by file: what is wrong with it
        self.size = 0
        self.newer = False
        self._unreadable: StickError | None = None

    def path(self, file: str) -> str:
        return f"{SAVES_FOLDER}/{self._directory}/{file}"

    @property
    def empty(self) -> bool:
        return not set(COPY_FILES) & set(self.present)

    @property
    def lost(self) -> bool:
        """There was a save here, and both of its copies have gone."""
        labelled = self.label is not None and self.label.detail != NOT_YET_SAVED
        return self.empty and (labelled or self._had_copies)

    @property
    def newest(self) -> Copy | None:
        """The latest copy that is not known to be damaged."""
        sound = (copy for file, copy in self.copies.items() if file not in self.damage)
        return max(sound, default=None)

    def look(self) -> Steps[None]:
        """Read the files and test their checksums. No profile is built."""
        self._forget()
        paths = self._stick.files(f"{SAVES_FOLDER}/{self._directory}")
        self.present = [file for file in FILES if self.path(file) in paths]
        self._had_copies |= not self.empty
        for file in self.present:
            yield
            self._look_at(file)
        # The label and icon are written first, and the second copy has sequence 2.
        if self.newest:
            expected = FILES if self.newest.sequence > 1 else (sfo.FILE_NAME, ICON_FILE)
            self.damage |= {file: "it is missing" for file in expected if file not in self.present}

    def _look_at(self, file: str) -> None:
        try:
            size = self._stick.size(self.path(file))
            self.size += size
            if size > LARGEST_FILE:
                raise ValueError(f"it is larger than {size_in_words(LARGEST_FILE)}")
            data = self._stick.read(self.path(file))
            if file == sfo.FILE_NAME:
                self.label = sfo.unpack(data)
            elif file == ICON_FILE:
                self.icon = _checked_icon(data)
            else:
                copy = self.copies[file] = unseal(data)
                if copy in self._impossible:
                    raise ValueError(self._impossible[copy])
        except ValueError as error:
            self.damage[file] = str(error)
        except NewerSave:
            self.newer = True
        except Ejected:
            raise
        except StickError as error:
            self.damage[file] = "it cannot be read"
            self._unreadable = error

    def _refuse_unknown(self) -> None:
        if self.newer:
            raise NewerSave
        if self._unreadable and not self.copies:
            raise self._unreadable  # it may only be out of reach: that is no reason to start anew

    def open(self, thorough: bool = False) -> Profile | None:
        """The newest whole profile, if any. `thorough` also tries the copy before it."""
        at_once(self.look())
        self._refuse_unknown()
        self._familiar = list(self.copies.values())
        opened = None
        for file in sorted(self.copies, key=self.copies.__getitem__, reverse=True):
            if opened and not thorough:
                break
            try:
                profile = codec.build(Profile, _contents(self.copies[file]))
                opened = opened or profile
            except codec.DecodeError as error:
                reason = f"its contents are impossible ({error})"
                self.damage[file] = self._impossible[self.copies[file]] = reason
        return opened

    def salvage(self) -> Profile:
        """For when no copy opens: a new profile, with each section that makes sense by itself."""
        sections = {}
        for copy in sorted(self.copies.values()):
            with suppress(codec.DecodeError):
                plain = _contents(copy)
                for name, section in plain.items() if isinstance(plain, dict) else ():
                    with suppress(codec.DecodeError):
                        codec.build(Profile, {name: section})
                        sections[name] = section
        return codec.build(Profile, sections)

    def confirm(self) -> Steps[None]:
        """Look again, and raise if a write would destroy a save that is not ours."""
        yield from self.look()
        self._refuse_unknown()
        if any(copy not in self._familiar for copy in self.copies.values()):
            raise SaveChanged

    def write(self, profile: Profile, saved_at: datetime, both: bool = False) -> Steps[bytes]:
        """Save over the older copy, and repair what `confirm` or `open` has just found damaged.

        The profile is caught whole in the first step, so play may change it during the others.
        What was caught is the result.
        """
        body = codec.encode(profile)
        label = sfo.Label(TITLE, profile.prefs.name, profile.summary(), self._directory, FILES[1:])
        yield
        first_label = label._replace(detail=NOT_YET_SAVED) if self.empty else label
        files = {} if first_label == self.label else {sfo.FILE_NAME: sfo.pack(first_label)}
        if self.icon != game_icon():
            files[ICON_FILE] = game_icon()
        self._familiar = list(self.copies.values())
        sequence = max((copy.sequence for copy in self._familiar), default=0)
        for step, file in enumerate(self._copies_to_write(body, both), start=1):
            copy = Copy(sequence + step, saved_at.replace(microsecond=0, tzinfo=None), body)
            self._familiar.append(copy)
            files[file] = seal(copy)
        for file, data in files.items():
            if file in self.damage and file in self.present:
                yield from put_aside(self._stick, self.path(file))
            yield from self._stick.write(self.path(file), data)
        self._had_copies = True
        if first_label != label:
            yield from self._stick.write(self.path(sfo.FILE_NAME), sfo.pack(label))
        return body

    def _copies_to_write(self, body: bytes, both: bool) -> list[str]:
        by_age = self._oldest_first()
        unsound = [file for file in by_age if file in self.damage or file not in self.copies]
        if both or unsound:
            return by_age if both else unsound
        return [] if self.copies[by_age[-1]].body == body else by_age[:1]

    def _oldest_first(self) -> list[str]:
        def age(file: str) -> tuple[bool, int]:
            copy = self.copies.get(file)
            return copy is not None and file not in self.damage, copy.sequence if copy else -1

        return sorted(COPY_FILES, key=age)

    def delete(self) -> None:
        """The newest copy goes last, so an interruption leaves no old save and no `lost` one."""
        at_once(self.look())
        if self.newer:
            raise NewerSave
        older, newest = self._oldest_first()
        for file in (older, ICON_FILE, sfo.FILE_NAME, newest):
            self._stick.delete(self.path(file))
        self._had_copies = False


def _contents(copy: Copy) -> Any:
    return migrated(codec.parse(copy.body), copy.version)


def _checked_icon(data: bytes) -> bytes:
    """Another release may have drawn another icon, so any whole picture of the size will do."""
    if data == game_icon():
        return data
    try:
        if png.read_header(data)[:2] != ICON_SIZE:
            raise png.PngError("is the wrong size")
        if not data.endswith(PNG_ENDING):
            raise png.PngError("does not end where it should")
        png.decode(data)
    except png.PngError as error:
        raise ValueError(f"it {error}".replace("it is damaged: ", "")) from error
    return data
