#!/usr/bin/env python3
"""Prints how many rows a second ONNX Runtime's CPU provider takes through a model, with its default optimisation."""

import argparse
import statistics
import timeit
from pathlib import Path

import numpy as np
import onnxruntime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path, help="with a float input")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--batch", type=int, default=32)
    arguments = parser.parse_args()

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = arguments.threads
    session = onnxruntime.InferenceSession(arguments.model, options, providers=["CPUExecutionProvider"])
    (source,) = session.get_inputs()
    rows = np.random.default_rng(1).random((arguments.batch, *source.shape[1:]), np.float32)
    seconds = timeit.repeat(lambda: session.run(None, {source.name: rows}), number=1, repeat=21)
    print(f"{arguments.batch / statistics.median(seconds):,.0f} rows a second")


if __name__ == "__main__":
    main()
