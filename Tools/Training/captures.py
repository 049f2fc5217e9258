"""Reads the frames of a pcap or pcapng file."""

import struct
from collections.abc import Iterator
from pathlib import Path

PCAP_BYTE_ORDERS = {
    b"\xd4\xc3\xb2\xa1": "<",
    b"\x4d\x3c\xb2\xa1": "<",
    b"\xa1\xb2\xc3\xd4": ">",
    b"\xa1\xb2\x3c\x4d": ">",
}
SECTION_HEADER = b"\x0a\x0d\x0d\x0a"
OBSOLETE_PACKET, SIMPLE_PACKET, ENHANCED_PACKET = 2, 3, 6


def read_frames(path: Path) -> list[bytes]:
    """Goes by the content, because the corpus's file extensions do not tell the format."""
    data = path.read_bytes()
    if data[:4] == SECTION_HEADER:
        return list(_pcapng_frames(path, data))
    if data[:4] in PCAP_BYTE_ORDERS:
        return list(_pcap_frames(data))
    raise ValueError(f"{path} is neither pcap nor pcapng. Convert it with editcap.")


def _pcap_frames(data: bytes) -> Iterator[bytes]:
    order = PCAP_BYTE_ORDERS[data[:4]]
    offset = 24
    while offset + 16 <= len(data):
        (length,) = struct.unpack_from(order + "I", data, offset + 8)
        yield data[offset + 16 : offset + 16 + length]
        offset += 16 + length


def _pcapng_frames(path: Path, data: bytes) -> Iterator[bytes]:
    order = "<"
    offset = 0
    while offset + 12 <= len(data):
        if data[offset : offset + 4] == SECTION_HEADER:
            order = "<" if data[offset + 8] == 0x4D else ">"
        kind, size = struct.unpack_from(order + "II", data, offset)
        if size < 12 or offset + size > len(data):
            raise ValueError(f"{path} has a damaged block at byte {offset}. Copy the file again.")
        if kind in (ENHANCED_PACKET, OBSOLETE_PACKET):
            (length,) = struct.unpack_from(order + "I", data, offset + 20)
            yield data[offset + 28 : offset + 28 + length]
        elif kind == SIMPLE_PACKET:
            (length,) = struct.unpack_from(order + "I", data, offset + 8)
            yield data[offset + 12 : offset + 12 + min(length, size - 16)]
        offset += size
