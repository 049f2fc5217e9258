"""Flow records, a model's rows and a kernel's verdicts, from captures or frames."""

import functools
import math
import os
import warnings
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, ParamSpec, SupportsBytes, TypeVar, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from opennet import _native
from opennet._native import Error

__all__ = ["Error", "Model", "Result", "flows", "rows", "run"]

Path = str | os.PathLike[str]
Columns = dict[str, NDArray[Any]]
Device = Literal["cpu", "gpu"]
# These two are in the order of the library's enumerations.
InputFrom = Literal["payload", "ip", "frame", "sequence"]
Midstream = Literal["pass", "judge", "drop"]

_SEQUENCE_ENTRY_SIZE = 12

_Arguments = ParamSpec("_Arguments")
_Returned = TypeVar("_Returned")


def _warning(function: Callable[_Arguments, _Returned]) -> Callable[_Arguments, _Returned]:
    """Issues the library's warnings at the end of the call that caused them, also of one that fails."""

    @functools.wraps(function)
    def call(*arguments: _Arguments.args, **keywords: _Arguments.kwargs) -> _Returned:
        try:
            return function(*arguments, **keywords)
        finally:
            for message in _native.take_warnings():
                warnings.warn(message, RuntimeWarning, stacklevel=2)

    return call


class Model:
    """An ONNX file. The arguments stand for the tool's flags of the same names."""

    @_warning
    def __init__(
        self,
        path: Path,
        *,
        labels: Iterable[str] | None = None,
        output: str | None = None,
        input_from: InputFrom | None = None,
        input_scale: float | None = None,
        device: Device | None = None,
    ) -> None:
        self._machine = _native.Machine(device or "")
        source = None if input_from is None else _index("input_from", input_from, InputFrom)
        names = None if labels is None else _joined(labels)
        self._model = _native.Model(_encoded(path), output, names, source, input_scale)
        self.labels: list[str] = self._model.labels
        self.input_from: InputFrom = get_args(InputFrom)[self._model.input_from]
        self.size: int = self._model.input_size // (_SEQUENCE_ENTRY_SIZE if self.input_from == "sequence" else 1)

    @_warning
    def run(self, rows: ArrayLike) -> NDArray[np.float32]:
        """Returns the outputs for rows as `opennet.rows` gives them: bytes, or floats for sequences."""
        given = np.asarray(rows)
        is_sequence = self.input_from == "sequence"
        ready = np.ascontiguousarray(given, np.float32 if is_sequence else np.uint8)
        if not is_sequence and given.dtype != np.uint8 and not np.array_equal(given, ready):
            raise ValueError("The rows must hold bytes, from 0 to 255. The model's input_scale is applied to them.")
        width = self._model.input_size // ready.itemsize
        if ready.ndim < 2 or math.prod(ready.shape[1:]) != width:
            raise ValueError(f"The model takes rows of {width} values, and these have the shape {given.shape}.")
        outputs = np.empty((len(ready), self._model.output_size), np.float32)
        self._model.run(self._machine, ready, outputs)
        return outputs


@dataclass(frozen=True)
class Result:
    """What `run` returns."""

    verdicts: Columns
    """A row for each packet."""
    frames: list[bytes]
    """The frames that were sent on, as the kernel left them."""
    counters: dict[str, int]
    """Those of the input, the flows and the kernel."""
    buffers: dict[int, NDArray[np.uint8]]
    """The kernel's buffers at the end."""


@_warning
def flows(
    captures: Path | Iterable[Path],
    model: Model | Path | None = None,
    *,
    filter: str | None = None,
    tunnels: bool = False,
    midstream: Midstream = "pass",
    device: Device | None = None,
) -> Columns:
    """Returns a record for each flow, as columns that `pandas.DataFrame` takes."""
    job = _native.Job(device or "")
    job.track_flows(_index("midstream", midstream, Midstream), False)
    job.open(_paths(captures), filter, tunnels)
    if model is not None:
        job.set_model(_loaded(model)._model)
    job.set_kernel(None)
    job.run([])
    return _columns(job.take_flows())


@_warning
def rows(
    captures: Path | Iterable[Path],
    size: int,
    input_from: InputFrom = "payload",
    *,
    per_packet: bool = False,
    filter: str | None = None,
    tunnels: bool = False,
    midstream: Midstream = "pass",
    device: Device | None = None,
) -> tuple[NDArray[Any], Columns]:
    """Returns the rows that a model would get, and the record of each one's flow or, with `per_packet`, its packet.

    A row has `size` bytes. For a sequence it has floats of the shape (3, size).
    """
    is_sequence = input_from == "sequence"
    row_size = size * (_SEQUENCE_ENTRY_SIZE if is_sequence else 1)
    if not 0 < row_size <= 65536:
        raise ValueError(f"size is from 1 to 65536 bytes, or to 5461 payloads in a sequence, not {size}.")
    if is_sequence and per_packet:
        raise ValueError("A sequence belongs to a flow, so it excludes per_packet.")
    job = _native.Job(device or "")
    job.track_flows(_index("midstream", midstream, Midstream), per_packet)
    job.open(_paths(captures), filter, tunnels)
    job.keep_inputs(row_size, _index("input_from", input_from, InputFrom))
    job.set_kernel(None)
    job.run([])

    if is_sequence:
        sequences, ids = job.take_sequences()
        return _array(sequences, "float32").reshape(-1, 3, size), _records_of(_array(ids, "int64"), job)
    inputs, table = job.take_inputs()
    packets = _columns(table)
    return _array(inputs, "uint8").reshape(-1, size), packets if per_packet else _records_of(packets["flow_id"], job)


