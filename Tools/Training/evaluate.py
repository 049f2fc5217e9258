#!/usr/bin/env python3
"""Runs a model on a labelled corpus through OpenNet_Tool, and prints its accuracy and recall."""

import argparse
import json
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np

from confusion import draw_confusion
from corpus import LABELS, Corpus, Integers, Mask, read_corpus, read_labels


def classify(tool: str, model: Path, folder: Path, *flags: str) -> Integers:
    """The tool's class for each of the corpus's rows, or -1 where it gives none."""

    @cache
    def labels_of(capture: str) -> dict[int, str | None]:
        with tempfile.TemporaryDirectory() as scratch:
            verdicts = Path(scratch, "verdicts.jsonl")
            command = [tool, "run", "-r", str(folder / capture), "-m", str(model), "--verdicts", str(verdicts)]
            result = subprocess.run([*command, *flags], capture_output=True, text=True)
            if result.returncode != 0:
                raise ValueError(result.stderr)
            return {line["packet"]: line.get("label") for line in map(json.loads, verdicts.read_text().splitlines())}

    labels = [labels_of(row["file"])[int(row["frame"])] for row in read_labels(folder)]
    return np.array([-1 if label is None else LABELS.index(label) for label in labels])


def last_rows_of_flows(corpus: Corpus) -> Mask:
    """The last row of each flow whose rows all have the same label."""
    rows = np.zeros_like(corpus.early)
    for flow in np.unique(corpus.flows):
        own = np.flatnonzero(corpus.flows == flow)
        rows[own[-1]] = len(np.unique(corpus.labels[own])) == 1
    return rows


def report(title: str, wanted: Integers, found: Integers) -> None:
    """Mean recall leaves out `other`, and any class of which there is no row."""
    recalls = {LABELS[label]: np.mean(found[wanted == label] == label) for label in np.unique(wanted)}
    mean_recall = np.mean([recall for name, recall in recalls.items() if name != "other"])
    print(f"{title}: {len(wanted)} rows, accuracy {np.mean(found == wanted):.1%}, mean recall {mean_recall:.1%}")
    for name, recall in recalls.items():
        answers = found[wanted == LABELS.index(name)]
        print(f"  {name:7}{len(answers):6} rows {recall:7.1%}  {_main_mistake(name, answers)}".rstrip())


def _main_mistake(name: str, answers: Integers) -> str:
    counts = np.bincount(answers[(answers != LABELS.index(name)) & (answers >= 0)], minlength=1)
    return f"{counts.max()} taken for {LABELS[counts.argmax()]}" if counts.any() else ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder of captures with their labels.csv.gz")
    parser.add_argument("model", type=Path)
    parser.add_argument("--tool", default="OpenNet_Tool", help="the program, if it is not on the PATH")
    parser.add_argument("--picture", type=Path, help="an SVG file for the first payloads' confusion matrix")
    arguments = parser.parse_args()

    try:
        corpus = read_corpus(arguments.corpus, 0)
        classes = classify(arguments.tool, arguments.model, arguments.corpus)
        by_flow = classify(arguments.tool, arguments.model, arguments.corpus, "--flows", "--midstream", "judge")
        if arguments.picture:
            arguments.picture.write_text(draw_confusion(corpus.labels[corpus.early], classes[corpus.early]))
    except (OSError, ValueError) as error:
        parser.exit(1, f"{error}\n")
    flows = last_rows_of_flows(corpus)
    report("Flows", corpus.labels[flows], by_flow[flows])
    report("First four payloads", corpus.labels[corpus.early], classes[corpus.early])
    report("All frames", corpus.labels, classes)


if __name__ == "__main__":
    main()
