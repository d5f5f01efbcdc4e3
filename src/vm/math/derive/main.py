"""Writes the modules of ../core/coefficients and ../special/coefficients. Needs mpmath.

python3 src/vm/math/derive/main.py [module...]
"""

import sys
from pathlib import Path

import elementary
import special
from fit import Module

MODULES = {
    "constants": elementary.constants,
    "exp": elementary.exp,
    "log": elementary.log,
    "trig": elementary.trig,
    "inverse": elementary.inverse,
    "roots": elementary.roots,
    "erf": special.erf,
    "erf_inverse": special.erf_inverse,
    "gamma": special.gamma,
    "exp_integral": special.exp_integral,
    "bessel_i": special.bessel_i,
    "bessel_j": special.bessel_j,
    "bessel_y": special.bessel_y,
}

for name in sys.argv[1:] or MODULES:
    module = Module()
    derive = MODULES[name]
    derive(module)
    crate = "special" if derive.__module__ == "special" else "core"
    (Path(__file__).parent.parent / crate / "coefficients" / f"{name}.rs").write_text(module.text())
