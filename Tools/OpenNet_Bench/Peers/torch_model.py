"""torch.compile over torch._int_mm: DEVICE WEIGHTS ROWS ROW_COUNT SECONDS, then INPUTS,OUTPUTS,MULTIPLIER by layer.

The rows are repeated to make up the count. Answers `classes` with the sum of their classes, and `rate` with millions of
rows a second.
"""

import sys
import time
from typing import Any

import numpy as np
import torch  # type: ignore[import-not-found, unused-ignore]


def serve(device: str, weights_file: str, rows_file: str, count: int, seconds: float, shapes: list[str]) -> None:
    layers = []
    with open(weights_file, "rb") as file:
        for inputs, outputs, multiplier in (shape.split(",") for shape in shapes):
            weights = torch.from_numpy(np.fromfile(file, np.int8, int(inputs) * int(outputs))).view(-1, int(outputs))
            # By columns, which is the layout of cuBLASLt's fastest kernels.
            layers.append((weights.to(device).t().contiguous().t(), float(multiplier)))

    # It multiplies signed bytes only, so the zero point of 128 comes off beforehand.
    signed = (np.fromfile(rows_file, np.uint8) ^ 128).view(np.int8)
    rows = torch.from_numpy(np.resize(signed, (count, len(layers[0][0])))).to(device)

    def network(values: Any) -> Any:
        for weights, multiplier in layers:
            values = (torch._int_mm(values, weights).float() * multiplier).round().clamp(-128, 127).to(torch.int8)
        return values

    compiled = torch.compile(network)
    for question in sys.stdin:
        if question.strip() == "classes":
            print(compiled(rows).cpu().numpy().argmax(axis=1).sum())
            continue
        start, runs = time.perf_counter(), 0
        while time.perf_counter() - start < seconds:
            compiled(rows)
            runs += 1
        if device == "cuda":
            torch.cuda.synchronize()
        print(runs * count / (time.perf_counter() - start) / 1e6)


if __name__ == "__main__":
    serve(sys.argv[1], sys.argv[2], sys.argv[3], int(sys.argv[4]), float(sys.argv[5]), sys.argv[6:])
