"""Builds and calls the C in `quick/`. docs/training.md says why there is any."""

import ctypes
import hashlib
import os
import shlex
import shutil
import subprocess
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from deckhand.manifest import ROOT

Array = NDArray[Any]

SOURCES = Path(__file__).with_name("quick")
BUILT = ROOT / "build" / "training"
COMPILER = shlex.split(os.environ.get("CC", "cc"))
FLAGS = ("-O3", "-march=native", "-shared", "-fPIC", "-Wno-stringop-overflow")
ALIGNMENT = 64


def has_compiler() -> bool:
    return shutil.which(COMPILER[0]) is not None


@cache
def library() -> ctypes.CDLL:
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(SOURCES.iterdir())))
    built = BUILT / f"quick-{digest.hexdigest()[:12]}.so"
    if not built.exists():
        BUILT.mkdir(parents=True, exist_ok=True)
        draft = built.with_suffix(f".{os.getpid()}")
        subprocess.run([*COMPILER, *FLAGS, *SOURCES.glob("*.c"), "-o", draft], check=True)
        draft.replace(built)
    return ctypes.CDLL(str(built))


def call(name: str, *arguments: int | Array) -> int:
    """An array goes as its address. Other threads run meanwhile."""
    passed = (
        ctypes.c_void_p(each.ctypes.data) if isinstance(each, np.ndarray) else each
        for each in arguments
    )
    return int(getattr(library(), name)(*passed))


def aligned(rows: int, width: int) -> Array:
    """Zeros that start on a cache line, which makes adding their rows twice as quick."""
    spare = np.zeros(rows * width + ALIGNMENT, np.float32)
    start = -spare.ctypes.data % ALIGNMENT // spare.itemsize
    return spare[start : start + rows * width].reshape(rows, width)
