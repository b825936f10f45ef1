"""A model as the file that the cart reads."""

import json
from pathlib import Path

import numpy as np

from deckhand.president.bots.network import FILE_OFFSET, ONE
from tools.train.model import Model


def save(model: Model, path: Path) -> None:
    layers = [
        [row.tobytes().hex() for row in (np.rint(layer * ONE) + FILE_OFFSET).astype(">u2")]
        for layer in model.layers
    ]
    stored = {"rivals": model.rivals, "reads_habits": model.reads_habits, "layers": layers}
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".part")
    draft.write_text(json.dumps(stored, indent=0) + "\n", encoding="ascii")
    draft.replace(path)


def load(path: Path) -> Model:
    stored = json.loads(path.read_text(encoding="ascii"))
    layers = [
        np.array([np.frombuffer(bytes.fromhex(line), ">u2") for line in lines], np.float32)
        for lines in stored["layers"]
    ]
    hidden = tuple(layer.shape[1] for layer in layers[:-1])
    model = Model(stored["rivals"], stored["reads_habits"], hidden, np.random.default_rng(0))
    model.layers = [((layer - FILE_OFFSET) / ONE).astype(np.float32) for layer in layers]
    return model
