import os
from pathlib import Path

import pytest
from hypothesis import settings
from PIL import Image, ImageChops

from tests.player import Player, host

GOLDENS = Path(__file__).parent / "goldens"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def window():
    """Pyxel, started headless, for a test that draws without a Player."""
    return host()


@pytest.fixture
def golden(tmp_path):
    """golden(player, "name") compares the screen with tests/goldens/name.png.

    `make goldens` writes the pictures anew. Look at each one that changes.
    """

    def check(shown, name):
        picture = shown.screen() if isinstance(shown, Player) else shown
        path = GOLDENS / f"{name}.png"
        if os.environ.get("UPDATE_GOLDENS"):
            path.parent.mkdir(exist_ok=True)
            picture.save(path, optimize=True)
        assert path.exists(), f"no golden picture {name}: run `make goldens`"
        kept = Image.open(path).convert("RGB")
        changed = ImageChops.difference(picture.convert("RGB"), kept).getbbox()
        if changed or picture.size != kept.size:
            picture.save(tmp_path / path.name)
            pytest.fail(f"{name} differs within {changed}; it is now {tmp_path / path.name}")

    return check
