"""Forwards frames through pairs of emulated cards: forward.py TOOL FOLDER [CASE...]"""

import os
import random
import select
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from machine import ADDRESSES, PATIENCE_S, Hardware, Machine, unpack_linux

IN_PLACE = "that receives in place"
COPIES = "that copies, since DPDK uses physical addresses"
CASES = {
    "e1000e-48": (Hardware("e1000e", "vfio-pci", 48), IN_PLACE),
    "e1000e-39": (Hardware("e1000e", "vfio-pci", 39), IN_PLACE),
    "e1000e-uio": (Hardware("e1000e", "uio_pci_generic", 0), COPIES),
    "virtio-48": (Hardware("virtio-net-pci", "vfio-pci", 48), IN_PLACE),
    "virtio-uio": (Hardware("virtio-net-pci", "uio_pci_generic", 0), COPIES),
    "vmxnet3-uio": (Hardware("vmxnet3", "uio_pci_generic", 0), COPIES),
}
HERE = Path(__file__).resolve().parent
LOAD_FIRST, LOAD_SECOND = f"Kernel Load '{HERE}/pass.cl'", f"Kernel Load '{HERE}/mark.cl'"


def fill_cache(tool, cache):
    """PoCL would take many minutes to compile in the emulator."""
    script = [f"Adapter Open dpdk:net_null{number}" for number in (0, 1)]
    script += [LOAD_FIRST, "Start", "Stop", LOAD_SECOND, "Start", "Stop"]
    environment = {"XDG_CACHE_HOME": str(cache), "POCL_KERNELLIB_NAME": "sse2", "PATH": "/usr/bin"}
    subprocess.run([tool], input="\n".join(script).encode(), env=environment, check=True, capture_output=True)


class Tester:
    def __init__(self, machine):
        self.machine = machine
        self.random = random.Random(18)
        self.sent = 0

    def frame(self):
        """Half are multicast, and none is for the card's own address."""
        return self.random.randbytes(12) + b"\x88\xb5" + self.random.randbytes(self.random.randint(46, 1500))

    def cross(self, count, edit=lambda frame: frame):
        """Sends frames both ways at once, a few ahead of those that have arrived."""
        frames = [[self.frame() for _ in range(count)] for _ in ADDRESSES]
        sent, arrived = [0, 0], [0, 0]
        while arrived != [count, count]:
            for side in (0, 1):
                while sent[side] < min(count, arrived[side] + 8):
                    self.machine.send(side, frames[side][sent[side]])
                    sent[side] += 1
            ready = select.select(self.machine.wires, [], [], PATIENCE_S)[0]
            assert ready, f"Only {arrived} of {count} frames have crossed: {self.machine.do()}"
            for wire in ready:
                side = 1 - self.machine.wires.index(wire)
                assert wire.recv(65536) == edit(frames[side][arrived[side]]), f"Frame {arrived[side]} differs."
                arrived[side] += 1
        self.sent += count

    def await_link(self, number, state):
        deadline = time.monotonic() + PATIENCE_S
        while time.monotonic() < deadline:
            self.machine.type(f"Adapter Select {number}", "Adapter Get State")
            if self.machine.read_until(r"^Link +(\w+)\n")[1] == state:
                # The supervisor may not have seen it yet.
                return time.sleep(1)
            time.sleep(0.2)
        raise AssertionError(f"Link {number} is not {state}.")


def check(machine, way):
    tester = Tester(machine)
    machine.read_until("booted")
    machine.do(*(f"Adapter Open dpdk:{address}" for address in ADDRESSES), LOAD_FIRST, "Start", "Adapter Display")
    assert way in machine.transcript, f"It is not a port {way}."
    for number in (0, 1):
        tester.await_link(number, "up")
    tester.cross(10_000)

    for up in (False, True):
        machine.set_link(1, up)
        tester.await_link(1, "up" if up else "down")
    tester.cross(100)
    machine.do("Stop", "Start")
    tester.cross(100)
    machine.do(LOAD_SECOND)
    tester.cross(100, lambda frame: frame[:-1] + bytes([frame[-1] ^ 0xFF]))

    for number, adapter in enumerate(machine.do("Stop")["adapters"]):
        counters = adapter["counters"]
        wanted = dict.fromkeys(("rx_packets", "forwarded", "tx_packets"), tester.sent)
        wanted |= {"rx_missed": 0, "tx_dropped": 0, "link_losses": number}
        assert {name: counters[name] for name in wanted} == wanted, counters
    machine.type("Exit")
    assert machine.read_until(r"ended with (\d+)\n")[1] == "0"


def main():
    tool, linux, *names = sys.argv[1:]
    if unknown := set(names) - set(CASES):
        sys.exit(f"There is no case {unknown.pop()}. They are: {' '.join(CASES)}")
    tool, linux = os.path.realpath(tool), Path(linux).resolve()
    unpack_linux(linux)
    with tempfile.TemporaryDirectory() as cache:
        fill_cache(tool, cache)
        for name in names or CASES:
            hardware, way = CASES[name]
            start = time.monotonic()
            with (
                tempfile.TemporaryDirectory() as folder,
                Machine(hardware, Path(folder), linux, cache, tool) as machine,
            ):
                check(machine, way)
            warnings = [line for line in machine.transcript.splitlines() if line.startswith("OpenNet_Tool:")]
            print(f"{name}: passed in {time.monotonic() - start:.0f} s", *warnings, sep="\n  ", flush=True)


if __name__ == "__main__":
    main()
