"""Shows that Invar serves sparse-dot-mkl, and then runs that package's tests. The argument is LP64 or ILP64."""

import ctypes
import pkgutil
import sys
import unittest
from pathlib import Path

import sparse_dot_mkl
import sparse_dot_mkl.tests
from sparse_dot_mkl._mkl_interface import MKL

SOLVER_TESTS = {"test_iss", "test_pardiso", "test_qr_solver"}
PASSING_ON_ONEMKL = 1082


def address(function: object) -> object:
    return ctypes.c_void_p.from_address(ctypes.addressof(function)).value  # type: ignore[arg-type]


def check_server(layer: str) -> None:
    """The package falls back to any oneMKL that it can find, and says nothing."""
    assert "Invar" in sparse_dot_mkl.mkl_get_version_string()
    assert "libmkl_" not in Path("/proc/self/maps").read_text()
    assert address(MKL._mkl_sparse_spmm) == address(ctypes.CDLL("libinvar.so.1").mkl_sparse_spmm)
    assert ctypes.sizeof(MKL.MKL_INT) == {"LP64": 4, "ILP64": 8}[layer]


def main() -> int:
    check_server(sys.argv[1])
    modules = {module.name for module in pkgutil.iter_modules(sparse_dot_mkl.tests.__path__)} - SOLVER_TESTS
    suite = unittest.defaultTestLoader.loadTestsFromNames([f"sparse_dot_mkl.tests.{name}" for name in sorted(modules)])
    result = unittest.TextTestRunner(verbosity=0, buffer=True).run(suite)
    passed = result.testsRun - len(result.skipped) - len(result.failures) - len(result.errors)
    print(f"{passed} passed, and {PASSING_ON_ONEMKL} pass on oneMKL")
    return 0 if result.wasSuccessful() and passed >= PASSING_ON_ONEMKL else 1


if __name__ == "__main__":
    sys.exit(main())
