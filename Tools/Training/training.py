"""Fits the perceptron to a corpus."""

import math
from dataclasses import dataclass

import numpy as np

from augmentation import augment, sampling_odds
from corpus import LABELS, Bytes, Corpus, Integers
from perceptron import AdamW, Perceptron
from synthesis import synthesise

BATCH = 256
STEPS_PER_ROUND = 100
WARM_UP_STEPS = 200


@dataclass(frozen=True)
class Recipe:
    input_size: int = 32
    dimensions: int = 8
    widths: tuple[int, ...] = (128, 64)
    rounds: int = 25
    rate: float = 0.004
    decay: float = 0.5
    synthetic_share: float = 0.4
    ciphertext_share: float = 0.1
    prior_weight: float = 0.25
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
        counts = np.bincount(corpus.labels[corpus.early], minlength=len(LABELS)) + 10
        self.prior = (counts / counts.mean()).astype(np.float32)
        self._rng = np.random.default_rng([recipe.seed, 1])

    def draw(self, count: int) -> tuple[Bytes, Integers]:
        rows = self._rng.choice(len(self._odds), count, p=self._odds)
        payloads, labels = augment(self._payloads[rows], self._labels[rows], self._rng), self._labels[rows]

        # Ciphertext says nothing of its protocol, and early in a flow most of it is TLS. Fresh random rows send it
        # there. The model would otherwise learn the corpus's by heart and scatter the rest over all classes.
        opaque = self._rng.random(count) < self._ciphertext_share
        payloads[opaque] = self._rng.integers(0, 256, payloads[opaque].shape, np.uint8)
        labels[opaque] = LABELS.index("tls")
        return payloads, labels


def train(examples: Examples, recipe: Recipe) -> Perceptron:
    rng = np.random.default_rng(recipe.seed)
    network = Perceptron.random(recipe.input_size, recipe.dimensions, [*recipe.widths, len(LABELS)], rng)
    optimiser = AdamW(network.parameters(), recipe.decay)

    steps = recipe.rounds * STEPS_PER_ROUND
    for first in range(0, steps, STEPS_PER_ROUND):
        payloads, labels = examples.draw(STEPS_PER_ROUND * BATCH)
        batches = zip(np.split(payloads, STEPS_PER_ROUND), np.split(labels, STEPS_PER_ROUND), strict=True)
        for step, (batch, wanted) in enumerate(batches, first):
            rate = recipe.rate * min(1, step / WARM_UP_STEPS) * (1 + math.cos(math.pi * step / steps)) / 2
            optimiser.step(network.gradients(batch, wanted), rate)

    # The examples gave every class the same share. This leans back towards the common ones.
    network.layers[-1].bias += recipe.prior_weight * np.log(examples.prior)
    return network
