"""A multilayer perceptron on embedded bytes, its gradients and the AdamW optimiser."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from corpus import Bytes, Floats, Integers

# Without a target short of 1, logits grow without bound and their 8-bit steps get coarse.
LABEL_SMOOTHING = 0.02


@dataclass
class Layer:
    weights: Floats  # [inputs, outputs]
    bias: Floats


@dataclass
class Perceptron:
    embedding: Floats  # [256, dimensions], shared by all positions
    layers: list[Layer]

    @staticmethod
    def random(input_size: int, dimensions: int, widths: list[int], rng: np.random.Generator) -> "Perceptron":
        """Each byte starts as its bits: as a magnitude, 0 is hardly different from 3, yet headers consist of that."""
        bits = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1)[:, np.arange(dimensions) % 8]
        embedding = (bits - 0.5 + rng.normal(0, 0.1, bits.shape)).astype(np.float32)
        layers = [
            Layer(rng.normal(0, (2 / size) ** 0.5, (size, width)).astype(np.float32), np.zeros(width, np.float32))
            for size, width in pairwise([input_size * dimensions, *widths])
        ]
        return Perceptron(embedding, layers)

    def parameters(self) -> list[Floats]:
        return [self.embedding, *(array for layer in self.layers for array in (layer.weights, layer.bias))]

    def forward(self, payloads: Bytes) -> list[Floats]:
        """Returns the input of each layer, then the logits."""
        values = [self.embedding.take(payloads, axis=0).reshape(len(payloads), -1)]
        for layer in self.layers:
            output = values[-1] @ layer.weights + layer.bias
            values.append(output if layer is self.layers[-1] else np.maximum(output, 0))
        return values

    def gradients(self, payloads: Bytes, labels: Integers) -> list[Floats]:
        """Those of the mean cross-entropy, in the order of `parameters`."""
        *values, logits = self.forward(payloads)
        error = np.exp(logits - logits.max(axis=1, keepdims=True))
        error /= error.sum(axis=1, keepdims=True)
        error -= LABEL_SMOOTHING / logits.shape[1]
        error[np.arange(len(labels)), labels] -= 1 - LABEL_SMOOTHING
        error /= len(labels)

        result: list[Floats] = []
        for layer, value in zip(reversed(self.layers), reversed(values), strict=True):
            result = [value.T @ error, error.sum(axis=0), *result]
            error = error @ layer.weights.T
            if layer is not self.layers[0]:
                error *= value > 0
        entries = payloads.ravel().astype(np.int64)
        columns = [np.bincount(entries, column, 256) for column in error.reshape(payloads.size, -1).T]
        return [np.stack(columns, axis=1).astype(np.float32), *result]


class AdamW:
    def __init__(self, arrays: list[Floats], decay: float) -> None:
        self._state = [(array, np.zeros_like(array), np.zeros_like(array)) for array in arrays]
        self._decay = decay

    def step(self, slopes: list[Floats], rate: float) -> None:
        """Updates the arrays in place. The caller's warm-up stands in for bias correction."""
        for (array, mean, square), slope in zip(self._state, slopes, strict=True):
            # The tiny terms keep the averages of idle units out of the denormal range, where arithmetic crawls.
            mean += 0.1 * (slope - mean + 1e-20)
            square += 0.01 * (slope * slope - square + 1e-16)
            array *= 1 - rate * self._decay
            array -= rate * mean / np.sqrt(square)
