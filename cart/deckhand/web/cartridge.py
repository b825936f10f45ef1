"""The browser's cartridge, gathered from a checkout, an installed wheel or an unpacked .pyxapp."""

from pathlib import Path

from deckhand import manifest

CARTRIDGE = "deckhand.pyxapp"
PACKAGE = Path(__file__).resolve().parent.parent
# A wheel has no start-up script of its own.
START = b"""import sys

if sys.platform == "emscripten":
    import js

    # A page from before releases had folders can still fetch this cartridge, but must not play it.
    if not hasattr(js, "deckhandRelease"):
        js.location.reload()
        raise RuntimeError("this page is older than its cartridge")

from deckhand.cli import main

main([])
"""
# A browser serves nothing.
LEFT_OUT = ("deckhand/web/", "deckhand/link/server/", "resources/web/")


def files_in(folder: Path, pattern: str = "*") -> dict[str, Path]:
    """By their names within it, without what Python and file managers leave about."""
    found = {file.relative_to(folder).as_posix(): file for file in sorted(folder.rglob(pattern))}
    return {
        name: file
        for name, file in found.items()
        if file.is_file() and "__pycache__" not in name and not file.name.startswith(".")
    }


def cartridge_files() -> dict[str, bytes]:
    sources = {f"deckhand/{name}": file for name, file in files_in(PACKAGE, "*.py").items()}
    sources |= {f"resources/{name}": file for name, file in files_in(manifest.RESOURCES).items()}
    sources |= {name: manifest.ROOT / name for name in ("pyxel.toml", "LICENSE")}
    contents = {"main.py": START, ".pyxapp_startup_script": b"main.py"} | {
        name: file.read_bytes()
        for name, file in sources.items()
        if file.is_file() and not name.startswith(LEFT_OUT)
    }
    return {f"deckhand/{name}": data for name, data in contents.items()}
