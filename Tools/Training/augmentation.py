"""Draws balanced training rows, and varies them so that the model cannot learn one capture's identifiers."""

import numpy as np
from numpy.typing import NDArray

from corpus import LABELS, Bytes, Corpus, Integers

LATE_WEIGHT = 0.3

# A class, the bytes that must be at an offset, and the range that the sender then chooses freely.
FREE_FIELDS = [
    ("dhcp", 0, b"", 4, 8),  # transaction, RFC 2131 section 2
    ("dhcp", 0, b"", 28, 34),  # hardware address
    ("dns", 0, b"", 0, 2),  # identifier, RFC 1035 section 4.1.1
    ("modbus", 2, b"\0\0", 0, 2),  # transaction
    ("rtp", 0, b"", 2, 12),  # sequence, timestamp and source, RFC 3550 section 5.1
    ("stun", 4, b"\x21\x12\xa4\x42", 8, 20),  # transaction, RFC 8489 section 5
    ("tls", 0, b"\x17\x03", 13, None),  # ciphertext, RFC 5246 section 6.2.3
    ("tls", 5, b"\x01\x00", 11, 43),  # client random, section 7.4.1.2
    ("tls", 5, b"\x02\x00", 11, 43),  # server random
    ("ssh", 5, b"\x14", 6, 22),  # cookie, RFC 4253 section 7.1
]


def sampling_odds(corpus: Corpus) -> NDArray[np.float64]:
    """Gives classes equal shares, favours early payloads, and damps long flows and large files."""
    late_rows = _group_totals(corpus.flows, (~corpus.early).astype(np.float64))
    odds = np.where(corpus.early, 1.0, LATE_WEIGHT / late_rows.clip(1) ** 0.7)
    odds /= np.sqrt(_group_totals(corpus.files * len(LABELS) + corpus.labels, odds))
    odds /= _group_totals(corpus.labels, odds)
    return odds / float(odds.sum())


def augment(payloads: Bytes, labels: Integers, rng: np.random.Generator) -> Bytes:
    rows, size = payloads.shape
    result = payloads.copy()
    noise = rng.integers(0, 256, payloads.shape, np.uint8)
    for label, offset, marker, start, end in FREE_FIELDS:
        marked = (payloads[:, offset : offset + len(marker)] == np.frombuffer(marker, np.uint8)).all(axis=1)
        chosen = marked & (labels == LABELS.index(label)) & (rng.random(rows) < 0.7)
        result[chosen, start:end] = noise[chosen, start:end]

    # Headers come first, so a payload keeps its class when it takes the tail of another of that class.
    donors = np.arange(rows)
    for index in range(len(LABELS)):
        donors[labels == index] = rng.permutation(donors[labels == index])
    cuts = np.where(rng.random(rows) < 0.3, rng.integers(8, size, rows), size)
    result = np.where(np.arange(size) >= cuts[:, None], result[donors], result)

    # Stray bytes, half of them from other classes, keep any single position from deciding.
    strays = np.where(rng.random((rows, 1)) < 0.5, noise, payloads[rng.permutation(rows)])
    rates = rng.choice([0.0, 0.0, 0.05, 0.2], (rows, 1)) * np.where(np.arange(size) < 8, 0.15, 1.0)
    return np.where(rng.random(payloads.shape, np.float32) < rates, strays, result)


def _group_totals(groups: Integers, values: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.asarray(np.bincount(groups, values)[groups], np.float64)
