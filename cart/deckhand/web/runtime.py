"""Pyxel's browser runtime: its wasm wheel and Pyodide, at their public addresses or in a folder."""

import os
from dataclasses import dataclass
from pathlib import Path

from deckhand import manifest

PYXEL = manifest.WEB["pyxel"]
PYODIDE = manifest.WEB["pyodide"]
WHEEL = f"pyxel-{PYXEL}-{manifest.WEB['wheel_tag']}.whl"
PYODIDE_FILES = (
    "pyodide.js",
    "pyodide.asm.js",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)


class BadRuntimeError(Exception):
    """The folder does not hold the pinned runtime."""


@dataclass(frozen=True)
class Addresses:
    """Where the page finds Pyodide's folder and Pyxel's wheel."""

    pyodide: str
    wheel: str


PUBLIC = Addresses(
    pyodide=manifest.WEB["pyodide_address"].format(version=PYODIDE),
    wheel=manifest.WEB["pyxel_address"].format(version=PYXEL) + WHEEL,
)
# The versions are in the paths, so that a browser may keep these files for good.
FOLDER = "runtime/"
BUNDLED = Addresses(pyodide=f"{FOLDER}pyodide/v{PYODIDE}/", wheel=FOLDER + WHEEL)


@dataclass(frozen=True)
class Runtime:
    pyodide: Path
    wheel: Path

    @classmethod
    def find(cls, folder: Path) -> "Runtime":
        """Looks at any depth, so the two downloads may be unpacked just as they come."""
        if not folder.is_dir():
            raise BadRuntimeError(f"{folder} is not a folder")
        files = sorted(
            Path(parent, name)
            for parent, _, names in os.walk(folder, followlinks=True)
            for name in names
        )
        return cls(pyodide=_find_pyodide(folder, files), wheel=_find_wheel(folder, files))

    @classmethod
    def from_environment(cls) -> "Runtime | None":
        """The runtime that `make ... RUNTIME=<folder>` named, if it named one."""
        folder = os.environ.get("RUNTIME")
        return cls.find(Path(folder).expanduser().resolve()) if folder else None

    def files(self, addresses: Addresses) -> dict[str, Path]:
        """Each file, by the address at which the page asks for it."""
        pyodide = {addresses.pyodide + name: self.pyodide / name for name in PYODIDE_FILES}
        return pyodide | {addresses.wheel: self.wheel}


def _find_wheel(folder: Path, files: list[Path]) -> Path:
    for file in files:
        if file.name == WHEEL:
            return file
    raise BadRuntimeError(f"{folder} does not hold {WHEEL}")


def _find_pyodide(folder: Path, files: list[Path]) -> Path:
    for file in files:
        if file.name == "pyodide.js" and f'"{PYODIDE}"'.encode() in file.read_bytes():
            if missing := [name for name in PYODIDE_FILES if not file.with_name(name).is_file()]:
                raise BadRuntimeError(f"{file.parent} lacks Pyodide's {', '.join(missing)}")
            return file.parent
    raise BadRuntimeError(f"{folder} does not hold Pyodide {PYODIDE}")
