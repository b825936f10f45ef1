"""A finished game as a file of its own, which the arena writes and `deckhand --review` opens."""

from pathlib import Path

from deckhand import codec
from deckhand.console.text_file import MIB, UnreadableFile, read_text
from deckhand.president.record import GameRecord

LARGEST = MIB


class ReplayError(ValueError):
    """A file that is not a replay."""


def write_replay(path: Path, record: GameRecord) -> None:
    path.write_bytes(codec.encode(record))


def read_replay(path: Path) -> GameRecord:
    try:
        return decode_replay(read_text(path, "replay", LARGEST).encode())
    except UnreadableFile as error:
        raise ReplayError(str(error)) from None
    except ValueError as error:
        raise ReplayError(f"{path} is not a replay, or is damaged: {error}") from None


def decode_replay(data: bytes) -> GameRecord:
    """Raises ValueError."""
    if len(data) > LARGEST:
        raise ValueError(f"a replay has at most {LARGEST // MIB} MiB")
    record = codec.decode(GameRecord, data)
    if record.game().turn is not None:
        raise ValueError("the game is not finished")
    return record