@_warning
def run(
    packets: Path | Iterable[Path] | Iterable[SupportsBytes | bytes],
    kernel: Path | None = None,
    *,
    define: Mapping[str, object] | None = None,
    buffers: Mapping[int, int | bytes | NDArray[Any]] | None = None,
    model: Model | Path | None = None,
    drop_class: Iterable[str] | None = None,
    keep_class: Iterable[str] | None = None,
    threshold: float = -math.inf,
    flows: bool = False,
    filter: str | None = None,
    tunnels: bool = False,
    midstream: Midstream = "pass",
    device: Device | None = None,
) -> Result:
    """Takes captures, or Ethernet frames such as Scapy's, through the stages of `OpenNet_Tool run`.

    They come in on adapter 0, and adapter 1 is the way out. A buffer is its content, or a number of zeros.
    """
    if drop_class is not None and keep_class is not None:
        raise ValueError("drop_class excludes keep_class.")
    classes = keep_class if drop_class is None else drop_class
    if classes is None and threshold != -math.inf:
        raise ValueError("threshold needs drop_class or keep_class.")
    if classes is not None and model is None:
        raise ValueError("drop_class and keep_class need a model.")
    items: list[Any] = [packets] if isinstance(packets, str | os.PathLike) else list(packets)
    reads_captures = bool(items) and isinstance(items[0], str | os.PathLike)
    loaded = None if model is None else _loaded(model)

    job = _native.Job(device or "")
    if flows or (loaded is not None and loaded.input_from == "sequence"):
        job.track_flows(_index("midstream", midstream, Midstream), False)
    elif midstream != "pass":
        raise ValueError("midstream needs flows=True.")
    job.open(_paths(items) if reads_captures else [], filter, tunnels)
    if loaded is not None:
        job.set_model(loaded._model)
    if classes is not None:
        job.set_class_policy(_joined(classes), drop_class is None, threshold)
    job.keep_verdicts()
    for name, value in (define or {}).items():
        job.define(name, str(int(value) if isinstance(value, bool) else value))
    for argument, content in (buffers or {}).items():
        job.set_buffer(argument, content.tobytes() if isinstance(content, np.ndarray) else bytes(content))
    job.set_kernel(None if kernel is None else _encoded(kernel))
    job.run([] if reads_captures else [_frame(index, item) for index, item in enumerate(items)])
    saved = {argument: _array(job.read_buffer(argument), "uint8") for argument in buffers or {}}
    return Result(_columns(job.take_verdicts()), job.take_frames(), job.read_counters(), saved)


def _index(name: str, value: str, choices: Any) -> int:
    if value not in get_args(choices):
        raise ValueError(f"{name} is one of {', '.join(get_args(choices))}, not {value!r}.")
    return get_args(choices).index(value)


def _joined(labels: Iterable[str]) -> str:
    return labels if isinstance(labels, str) else ",".join(map(str, labels))


def _encoded(path: Path) -> bytes:
    return os.fsencode(os.path.expanduser(path))


def _paths(captures: Path | Iterable[Path]) -> list[bytes]:
    paths = [_encoded(path) for path in ([captures] if isinstance(captures, str | os.PathLike) else captures)]
    if not paths:
        raise ValueError("The list of captures is empty.")
    return paths


def _frame(index: int, packet: Any) -> tuple[bytes, int]:
    if isinstance(packet, int):
        raise TypeError("packets is a list of frames. Put a single frame in brackets.")
    if len(frame := bytes(packet)) < 14:
        raise ValueError(f"packets[{index}] has {len(frame)} bytes, and an Ethernet frame has at least 14.")
    return frame, round(getattr(packet, "time", 0) * 10**9)


def _loaded(model: Model | Path) -> Model:
    return model if isinstance(model, Model) else Model(model)


def _array(column: _native.Column, dtype: str) -> NDArray[Any]:
    return np.frombuffer(memoryview(column), dtype)


def _columns(table: list[tuple[str, _native.Column]]) -> Columns:
    def values(column: _native.Column) -> NDArray[Any]:
        numbers = _array(column, column.type)
        return np.array([*column.texts, None], object)[numbers] if column.has_texts else numbers

    return {name: values(column) for name, column in table}


def _records_of(ids: NDArray[np.int64], job: _native.Job) -> Columns:
    records = _columns(job.take_flows())
    order = np.argsort(records["flow_id"])
    places = order[np.searchsorted(records["flow_id"], ids, sorter=order)]
    return {name: column[places] for name, column in records.items()}
