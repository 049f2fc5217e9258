"""Turns a folder of labelled captures into arrays, one row for each payload."""

import csv
import gzip
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from captures import read_frames

Bytes = NDArray[np.uint8]
Floats = NDArray[np.float32]
Integers = NDArray[np.int64]
Mask = NDArray[np.bool_]

LABELS = [
    "dhcp",
    "dns",
    "http",
    "modbus",
    "ntp",
    "quic",
    "rtp",
    "sip",
    "smb",
    "smtp",
    "snmp",
    "ssh",
    "stun",
    "tls",
    "other",
]
EARLY_PAYLOADS = 4


@dataclass(frozen=True)
class Corpus:
    payloads: Bytes  # [rows, input size], padded with zeros
    labels: Integers  # into LABELS
    files: Integers
    flows: Integers  # unique across files
    positions: Integers  # among the flow's payloads, from 0

    @property
    def early(self) -> Mask:
        return self.positions < EARLY_PAYLOADS

    def select(self, rows: Mask) -> "Corpus":
        return Corpus(*(getattr(self, field.name)[rows] for field in fields(self)))


def read_labels(folder: Path) -> list[dict[str, str]]:
    """Leaves out `unknown` rows, which may really belong to any class."""
    with gzip.open(folder / "labels.csv.gz", "rt", newline="") as text:
        return [row for row in csv.DictReader(text) if row["label"] != "unknown"]


def read_corpus(folder: Path, input_size: int) -> Corpus:
    rows = read_labels(folder)
    frames_of = cache(read_frames)
    payloads = np.zeros((len(rows), input_size), np.uint8)
    for payload, row in zip(payloads, rows, strict=True):
        frame = frames_of(folder / row["file"])[int(row["frame"]) - 1]
        head = frame[int(row["payload_offset"]) :][: min(int(row["payload_len"]), input_size)]
        payload[: len(head)] = np.frombuffer(head, np.uint8)

    return Corpus(
        payloads=payloads,
        labels=np.array([LABELS.index(row["label"]) for row in rows]),
        files=_number([row["file"] for row in rows]),
        flows=_number([f"{row['file']} {row['flow']}" for row in rows]),
        positions=np.array([int(row["flow_index"]) for row in rows]),
    )


def _number(names: list[str]) -> Integers:
    return np.unique(names, return_inverse=True)[1].astype(np.int64)
