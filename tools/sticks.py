"""A memory stick with plenty on it, for tools that need something to show or to break."""

from deckhand.console.stick.device import MemoryStick
from deckhand.console.stick.store import MemoryStore
from deckhand.manifest import ROOT
from deckhand.save.transfer import export_stick

SAMPLE = ROOT / "tests" / "save" / "samples" / "v1"


def well_played() -> MemoryStore:
    files = sorted(path for path in SAMPLE.rglob("*") if path.is_file())
    return MemoryStore({path.relative_to(SAMPLE).as_posix(): path.read_bytes() for path in files})


def well_played_export() -> bytes:
    return export_stick(MemoryStick(well_played())).data
