#!/usr/bin/env python3
"""Writes small models as their libraries export them by default, each with ONNX Runtime's answers.

Needs torch, onnxscript, scikit-learn, skl2onnx, lightgbm, xgboost, onnxmltools and onnxruntime.
"""

# mypy: disable-error-code="import-not-found, misc"

import argparse
from collections.abc import Callable
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import Tensor, nn

import onnxmltools
from lightgbm import LGBMClassifier
from networks import SIZE, Residual, drop_source_notes
from onnxmltools.convert.common.data_types import FloatTensorType
from reference import FIXTURE_ROWS, sample_sequences, write_expected
from skl2onnx import to_onnx
from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor
from sklearn.feature_selection import SelectKBest
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import Normalizer, StandardScaler
from xgboost import XGBClassifier

FEATURES = 18


class ByteLstm(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.bytes = nn.Embedding(256, 4)
        self.lstm = nn.LSTM(4, 12, batch_first=True)
        self.score = nn.Linear(12, 1)

    def forward(self, payload: Tensor) -> Tensor:
        return self.score(self.lstm(self.bytes(payload))[0][:, -1]).sigmoid()


class SequenceGru(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.gru = nn.GRU(3, 5, num_layers=2, bidirectional=True, batch_first=True)
        self.classes = nn.Linear(10, 3)

    def forward(self, sequence: Tensor) -> Tensor:
        last = self.gru((sequence.abs() + 1).log().transpose(1, 2))[1]
        return self.classes(torch.cat([last[-2], last[-1]], dim=1))


class Transformer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.patches = nn.Conv1d(1, 8, 8, stride=8)
        self.token = nn.Parameter(torch.randn(1, 1, 8))
        self.positions = nn.Parameter(torch.randn(1, SIZE // 8 + 1, 8))
        self.block = nn.TransformerEncoderLayer(8, 2, 20, activation="gelu", batch_first=True)
        self.classes = nn.Linear(8, 3)

    def forward(self, payload: Tensor) -> Tensor:
        tokens = [self.token.expand(payload.shape[0], -1, -1), self.patches(payload.unsqueeze(1)).transpose(1, 2)]
        return self.classes(self.block(torch.cat(tokens, dim=1) + self.positions)[:, 0]).log_softmax(dim=1)


class Autoencoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(nn.Linear(SIZE, 6), nn.Tanh(), nn.Linear(6, SIZE), nn.ELU())

    def forward(self, payload: Tensor) -> Tensor:
        return ((self.layers(payload) - payload) ** 2).mean(dim=1).sqrt()


class Functions(nn.Module):
    """Takes each function through its range, on numbers that no table of bytes can stand for."""

    def forward(self, sequence: Tensor) -> Tensor:
        gaps, directions, sizes = sequence.split(1, dim=1)
        x = gaps * directions / 10
        parts = [x.erf(), nn.functional.gelu(x, approximate="tanh"), (-sizes / 9).exp(), (x / 20) ** 3, gaps**0.3]
        parts += [torch.where(x >= 0.5, x.tanh(), torch.minimum(x, -x / 2)), nn.functional.pad(x[..., 3:], (1, 2))]
        return torch.cat(parts, dim=1)


def image() -> nn.Module:
    return nn.Sequential(
        nn.Unflatten(1, (1, 6, 8)),
        nn.Conv2d(1, 6, 3, padding=1, padding_mode="reflect"),
        nn.BatchNorm2d(6),
        nn.LeakyReLU(),
        nn.MaxPool2d(2),
        nn.Conv2d(6, 20, 2, padding=1),
        nn.ReLU(),
        nn.AdaptiveAvgPool2d(1),
        nn.Flatten(),
        nn.Linear(20, 4),
    )


def set_input(path: Path, input_from: str) -> None:
    model = onnx.load(path)
    onnx.helper.set_model_props(model, {"input_from": input_from})
    onnx.save(model, path)


def write_networks(folder: Path) -> None:
    payloads, sequences = torch.zeros(2, SIZE), torch.zeros(2, 3, FEATURES // 3)
    open_batch = {"dynamic_shapes": [{0: "batch"}]}
    torchscript = {"dynamo": False, "input_names": ["x"], "dynamic_axes": {"x": {0: "batch"}}}
    networks: dict[str, tuple[Callable[[], nn.Module], Tensor, object]] = {
        "cnn_1d": (Residual, payloads, open_batch),
        "cnn_2d": (image, payloads, torchscript),
        "lstm": (ByteLstm, payloads.long(), open_batch),
        "lstm_torchscript": (ByteLstm, payloads.long(), torchscript),
        "gru": (SequenceGru, sequences, open_batch),
        "gru_fixed_batch": (SequenceGru, sequences[[0, 0, 0]], {}),
        "transformer": (Transformer, payloads, open_batch),
        "transformer_torchscript": (Transformer, payloads, torchscript),
        "autoencoder": (Autoencoder, payloads, open_batch),
        "functions": (Functions, sequences, open_batch),
    }
    for name, (make, example, form) in networks.items():
        torch.manual_seed(1)
        path = folder / f"{name}.onnx"
        assert isinstance(form, dict)
        torch.onnx.export(make().eval(), (example,), path, external_data=False, verbose=False, **form)
        drop_source_notes(path)
        if example.dim() == 3:
            set_input(path, "sequence")
        write_expected(path)


def write_estimators(folder: Path) -> None:
    rows = sample_sequences(300 + FIXTURE_ROWS, FEATURES, seed=1)
    classes = (rows[:, 12] // 500 + (rows[:, 1] > 20)).astype(int) % 3
    names = np.array(["dns", "http", "ssh"])[classes]
    with_gaps = np.where(np.random.default_rng(1).random(rows.shape) < 0.2, np.float32("nan"), rows)
    small = {"n_estimators": 4, "max_depth": 4, "random_state": 1}
    perceptron = MLPClassifier([7], random_state=1)
    estimators = {
        "forest": (RandomForestClassifier(**small), rows, names),
        "forest_binary": (RandomForestClassifier(**small), rows, classes % 2),
        "forest_regressor": (RandomForestRegressor(**small), rows, classes),
        "lightgbm": (LGBMClassifier(**small, verbose=-1), with_gaps, classes),
        "lightgbm_binary": (LGBMClassifier(**small, verbose=-1), with_gaps, classes % 2),
        "xgboost": (XGBClassifier(**small), with_gaps, classes),
        "xgboost_binary": (XGBClassifier(**small), with_gaps, classes % 2),
        "linear": (make_pipeline(StandardScaler(), SelectKBest(k=8), Normalizer(), LogisticRegression()), rows, names),
        "linear_regressor": (Ridge(), rows, classes),
        "perceptron": (make_pipeline(SimpleImputer(), StandardScaler(), perceptron), with_gaps, names),
    }
    converters = {LGBMClassifier: onnxmltools.convert_lightgbm, XGBClassifier: onnxmltools.convert_xgboost}
    for name, (estimator, inputs, targets) in estimators.items():
        estimator.fit(inputs[FIXTURE_ROWS:], targets[FIXTURE_ROWS:])
        path = folder / f"{name}.onnx"
        if convert := converters.get(type(estimator)):
            onnx.save(convert(estimator, name=name, initial_types=[("X", FloatTensorType([None, FEATURES]))]), path)
        else:
            onnx.save(to_onnx(estimator, rows[:1], name=name), path)
        set_input(path, "sequence")
        write_expected(path, inputs[:FIXTURE_ROWS])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    write_networks(folder)
    write_estimators(folder)


if __name__ == "__main__":
    main()
