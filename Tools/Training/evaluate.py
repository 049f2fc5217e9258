#!/usr/bin/env python3
"""Prints a model's accuracy and recall on a labelled corpus, as ONNX Runtime computes it without optimisation."""

import argparse
from pathlib import Path

import numpy as np
import onnxruntime

from corpus import LABELS, Corpus, Floats, Integers, read_corpus, to_input


def open_model(path: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(path.read_bytes(), options, providers=["CPUExecutionProvider"])


def score(model: onnxruntime.InferenceSession, corpus: Corpus) -> Floats:
    return np.asarray(model.run(None, {model.get_inputs()[0].name: to_input(corpus.payloads)})[0], np.float32)


def report(corpus: Corpus, scores: Floats) -> None:
    """Mean recall leaves out `other`, and any class of which there is no row."""
    ranked = np.sort(scores, axis=1)
    tied = ranked[:, -1] == ranked[:, -2]
    for title, rows in (("First four payloads", corpus.early), ("All frames", np.ones_like(corpus.early))):
        wanted, found = corpus.labels[rows], scores[rows].argmax(axis=1)
        recalls = {LABELS[label]: np.mean(found[wanted == label] == label) for label in np.unique(wanted)}
        mean_recall = np.mean([recall for name, recall in recalls.items() if name != "other"])
        print(
            f"{title}: {len(wanted)} rows, accuracy {np.mean(found == wanted):.1%}, "
            f"mean recall {mean_recall:.1%}, ties {tied[rows].mean():.2%}"
        )
        for name, recall in recalls.items():
            answers = found[wanted == LABELS.index(name)]
            print(f"  {name:7}{len(answers):6} rows {recall:7.1%}  {_main_mistake(name, answers)}".rstrip())


def _main_mistake(name: str, answers: Integers) -> str:
    counts = np.bincount(answers[answers != LABELS.index(name)], minlength=1)
    return f"{counts.max()} taken for {LABELS[counts.argmax()]}" if counts.any() else ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder of captures with their labels.csv.gz")
    parser.add_argument("model", type=Path)
    arguments = parser.parse_args()

    try:
        model = open_model(arguments.model)
        corpus = read_corpus(arguments.corpus, model.get_inputs()[0].shape[1])
    except (OSError, ValueError) as error:
        parser.exit(1, f"{error}\n")
    report(corpus, score(model, corpus))


if __name__ == "__main__":
    main()
