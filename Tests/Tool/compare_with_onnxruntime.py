"""MODEL ROWS.npy VERDICTS: checks a run's classes and scores against ONNX Runtime without optimisation."""

import json
import sys

import numpy as np
import onnx
import onnxruntime

model_path, rows_path, verdicts_path = sys.argv[1:]
rows = np.load(rows_path)
numbers = np.load(rows_path.removesuffix(".npy") + ".packets.npy")
with open(verdicts_path) as lines:
    verdicts = [verdict for verdict in map(json.loads, lines) if verdict["class"] >= 0]
assert [verdict["packet"] for verdict in verdicts] == numbers.tolist()

options = onnxruntime.SessionOptions()
options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
session = onnxruntime.InferenceSession(model_path, options)
given = session.get_inputs()[0]
probabilities = session.run(None, {given.name: rows / np.float32(255) if "float" in given.type else rows})[0]

# The model ends in Softmax, so outputs are compared as logits, whose step is the last dequantisation's scale.
graph = onnx.load(model_path).graph
constants = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in graph.initializer}
last = [node for node in graph.node if node.op_type == "DequantizeLinear"][-1]
step = constants[last.input[1]].max()

classes = np.array([verdict["class"] for verdict in verdicts])
scores = np.array([verdict["score"] for verdict in verdicts])
differ = classes != probabilities.argmax(axis=1)
best_two = np.log(np.sort(probabilities[differ], axis=1)[:, -2:])
print(f"{len(rows)} packets with a payload, {differ.sum()} of another class")
assert len(rows) > 0
assert differ.mean() <= 0.001
assert np.all(best_two[:, 1] - best_two[:, 0] <= 2.001 * step)
assert np.mean(np.abs(scores - probabilities.max(axis=1)) < 1e-4) >= 0.99
