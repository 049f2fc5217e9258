"""PyTorch networks of the three families, and their way into quantized ONNX files."""

# PyTorch is needed only here, so the type check runs without it.
# mypy: disable-error-code="import-not-found, misc"

import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from onnxruntime.quantization import QuantFormat, QuantType, quantize_static
from torch import nn

SIZE = 48
CLASSES = 6


class Perceptron(nn.Sequential):
    def __init__(self) -> None:
        super().__init__(
            nn.Linear(SIZE, 40),
            nn.BatchNorm1d(40),
            nn.ReLU(),
            nn.Linear(40, 24, bias=False),
            nn.ReLU6(),
            nn.Linear(24, CLASSES),
            nn.Softmax(dim=1),
        )


class Convolutional(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.features = nn.Sequential(
            nn.Conv1d(1, 12, 5, stride=2, padding=2),
            nn.ReLU(),
            nn.MaxPool1d(3, stride=2, padding=1),
            nn.Conv1d(12, 18, 3, dilation=2, padding=2, groups=3),
            nn.ReLU(),
            nn.AvgPool1d(2),
        )
        self.classes = nn.Linear(18 * 6, CLASSES)

    def forward(self, payload: torch.Tensor) -> torch.Tensor:
        features = self.features(payload.unsqueeze(1))
        return self.classes(features.view(features.size(0), -1))


class Embedding(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.bytes = nn.Embedding(256, 8)
        self.branches = nn.ModuleList(nn.Conv1d(8, 10, width) for width in (2, 3))
        self.classes = nn.Linear(20, CLASSES)

    def forward(self, payload: torch.Tensor) -> torch.Tensor:
        vectors = self.bytes(payload).transpose(1, 2)
        return self.classes(torch.cat([branch(vectors).relu().amax(dim=2) for branch in self.branches], dim=1))


class Residual(nn.Module):
    """What the plain families leave out: slices, sums, a depthwise convolution, normalisation that cannot be folded."""

    def __init__(self) -> None:
        super().__init__()
        self.header = nn.Linear(8, 7)
        self.first = nn.Conv1d(2, 8, 3, padding="same")
        self.norm = nn.BatchNorm1d(8)
        self.depthwise = nn.Conv1d(8, 8, 3, padding=1, groups=8)
        self.positions = nn.Linear(8, 5)
        self.pool = nn.AdaptiveAvgPool1d(1)
        self.classes = nn.Linear(7 + 8 + 5, CLASSES)

    def forward(self, payload: torch.Tensor) -> torch.Tensor:
        centred = (payload - 0.5) / 0.25
        body = self.norm(self.first(centred[:, 8:].reshape(-1, 20, 2).permute(0, 2, 1)).relu())
        body = body + self.depthwise(body).relu()
        parts = [
            self.header(centred[:, :16:2]),
            self.pool(body).squeeze(2),
            self.positions(body.transpose(1, 2)).mean(dim=1),
        ]
        return self.classes(torch.cat(parts, dim=1)).sigmoid()


class DeepPacket(nn.Sequential):
    """The size of the network of Lotfollahi and others, "Deep Packet": 1,500 bytes, and twice 200 channels."""

    def __init__(self) -> None:
        super().__init__(
            nn.Unflatten(1, (1, 1500)),
            nn.Conv1d(1, 200, 4, stride=3),
            nn.ReLU(),
            nn.Conv1d(200, 200, 5),
            nn.ReLU(),
            nn.MaxPool1d(2),
            nn.Flatten(),
            nn.Linear(200 * 247, 200),
            nn.ReLU(),
            nn.Linear(200, 100),
            nn.ReLU(),
            nn.Linear(100, 50),
            nn.ReLU(),
            nn.Linear(50, 17),
        )


@dataclass(frozen=True)
class Form:
    operators: bool = False  # QOperator instead of QDQ
    signed_activations: bool = False
    signed_weights: bool = True
    per_channel: bool = False
    dynamo: bool = True  # or the older exporter, through TorchScript
    fixed_batch: bool = False
    external_data: bool = False


def to_input(network: nn.Module, rows: NDArray[np.uint8]) -> torch.Tensor:
    return torch.from_numpy(rows).long() if isinstance(network, Embedding) else torch.from_numpy(rows) / 255


class _Calibration:
    def __init__(self, inputs: torch.Tensor, batch: int) -> None:
        self._batches = ({"payload": part.numpy()} for part in inputs.split(batch))

    def get_next(self) -> dict[str, NDArray[np.generic]] | None:
        return next(self._batches, None)


def export(network: nn.Module, calibration: NDArray[np.uint8], form: Form, path: Path) -> None:
    inputs = to_input(network, calibration)
    batch: dict[str, object]
    if form.fixed_batch:
        batch = {}
    elif form.dynamo:
        batch = {"dynamic_shapes": [{0: "batch"}]}
    else:
        batch = {"dynamic_axes": {"payload": {0: "batch"}}}

    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "float.onnx")
        example = inputs[: 1 if form.fixed_batch else 2]
        torch.onnx.export(
            network.eval(), (example,), source, input_names=["payload"], dynamo=form.dynamo, verbose=False, **batch
        )
        drop_source_notes(source)
        path.with_suffix(".onnx.data").unlink(missing_ok=True)
        quantize_static(
            source,
            path,
            _Calibration(inputs, 1 if form.fixed_batch else 16),
            quant_format=QuantFormat.QOperator if form.operators else QuantFormat.QDQ,
            activation_type=QuantType.QInt8 if form.signed_activations else QuantType.QUInt8,
            weight_type=QuantType.QInt8 if form.signed_weights else QuantType.QUInt8,
            per_channel=form.per_channel,
            use_external_data_format=form.external_data,
        )


def drop_source_notes(path: Path) -> None:
    """The exporter gives each node a stack trace, with the paths of the machine that ran it."""
    model = onnx.load(path)
    for node in model.graph.node:
        node.ClearField("metadata_props")
        node.ClearField("doc_string")
    onnx.save(model, path)
