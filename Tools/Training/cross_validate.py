#!/usr/bin/env python3
"""Scores the training recipe on files held out from the training corpus, for making choices without the test set."""

import argparse
from pathlib import Path

import numpy as np

from corpus import LABELS, Corpus, Floats, read_corpus
from evaluate import report
from training import Examples, Recipe, train

FOLDS = 3


def held_out_logits(corpus: Corpus, recipe: Recipe) -> Floats:
    """Files are numbered by name, so dealing them out in turn spreads each protocol over the folds."""
    logits = np.zeros((len(corpus.labels), len(LABELS)), np.float32)
    for fold in range(FOLDS):
        held = corpus.files % FOLDS == fold
        network = train(Examples(corpus.select(~held), recipe), recipe)
        logits[held] = network.forward(corpus.payloads[held])[-1]
    return logits


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder of captures with their labels.csv.gz")
    arguments = parser.parse_args()

    recipe = Recipe()
    try:
        corpus = read_corpus(arguments.corpus, recipe.input_size)
    except (OSError, ValueError) as error:
        parser.exit(1, f"{error}\n")
    classes = held_out_logits(corpus, recipe).argmax(axis=1)
    report("First four payloads", corpus.labels[corpus.early], classes[corpus.early])
    report("All frames", corpus.labels, classes)


if __name__ == "__main__":
    main()
