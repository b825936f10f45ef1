"""`make dist`: the cartridge that `pyxel play` opens, and a wheel."""

import argparse
import contextlib
import io
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from pyxel.cli import package_pyxel_app

from deckhand import manifest
from deckhand.web.cartridge import CARTRIDGE

DIST = manifest.ROOT / "dist"


def build_cartridge(folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    cartridge = folder.resolve() / CARTRIDGE
    with tempfile.TemporaryDirectory() as scratch:
        stage = Path(scratch, cartridge.stem)
        _stage(stage)
        # Pyxel writes the archive to the working directory, and prints each file's name.
        with contextlib.chdir(folder), contextlib.redirect_stdout(io.StringIO()):
            package_pyxel_app(str(stage), str(stage / "main.py"))
    return cartridge


def build_wheel(folder: Path) -> Path:
    for old in folder.glob("deckhand-*.whl"):
        old.unlink()
    build = [sys.executable, "-m", "build", "--quiet", "--wheel", "--no-isolation"]
    subprocess.run([*build, "--outdir", folder, manifest.ROOT], check=True)
    return next(folder.glob("deckhand-*.whl"))


def _stage(stage: Path) -> None:
    """Pyxel archives one folder, so gather the code, the resources and the manifest in one."""
    shutil.copytree(manifest.ROOT / "cart", stage, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree(manifest.RESOURCES, stage / "resources")
    for name in ("pyxel.toml", "LICENSE"):
        shutil.copy(manifest.ROOT / name, stage)

    # Pyxel takes a cartridge's label from comments at the top of its start-up script.
    label = (
        f"# title: {manifest.TITLE}\n# author: {manifest.AUTHOR}\n# version: {manifest.VERSION}\n"
    )
    script = stage / "main.py"
    script.write_text(label + script.read_text(encoding="utf-8"), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.dist", description=__doc__)
    parser.add_argument("--out", type=Path, default=DIST, help="where to put both (default: dist)")
    folder = parser.parse_args().out
    for package in (build_cartridge(folder), build_wheel(folder)):
        print(f"{package}  {package.stat().st_size // 1024} KiB")


if __name__ == "__main__":
    main()
