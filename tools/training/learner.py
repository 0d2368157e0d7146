"""Fits one of the master's networks to the latest lessons of its stage, by least squares."""

from itertools import pairwise

import numpy as np

from kunstwerk_qt.players.master.networks import activations
from kunstwerk_qt.players.tables.arrays import Array

HIDDEN = 160, 48
MEMORY, BATCH = 2**16, 1024  # In lessons.
REPEATS = 2  # How often a lesson is studied, on average.
MOMENTUM, DECAY, AVERAGING = 0.9, 0.03, 0.02
# By the number of seats. An error that both scores share does not change the lead: it counts less.
EMPHASIS = {1: np.ones((1, 1), "f"), 2: np.array([[1, -0.6], [-0.6, 1]], "f")}


class Learner:
    def __init__(self, features: int, seats: int, chance: np.random.Generator) -> None:
        self._chance = chance
        self._layers = [
            (chance.standard_normal((outputs, inputs + 1)) / inputs**0.5).astype(np.float32)
            for inputs, outputs in pairwise((features, *HIDDEN, seats))
        ]
        self._layers[-1][:] = 0
        self.layers = [layer.copy() for layer in self._layers]  # A running mean, with less noise.
        self._momenta = [np.zeros_like(layer) for layer in self._layers]
        self._squares = np.full_like(self._layers[-1], 1e-4)
        self._lessons = np.empty((MEMORY, features + seats), np.float32)
        self._features, self._noted, self._due, self._steps = features, 0, 0.0, 0
        self.error = 0.0

    def note(self, features: Array, targets: Array) -> None:
        """Remembers lessons. Both arrays have one column for each."""
        places = (self._noted + np.arange(targets.shape[1])) % MEMORY
        self._lessons[places] = np.vstack([features, targets], dtype=np.float32).T
        self._noted += len(places)
        self._due += REPEATS * len(places) / BATCH

    def study(self, rate: float) -> None:
        while self._due >= 1:
            self._due -= 1
            batch = self._lessons[self._chance.integers(min(self._noted, MEMORY), size=BATCH)].T
            self._descend(self._slopes(batch[: self._features], batch[self._features :]), rate)

    def _slopes(self, features: Array, targets: Array) -> list[Array]:
        *inputs, output = activations(self._layers, features)
        back = EMPHASIS[len(targets)] @ (output - targets) / BATCH
        self.error += AVERAGING * (float(np.mean((output - targets) ** 2)) - self.error)
        slopes = []
        for layer, own in zip(self._layers[::-1], inputs[::-1], strict=True):
            slopes.append(np.hstack([back @ own.T, back.sum(axis=1, keepdims=True)]))
            if layer is not self._layers[0]:
                back = layer[:, :-1].T @ back
                back *= own > 0
        return slopes[::-1]

    def _descend(self, slopes: list[Array], rate: float) -> None:
        """The hidden layers by Muon, which needs fewer lessons than Adam. The last one by Adam."""
        self._steps += 1
        for layer, mean, momentum, slope in zip(
            self._layers, self.layers, self._momenta, slopes, strict=True
        ):
            momentum += (1 - MOMENTUM) * (slope - momentum)
            if layer is self._layers[-1]:
                self._squares += 0.01 * (slope**2 - self._squares)
                layer -= rate * momentum / (np.sqrt(self._squares) + 1e-7)
            else:
                direction = _orthogonal(momentum + (1 - MOMENTUM) * (slope - momentum))
                layer -= rate * (0.2 * max(layer.shape) ** 0.5 * direction + DECAY * layer)
            mean += max(AVERAGING, 3 / (self._steps + 2)) * (layer - mean)


def _orthogonal(matrix: Array) -> Array:
    """Brings all singular values close to 1, by five steps of Newton and Schulz."""
    if len(matrix) > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / (np.linalg.norm(matrix) + 1e-9)
    for _ in range(5):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix
