"""Coefficients of the elementary functions."""

from collections.abc import Callable

from fit import DOUBLE, EP, HA, LA, SINGLE, Modes, Module, Precision, Real, Spacing, nodes, remez
from mpmath import mp

Interval = Callable[[Precision, int], tuple[Real, Real] | None]


def by_mode(high: tuple[Real, Real] | None, others: tuple[Real, Real] | None) -> Interval:
    return lambda precision, mode: high if mode == HA else others


def around_zero(radius: Real) -> tuple[Real, Real]:
    return -radius, radius


def short(value: Real, precision: Precision) -> Real:
    """Rounded so that any exponent times ln 2, plus a logarithm from the table, is exact."""
    unit = mp.ldexp(1, -precision.pick(16, 42))
    return mp.nint(value / unit) * unit


def constants(out: Module) -> None:
    out.split("LN_2", "ln 2.", mp.ln2)
    out.split(
        "LN_2_SHORT", "ln 2, led by a part whose product with an exponent is exact.", mp.ln2, lambda p: short(mp.ln2, p)
    )
    out.split("LOG2_E", "1 / ln 2.", 1 / mp.ln2)
    out.split("LOG10_E", "1 / ln 10.", 1 / mp.ln10)
    out.split("LOG10_2", "ln 2 / ln 10.", mp.ln2 / mp.ln10)
    out.split("PI", "π.", +mp.pi)
    out.split("INVERSE_PI", "1 / π.", 1 / mp.pi)
    out.split("DEGREE", "π / 180.", mp.pi / 180)
    out.split("SQRT_2", "√2.", mp.sqrt(2))
    out.split("INVERSE_SQRT_PI", "1 / √π.", 1 / mp.sqrt(mp.pi))
    out.split("SQRT_PI", "√π.", mp.sqrt(mp.pi))
    out.split("LN_PI", "ln π.", mp.log(mp.pi))
    out.split("LN_SQRT_2_PI", "ln √(2π).", mp.log(2 * mp.pi) / 2)
    out.split("EULER", "Euler's γ.", +mp.euler)


def exp(out: Module) -> None:
    def powers(precision: Precision) -> Modes:
        rows = []
        for j in range(16):
            exact = 2 ** (mp.mpf(j) / 16)
            lead = precision.round(exact)
            lowered = lead - mp.mpf(j) / 16
            rows.append([lowered if lowered >= 1 else (lowered + 1) / 2, exact / lead - 1])
        return [rows, None, None]

    out.table("POWERS", "2^(j/16) with j taken from its top 4 fraction bits, and its relative error.", powers)
    narrow, wide = mp.ln2 / 32 * 1.01, mp.ln2 / 2 * 1.001
    offsets = by_mode(around_zero(narrow), around_zero(wide))

    def curve(r: Real) -> Real:
        return (mp.expm1(r) - r) / r**2

    out.minimax(
        "EXP",
        "(e^r - 1 - r) / r², for e^r.",
        curve,
        lambda r: r * r / mp.exp(r),
        offsets,
        lambda p, mode: -0.8 * (mode == LA),
    )
    out.minimax(
        "EXP_WIDE",
        "e^r up to ln 2 / 2, for HA with no table.",
        curve,
        lambda r: r * r / mp.exp(r),
        by_mode(around_zero(wide), None),
        leading=(1, 1),
    )
    out.minimax(
        "EXPM1", "(e^r - 1 - r) / r², for e^r - 1.", curve, lambda r: r * r / mp.expm1(r), offsets, lambda p, mode: 0.6
    )
    squares = by_mode((0, narrow**2), (0, wide**2))
    out.minimax(
        "SINH",
        "(sinh r - r) / r³, in r².",
        lambda z: (mp.sinh(mp.sqrt(z)) / mp.sqrt(z) - 1) / z,
        lambda z: z,
        squares,
        lambda p, mode: 1.5,
    )
    out.minimax(
        "COSH",
        "(cosh r - 1) / r², in r².",
        lambda z: (mp.cosh(mp.sqrt(z)) - 1) / z,
        lambda z: z,
        squares,
        lambda p, mode: 0.3 if p is SINGLE and mode == EP else 2,
    )
    out.piecewise(
        "TANH", "tanh x.", mp.tanh, (Spacing(0, 9.1, 1, 0.75 + 1 / 32, 3, 32), None), special=[0], modes=[HA, EP]
    )


