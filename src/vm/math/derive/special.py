"""Coefficients of the error, gamma, exponential integral and Bessel functions."""

from functools import partial

from elementary import Interval
from fit import DOUBLE, EP, HA, SINGLE, Curve, Modes, Module, Piece, Precision, Real, Spacing
from mpmath import mp

# These are computed in double precision only, where EP's code gives the single-precision results.
WIDENED = (HA, EP)


def in_double(low: Real, high: Real) -> Interval:
    return lambda precision, mode: (low, high) if precision is DOUBLE and mode in WIDENED else None


def erfcx(x: Real) -> Real:
    return mp.erfc(x) * mp.exp(x * x)


def erf(out: Module) -> None:
    even = (Spacing(0, 3.93, 0.25, 1 + 1 / 64, 5, 32), Spacing(0, 5.93, 0.1632, 1 + 1 / 32, 4, 16))
    out.piecewise("ERF", "erf x.", mp.erf, even, special=[0], extra_bits=(-0.7, -0.7, 0))
    out.minimax(
        "ERF_WIDE",
        "erf x / x, in x², up to 7.5, for single precision in EP.",
        lambda z: mp.erf(mp.sqrt(z)) / mp.sqrt(z),
        lambda z: mp.sqrt(z) / mp.erf(mp.sqrt(z)),
        lambda p, mode: (0, 7.5) if p is SINGLE and mode == EP else None,
    )
    growing = (Spacing(0, 10.1, 1.25, 1.0625, 3, 32), Spacing(0, 27.3, 1, 2.125, 2, 16))
    out.piecewise("ERFCX", "e^(x²) erfc x.", erfcx, growing, special=[0], extra_bits=(0.5, 0, 1))
    growing = (Spacing(0, 14.3, 0.9, 1.0625, 3, 32), Spacing(0, 38.6, 0.75, 2.125, 2, 16))
    out.piecewise(
        "NORMAL_TAIL",
        "e^(x²/2) times the normal distribution's tail above x.",
        lambda x: erfcx(x / mp.sqrt(2)) / 2,
        growing,
        special=[0],
        extra_bits=(0.5, 0, 1),
    )
    out.minimax(
        "ERFCX_FAR",
        "(√π x erfcx x - 1) / u, in u = 1/x².",
        lambda u: (erfcx(1 / mp.sqrt(u)) * mp.sqrt(mp.pi / u) - 1) / u,
        lambda u: u,
        lambda p, mode: (0, p.pick(10, 27) ** -2),
    )


def erf_inverse(out: Module) -> None:
    def from_logarithm(logarithm: Real) -> Real:
        return mp.findroot(lambda x: mp.log(mp.erfc(x)) + logarithm, mp.sqrt(logarithm - mp.log(mp.pi * logarithm) / 2))

    def erfinv(x: Real) -> Real:
        return mp.erfinv(x) if x < 0.99 else from_logarithm(-mp.log1p(-x))

    central = (Spacing(1 / 64000, 1, 63 / 64, 0, 1, 32), Spacing(1 / 250, 1, 63 / 64, 0, 1, 16))
    out.piecewise(
        "CENTRAL",
        "erfinv x, keyed by 1 - x.",
        erfinv,
        central,
        special=[0],
        variable=lambda low, high: (1 - high, 1 - low),
        extra_bits=(-0.5, -0.5, 0),
    )
    tail = (Spacing(11, 104, 1, 0, 2, 16), Spacing(5.5, 745, 0.75, 0, 1, 16))
    out.piecewise("TAIL", "erfcinv q, in -ln q.", from_logarithm, tail, extra_bits=(0, 0, 1))


