"""Runs the `draw_all` of every module here, or of those named on the command line."""

import importlib
import pkgutil
import sys

from tools import art

for found in pkgutil.iter_modules(art.__path__):
    if found.name != "__main__" and (len(sys.argv) == 1 or found.name in sys.argv[1:]):
        module = importlib.import_module(f"{art.__name__}.{found.name}")
        if hasattr(module, "draw_all"):
            module.draw_all()
            print(f"drew {found.name}")
