"""A bot's worst games, kept as replay files."""

import re
from pathlib import Path

from deckhand.arena.contest import Showing
from deckhand.president.replay_file import write_replay


def keep_losses(showing: Showing, folder: Path) -> list[Path]:
    """Worst first. They take the place of those that an earlier run kept for this bot."""
    stem = re.sub(r"[^\w.]", "-", showing.fixture.bout.bot)
    for old in folder.glob("*.json"):
        if re.fullmatch(rf"{re.escape(stem)}-\d+-seed-?\d+\.json", old.name):
            old.unlink()
    paths = []
    digits = len(str(len(showing.losses)))
    for number, loss in enumerate(showing.losses, 1):
        folder.mkdir(parents=True, exist_ok=True)
        paths.append(folder / f"{stem}-{number:0{digits}}-seed{loss.seed}.json")
        write_replay(paths[-1], loss.record)
    return paths
