"""Compiles each C, C++, CUDA and Fortran snippet of the README and the manual.

A snippet is the body of a function, but for its preprocessor lines and what stands before a file's functions. A comment
on the line before it, `<!-- given: declarations -->`, declares what it takes for granted.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
INCLUDE = ROOT / "include"
SNIPPET = re.compile(r"(?:<!-- given: ([^\n]*) -->\n)?```(c|cpp|cuda|fortran)\n(.*?)^```", re.DOTALL | re.MULTILINE)
FILE_SCOPE = re.compile(r"^#.*?\n|^INVAR_(?:DECLARE|OPERATOR)\(.*?\);\n", re.DOTALL | re.MULTILINE)
WARNINGS = ["-Wall", "-Werror", "-Wno-unused", "-fsyntax-only"]
HEADERS = [f"-I{INCLUDE}", f"-I{INCLUDE}/invar/mkl", f"-I{INCLUDE}/invar/dpl"]
# The suffix of a source file, and the command that checks it.
COMPILERS = {
    "c": ("c", ["gcc", *WARNINGS, *HEADERS]),
    "cpp": ("cpp", ["g++", "-std=c++17", *WARNINGS, *HEADERS]),
    "cuda": ("cu", ["nvcc", "--ptx", "--Werror=all-warnings", *HEADERS]),
    "fortran": ("f90", ["gfortran", *WARNINGS, f"{INCLUDE}/invar/fortran/invar.f90"]),
}


def program(language: str, given: str, text: str) -> str:
    if language == "cuda":
        return text
    if language == "fortran":
        return f"program snippet\nuse iso_c_binding\nuse invar\nimplicit none\n{given}\n{text}end program\n"
    header = "invar.h" if language == "c" else "invar.hpp"
    first = f"#include <{header}>\n#include <stdbool.h>\n#include <stdio.h>\n" + "".join(FILE_SCOPE.findall(text))
    return f"{first}{given}\nvoid snippet(void) {{\n{FILE_SCOPE.sub('', text)}}}\n"


def main() -> None:
    failures = 0
    pages = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    snippets = [(page, found) for page in pages for found in SNIPPET.findall(page.read_text())]
    for page, (given, language, text) in snippets:
        suffix, command = COMPILERS[language]
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, f"snippet.{suffix}").write_text(program(language, given, text))
            if subprocess.run([*command, f"snippet.{suffix}"], cwd=folder, check=False).returncode != 0:
                print(f"this snippet of {page.name} does not compile:\n{text}", flush=True)
                failures += 1
    print(f"{len(snippets)} snippets, {failures} failures")
    sys.exit(failures > 0 or not snippets)


main()
