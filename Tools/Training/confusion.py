"""Draws a confusion matrix as SVG."""

import numpy as np

from corpus import LABELS, Integers

CELL, LEFT, TOP = 44, 100, 60
INK = (8, 69, 148)


def draw_confusion(wanted: Integers, found: Integers) -> str:
    """A cell holds its count, and is shaded by its share of the row."""
    size = len(LABELS)
    counts = np.bincount(wanted * size + found, minlength=size * size).reshape(size, size)
    right, bottom = LEFT + size * CELL, TOP + size * CELL
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{right + 70}" height="{bottom + 16}" '
        'font-family="sans-serif" font-size="11" text-anchor="middle">',
        f'<rect width="{right + 70}" height="{bottom + 16}" fill="white"/>',
        f'<text x="{(LEFT + right) // 2}" y="24" font-size="14">Class given by the model</text>',
        f'<text transform="translate(24 {(TOP + bottom) // 2}) rotate(-90)" font-size="14">Label</text>',
        f'<text x="{right + 32}" y="{TOP - 10}">recall</text>',
    ]
    for row, label in enumerate(LABELS):
        top = TOP + row * CELL
        baseline = top + CELL // 2 + 4
        shares = counts[row] / max(counts[row].sum(), 1)
        parts.append(f'<text x="{LEFT + row * CELL + CELL // 2}" y="{TOP - 10}">{label}</text>')
        parts.append(f'<text x="{LEFT - 8}" y="{baseline}" text-anchor="end">{label}</text>')
        parts.append(f'<text x="{right + 32}" y="{baseline}">{shares[row]:.0%}</text>')
        for column, (count, share) in enumerate(zip(counts[row], shares, strict=True)):
            left = LEFT + column * CELL
            fill = "".join(f"{round(255 + (ink - 255) * share**0.6):02x}" for ink in INK)
            parts.append(f'<rect x="{left}" y="{top}" width="{CELL}" height="{CELL}" fill="#{fill}" stroke="#ddd"/>')
            if count:
                colour = "white" if share > 0.4 else "black"
                parts.append(f'<text x="{left + CELL // 2}" y="{baseline}" fill="{colour}">{count}</text>')
    return "\n".join([*parts, "</svg>\n"])
