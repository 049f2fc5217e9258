#!/usr/bin/env python3
"""Draws each sweep in OpenNet_Bench's JSON as PREFIX-sizes.svg, PREFIX-queues.svg or PREFIX-load.svg."""

import argparse
import json
from collections import defaultdict
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator

# The axes' labels, and whether both are logarithmic.
SWEEPS = {
    "sizes": ("Frame size, bytes", "Millions of packets a second", True),
    "queues": ("Queues", "Millions of packets a second", False),
    "load": ("Load, packets a second", "Latency, µs", True),
}


def draw(sweep: str, rows: list[dict[str, Any]], device: str) -> Figure:
    lines = defaultdict(list)
    for row in rows:
        lines[row["what"].partition(",")[0]].append((row["at"], row["value"]))
        if row["peer_value"] is not None:
            lines[row["peer"]].append((row["at"], row["peer_value"]))

    figure = Figure(figsize=(6.4, 3.4), layout="constrained")
    axes = figure.subplots()
    for name, points in lines.items():
        axes.plot(*zip(*points, strict=True), marker="o", label=name)
    across, up, logarithmic = SWEEPS[sweep]
    axes.set(xlabel=across, ylabel=up)
    axes.set(**({"xscale": "log", "yscale": "log"} if logarithmic else {"ylim": 0}))
    axes.yaxis.set_major_formatter("{x:g}")
    if logarithmic:
        axes.yaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
        axes.yaxis.set_minor_formatter("")
    if sweep != "load":
        places = sorted({row["at"] for row in rows})
        axes.set_xticks(places, [f"{place:g}" for place in places])
        axes.set_xticks([], minor=True)
    axes.set_title(f"{device}, {rows[0]['port']} port", fontsize="medium")
    axes.grid(alpha=0.3)
    figure.legend(loc="outside lower center", ncols=len(lines), frameon=False)
    return figure


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("json", type=Path)
    parser.add_argument("prefix")
    arguments = parser.parse_args()

    # Text stays text, and the same figures give the same file.
    matplotlib.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": ""})
    report = json.loads(arguments.json.read_text())
    found = {sweep: rows for sweep in SWEEPS if (rows := [row for row in report["rows"] if row["workload"] == sweep])}
    if not found:
        parser.error(f"{arguments.json} holds no sweep. Run OpenNet_Bench {' '.join(SWEEPS)} --json FILE.")
    for sweep, rows in found.items():
        draw(sweep, rows, report["device"]).savefig(f"{arguments.prefix}-{sweep}.svg", metadata={"Date": None})


if __name__ == "__main__":
    main()
