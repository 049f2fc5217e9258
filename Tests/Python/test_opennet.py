"""The Python package, beside the tool, Scapy and ONNX Runtime. OPENNET_TOOL names the tool."""

import os
import signal
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import onnxruntime
import pandas as pd
import pytest
from scapy.all import IP, UDP, Dot1Q, Ether, RawPcapReader, rdpcap

import opennet

DEMO = "Tools/DemoCapture/traffic.pcap"
CLASSIFIER = "Models/protocols.onnx"
FOREST = "Tests/Model/Fixtures/Exports/forest.onnx"
FRAME = Ether(src="02:00:00:00:00:01", dst="02:00:00:00:00:02") / IP(src="192.0.2.1", dst="192.0.2.2") / UDP() / b"x"


def tool(*flags):
    subprocess.run([os.environ["OPENNET_TOOL"], "run", "-r", DEMO, *map(str, flags)], check=True)


def test_flows_are_those_of_the_log(tmp_path):
    tool("-m", CLASSIFIER, "--flow-log", tmp_path / "flows.csv")
    logged = pd.read_csv(tmp_path / "flows.csv", index_col="flow_id").rename(columns=lambda name: name.split(".")[-1])
    ours = pd.DataFrame(opennet.flows(Path(DEMO), CLASSIFIER)).set_index("flow_id").loc[logged.index]
    assert len(ours) > 100
    for name in "src_ip", "dest_ip", "name", "app_proto", "state", "pkts_toserver", "bytes_toclient", "midstream":
        assert list(ours[name].fillna("")) == list(logged[name].fillna("")), name
    assert list(ours["dest_port"]) == list(logged["dest_port"].fillna(0))
    assert list(ours["start"].dt.tz_localize("UTC")) == list(pd.to_datetime(logged["start"]))


@pytest.mark.parametrize(
    ("flags", "arguments", "numbers", "column"),
    [
        ([], {"per_packet": True}, "packets", "packet"),
        (["--input-from", "sequence"], {"input_from": "sequence"}, "flows", "flow_id"),
    ],
)
def test_rows_are_those_of_the_export(tmp_path, flags, arguments, numbers, column):
    tool("--input-size", 6, "--export-input", tmp_path / "rows.npy", *flags)
    rows, columns = opennet.rows([DEMO], 6, **arguments)
    np.testing.assert_array_equal(rows, np.load(tmp_path / "rows.npy"), strict=True)
    np.testing.assert_array_equal(columns[column], np.load(tmp_path / f"rows.{numbers}.npy"))


@pytest.mark.parametrize("path", [CLASSIFIER, FOREST])
def test_each_row_gives_its_flows_label(path):
    model = opennet.Model(path)
    rows, flows = opennet.rows(DEMO, model.size, model.input_from)
    judged = pd.DataFrame(opennet.flows(DEMO, model)).set_index("flow_id")["app_proto"].dropna()
    assert sorted(flows["flow_id"]) == sorted(judged.index)
    assert [model.labels[best] for best in model.run(rows).argmax(1)] == list(judged[flows["flow_id"]])


def test_outputs_are_onnx_runtimes_on_any_thread_and_layout():
    rows = np.random.default_rng(1).uniform(0, 1000, (3000, 36))[:, ::2]
    session = onnxruntime.InferenceSession(FOREST)
    theirs = [list(row.values()) for row in session.run(None, {session.get_inputs()[0].name: rows.astype("f")})[1]]
    model = opennet.Model(FOREST)
    with ThreadPoolExecutor() as pool:
        for ours in pool.map(model.run, [rows] * 3):
            np.testing.assert_allclose(ours, theirs, atol=1e-5)


def test_a_capture_and_its_frames_give_the_same():
    arguments = {"kernel": "Kernels/Examples/block_port.cl", "define": {"PORT": 22}, "flows": True}
    from_file, from_frames = opennet.run(DEMO, **arguments), opennet.run(rdpcap(DEMO), **arguments)
    kept = [frame for frame, _ in RawPcapReader(DEMO) if getattr(Ether(frame), "dport", 0) != 22]
    assert from_file.frames == from_frames.frames == kept
    assert from_file.counters["blocked"] == from_file.counters["rx_packets"] - len(kept) > 0
    pd.testing.assert_frame_equal(pd.DataFrame(from_file.verdicts), pd.DataFrame(from_frames.verdicts))


