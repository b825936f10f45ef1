"""The values in `pyxel.toml`, and where the cartridge's files are."""

import tomllib
from pathlib import Path

# A wheel keeps the data inside the package; a checkout and a .pyxapp keep it further up.
ROOT = next(
    folder for folder in Path(__file__).resolve().parents if (folder / "pyxel.toml").is_file()
)
RESOURCES = ROOT / "resources"

_values = tomllib.loads((ROOT / "pyxel.toml").read_text(encoding="utf-8-sig"))

TITLE: str = _values["title"]
VERSION: str = _values["version"]
AUTHOR: str = _values["author"]
GAME_ID: str = _values["game_id"]
FPS: int = _values["fps"]

WINDOW_WIDTH: int = _values["window"]["width"]
WINDOW_HEIGHT: int = _values["window"]["height"]
WINDOW_SCALE: int = _values["window"]["scale"]
SCREEN_X: int = _values["screen"]["x"]
SCREEN_Y: int = _values["screen"]["y"]
WIDTH: int = _values["screen"]["width"]
HEIGHT: int = _values["screen"]["height"]

BINDINGS: dict[str, dict[str, list[str]]] = _values["bindings"]
WEB: dict[str, str] = _values["web"]
