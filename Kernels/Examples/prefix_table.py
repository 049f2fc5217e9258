#!/usr/bin/env python3
"""Makes firewall.cl's table from a list with one IPv4 or IPv6 prefix or address on each line; # starts a comment."""

import argparse
import ipaddress
import struct
from pathlib import Path

MAGIC = b"Tprefix1"

Range = tuple[int, int]


def read_ranges(path: Path) -> dict[int, list[Range]]:
    """The first and last address of each prefix, by IP version."""
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except UnicodeDecodeError as error:
        raise ValueError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    ranges: dict[int, list[Range]] = {4: [], 6: []}
    for number, line in enumerate(lines, 1):
        if text := line.partition("#")[0].strip():
            try:
                network = ipaddress.ip_network(text)
            except ValueError as error:
                raise ValueError(f"{path}:{number}: {error}. Write a prefix such as 192.0.2.0/24.") from error
            ranges[network.version].append((int(network.network_address), int(network.broadcast_address)))
    return ranges


def merge(ranges: list[Range]) -> list[Range]:
    merged: list[Range] = []
    for first, last in sorted(ranges):
        if merged and first <= merged[-1][1] + 1:
            merged[-1] = (merged[-1][0], max(merged[-1][1], last))
        else:
            merged.append((first, last))
    return merged


def encode(v4: list[Range], v6: list[Range]) -> bytes:
    addresses = (struct.pack("<QQ", *divmod(address, 1 << 64)) for ends in v4 + v6 for address in ends)
    return MAGIC + struct.pack("<II", len(v4), len(v6)) + b"".join(addresses)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("list", type=Path, help="the text to read")
    parser.add_argument("table", type=Path, help="the table to write")
    arguments = parser.parse_args()
    try:
        ranges = read_ranges(arguments.list)
        if arguments.table.exists() and arguments.table.samefile(arguments.list):
            raise ValueError(f"The table would overwrite {arguments.list}. Give it another name.")
        arguments.table.write_bytes(encode(merge(ranges[4]), merge(ranges[6])))
    except (OSError, ValueError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