def test_edits_buffers_and_warnings_come_back(tmp_path):
    tagged = opennet.run([FRAME], "Kernels/Examples/vlan_push.cl")
    assert Ether(tagged.frames[0])[Dot1Q].payload == Ether(bytes(FRAME)).payload

    (tmp_path / "sum.cl").write_text("""#include <OpenNetK/Kernel.h>
        OPEN_NET_KERNEL void Filter(OPEN_NET_GLOBAL OpenNet_BufferHeader* aBufferHeader, OPEN_NET_GLOBAL int* sum) {
            OPEN_NET_KERNEL_BEGIN
            atomic_add(sum, lPacketInfo->mSize_byte);
        }""")
    with pytest.warns(RuntimeWarning, match="never mentions TYPO"):
        result = opennet.run([FRAME] * 3, tmp_path / "sum.cl", define={"TYPO": 1}, buffers={1: np.int32([100])})
    assert result.buffers[1].view("int32") == 100 + 3 * len(FRAME)


def test_a_failed_call_gives_its_own_warnings():
    with pytest.warns(RuntimeWarning, match="TYPO"), pytest.raises(opennet.Error, match="no buffer"):
        opennet.run([FRAME], "Tests/Tool/faults.cl", define={"TYPO": 1})


def test_nothing_still_has_its_columns():
    assert list(pd.DataFrame(opennet.flows(DEMO, filter="port 1"))) == list(opennet.flows(DEMO))
    assert opennet.rows(DEMO, 4, "sequence", filter="port 1")[0].shape == (0, 3, 4)
    assert len(opennet.run([]).verdicts["reason"]) == 0


@pytest.mark.parametrize(
    ("call", "kind", "words"),
    [
        (lambda: opennet.flows("absent\udcff.pcap"), opennet.Error, "absent"),
        (lambda: opennet.flows([]), ValueError, "empty"),
        (lambda: opennet.flows(DEMO, "README.md"), opennet.Error, "README.md"),
        (lambda: opennet.rows(DEMO, 4, "flow"), ValueError, "payload, ip"),
        (lambda: opennet.run([FRAME], midstream="drop"), ValueError, "flows=True"),
        (lambda: opennet.run([FRAME], threshold=0.5), ValueError, "drop_class"),
        (lambda: opennet.run([FRAME], drop_class="ssh"), ValueError, "model"),
        (lambda: opennet.run([FRAME, b"x"]), ValueError, r"packets\[1\]"),
        (lambda: opennet.run(bytes(FRAME)), TypeError, "brackets"),
        (lambda: opennet.run(DEMO, "Tests/Tool/fatal.cl", filter="prot 1"), opennet.Error, "prot 1"),
        (lambda: opennet.run(DEMO, model=CLASSIFIER, drop_class="shh"), opennet.Error, "shh"),
        (lambda: opennet.Model(CLASSIFIER).run(np.full((1, 64), 0.5)), ValueError, "bytes"),
        (lambda: opennet.Model(FOREST).run(np.zeros((1, 17))), ValueError, "rows of 18"),
    ],
)
def test_errors_name_their_cause(call, kind, words):
    with pytest.raises(kind, match=words):
        call()


def test_other_threads_run_and_ctrl_c_ends_an_endless_capture(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    capture = Path(DEMO).read_bytes()

    def feed():
        try:
            with open(tmp_path / "pipe", "wb") as pipe:
                pipe.write(capture[:24])
                for round in range(10_000):
                    pipe.write(capture[24:])
                    if round == 50:
                        os.kill(os.getpid(), signal.SIGINT)
        except BrokenPipeError:
            pass

    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=feed, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        opennet.flows(tmp_path / "pipe")
