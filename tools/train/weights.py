"""A model as the file that the cart reads, and as one that training can go on from."""

import gzip
import json
import secrets
from pathlib import Path

import numpy as np

from deckhand.president.bots.network import FILE_OFFSET, ONE
from tools.train.model import SHIPPED, Model


def ship(model: Model, path: Path) -> None:
    layers = {name: model.layers[name].weights for name in SHIPPED}
    heading = json.dumps({name: weights.shape for name, weights in layers.items()}) + "\n"
    rounded = ((np.rint(each * ONE) + FILE_OFFSET).astype("<u2") for each in layers.values())
    data = heading.encode() + b"".join(each.tobytes() for each in rounded)
    draft = _draft_of(path)
    draft.write_bytes(gzip.compress(data, mtime=0))
    draft.replace(path)


def keep(model: Model, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = _draft_of(path, ".npz")
    layers = {name: layer.weights for name, layer in model.layers.items()}
    np.savez(draft, allow_pickle=False, **layers)
    draft.replace(path)


def _draft_of(path: Path, suffix: str = "") -> Path:
    return path.with_suffix(f".{secrets.token_hex(8)}.part{suffix}")


def restore(model: Model, path: Path) -> None:
    with np.load(path) as kept:
        for name, layer in model.layers.items():
            layer.set(kept[name])
