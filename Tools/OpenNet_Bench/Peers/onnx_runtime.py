"""ONNX Runtime's CPU provider on batches of 256 for each thread: MODEL ROWS THREADS SECONDS [no-amx].

Answers `classes` with the sum of the rows' classes, and `rate` with millions of rows a second.
"""

import ctypes
import sys
import time

import numpy as np

TYPES = {"tensor(uint8)": np.uint8, "tensor(int64)": np.int64, "tensor(float)": np.float32}
SMALL_STACK = ctypes.create_string_buffer(8192)


def refuse_amx() -> None:
    """Linux refuses AMX to a process that has a signal stack too small for its registers."""
    stack = (ctypes.c_size_t * 3)(ctypes.addressof(SMALL_STACK), 0, len(SMALL_STACK))
    if ctypes.CDLL(None).sigaltstack(stack, None) != 0:
        sys.exit("Cannot set a signal stack.")


def serve(model: str, rows_file: str, threads: int, seconds: float) -> None:
    # It chooses its instructions when it is loaded.
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    (source,) = session.get_inputs()
    rows = np.fromfile(rows_file, np.uint8).reshape(-1, source.shape[1]).astype(TYPES[source.type])

    # Bound buffers keep Python's share of a call small.
    batch = np.resize(rows, (256 * threads, rows.shape[1]))
    binding = session.io_binding()
    binding.bind_cpu_input(source.name, batch)
    (result,) = session.get_outputs()
    scores = np.empty((len(batch), result.shape[1]), TYPES[result.type])
    binding.bind_output(result.name, "cpu", 0, TYPES[result.type], scores.shape, scores.ctypes.data)

    for question in sys.stdin:
        if question.strip() == "classes":
            print(session.run(None, {source.name: rows})[0].argmax(axis=1).sum())
            continue
        start, runs = time.perf_counter(), 0
        while (elapsed := time.perf_counter() - start) < seconds:
            session.run_with_iobinding(binding)
            runs += 1
        print(runs * len(batch) / elapsed / 1e6)


if __name__ == "__main__":
    if "no-amx" in sys.argv[5:]:
        refuse_amx()
    serve(sys.argv[1], sys.argv[2], int(sys.argv[3]), float(sys.argv[4]))
