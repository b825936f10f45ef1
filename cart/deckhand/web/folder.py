"""Brings a site's folder up to date. What is already right keeps its date, and so its ETag."""

import gzip
import secrets
from collections.abc import Mapping
from pathlib import Path

# The others are compressed already. A zip's many headers are not.
INCOMPRESSIBLE = (".png",)


def update_folder(folder: Path, files: Mapping[str, bytes], compress: bool) -> None:
    """Leaves only `files` there and, with `compress`, a `.gz` beside each that gains by it.

    They are written in their order, and what is not wanted goes last.
    """
    wanted = set()
    for name, data in files.items():
        file, packed = folder / name, folder / f"{name}.gz"
        current = file.is_file() and file.read_bytes() == data
        wanted.add(file)
        if not current:
            # First, so that an interrupted build never leaves a stale copy beside a fresh file.
            packed.unlink(missing_ok=True)
            _write(file, data)
        if compress and not name.endswith(INCOMPRESSIBLE):
            wanted.add(packed)
            if not packed.is_file():
                _write(packed, gzip.compress(data, compresslevel=6, mtime=0))

    for path in sorted(folder.rglob("*"), reverse=True):  # a folder's files before the folder
        if path.is_symlink() or path.is_file():
            if path not in wanted:
                path.unlink()
        elif not any(path.iterdir()):
            path.rmdir()


def _write(file: Path, data: bytes) -> None:
    """Whole or not at all."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f"{file.name}.{secrets.token_hex(8)}.part")
    try:
        draft.write_bytes(data)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
