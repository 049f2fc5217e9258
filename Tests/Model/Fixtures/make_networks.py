#!/usr/bin/env python3
"""Writes the networks' fixtures with PyTorch and quantize_static. Needs torch, onnxscript, onnx and onnxruntime."""

# mypy: disable-error-code="import-not-found"

import argparse
from pathlib import Path

import numpy as np
import torch

from networks import CLASSES, SIZE, Convolutional, DeepPacket, Embedding, Form, Perceptron, Residual, export, to_input
from reference import sample_rows, write_expected

FIXTURES = {
    "perceptron_qdq": (Perceptron, Form(signed_activations=True, external_data=True)),
    "perceptron_qoperator": (Perceptron, Form(operators=True, per_channel=True)),
    "perceptron_unsigned": (Perceptron, Form(operators=True, signed_weights=False, dynamo=False, fixed_batch=True)),
    "convolutional_qdq": (Convolutional, Form(per_channel=True, dynamo=False)),
    "convolutional_qoperator": (Convolutional, Form(operators=True, signed_weights=False, per_channel=True)),
    "embedding_qdq": (Embedding, Form(signed_activations=True, per_channel=True)),
    "embedding_qoperator": (Embedding, Form(operators=True, fixed_batch=True)),
    "residual_qdq": (Residual, Form()),
    "residual_qoperator": (Residual, Form(operators=True, dynamo=False)),
}


def fit(network: torch.nn.Module, rows: torch.Tensor, labels: torch.Tensor) -> None:
    """An untrained network gives one class whatever it sees, which would prove little."""
    optimiser = torch.optim.Adam(network.parameters(), 0.01)
    for _ in range(150):
        optimiser.zero_grad()
        torch.nn.functional.cross_entropy(network(rows), labels).backward()
        optimiser.step()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--deep-packet", action="store_true", help="write only an untrained network of that size")
    arguments = parser.parse_args()
    torch.set_num_threads(1)

    if arguments.deep_packet:
        torch.manual_seed(1)
        path = arguments.folder / "deep_packet.onnx"
        export(DeepPacket(), sample_rows(64, 1500, seed=1), Form(per_channel=True), path)
        write_expected(path)
        return

    rows = sample_rows(256, SIZE, seed=1)
    labels = torch.from_numpy(rows[:, ::3].sum(axis=1, dtype=np.int64).argsort().argsort() * CLASSES // len(rows))
    for name, (family, form) in FIXTURES.items():
        torch.manual_seed(1)
        network = family()
        fit(network, to_input(network, rows), labels)
        export(network, rows, form, arguments.folder / f"{name}.onnx")
        write_expected(arguments.folder / f"{name}.onnx")


if __name__ == "__main__":
    main()
