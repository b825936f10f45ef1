"""How to run a module of this very cart in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Any

# An unpacked cartridge is installed nowhere, so a child has to be told where it is.
CART = Path(__file__).resolve().parents[2]


def child_command(module: str) -> list[str]:
    return [sys.executable, "-P", "-m", module]  # -P: nothing is imported from the current folder


def child_options() -> dict[str, Any]:
    """For Popen. Ctrl+C is the parent's to deal with; a child ends when its input does."""
    path = os.pathsep.join(filter(None, (str(CART), os.environ.get("PYTHONPATH"))))
    options: dict[str, Any] = {"env": os.environ | {"PYTHONPATH": path, "PYTHONUTF8": "1"}}
    if sys.platform == "win32":
        options["creationflags"] = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
    else:
        options["process_group"] = 0
    return options | {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
