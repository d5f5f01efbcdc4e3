"""Fits polynomials and tables, and writes them as Rust. See core/table.rs for the shapes."""

import textwrap
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from mpmath import mp

mp.prec = 256

T = TypeVar("T")
Real = Any
Curve = Callable[[Real], Real]
HA, LA, EP = range(3)


@dataclass(frozen=True)
class Precision:
    name: str
    bits: int
    # The relative accuracy that an approximation needs by default, in bits, for each mode.
    accuracy: tuple[float, float, float]

    def round(self, value: Real, bits: int = 0) -> Real:
        with mp.workprec(bits or self.bits):
            return +mp.mpf(value)

    def split(self, value: Real, count: int) -> list[Real]:
        """`count` numbers of this precision and of falling size, whose sum is nearly `value`."""
        parts: list[Real] = []
        for _ in range(count):
            parts.append(self.round(value - sum(parts)))
        return parts

    def text(self, value: Real) -> str:
        """The shortest decimal that reads back as the rounded value."""
        exact = float(self.round(value))
        candidates = (float(f"{exact:.{digits}e}") for digits in range(17))
        return repr(next(short for short in candidates if self.round(short) == exact))

    def pick(self, single: T, double: T) -> T:
        return single if self is SINGLE else double


SINGLE = Precision("f32", 24, (27.3, 24.0, 12.2))
DOUBLE = Precision("f64", 53, (56.5, 53.0, 27.2))
PRECISIONS = (SINGLE, DOUBLE)


def nodes(low: Real, high: Real, count: int) -> list[Real]:
    """Chebyshev nodes, ascending."""
    return [(low + high) / mp.mpf(2) - (high - low) * mp.cospi((i + mp.mpf(0.5)) / count) / 2 for i in range(count)]


def horner(terms: Sequence[Real], x: Real) -> Real:
    total = mp.zero
    for term in reversed(terms):
        total = total * x + term
    return total


def remez(points: Sequence[tuple[Real, Real, Real]], count: int) -> tuple[list[Real], Real]:
    """The `count` terms with the least worst error over (x, value, weight) points, and that error."""
    chosen = [round((len(points) - 1) * (i + 0.5) / (count + 1)) for i in range(count + 1)]
    for _ in range(20):
        rows = [[points[i][0] ** k for k in range(count)] + [(-1) ** n / points[i][2]] for n, i in enumerate(chosen)]
        *terms, level = mp.lu_solve(rows, [points[i][1] for i in chosen])
        errors = [(horner(terms, x) - value) * weight for x, value, weight in points]
        worst = max(map(abs, errors))
        peaks = [0]
        for i, error in enumerate(errors):
            if (error > 0) != (errors[peaks[-1]] > 0):
                peaks.append(i)
            elif abs(error) > abs(errors[peaks[-1]]):
                peaks[-1] = i
        if worst < 1.02 * abs(level) or len(peaks) <= count:
            break
        while len(peaks) > count + 1:
            peaks.pop(0 if abs(errors[peaks[0]]) < abs(errors[peaks[-1]]) else -1)
        chosen = peaks
    return terms, worst


def minimax(curve: Curve, weight: Curve, low: Real, high: Real, bits: float, precision: Precision) -> list[Real]:
    """The fewest terms whose weighted error is below 2**-bits. The leading ones are rounded one at a time, and the
    others make up for it by least squares."""
    points = [(x, curve(x), abs(weight(x))) for x in nodes(low, high, 160)]
    count = 1
    while (fit := remez(points, count))[1] > 2**-bits:
        count += max(1, int((bits + mp.log(fit[1], 2)) / 16))
    terms = fit[0]
    for k in range(min(3, count - 1)):
        lost = terms[k] - precision.round(terms[k])
        rows = [[scale * x**power for power in range(k + 1, count)] for x, _, scale in points[::3]]
        amends = mp.lu_solve(rows, [scale * lost * x**k for x, _, scale in points[::3]])
        terms[k:] = [terms[k] - lost, *(term + more for term, more in zip(terms[k + 1 :], amends, strict=True))]
    return terms


