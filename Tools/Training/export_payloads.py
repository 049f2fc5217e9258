#!/usr/bin/env python3
"""Writes the start of each labelled payload in a corpus, padded with zeros, as rows of raw bytes."""

import argparse
from pathlib import Path

from corpus import read_corpus


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder of captures with their labels.csv.gz")
    parser.add_argument("size", type=int, help="the bytes in a row")
    parser.add_argument("output", type=Path)
    arguments = parser.parse_args()

    try:
        read_corpus(arguments.corpus, arguments.size).payloads.tofile(arguments.output)
    except (OSError, ValueError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
