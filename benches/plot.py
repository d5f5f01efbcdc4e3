"""plot.py TOPIC OUTPUT SVG: draws Invar's speed over its peer's, from a benchmark's output, if the topic has a plot."""

import math
import re
import sys
from html import escape
from pathlib import Path

# The title; a table row, with the case and the ratio; and a line that starts a table.
PLOTS = {
    "sparse-gpu": ("Sparse product, over cuSPARSE", r"(\S+) +\d+ .* ALG\S+ +([\d.]+) ", r"(NVIDIA [^,]+),"),
    "sparse-cpu": (
        "Sorted sparse product, over oneMKL's unsorted",
        r"(\S+) +\d+ +\S+ +\S+ +([\d.]+) ",
        r"(\d+ threads),",
    ),
    "blas-gpu": ("Batched dtrsm, over cuBLAS", r"dtrsm +(\w+ \S+)(?: +\S+){4} +([\d.]+) ", r"(NVIDIA [^,]+),"),
}
FONT = 'font-family="sans-serif" font-size="12"'
WIDTH, ROW, PARITY_X, PER_DOUBLING = 640, 16, 260, 100


def text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y + 12:.0f}" {style}>{escape(words)}</text>'


def bar(y: float, case: str, ratio: float) -> str:
    """It starts at parity, on a logarithmic scale."""
    end = PARITY_X + PER_DOUBLING * math.log2(ratio)
    left, colour = min(end, PARITY_X), "#2a6f97" if ratio >= 1 else "#c1440e"
    shape = f'<rect x="{left:.1f}" y="{y + 2}" width="{abs(end - PARITY_X):.1f}" height="{ROW - 4}" fill="{colour}"/>'
    return shape + text(8, y, case) + text(max(end, PARITY_X) + 4, y, f"{ratio:.2f}×")


def draw(topic: str, output: str) -> str:
    title, row, heading = PLOTS[topic]
    parts = [text(8, 0, f"{title} (logarithmic; the line is equal speed)", 'font-weight="bold"')]
    for line in output.splitlines():
        y = ROW * len(parts)
        if found := re.match(row, line):
            parts.append(bar(y, found[1], float(found[2])))
        elif (found := re.match(heading, line)) and not any(f">{found[1]}<" in part for part in parts):
            parts.append(text(8, y, found[1], 'font-style="italic"'))
    height = ROW * len(parts) + 8
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" {FONT}>',
            '<rect width="100%" height="100%" fill="white"/>',
            *parts,
            f'<line x1="{PARITY_X}" x2="{PARITY_X}" y1="{2 * ROW}" y2="{height - 8}" stroke="black"/>',
            "</svg>\n",
        ]
    )


if sys.argv[1] in PLOTS:
    Path(sys.argv[3]).write_text(draw(sys.argv[1], Path(sys.argv[2]).read_text()), encoding="utf-8")
    print(f"The plot is in {sys.argv[3]}.")
