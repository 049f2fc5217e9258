#!/usr/bin/env python3
"""Plots the rates in a file from opennet-dump-stats: traffic, drops, kernel counters, classes, time in the pipeline.

    opennet-plot-stats stats.csv -o stats.png

It needs Matplotlib (apt install python3-matplotlib).
"""

import argparse
import csv
import itertools
import json
import math
import sys
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

COLUMNS = ["time", "seconds", "kind", "index", "name", "counter", "value"]
MOST_LINES = 10


class Counter(NamedTuple):
    kind: str
    position: int
    owner: str
    name: str


class Sample(NamedTuple):
    time: datetime
    seconds: float
    value: int


def rows_of(lines: list[str]) -> Iterator[tuple[int, list[str]]]:
    """Each counter's line number, and its values in the order of COLUMNS."""
    if lines[0].lstrip().startswith("{"):
        for number, line in enumerate(lines, 1):
            try:
                entry = json.loads(line) if line.strip() else {"adapters": [], "kernels": []}
                for kind in ("adapter", "kernel"):
                    for index, owner in enumerate(entry[kind + "s"]):
                        for name, value in owner["counters"].items():
                            yield (
                                number,
                                [entry["time"], entry["seconds"], kind, str(index), owner["name"], name, value],
                            )
            except (ValueError, KeyError, TypeError, AttributeError):
                yield number, []
        return
    reader = csv.reader(lines, delimiter=max(",;\t", key=lines[0].count), skipinitialspace=True)
    header = [name.strip().lower() for name in next(reader)]
    if missing := [name for name in COLUMNS if name not in header]:
        raise ValueError(f"line 1 lacks the column '{missing[0]}'. Give a file as opennet-dump-stats wrote it.")
    places = [header.index(name) for name in COLUMNS]
    for row in reader:
        if any(field.strip() for field in row):
            yield reader.line_num, [row[place].strip() for place in places] if len(row) >= len(header) else []


def read(path: Path) -> dict[Counter, list[Sample]]:
    with path.open(encoding="utf-8-sig") as file:
        lines = file.readlines()
    if not lines:
        raise ValueError("it is empty. Record samples with opennet-dump-stats.")
    series = defaultdict(list)
    for number, row in rows_of(lines):
        if not row:
            print(f"{path}:{number}: This line is cut short or is no sample, and is left out.", file=sys.stderr)
            continue
        time, seconds, kind, index, owner, name, value = row
        try:
            moment = datetime.fromisoformat(time)
            sample = Sample(moment.replace(tzinfo=moment.tzinfo or UTC), float(seconds), int(value))
            series[Counter(kind, int(index), owner, name)].append(sample)
        except (ValueError, TypeError) as error:
            raise ValueError(f"line {number}: {error}. Give a file as opennet-dump-stats wrote it.") from error
    return {counter: sorted(samples) for counter, samples in series.items()}


def rates(samples: list[Sample]) -> dict[datetime, float]:
    """For each second. A reset or a restart leaves a gap."""
    return {
        now.time: (now.value - before.value) / (now.time - before.time).total_seconds()
        if now.value >= before.value and now.seconds >= before.seconds
        else math.nan
        for before, now in itertools.pairwise(samples)
        if now.time > before.time
    }


def panels_of(series: dict[Counter, list[Sample]]) -> dict[str, dict[str, dict[datetime, float]]]:
    titles = ["Packets/s", "Bits/s", "Drops/s", "Kernel counters/s", "Classes, packets/s", "In the pipeline, µs"]
    panels: dict[str, dict[str, dict[datetime, float]]] = {title: {} for title in titles}
    packets, bits, drops, kernels, classes, pipeline = panels.values()
    for counter, samples in series.items():
        line, name = rates(samples), counter.name
        owner = f"{counter.position} {counter.owner if len(counter.owner) <= 32 else '...' + counter.owner[-29:]}"
        if not any(rate > 0 for rate in line.values()):
            continue
        if counter.kind == "kernel":
            if name not in ("executions", "packets") and not name.endswith(("_avg_us", "_max_us", "_min_us")):
                kernels[f"{owner}: {name}"] = line
        elif name.startswith("class_"):
            classes[f"{counter.position} {name.removeprefix('class_')}"] = line
        elif name in ("rx_packets", "tx_packets"):
            packets[f"{owner}: {name[:2]}"] = line
        elif name in ("rx_bytes", "tx_bytes"):
            bits[f"{owner}: {name[:2]}"] = {time: rate * 8 for time, rate in line.items()}
        elif name.startswith("drop_") or name in ("rx_missed", "tx_dropped"):
            drops[f"{owner}: {name}"] = line
        elif name == "pipeline_us":
            received = rates(series.get(counter._replace(name="rx_packets"), []))
            pipeline[owner] = {time: rate / (received.get(time) or math.nan) for time, rate in line.items()}
    return {title: lines for title, lines in panels.items() if lines or title == titles[0]}


def draw(panels: dict[str, dict[str, dict[datetime, float]]], output: Path) -> None:
    from matplotlib import dates, figure, rcParams, ticker

    # A name is text, even with dollar signs in it.
    rcParams["text.parse_math"] = False
    picture = figure.Figure(figsize=(11, 0.6 + 2.2 * len(panels)), layout="constrained")
    all_axes = picture.subplots(len(panels), sharex=True, squeeze=False)[:, 0]
    for axes, (title, lines) in zip(all_axes, panels.items(), strict=True):
        busiest = sorted(lines, key=lambda label: -sum(rate for rate in lines[label].values() if rate > 0))
        for label in busiest[:MOST_LINES]:
            shown = "".join(letter if letter.isprintable() else "?" for letter in label)
            axes.plot(list(lines[label]), list(lines[label].values()), marker=".", markersize=3, label=shown)
        axes.set_title(title + (f" (the {MOST_LINES} busiest of {len(lines)})" * (len(lines) > MOST_LINES)), loc="left")
        axes.set_ylim(0, axes.get_ylim()[1] * 1.05)
        axes.yaxis.set_major_formatter(ticker.EngFormatter() if title.endswith("/s") else ticker.ScalarFormatter())
        axes.grid(alpha=0.3)
        if lines:
            axes.legend(loc="upper left", bbox_to_anchor=(1, 1), fontsize="small", frameon=False)
            axes.xaxis.set_major_formatter(dates.ConciseDateFormatter(axes.xaxis.get_major_locator()))  # type: ignore[no-untyped-call,unused-ignore]
    all_axes[-1].set_xlabel("UTC")
    picture.savefig(output)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path, help="CSV or JSON Lines")
    parser.add_argument("-o", "--output", type=Path, help="a .png, .svg or .pdf; by default FILE with .png")
    call = parser.parse_args()
    try:
        output = call.output or call.file.with_suffix(".png")
        if output.exists() and output.samefile(call.file):
            parser.error("the picture would overwrite the samples; name another with -o")
        series = read(call.file)
        if all(len(samples) < 2 for samples in series.values()):
            raise ValueError("a rate needs two samples, and it has fewer. Record for longer.")
        draw(panels_of(series), output)
    except ImportError as error:
        sys.exit(f"{parser.prog}: {error}. Install Matplotlib (apt install python3-matplotlib).")
    except UnicodeError:
        sys.exit(f"{parser.prog}: {call.file} is not UTF-8 text. Save it as UTF-8.")
    except OSError as error:
        sys.exit(f"{parser.prog}: {error}")
    except (ValueError, csv.Error) as error:
        sys.exit(f"{parser.prog}: {call.file}: {error}")


if __name__ == "__main__":
    main()
