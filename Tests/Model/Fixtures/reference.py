#!/usr/bin/env python3
"""Classifies rows of bytes with ONNX Runtime, its optimisation off."""

import argparse
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from numpy.typing import NDArray

FIXTURE_ROWS = 39
INPUT_TYPES = {"tensor(uint8)": np.uint8, "tensor(int8)": np.int8, "tensor(int32)": np.int32, "tensor(int64)": np.int64}


def with_unsigned_weights(model: onnx.ModelProto) -> onnx.ModelProto:
    """ONNX Runtime's products of uint8 and int8 saturate on AVX2. Adding 128 to the weights and to their zero points
    gives the same network, and a kernel that is exact."""
    constants = {tensor.name: tensor for tensor in model.graph.initializer}
    names = {
        name
        for node in model.graph.node
        if node.op_type in ("QGemm", "QLinearConv", "QLinearMatMul")
        and constants[node.input[2]].data_type == onnx.TensorProto.UINT8
        for name in (node.input[3], node.input[5])
        if constants[name].data_type == onnx.TensorProto.INT8
    }
    for name in names:
        shifted = onnx.numpy_helper.to_array(constants[name]).astype(np.int16) + 128
        constants[name].CopyFrom(onnx.numpy_helper.from_array(np.asarray(shifted, np.uint8), name))
    return model


class Reference:
    def __init__(self, path: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        model = with_unsigned_weights(onnx.load(path)).SerializeToString()
        self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        metadata = self._session.get_modelmeta().custom_metadata_map
        self.takes_floats = metadata.get("input_from") == "sequence"
        self._divisor = np.float32(1 if self.takes_floats or metadata.get("input_scale") == "1" else 255)
        self._input = self._session.get_inputs()[0]
        self.input_size = int(np.prod(self._input.shape[1:]))

    def run(self, rows: NDArray[np.generic]) -> NDArray[np.float32]:
        batch, *shape = self._input.shape
        shaped = rows.reshape(-1, *shape)
        if self._input.type in INPUT_TYPES:
            inputs = shaped.astype(INPUT_TYPES[self._input.type])
        else:
            inputs = shaped.astype(np.float32) / self._divisor
        step = batch if isinstance(batch, int) else 256
        parts = [self._scores(inputs[i : i + step]) for i in range(0, len(rows), step)]
        return np.concatenate(parts).reshape(len(rows), -1).astype(np.float32)

    def _scores(self, inputs: NDArray[np.generic]) -> NDArray[np.generic]:
        """A classifier gives its label first, and then its scores, which may be a dictionary for each row."""
        scores = self._session.run(None, {self._input.name: inputs})[-1]
        return np.array([list(row.values()) for row in scores] if isinstance(scores, list) else scores)


def sample_sequences(count: int, size: int, seed: int) -> NDArray[np.float32]:
    """Gaps, directions and sizes, cut to random lengths."""
    rng = np.random.default_rng(seed)
    shape = (count, size // 3)
    rows = np.stack([rng.exponential(20, shape), rng.choice([-1, 1], shape), rng.integers(1, 1461, shape)], axis=1)
    rows *= np.arange(size // 3) <= rng.integers(0, size // 2, (count, 1, 1))
    return np.asarray(rows.reshape(count, size), np.float32)


def sample_rows(count: int, size: int, seed: int) -> NDArray[np.uint8]:
    """Random bytes over random ranges, cut to random lengths, with the extremes first."""
    rng = np.random.default_rng(seed)
    rows = rng.integers(0, rng.choice([16, 128, 256, 256], (count, 1)), (count, size)).astype(np.uint8)
    rows[np.arange(size) > rng.integers(0, 2 * size, (count, 1))] = 0
    rows[0], rows[1] = 0, 255
    return rows


def write_expected(model: Path, rows: NDArray[np.generic] | None = None) -> None:
    """Beside the model: the rows of input, then the rows of output as little-endian floats."""
    reference = Reference(model)
    if rows is None:
        rows = (sample_sequences if reference.takes_floats else sample_rows)(FIXTURE_ROWS, reference.input_size, seed=2)
    model.with_suffix(".expected").write_bytes(rows.tobytes() + reference.run(rows).astype("<f4").tobytes())


def near_ties(model: Path, outputs: NDArray[np.float32]) -> NDArray[np.bool_]:
    """Rows whose two best outputs are at most two steps apart, at the graph's last DequantizeLinear."""
    graph = onnx.load(model).graph
    last = [node for node in graph.node if node.op_type == "DequantizeLinear"][-1]
    step = next(onnx.numpy_helper.to_array(tensor) for tensor in graph.initializer if tensor.name == last.input[1])
    best = np.sort(outputs)[:, -2:]
    if graph.node[-1].op_type == "Softmax":
        best = np.log(best)
    return np.asarray(best[:, 1] - best[:, 0] <= 2.01 * step)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("input", type=Path, help="rows of bytes")
    parser.add_argument("output", type=Path, help="gets two bytes for each row: its class, and 1 for a near tie")
    arguments = parser.parse_args()

    reference = Reference(arguments.model)
    outputs = reference.run(np.fromfile(arguments.input, np.uint8).reshape(-1, reference.input_size))
    np.stack([outputs.argmax(axis=1), near_ties(arguments.model, outputs)], axis=1).astype(np.uint8).tofile(
        arguments.output
    )


if __name__ == "__main__":
    main()
