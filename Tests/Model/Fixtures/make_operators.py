#!/usr/bin/env python3
"""Writes small graphs for what the exported networks leave out, each with ONNX Runtime's answers."""

import argparse
from pathlib import Path

import numpy as np
import onnx
import onnx.parser
from numpy.typing import NDArray

from reference import write_expected

RNG = np.random.default_rng(1)


def signed(*shape: int) -> NDArray[np.generic]:
    return RNG.integers(-128, 128, shape).astype(np.int8)


def unsigned(*shape: int) -> NDArray[np.generic]:
    return RNG.integers(0, 256, shape).astype(np.uint8)


def sums(*shape: int) -> NDArray[np.generic]:
    return RNG.integers(-9000, 9000, shape).astype(np.int32)


def floats(*shape: int, around: float = 1) -> NDArray[np.generic]:
    return (RNG.uniform(0.5, 1.5, shape) * around).astype(np.float32)


# Every graph may use these.
COMMON = """
    float s = {0.02}, float t = {0.07}, float u = {0.31}, float fine = {0.002},
    uint8 z = {121}, uint8 z2 = {7}, int8 zs = {-5}, int8 zs2 = {19}
"""

# A name, the opset, the graph with COMMON left out, and its random constants.
CASES: list[tuple[str, int, str, dict[str, NDArray[np.generic]]]] = [
    (
        "matmul_integer",
        20,
        """(uint8[N, 3, 17] x) => (float[N, 3, 5] y) {
            product = MatMulInteger(x, w, z, zw)
            real = Cast<to = 1>(product)
            y = Mul(real, scales)
        }""",
        {"w": unsigned(17, 5), "zw": unsigned(5), "scales": floats(5)},
    ),
    (
        "matmul_stacked",
        20,
        """(int8[N, 3, 2, 8] x) => (int8[N, 3, 2, 20] y) {
            y = QLinearMatMul(x, s, zs, w, s, zs2, t, zs)
        }""",
        {"w": signed(3, 8, 20)},
    ),
    (
        "qgemm",
        20,
        """(uint8[N, 33] x) => (float[N, 7] y) {
            hidden = com.microsoft.QGemm<alpha = 0.5>(x, s, z, w, sw, zw, bias, t, z2)
            y = com.microsoft.QGemm<transB = 1>(hidden, t, z2, w2, s, z)
        }""",
        {"w": unsigned(33, 9), "sw": floats(9, around=0.01), "zw": unsigned(9), "bias": sums(9), "w2": unsigned(7, 9)},
    ),
    (
        "trained_aware",
        20,
        """(float[N, 21] x) => (float[N, 6] y) <float low = {-1.0}, float high = {2.5}> {
            xq = QuantizeLinear(x, fine, zs)
            xd = DequantizeLinear(xq, fine, zs)
            wq = QuantizeLinear<axis = 0>(w, sw, zw)
            wd = DequantizeLinear<axis = 0>(wq, sw, zw)
            wt = Transpose(wd)
            product = MatMul(xd, wt)
            clipped = Clip(product, low, high)
            hq = QuantizeLinear(clipped, s, z)
            hd = DequantizeLinear(hq, s, z)
            positive = Relu(hd)
            w2d = DequantizeLinear(w2, s)
            y = Gemm<alpha = 2.0, beta = 0.5>(positive, w2d, bias)
        }""",
        {
            "w": (signed(10, 21).astype(np.float32) / 50),
            "sw": floats(10, around=0.03),
            "zw": np.zeros(10, np.int8),
            "w2": signed(10, 6),
            "bias": floats(1, 6),
        },
    ),
    (
        "convolutions",
        20,
        """(uint8[N, 4, 19] x) => (uint8[N, 80, 3] y) {
            a = QLinearConv<auto_pad = "SAME_LOWER", strides = [2]>(x, s, z, w, s, z, t, z)
            b = QLinearConv<group = 80, pads = [3, 0], dilations = [3]>(a, t, z, w2, sw, z, t, z, bias)
            y = QLinearConv<group = 2, auto_pad = "VALID", strides = [4]>(b, t, z, w3, s, z, u, z)
        }""",
        {
            "w": unsigned(80, 4, 4),
            "w2": unsigned(80, 1, 2),
            "sw": floats(80, around=0.01),
            "bias": sums(80),
            "w3": unsigned(80, 40, 1),
        },
    ),
    (
        "image",
        20,
        """(uint8[N, 36] x) => (uint8[N, 4, 2, 2] y) <int64[4] square = {0, 1, 6, -1}> {
            image = Reshape(x, square)
            a = QLinearConv<pads = [1, 0, 1, 1], strides = [1, 2]>(image, s, z, w, s, z, t, z)
            y = MaxPool<kernel_shape = [3, 2], strides = [3, 1]>(a)
        }""",
        {"w": unsigned(4, 1, 3, 2)},
    ),
    (
        "pools",
        20,
        """(int8[N, 2, 10] x) => (float[N, 2, 37] y) <float minus = {-1.0}> {
            real = DequantizeLinear(x, s, zs)
            falling = Mul(real, minus)
            a = MaxPool<kernel_shape = [3], strides = [2], ceil_mode = 1>(real)
            b = MaxPool<kernel_shape = [2], dilations = [3], pads = [1, 1]>(falling)
            c = AveragePool<kernel_shape = [3], strides = [3], pads = [1, 1]>(real)
            d = AveragePool<kernel_shape = [3], strides = [2], pads = [1, 1], ceil_mode = 1,
                            count_include_pad = 1>(real)
            e = AveragePool<kernel_shape = [4], auto_pad = "SAME_UPPER">(falling)
            f = GlobalMaxPool(real)
            g = GlobalAveragePool(c)
            h = ReduceMax(c, last)
            y = Concat<axis = -1>(a, b, c, d, e, f, g, h)
        }""",
        {"last": np.array([-1])},
    ),
    (
        "arithmetic",
        20,
        """(float[N, 3, 4] x) => (float[N, 3, 4] y) <float ten = {10.0}, int64[1] middle = {1}> {
            gate = Sigmoid(x)
            swish = Mul(x, gate)
            mean = ReduceMean(x, middle)
            centred = Sub(swish, mean)
            ratio = Div(centred, row)
            stretched = Mul(ratio, ten)
            squashed = Sigmoid(stretched)
            weights = Softmax<axis = 1>(stretched)
            inverse = Div(ten, column)
            both = Add(squashed, weights)
            y = Sub(inverse, both)
        }""",
        {"row": floats(4), "column": floats(3, 1)},
    ),
    (
        "integers",
        20,
        """(uint8[N, 3, 5] x) => (float[N, 3, 7] y) <int32 sixteen = {16}> {
            wide = Cast<to = 6>(x)
            nibble = Div(wide, sixteen)
            looked = Gather(table, nibble)
            first = ArgMax<axis = 2>(nibble)
            last = ArgMax<axis = -1, select_last_index = 1>(nibble)
            q = QuantizeLinear<axis = 1>(looked, scales, zeros)
            back = DequantizeLinear<axis = 1>(q, scales, zeros)
            whole = Cast<to = 3>(back)
            a = Cast<to = 1>(whole)
            b = Cast<to = 1>(first)
            c = Cast<to = 1>(last)
            y = Concat<axis = 2>(a, b, c)
        }""",
        {"table": floats(16, around=40), "scales": floats(3), "zeros": signed(3)},
    ),
    (
        "shapes",
        20,
        """(uint8[N, 24] x) => (uint8[N, 41] y)
           <int64[1] one = {1}, int64[1] two = {2}, int64[1] back = {-3}, int64[1] far = {-9223372036854775807},
            int64[1] end = {9223372036854775807}, int64[2] rest = {2, -1}, int64[3] picks = {5, -1, 5}> {
            batch = Shape<end = 1>(x)
            shape = Concat<axis = 0>(batch, rest)
            folded = Reshape(x, shape)
            turned = Transpose<perm = [0, 2, 1]>(folded)
            tall = Unsqueeze(turned, two)
            squeezed = Squeeze(tall, two)
            flat = Flatten(squeezed)
            reversed = Slice(flat, back, far, one, back)
            nothing = Slice(x, two, one, one)
            picked = Gather<axis = 1>(x, picks)
            same = Identity(flat)
            six = Constant<value_ints = [-6]>()
            tail = Slice(x, six, end, one)
            y = Concat<axis = 1>(reversed, nothing, picked, same, tail)
        }""",
        {},
    ),
    (
        "strided_slice",
        20,
        """(uint8[N, 50] x) => (uint8[N, 4] y) <int64[1] one = {1}, int64[1] five = {5}, int64[1] end = {99}> {
            part = Slice(x, five, end, one, five)
            y = QLinearMatMul(part, s, z, w, s, z, t, z)
        }""",
        {"w": unsigned(9, 4)},
    ),
    (
        "qlinear",
        20,
        """(int8[N, 2, 8] x) => (int8[N, 2, 13] y) {
            a = com.microsoft.QLinearAdd(x, s, zs, c, t, zs2, t, zs)
            b = com.microsoft.QLinearMul(a, t, zs, x, s, zs, u, zs2)
            d = com.microsoft.QLinearAveragePool<kernel_shape = [2], strides = [2]>(b, u, zs2, u, zs)
            e = com.microsoft.QLinearGlobalAveragePool(a, t, zs, t, zs2)
            f = com.microsoft.QLinearSigmoid(x, t, zs, s, zs2)
            y = com.microsoft.QLinearConcat<axis = 2>(t, zs, d, u, zs, e, t, zs2, f, s, zs2)
        }""",
        {"c": signed(8)},
    ),
    (
        "old_opset",
        10,
        """(float[3, 2, 6] x) => (float[3, 2, 6] y) {
            clipped = Clip<min = 0.1, max = 0.8>(x)
            mean = ReduceMean<axes = [1], keepdims = 0>(clipped)
            tall = Unsqueeze<axes = [1, 3]>(mean)
            wide = Squeeze<axes = [3]>(tall)
            centred = Sub(x, wide)
            y = Softmax(centred)
        }""",
        {},
    ),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder

    for name, opset, text, constants in CASES:
        header = f'<ir_version: 10, opset_import: ["" : {opset}, "com.microsoft" : 1]> {name} '
        model = onnx.parser.parse_model(header + text)
        common = onnx.parser.parse_graph(f"common () => () <{COMMON}> {{}}").initializer
        used = {tensor for node in model.graph.node for tensor in node.input}
        model.graph.initializer.extend(tensor for tensor in common if tensor.name in used)
        model.graph.initializer.extend(onnx.numpy_helper.from_array(array, key) for key, array in constants.items())
        onnx.save(model, folder / f"{name}.onnx")
        write_expected(folder / f"{name}.onnx")


if __name__ == "__main__":
    main()