@dataclass(frozen=True)
class Spacing:
    """Rows are numbered by the exponent and `fraction_bits` bits of key * scale + offset, for keys in low..high."""

    low: float
    high: float
    scale: float
    offset: float
    fraction_bits: int
    rows: int

    def intervals(self, precision: Precision) -> Iterator[tuple[int, Real, Real]]:
        """Each row's number, with its lowest and highest key."""
        scale, offset, steps = precision.round(self.scale), precision.round(self.offset), 1 << self.fraction_bits

        def number(key: Real) -> int:
            fraction, exponent = mp.frexp(key * scale + offset)
            return int((exponent - 2) * steps + int((2 * fraction - 1) * steps))

        def start(row: int) -> Real:
            return (mp.ldexp(1 + mp.mpf(row % steps) / steps, row // steps + 1) - offset) / scale

        first, last = number(self.low), number(self.high)
        assert last - first < self.rows, (self, last - first)
        for row in range(first, last + 1):
            yield row % self.rows, max(start(row), mp.mpf(self.low)), min(start(row + 1), mp.mpf(self.high))


class Piece:
    """A function on one interval, as f(centre) + t * g(t), with g a Chebyshev series."""

    NODES = 24

    def __init__(self, curve: Curve, low: Real, high: Real, centre: Real) -> None:
        self.centre, self.constant = centre, curve(centre)
        self.low, self.high = low - centre, high - centre
        steps = nodes(self.low, self.high, self.NODES)
        values = [curve(centre + t) for t in steps]
        slopes = [(value - self.constant) / t for t, value in zip(steps, values, strict=True)]
        basis = [[mp.one] * self.NODES, nodes(-1, 1, self.NODES)]
        while len(basis) < self.NODES:
            basis.append([2 * x * a - b for x, a, b in zip(basis[1], basis[-1], basis[-2], strict=True)])
        self.series = [mp.fdot(row, slopes) * (2 if k else 1) / self.NODES for k, row in enumerate(basis)]
        self.weight = max(abs(t / value) for t, value in zip(steps, values, strict=True))

    def count(self, bits: float) -> int:
        """The fewest terms of g that give a relative error below 2**-bits."""
        return next(n for n in range(2, self.NODES) if sum(map(abs, self.series[n:])) * self.weight < 2**-bits)

    def terms(self, count: int) -> list[Real]:
        """The first `count` terms of g, converted to powers of t."""
        scale, shift = 2 / (self.high - self.low), (self.low + self.high) / (self.low - self.high)
        basis = [[mp.one], [shift, scale]]
        while len(basis) < count:
            columns = zip([*basis[-1], 0], [0, *basis[-1]], [*basis[-2], 0, 0], strict=True)
            basis.append([2 * (shift * a + scale * b) - c for a, b, c in columns])
        return [sum(self.series[k] * basis[k][power] for k in range(power, count)) for power in range(count)]

    def row(self, count: int, mode: int, precision: Precision) -> list[Real]:
        """The piece as a row of a table, in the layout that core/table.rs gives for `Piecewise`."""
        slope, *others = self.terms(count)
        if mode != HA:
            return [self.centre, self.constant, slope, *others]
        # Beside a zero the constant is too small to be the large part of an exact sum.
        at_zero = abs(self.constant) < abs(slope * self.high) * 1e-5
        constant = [0, self.constant] if at_zero else precision.split(self.constant, 2)
        slopes = precision.split(slope, 2)
        return [self.centre, constant[0], slopes[0], constant[1], slopes[1], *others]


def piece_on(curve: Curve, low: Real, high: Real, special: Sequence[Real], precision: Precision) -> Piece:
    """Centred on a special point in the interval, or else on a short number near its middle.

    Two differences must be exact: of an argument from the centre, and of the linear part from the constant. Both are
    if neither side is less than half the other.
    """
    for point in special:
        if low <= point <= high:
            return Piece(curve, low, high, precision.round(point))
    unit = mp.ldexp(1, mp.frexp(high - low)[1] - 6)
    # A key that rounds can bring an argument from just outside the interval.
    centre = mp.floor(min((low + high) / 2, 1.9999 * low) / unit) * unit
    while True:
        piece = Piece(curve, low, high, centre)
        growth = piece.terms(8)[0] / piece.constant
        if min(growth * piece.low, growth * piece.high) > -0.495:
            return piece
        centre -= mp.sign(growth) * unit


Rows = Sequence[Sequence[Real]]
# For each mode, its own data, or None to use the data of the mode before it.
Modes = Sequence[Rows | None]


class Module:
    """One generated Rust file."""

    def __init__(self) -> None:
        self.items: list[str] = []

    def text(self) -> str:
        body = "\n".join(self.items)
        kinds = [kind for kind in ("Piecewise", "Polynomial", "Spacing", "Split", "Table", "Tables") if kind in body]
        names = kinds + ["table"] * ("table!" in body)
        imports = names[0] if len(names) == 1 else "{" + ", ".join(names) + "}"
        return f"//! Written by `derive/main.py`.\n\nuse super::table::{imports};\n\n{body}"

    @staticmethod
    def numbers(values: Sequence[Real], precision: Precision, indent: int) -> str:
        text = " ".join(precision.text(value) + "," for value in values)
        return textwrap.fill(
            text, 120, initial_indent=" " * indent, subsequent_indent=" " * indent, break_on_hyphens=False
        )

    def item(self, name: str, kind: str, about: str, fields: str) -> None:
        self.items.append(f"/// {about}\npub const {name}: {kind} = {kind} {{\n{fields}}};\n")

    def split(self, name: str, about: str, value: Real, lead: Callable[[Precision], Real] | None = None) -> None:
        fields = ""
        for field, precision in zip(("single", "double"), PRECISIONS, strict=True):
            first = lead(precision) if lead else precision.round(value)
            parts = [first, *precision.split(value - first, 2)]
            fields += f"    {field}: [{', '.join(DOUBLE.text(part) for part in parts)}],\n"
        self.item(name, "Split", about, fields)

    def polynomial(self, name: str, about: str, terms: Callable[[Precision, int], Sequence[Real]]) -> None:
        fields = ""
        for field, precision in zip(("single", "double"), PRECISIONS, strict=True):
            lists = [terms(precision, mode) for mode in (HA, LA, EP)]
            texts = [f"&[\n{self.numbers(each, precision, 12)}\n        ]" if each else "&[]" for each in lists]
            fields += f"    {field}: [\n" + "".join(f"        {text},\n" for text in texts) + "    ],\n"
        self.item(name, "Polynomial", about, fields)

    def minimax(
        self,
        name: str,
        about: str,
        curve: Curve,
        weight: Curve,
        interval: Callable[[Precision, int], tuple[Real, Real] | None],
        extra_bits: Callable[[Precision, int], float] = lambda precision, mode: 0,
        leading: Sequence[Real] = (),
    ) -> None:
        """Fits `curve` for each precision and mode that `interval` gives ends for, and puts `leading` before its terms.

        An error counts `weight` times, and must be `extra_bits` below what the mode needs by default.
        """

        def terms(precision: Precision, mode: int) -> list[Real]:
            ends = interval(precision, mode)
            bits = precision.accuracy[mode] + extra_bits(precision, mode)
            return [*leading, *minimax(curve, weight, *ends, bits, precision)] if ends else []

        self.polynomial(name, about, terms)

    def table_fields(self, name: str, modes: Callable[[Precision], Modes]) -> str:
        """Writes a constant for each table, and returns the fields of the `Tables` that lists them."""
        fields = ""
        for field, precision in zip(("single", "double"), PRECISIONS, strict=True):
            names = ["Table::NONE"]
            for suffix, rows in zip(("HA", "LA", "EP"), modes(precision), strict=True):
                names.append(f"{name}_{precision.name.upper()}_{suffix}" if rows else names[-1])
                if rows:
                    width = max(map(len, rows))
                    padded = [[*row, *[0] * (width + -width % 4 - len(row))] for row in rows]
                    body = "\n".join(self.numbers(row, precision, 4) for row in padded)
                    shape = f"{precision.name}, {len(rows)}, {width}"
                    self.items.append(f"const {names[-1]}: Table<{precision.name}> = table!({shape}, [\n{body}\n]);\n")
            fields += f"    {field}: [{', '.join(names[1:])}],\n"
        return fields

    def table(self, name: str, about: str, modes: Callable[[Precision], Modes]) -> None:
        self.item(name, "Tables", about, self.table_fields(name, modes))

    def piecewise(
        self,
        name: str,
        about: str,
        curve: Curve,
        spacings: tuple[Spacing | None, Spacing | None],
        *,
        special: Sequence[Real] = (),
        modes: Sequence[int] = (HA, LA, EP),
        extra_bits: Sequence[float] = (0, 0, 0),
        variable: Callable[[Real, Real], tuple[Real, Real]] = lambda low, high: (low, high),
    ) -> None:
        """Fits `curve`. `variable` gives the interval of its argument for an interval of keys."""

        def tables(precision: Precision) -> Modes:
            spacing = precision.pick(*spacings)
            if not spacing:
                return [None] * 3
            pieces: dict[int, Piece] = {}
            for number, *keys in spacing.intervals(precision):
                low, high = variable(*keys)
                pieces[number] = piece_on(curve, low, high, special, precision)

            def rows(mode: int) -> Rows:
                count = max(piece.count(precision.accuracy[mode] + extra_bits[mode]) for piece in pieces.values())
                print(f"{name} {precision.name} mode {mode}: degree {count}")
                return [pieces[i].row(count, mode, precision) if i in pieces else [] for i in range(spacing.rows)]

            return [rows(mode) if mode in modes else None for mode in (HA, LA, EP)]

        fields = ""
        for field, precision, spacing in zip(("single", "double"), PRECISIONS, spacings, strict=True):
            used = spacing or Spacing(0, 0, 0, 0, 0, 0)
            numbers = f"scale: {precision.text(used.scale)}, offset: {precision.text(used.offset)}"
            fields += f"    {field}: Spacing {{ {numbers}, fraction_bits: {used.fraction_bits} }},\n"
        inner = textwrap.indent(self.table_fields(name, tables), "    ")
        self.item(name, "Piecewise", about, f"{fields}    tables: Tables {{\n{inner}    }},\n")
