#!/usr/bin/env python3
"""Samples the statistics of a running OpenNet instance, into CSV or JSON Lines.

    opennet-dump-stats /run/opennet/control --interval 5 -o stats.csv

It ends after --count samples, at SIGINT or SIGTERM, or with the instance. It adds to a file that it has written before.
"""

import argparse
import contextlib
import itertools
import json
import math
import os
import signal
import socket
import sys
import time
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import TextIO


class Ended(Exception):
    """The instance has closed the connection."""


class Console:
    def __init__(self, path: str) -> None:
        self.socket = socket.socket(socket.AF_UNIX)
        self.socket.settimeout(60)
        try:
            self.socket.connect(path)
        except OSError as error:
            raise OSError(
                f"Cannot attach to {path}: {error.strerror or error}. "
                "Check that an instance runs with that --control, and that you own the socket."
            ) from error
        self.answers = self.socket.makefile(encoding="utf-8", newline="\n")

    def run(self, command: str) -> list[str]:
        # An instance that has refused us has said why, and that is still to be read.
        with contextlib.suppress(ConnectionError):
            self.socket.sendall(f"run {command}\n".encode())
        lines: dict[str, list[str]] = {"print": [], "note": [], "error": []}
        with contextlib.suppress(ConnectionError):
            for answer in self.answers:
                tag, _, text = answer.removesuffix("\n").partition(" ")
                if tag == "ok":
                    return lines["print"]
                if tag not in lines:
                    raise OSError(" ".join(lines["error"]) or "That is not OpenNet's control socket.")
                lines[tag].append(text)
        raise Ended


def sample(console: Console, form: str, first: bool) -> str:
    now = datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
    if form == "jsonl":
        return json.dumps({"time": now} | json.loads("".join(console.run("Stats json")))) + "\n"
    header, *rows = console.run("Stats csv")
    return (f"time,{header}\n" if first else "") + "".join(f"{now},{row}\n" for row in rows)


def ticks(interval: float) -> Iterator[None]:
    """Keeps to its times, and leaves out those that it has missed."""
    start = time.monotonic()
    while True:
        yield
        time.sleep(interval - (time.monotonic() - start) % interval)


def open_output(path: str, form: str) -> tuple[TextIO, bool]:
    """The file, and whether it is empty."""
    if path == "-":
        return sys.stdout, True
    empty = not os.path.isfile(path) or os.path.getsize(path) == 0
    cut = False
    if not empty:
        with open(path, "rb") as old:
            if not old.read(16).startswith(b'{"time":' if form == "jsonl" else b"time,seconds,"):
                raise OSError(f"{path} holds something other than {form} samples. Name another file.")
            old.seek(-1, os.SEEK_END)
            cut = old.read() != b"\n"
    output = open(path, "a", encoding="utf-8", newline="")  # noqa: SIM115
    output.write("\n" if cut else "")
    return output, empty


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("socket", help="the instance's --control socket")
    parser.add_argument("-i", "--interval", type=float, default=1, metavar="SECONDS", help="1 by default")
    parser.add_argument("-c", "--count", type=int, help="stop after this many samples")
    parser.add_argument("-o", "--output", default="-", metavar="FILE", help="standard output by default")
    parser.add_argument("--format", choices=["csv", "jsonl"], help="csv, unless FILE ends in .jsonl or .json")
    call = parser.parse_args()
    if not (math.isfinite(call.interval) and 0.01 <= call.interval <= 86400):
        parser.error("--interval takes 0.01 to 86400 seconds")
    if call.count is not None and call.count < 1:
        parser.error("--count takes a number from 1")
    form = call.format or ("jsonl" if call.output.lower().endswith((".jsonl", ".json", ".ndjson")) else "csv")

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    taken = 0
    try:
        console = Console(call.socket)
        output, empty = open_output(call.output, form)
        for _ in itertools.islice(ticks(call.interval), call.count):
            output.write(sample(console, form, empty and taken == 0))
            output.flush()
            taken += 1
    except KeyboardInterrupt:
        pass
    except Ended:
        print(f"{parser.prog}: The instance has ended, after {taken} samples.", file=sys.stderr)
        sys.exit(0 if call.count is None and taken != 0 else 1)
    except (OSError, ValueError) as error:
        sys.exit(f"{parser.prog}: {error}")


if __name__ == "__main__":
    main()