def log(out: Module) -> None:
    def edge(row: int) -> Real:
        position = mp.mpf(15) / 32 + mp.mpf(row) / 16
        return (1 + position) / 2 if position < 1 else position

    ends = [(edge(row), edge(row + 1)) for row in range(16)]

    def reach(inverse: Real, low: Real, high: Real) -> Real:
        return max(abs(low * inverse - 1), abs(high * inverse - 1))

    def exact_inverse(low: Real, high: Real) -> Real:
        """The best inverse for which m * inverse - 1 is exact in either precision."""
        candidates = [
            inverse
            for bits in range(7)
            for inverse in (mp.mpf(n) / 2**bits for n in range(1, 2 << bits))
            if reach(inverse, low, high) <= mp.ldexp(1, (low >= 1) - bits)
        ]
        return mp.one if low < 1 < high else min(candidates, key=lambda inverse: reach(inverse, low, high))

    def lucky_inverse(low: Real, high: Real, precision: Precision) -> Real:
        """An inverse near the middle's whose logarithm is all but a floating-point number."""
        inverse = precision.round(1 if low < 1 < high else 2 / (low + high))
        while abs(precision.round(mp.log(inverse)) - mp.log(inverse)) > abs(mp.log(inverse)) / 2 ** (
            precision.bits + 5
        ):
            inverse = precision.round(inverse + 1.234e-6)
        return inverse

    exact = [exact_inverse(*pair) for pair in ends]

    def rows(precision: Precision) -> Modes:
        high = [[c, lead := short(-mp.log(c), precision), -mp.log(c) - lead] for c in exact]
        return [high, [[c := lucky_inverse(*pair, precision), -mp.log(c)] for pair in ends], None]

    out.table("STEPS", "For m from 47/64 to 47/32: about 1/m, and minus its logarithm (in two parts for HA).", rows)
    offsets = [m * inverse - 1 for inverse, pair in zip(exact, ends, strict=True) for m in pair]
    wide = (min(offsets), max(offsets))

    def interval(precision: Precision, mode: int) -> tuple[Real, Real]:
        return wide if mode == HA else around_zero(mp.one / (3 if precision is SINGLE and mode == EP else 32))

    out.minimax(
        "LOG1P",
        "(ln(1 + r) - r) / r².",
        lambda r: (mp.log1p(r) - r) / r**2,
        lambda r: r * r / mp.log1p(r),
        interval,
        lambda p, mode: 0.5,
    )
    out.minimax(
        "LOG1P_PRECISE",
        "(ln(1 + r) - r + r²/2) / r³, for a logarithm that will be multiplied up to the limit of exp.",
        lambda r: (mp.log1p(r) - r + r * r / 2) / r**3,
        lambda r: r * r,
        by_mode(wide, wide),
        lambda p, mode: p.pick(6.5, 9.6) + (mode == EP),
    )


def trig(out: Module) -> None:
    def sectors(precision: Precision) -> Modes:
        angles = [mp.mpf(j) / 16 for j in range(16)]
        return [[precision.split(mp.sinpi(a), 2) + precision.split(mp.cospi(a), 2) for a in angles], None, None]

    out.table("SECTORS", "sin and cos of jπ/16, each in two parts.", sectors)

    def sine(z: Real) -> Real:
        return (mp.sinc(mp.sqrt(z)) - 1) / z

    narrow, wide = (0, (mp.pi / 32 * 1.05) ** 2), (0, (mp.pi / 2 * 1.005) ** 2)
    out.minimax(
        "SIN",
        "(sin r - r) / r³, in r², within a sector.",
        sine,
        lambda z: z,
        by_mode(narrow, narrow),
        lambda p, mode: 2,
    )
    out.minimax(
        "COS",
        "(cos r - 1) / r², in r², within a sector.",
        lambda z: (mp.cos(mp.sqrt(z)) - 1) / z,
        lambda z: z,
        by_mode(narrow, narrow),
        lambda p, mode: 3,
    )
    out.minimax(
        "SIN_WIDE",
        "(sin r - r) / r³, in r², up to π/2.",
        sine,
        lambda z: z / mp.sinc(mp.sqrt(z)),
        by_mode(None, wide),
        lambda p, mode: -0.7 * (mode == LA),
    )
    out.split("SINPI_CUBIC", "The second coefficient of sin πx.", -(mp.pi**3) / 6)
    out.minimax(
        "SINPI",
        "(sin πx - πx + π³x³/6) / x⁵, in x², up to 1/2.",
        lambda z: (mp.sinpi(mp.sqrt(z)) / mp.sqrt(z) - mp.pi + mp.pi**3 * z / 6) / z**2,
        lambda z: z * z / 2,
        lambda p, mode: (0, 0.25) if p is DOUBLE and mode == HA else None,
    )
    out.minimax(
        "TAN",
        "(tan r - r) / r³, in r², within a sector.",
        lambda z: (mp.tan(mp.sqrt(z)) / mp.sqrt(z) - 1) / z,
        lambda z: z,
        by_mode(narrow, None),
        lambda p, mode: 0.5,
    )

    def lambert(precision: Precision, mode: int) -> list[list[Real]]:
        """Numerator and denominator, in r², of a convergent of the continued fraction for tan r / r."""
        top, bottom = [mp.one], [mp.one]
        depth = precision.pick((0, 5, 4), (0, 9, 6))[mode]
        for level in range(depth, 0, -1):
            if level == depth:
                bottom = [mp.mpf(2 * level - 1)]
            else:
                padded = [*bottom, 0][: len(top) + 1]
                top, bottom = bottom, [(2 * level - 1) * b - t for b, t in zip(padded, [0, *top], strict=True)]
        return [[term / bottom[0] for term in side[1:]] for side in (top, bottom)]

    out.polynomial("TAN_TOP", "tan r is r + r³ times this, in r², over the next.", lambda p, mode: lambert(p, mode)[0])
    out.polynomial("TAN_BOTTOM", "1 + r² times this, in r².", lambda p, mode: lambert(p, mode)[1])

    def turns(precision: Precision) -> Modes:
        step, count = precision.pick((4, 32), (16, 64))
        with mp.workprec(1500):
            exponents = [row * step - precision.bits + 2 for row in range(count)]
            values = [mp.fmod(mp.ldexp(16 / mp.pi, e), 32) for e in exponents]
            rows = [precision.split(value, 4) for value in values]
        return [rows, None, None]

    out.table(
        "TURNS",
        "2^e · 16/π modulo 32, in four parts. Rows are 4 or 16 apart in e, which starts at 2 - precision.",
        turns,
    )


