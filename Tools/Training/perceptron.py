"""A multilayer perceptron, its gradients and the AdamW optimiser."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from corpus import Floats, Integers

# Without a target short of 1, logits grow without bound and their 8-bit steps get coarse.
LABEL_SMOOTHING = 0.02


@dataclass
class Layer:
    weights: Floats  # [inputs, outputs]
    bias: Floats


def ramp_layer(input_size: int, knees: tuple[int, ...]) -> Layer:
    """Spreads each byte over ramps that are 0 at a knee and 1 at byte 0 (or at 255, for a negative knee).

    As a mere magnitude, 0 is hardly different from 3, yet such differences are what headers consist of.
    """
    slopes = [-255 / knee if knee > 0 else 255 / (255 + knee) for knee in knees]
    offsets = [1.0 if knee > 0 else knee / (255 + knee) for knee in knees]
    weights = np.kron(np.eye(input_size), slopes)
    return Layer(weights.astype(np.float32), np.tile(offsets, input_size).astype(np.float32))


def random_layers(widths: list[int], rng: np.random.Generator) -> list[Layer]:
    return [
        Layer(rng.normal(0, (2 / inputs) ** 0.5, (inputs, outputs)).astype(np.float32), np.zeros(outputs, np.float32))
        for inputs, outputs in pairwise(widths)
    ]


def forward(layers: list[Layer], inputs: Floats) -> list[Floats]:
    """Returns the input of each layer, then the logits."""
    values = [inputs]
    for layer in layers:
        output = values[-1] @ layer.weights + layer.bias
        values.append(output if layer is layers[-1] else np.maximum(output, 0))
    return values


def gradients(layers: list[Layer], inputs: Floats, labels: Integers) -> list[Floats]:
    """Those of the mean cross-entropy, in the order of `parameters`."""
    *values, logits = forward(layers, inputs)
    error = np.exp(logits - logits.max(axis=1, keepdims=True))
    error /= error.sum(axis=1, keepdims=True)
    error -= LABEL_SMOOTHING / logits.shape[1]
    error[np.arange(len(labels)), labels] -= 1 - LABEL_SMOOTHING
    error /= len(labels)

    result: list[Floats] = []
    for layer, value in zip(reversed(layers), reversed(values), strict=True):
        result = [value.T @ error, error.sum(axis=0), *result]
        if layer is not layers[0]:
            error = (error @ layer.weights.T) * (value > 0)
    return result


def parameters(layers: list[Layer]) -> list[Floats]:
    return [array for layer in layers for array in (layer.weights, layer.bias)]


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
