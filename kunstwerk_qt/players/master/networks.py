"""The master's networks, one for each stage of a game. tools/train-master fits them.

A stage is a kind of turn: who else takes cards, which move is made, and what the mover has left.
"""

from collections.abc import Callable, Sequence
from functools import cache
from importlib import resources

import numpy as np

from kunstwerk_qt.players.tables.arrays import Array

WEIGHTS = resources.files(__package__) / "networks.npz"
LAYERS = 3

# Maps a stage and its features to corrections for the mover's score and the next opponent's.
Networks = Callable[[str, Array], Array]


def activations(layers: Sequence[Array], features: Array) -> list[Array]:
    """Returns the features and each layer's output. A layer's last column is its bias."""
    outputs = [features.reshape(len(features), -1)]
    for layer in layers:
        output = layer[:, :-1] @ outputs[-1]
        output += layer[:, -1:]
        outputs.append(output if layer is layers[-1] else np.maximum(output, 0, out=output))
    return outputs


def corrections(layers: Sequence[Array], features: Array) -> Array:
    """Returns how far above par each seat should end, in units of SPREAD steps, by seat first."""
    return activations(layers, features)[-1].reshape(-1, *features.shape[1:])


def trained(stage: str, features: Array) -> Array:
    """Returns the corrections by the installed network for a stage."""
    return corrections(_layers(stage), features)


@cache
def _layers(stage: str) -> list[Array]:
    with WEIGHTS.open("rb") as file, np.load(file) as arrays:
        return [arrays[f"{stage} {layer}"].astype(np.float32) for layer in range(LAYERS)]