def gamma(out: Module) -> None:
    near = Spacing(0.5, 7.5, 1.0625, 0, 3, 32)
    out.piecewise(
        "LN_GAMMA", "ln Γ(x).", mp.loggamma, (None, near), special=[1, 2], modes=WIDENED, extra_bits=(3, 0, 3)
    )

    def stirling(u: Real) -> Real:
        x = 1 / mp.sqrt(u)
        return (mp.loggamma(x) - (x - 0.5) * mp.log(x) + x - mp.log(2 * mp.pi) / 2) * x

    out.minimax(
        "STIRLING",
        "x times what Stirling's formula lacks, in 1/x².",
        stirling,
        mp.sqrt,
        in_double(0, 7.5**-2),
        lambda p, mode: 3,
    )
    terms = mp.taylor(mp.rgamma, 1, 29)
    for name, part in (("HIGH", 0), ("LOW", 1)):
        about = f"The {name.lower()} parts of the Taylor series of 1 / Γ(1 + d)."
        parts = [DOUBLE.split(term, 2)[part] for term in terms]
        out.items.append(
            f"/// {about}\npub const RECIPROCAL_{name}: [f64; 30] = [\n{out.numbers(parts, DOUBLE, 4)}\n];\n"
        )

    def ln_gamma(x: Real) -> Real:
        return mp.log(abs(mp.gamma(x)))

    def zeros(precision: Precision) -> Modes:
        rows: list[list[Real]] = [[]] * 16
        for half in range(4, 20):
            pole, side = -((half + 1) // 2), 1 if half % 2 else -1
            distance = mp.findroot(
                lambda t, pole=pole, side=side: ln_gamma(pole + side * mp.exp(t)), (-20, mp.log(0.5)), "anderson"
            )
            zero = DOUBLE.round(pole + side * mp.exp(distance))
            reach = mp.exp(distance) * 1e-5
            row = Piece(ln_gamma, zero - reach, zero + reach, zero).row(4, HA, DOUBLE)
            row[1], row[3] = 0, row[1] + row[3]
            rows[half % 16] = row
        return [rows if precision is DOUBLE else None, None, None]

    out.table("ZEROS", "Pieces of ln |Γ| at its zeros from -2 to -10, by the integer part of -2x.", zeros)


def exp_integral(out: Module) -> None:
    def scaled(x: Real) -> Real:
        return mp.e1(x) * mp.exp(x)

    out.minimax(
        "NEAR",
        "(E1(x) + γ + ln x - x) / x².",
        lambda x: (mp.e1(x) + mp.euler + mp.log(x) - x) / x**2,
        lambda x: x * x,
        in_double(0, 0.25),
        lambda p, mode: 1,
    )
    out.piecewise(
        "SCALED", "e^x E1(x).", scaled, (None, Spacing(0.25, 63.5, 1, 0, 2, 32)), modes=WIDENED, extra_bits=(1, 0, 1)
    )
    out.minimax(
        "FAR",
        "(x e^x E1(x) - 1) / u, in u = 1/x.",
        lambda u: (scaled(1 / u) / u - 1) / u,
        lambda u: u,
        in_double(0, 1 / 63.5),
        lambda p, mode: 1,
    )


def bessel_i(out: Module) -> None:
    def scaled(order: int, x: Real) -> Real:
        return mp.besseli(order, x) / mp.exp(x)

    near, far = Spacing(0, 7.8, 1 / 8, 1 + 1 / 64, 5, 32), Spacing(7.8, 715, 1.03, 0, 2, 32)
    for order in (0, 1):
        out.piecewise(
            f"I{order}_NEAR", f"I{order}(x).", partial(mp.besseli, order), (None, near), special=[0], modes=WIDENED
        )
        out.piecewise(
            f"I{order}_FAR",
            f"I{order}(x) / e^x.",
            partial(scaled, order),
            (None, far),
            modes=WIDENED,
            extra_bits=(1, 0, 1),
        )


# Where the tables end and the modulus and phase take over.
FAR = 24.7


def waves(low: float) -> Spacing:
    """Rows of width π/4, centred on its multiples, which the zeros are close to."""
    return Spacing(low, FAR, float(1 / (8 * mp.pi)), 1 + 1 / 64, 5, 32)


def bessel_j(out: Module) -> None:
    def hankel(order: int, u: Real) -> Real:
        """The Hankel function at x = 1/√u, over its leading term."""
        x = 1 / mp.sqrt(u)
        return mp.hankel1(order, x) * mp.sqrt(mp.pi * x / 2) * mp.expj(mp.pi * (2 * order + 1) / 4 - x)

    def modulus(order: int, u: Real) -> Real:
        return (abs(hankel(order, u)) - 1) / u

    def phase(order: int, u: Real) -> Real:
        return (mp.arg(hankel(order, u)) / mp.sqrt(u) - mp.mpf(4 * order - 1) / 8) / u

    far = in_double(0, FAR**-2)
    for order in (0, 1):
        zeros = [0, *(mp.besseljzero(order, k) for k in range(1, 9))]
        out.piecewise(
            f"J{order}_NEAR",
            f"J{order}(x).",
            partial(mp.besselj, order),
            (None, waves(0)),
            special=zeros,
            modes=WIDENED,
            extra_bits=(1, 0, 0),
        )
        out.minimax(
            f"MODULUS_{order}",
            "(modulus · √(πx/2) - 1) / u, in u = 1/x².",
            partial(modulus, order),
            lambda u: u,
            far,
            lambda p, mode: 2,
        )
        out.minimax(
            f"PHASE_{order}",
            "x³ times the phase's terms after the one in 1/x, in 1/x².",
            partial(phase, order),
            lambda u: u**1.5,
            far,
            lambda p, mode: 15 if mode == HA else 28,
        )


def bessel_y(out: Module) -> None:
    def in_square(curve: Curve) -> Curve:
        return lambda z: curve(mp.sqrt(z))

    def regular(order: int, x: Real) -> Real:
        return mp.bessely(order, x) + 2 / mp.pi * (order / x - mp.log(x) * mp.besselj(order, x))

    constant = 2 / mp.pi * (mp.euler - mp.ln2)
    out.split("Y0_CONSTANT", "(2/π)(γ - ln 2).", constant)
    curves: dict[str, tuple[str, Curve]] = {
        "Y0_LOG": ("(2/π)(J0(x) - 1) / x²", lambda x: 2 / mp.pi * (mp.besselj(0, x) - 1) / x**2),
        "Y0_REGULAR": ("(Y0(x) - (2/π) J0(x) ln x - `Y0_CONSTANT`) / x²", lambda x: (regular(0, x) - constant) / x**2),
        "Y1_LOG": ("(2/π) J1(x) / x", lambda x: 2 / mp.pi * mp.besselj(1, x) / x),
        "Y1_REGULAR": ("(Y1(x) - (2/π)(J1(x) ln x - 1/x)) / x", lambda x: regular(1, x) / x),
    }
    for name, (about, curve) in curves.items():
        out.minimax(name, f"{about}, in x².", in_square(curve), lambda z: z, in_double(0, 1 / 16), lambda p, mode: 4)
    for order, middle in ((0, 0.90625), (1, 2.125)):
        zeros = [mp.besselyzero(order, k) for k in range(1, 9)]
        # Scaled so that the first zero is in the middle of a row.
        growing = Spacing(0.25, 3.55, float(middle / zeros[0]), 0, 3, 32)
        for name, spacing in (("SMALL", growing), ("NEAR", waves(3.55))):
            out.piecewise(
                f"Y{order}_{name}",
                f"Y{order}(x).",
                partial(mp.bessely, order),
                (None, spacing),
                special=zeros,
                modes=WIDENED,
                extra_bits=(1, 0, 0),
            )
