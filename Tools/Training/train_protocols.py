#!/usr/bin/env python3
"""Trains the protocol classifier and writes it as a quantized ONNX model."""

import argparse
import os
from pathlib import Path

# The order of NumPy's sums, and so the model, depends on the number of threads. It reads this as it loads.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

from corpus import read_corpus
from export import export
from training import Examples, Recipe, train

CALIBRATION_ROWS = 8192


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder of captures with their labels.csv.gz")
    parser.add_argument("output", type=Path, help="the model to write")
    arguments = parser.parse_args()

    recipe = Recipe()
    try:
        examples = Examples(read_corpus(arguments.corpus, recipe.input_size), recipe)
        network = train(examples, recipe)
        export(network, examples.draw(CALIBRATION_ROWS)[0], arguments.output)
    except (OSError, ValueError) as error:
        parser.exit(1, f"{error}\n")
    print(f"{arguments.output}: {sum(layer.weights.size for layer in network.layers):,} multiply-adds a packet")


if __name__ == "__main__":
    main()