def inverse(out: Module) -> None:
    def odd_part(curve: Callable[[Real], Real]) -> Callable[[Real], Real]:
        return lambda z: (curve(mp.sqrt(z)) / mp.sqrt(z) - 1) / z

    out.minimax(
        "ASIN",
        "(asin s - s) / s³, in s², up to 1/2.",
        odd_part(mp.asin),
        lambda z: z,
        by_mode((0, 0.25), (0, 0.25)),
        lambda p, mode: 1.0 * (mode == EP),
    )
    out.minimax(
        "ATAN",
        "(atan t - t) / t³, in t².",
        odd_part(mp.atan),
        lambda z: z * mp.sqrt(z) / mp.atan(mp.sqrt(z)),
        by_mode((0, 0.202**2), (0, 1)),
    )
    out.minimax(
        "ASINH",
        "(asinh x - x) / x³, in x², near 0.",
        odd_part(mp.asinh),
        lambda z: z,
        lambda p, mode: (0, (1 / 16, 1 / 2, 1 / 64)[mode] ** 2),
    )

    def directions(precision: Precision) -> Modes:
        slopes = [(1, 0), (1, 0.25), (1, 0.5), (1, 1), (0.5, 1), (0.25, 1), (0, 1), (0, 1)]
        points = slopes + [(-x, y) for x, y in slopes]
        return [[[x, y, *precision.split(mp.atan2(y, x), 2)] for x, y in points], None, None]

    out.table(
        "DIRECTIONS", "A point (x, y), and its angle in two parts. Slopes double; the last 8 have x < 0.", directions
    )


def roots(out: Module) -> None:
    def series(name: str, numerator: int, denominator: int, first: Real, second: Real) -> None:
        def curve(d: Real) -> Real:
            return ((1 - d) ** (-mp.mpf(numerator) / denominator) - 1) / d

        def interval(precision: Precision, mode: int) -> tuple[Real, Real]:
            return around_zero(second if precision is DOUBLE and mode != EP else first)

        out.minimax(name, f"((1 - d)^(-{numerator}/{denominator}) - 1) / d.", curve, lambda d: d, interval)

    def parabola(seed: Real) -> list[Real]:
        """The best quadratic in u = x·r² for 1/√u, where r is the seed made from the bits of x."""
        start = 2 * seed - 2  # The bits of a number, as a logarithm: its exponent plus its fraction.
        products = []
        for step in range(2000):
            bits = (mp.mpf(step) / 1000, start - mp.mpf(step) / 2000)
            x, r = (mp.ldexp(1 + mp.frac(each), int(mp.floor(each))) for each in bits)
            products.append(x * r * r)
        return remez([(u, 1 / mp.sqrt(u), mp.sqrt(u)) for u in nodes(min(products), max(products), 80)], 3)[0]

    seed = mp.findroot(lambda seed: parabola(seed)[2] - 1, (0.75, 0.85), "anderson", tol=1e-16)
    constant, slope, _ = parabola(seed)
    about = "The seed r for x = 1, then a and b, such that r·((x·r² + a)² + b) is x^(-1/2) to 15 bits."
    numbers = out.numbers([seed, slope / 2, constant - slope**2 / 4], SINGLE, 4)
    out.items.append(f"/// {about}\npub const PARABOLA: [f64; 3] = [\n{numbers}\n];\n")

    out.minimax(
        "ROUGH_INVERSE_CBRT",
        "((1 - d)^(-1/3) - 1) / d, roughly, for the first of two steps.",
        lambda d: (1 / mp.cbrt(1 - d) - 1) / d,
        lambda d: d,
        lambda p, mode: None if p is SINGLE else around_zero(0.112),
        lambda p, mode: 12.4 - p.accuracy[mode],
    )
    series("INVERSE_SQRT", 1, 2, 0.071, 2**-13)
    series("INVERSE_CBRT", 1, 3, 0.128, 2**-10.6)
    series("INVERSE_CBRT_SQUARED", 2, 3, 0.128, 2**-10.6)
