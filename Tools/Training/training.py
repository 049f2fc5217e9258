"""Fits the perceptron to a corpus."""

import math
from dataclasses import dataclass

import numpy as np

from augmentation import augment, sampling_odds
from corpus import LABELS, Bytes, Corpus, Floats, Integers, to_input
from perceptron import AdamW, Layer, forward, gradients, parameters, ramp_layer, random_layers
from synthesis import synthesise

BATCH = 256
STEPS_PER_ROUND = 100
WARM_UP_STEPS = 200


@dataclass(frozen=True)
class Recipe:
    input_size: int = 32
    knees: tuple[int, ...] = (1, 4, 12, 32, 48, 64, 96, 128, -128, -160, -192, -240)
    widths: tuple[int, ...] = (176, 96)
    rounds: int = 100
    rate: float = 0.004
    decay: float = 0.5
    synthetic_share: float = 0.4
    ciphertext_share: float = 0.1
    seed: int = 1


class Examples:
    """An endless, balanced mixture of captured and synthetic payloads."""

    def __init__(self, corpus: Corpus, recipe: Recipe) -> None:
        payloads, labels = synthesise(4000, recipe.input_size, recipe.seed)
        share = recipe.synthetic_share
        self._payloads = np.concatenate([corpus.payloads, payloads])
        self._labels = np.concatenate([corpus.labels, labels])
        self._odds = np.concatenate([sampling_odds(corpus) * (1 - share), np.full(len(labels), share / len(labels))])
        self._ciphertext_share = recipe.ciphertext_share
        self._rng = np.random.default_rng([recipe.seed, 1])

    def draw(self, count: int) -> tuple[Bytes, Integers]:
        rows = self._rng.choice(len(self._odds), count, p=self._odds)
        payloads, labels = augment(self._payloads[rows], self._labels[rows], self._rng), self._labels[rows]

        # Ciphertext says nothing of its protocol. Fresh random rows send it to TLS, or to QUIC if it opens like a
        # short header. The model would otherwise learn the corpus's by heart and scatter the rest over all classes.
        opaque = self._rng.random(count) < self._ciphertext_share
        payloads[opaque] = self._rng.integers(0, 256, payloads[opaque].shape, np.uint8)
        short_header = payloads[opaque, 0] >> 6 == 1
        labels[opaque] = np.where(short_header, LABELS.index("quic"), LABELS.index("tls"))
        return payloads, labels


def train(examples: Examples, recipe: Recipe) -> list[Layer]:
    """Returns every layer, starting with the ramps, which stay as they were built."""
    ramps = ramp_layer(recipe.input_size, recipe.knees)
    layers = random_layers([len(ramps.bias), *recipe.widths, len(LABELS)], np.random.default_rng(recipe.seed))
    optimiser = AdamW(parameters(layers), recipe.decay)

    def expand(payloads: Bytes) -> Floats:
        return np.maximum(forward([ramps], to_input(payloads))[-1], 0)

    # Training is faster on centred inputs. The shift goes into the next bias afterwards.
    centre = expand(examples.draw(8192)[0]).mean(axis=0)
    steps = recipe.rounds * STEPS_PER_ROUND
    for first in range(0, steps, STEPS_PER_ROUND):
        payloads, labels = examples.draw(STEPS_PER_ROUND * BATCH)
        batches = zip(np.split(payloads, STEPS_PER_ROUND), np.split(labels, STEPS_PER_ROUND), strict=True)
        for step, (batch, wanted) in enumerate(batches, first):
            rate = recipe.rate * min(1, step / WARM_UP_STEPS) * (1 + math.cos(math.pi * step / steps)) / 2
            optimiser.step(gradients(layers, expand(batch) - centre, wanted), rate)
    layers[0].bias -= centre @ layers[0].weights
    return [ramps, *layers]
