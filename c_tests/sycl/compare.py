"""compare.py EXPECTED FOUND: fails unless two outputs of a program here have the same labels and, within each line's
tolerance, the same numbers."""

import cmath
import sys
from itertools import zip_longest
from pathlib import Path


def close(expected: complex, found: complex, tolerance: float) -> bool:
    if cmath.isnan(expected):
        return cmath.isnan(found)
    return cmath.isclose(expected, found, rel_tol=tolerance)


def agree(expected: str, found: str) -> bool:
    if "|" not in expected or expected.split("|")[:2] != found.split("|")[:2]:
        return False
    tolerance = float(expected.split("|")[1])
    left, right = ([complex(word) for word in line.split("|")[2].split()] for line in (expected, found))
    return len(left) == len(right) and all(close(a, b, tolerance) for a, b in zip(left, right, strict=True))


def main() -> int:
    expected, found = (Path(name).read_text().splitlines() for name in sys.argv[1:])
    differing = [pair for pair in zip_longest(expected, found, fillvalue="") if not agree(*pair)]
    for pair in differing[:20]:
        print("expected {}\n   found {}".format(*pair))
    print(f"{len(expected)} results, of which {len(differing)} differ")
    return int(bool(differing) or not expected)


if __name__ == "__main__":
    sys.exit(main())
