"""Writes a trained network as a quantized ONNX model."""

import tempfile
from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper
from onnxruntime.quantization import QuantFormat, QuantType, quantize_static

from corpus import LABELS, Bytes, Floats
from perceptron import Perceptron

INPUT = "payload"
OUTPUT = "probabilities"

# Only the best logits matter, so the range leaves out the low ones and spends its 256 steps on the rest.
LOGIT_RANGE = (-3.0, 9.0)


class _Calibration:
    def __init__(self, payloads: Bytes) -> None:
        self._batches = iter([{INPUT: payloads.astype(np.float32) / np.float32(255)}])

    def get_next(self) -> dict[str, Floats] | None:
        return next(self._batches, None)


def export(network: Perceptron, calibration: Bytes, path: Path) -> None:
    low, high = (np.array(limit, np.float32) for limit in LOGIT_RANGE)
    with tempfile.TemporaryDirectory() as folder:
        source, quantized = Path(folder, "float.onnx"), Path(folder, "quantized.onnx")
        onnx.save(_float_model(network), source)
        quantize_static(
            source,
            quantized,
            _Calibration(calibration),
            quant_format=QuantFormat.QDQ,
            op_types_to_quantize=["Gather", "Reshape", "Gemm", "Relu"],
            per_channel=True,
            activation_type=QuantType.QUInt8,
            weight_type=QuantType.QInt8,
            extra_options={"TensorQuantOverrides": {"logits": [{"rmin": low, "rmax": high}]}},
        )
        model = onnx.load(quantized)
    helper.set_model_props(model, {"labels": ",".join(LABELS)})
    onnx.checker.check_model(model, full_check=True)
    onnx.save(model, path)


def _float_model(network: Perceptron) -> onnx.ModelProto:
    """The input is byte / 255, as for any float model, so the first nodes round it back to bytes."""
    layers = network.layers
    constants = [
        numpy_helper.from_array(np.array(255, np.float32), "largest_byte"),
        numpy_helper.from_array(np.array(0.5, np.float32), "half"),
        numpy_helper.from_array(network.embedding, "embedding"),
        numpy_helper.from_array(np.array([0, -1]), "flat"),
    ]
    nodes = [
        helper.make_node("Mul", [INPUT, "largest_byte"], ["scaled"], "scale"),
        helper.make_node("Add", ["scaled", "half"], ["raised"], "raise"),
        helper.make_node("Cast", ["raised"], ["bytes"], "truncate", to=TensorProto.INT32),
        helper.make_node("Gather", ["embedding", "bytes"], ["vectors"], "embed"),
        helper.make_node("Reshape", ["vectors", "flat"], ["features"], "flatten"),
    ]
    value = "features"
    for number, layer in enumerate(layers, 1):
        weights, bias = f"weights{number}", f"bias{number}"
        constants += [numpy_helper.from_array(layer.weights.T, weights), numpy_helper.from_array(layer.bias, bias)]
        total = "logits" if layer is layers[-1] else f"sum{number}"
        nodes.append(helper.make_node("Gemm", [value, weights, bias], [total], f"gemm{number}", transB=1))
        if layer is not layers[-1]:
            value = f"hidden{number}"
            nodes.append(helper.make_node("Relu", [total], [value], f"relu{number}"))
    nodes.append(helper.make_node("Softmax", ["logits"], [OUTPUT], "softmax", axis=1))

    input_size = len(layers[0].weights) // network.embedding.shape[1]
    graph = helper.make_graph(
        nodes,
        "protocols",
        [helper.make_tensor_value_info(INPUT, TensorProto.FLOAT, ["N", input_size])],
        [helper.make_tensor_value_info(OUTPUT, TensorProto.FLOAT, ["N", len(LABELS)])],
        constants,
    )
    return helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 17)])
