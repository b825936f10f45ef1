"""A finished game as a file of its own, which the arena writes and `deckhand --review` opens."""

from pathlib import Path

from deckhand import codec
from deckhand.president.record import GameRecord

LARGEST = 1 << 20


class ReplayError(ValueError):
    """A file that is not a replay."""


def write_replay(path: Path, record: GameRecord) -> None:
    path.write_bytes(codec.encode(record))


def read_replay(path: Path) -> GameRecord:
    try:
        with path.open("rb") as file:
            return decode_replay(file.read(LARGEST))
    except OSError as error:
        raise ReplayError(f"cannot read the replay {path}: {error.strerror}") from None
    except ValueError as error:
        raise ReplayError(f"{path} is not a replay, or is damaged: {error}") from None


def decode_replay(data: bytes) -> GameRecord:
    """Raises ValueError."""
    record = codec.decode(GameRecord, data)
    if record.game().turn is not None:
        raise ValueError("the game is not finished")
    return record
