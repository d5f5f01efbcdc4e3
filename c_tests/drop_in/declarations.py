"""declarations.py OURS MKLROOT EXPORTS: checks Invar's mkl.h against Intel's, with and without MKL_ILP64.

Our prototypes are compiled after Intel's header, where one that differs is an error. Constants, renaming macros and
the layouts of structs are printed by one program that is built against each. Every spelling that oneMKL exports for
one of our routines must be among our exports.
"""

import difflib
import re
import subprocess
import sys
import tempfile
from pathlib import Path

INCLUDE = "#include <mkl.h>\n"
# Slips in Intel's headers: Bessel functions and getrfnp, whose _64 names have MKL_INT, and a missing const.
SLIPS = re.compile(r"(?i:vm?[sd](I[01]I?|[JY][01n]I)_64_?)|ZTPSV(_64)?|(?i:[sdcz]getrfnp_batch_64_?)")
# These came with oneMKL 2026.3, so the headers that the tests install lack them.
NEWER = re.compile(r"mkl_sparse_(order_coo|[sg]et_(sort|pattern)_property)(_64)?|SPARSE_(COO_)?DATA_\w+")
# oneMKL exports these, but its mkl.h declares only some of them, and gemmt behind a macro that deprecates it.
UNDECLARED = re.compile(
    r"(?i:[sdcz](potrf_batch_strided\w*|ge(tr|qr|ls)\w*_batch\w*_64_?))|mkl_\w+_compact_64|(?i:\w+gemmt(_64)?)"
)


def gcc(source: str, *options: str) -> str:
    command = ["gcc", "-std=c11", "-Werror", *options, "-xc", "-"]
    return subprocess.run(command, input=source, stdout=subprocess.PIPE, text=True, check=True).stdout


def own_text(folder: str, width: str) -> tuple[str, dict[str, str]]:
    """The preprocessed code of the headers in `folder`, and the macros without parameters that they define."""
    code, macros, inside = [], {}, False
    for line in gcc(INCLUDE, "-E", "-dD", width, f"-I{folder}").splitlines():
        if marker := re.match(r'# \d+ "(.*)"', line):
            inside = marker[1].startswith(folder)
        elif inside and (macro := re.match(r"#define (\w+) (.+)", line)):
            macros[macro[1]] = macro[2]
        elif inside and not line.startswith("#"):
            code.append(line)
    return " ".join(code), macros


def prototypes(code: str) -> dict[str, str]:
    """Functions and the types of function pointers, by name."""
    statements = re.sub(r"\{[^{}]*\}", "", re.sub(r"__asm__\([^)]*\)", "", code)).split(";")
    return {
        name[1] or name[2]: text for text in statements if (name := re.search(r"\(\s*\*\s*(\w+)\)|(\w+)\s*\(", text))
    }


def printer(code: str, macros: dict[str, str], functions: set[str]) -> tuple[str, int]:
    """A program that prints all that is not a prototype, and how many things that is."""
    numbers = [
        name for body in re.findall(r"\benum\b[^{;()]*\{([^}]*)\}", code) for name in re.findall(r"(\w+)[^,]*", body)
    ]
    words = []
    for name, value in macros.items():
        if name.startswith("INVAR_"):
            continue
        if value in functions:
            words.append(name)
        elif re.match(r"[(~-]*\d", value):
            numbers.append(name)
        else:
            numbers.append(f"sizeof({name})")
    for tag, body, alias in re.findall(r"\bstruct\s*(\w*)\s*\{([^}]*)\}\s*(\w*)", code):
        struct = alias or f"struct {tag}"
        numbers.append(f"sizeof({struct})")
        for field in re.findall(r"(\w+)(?:\[\w+\])?\s*[,;]", body):
            numbers += [f"offsetof({struct}, {field})", f"sizeof((({struct} *)0)->{field})"]
    numbers = [number for number in numbers if not NEWER.fullmatch(number)]
    lines = [f'printf("{number} %lld\\n", (long long)({number}));' for number in numbers]
    lines += [f'puts("{word} " EXPANDED({word}));' for word in words]
    opening = "#include <stddef.h>\n#include <stdio.h>\n#define TEXT(x) #x\n#define EXPANDED(x) TEXT(x)\n"
    return INCLUDE + opening + "int main(void) {\n" + "\n".join(lines) + "\n}\n", len(lines)


def output(source: str, *options: str) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        gcc(source, *options, "-o", f"{folder}/print")
        return subprocess.run([f"{folder}/print"], stdout=subprocess.PIPE, text=True, check=True).stdout.splitlines()


def check(ours: str, theirs: str, exports: set[str], width: str) -> bool:
    code, macros = own_text(ours, width)
    declared, intels = prototypes(code), prototypes(own_text(theirs, width)[0])
    compared = [text + ";\n" for name, text in declared.items() if not (SLIPS.fullmatch(name) or NEWER.fullmatch(name))]
    gcc(INCLUDE + "".join(compared), "-fsyntax-only", width, f"-I{theirs}")
    source, count = printer(code, macros, set(declared))
    problems = list(difflib.unified_diff(output(source, width, f"-I{theirs}"), output(source, width, f"-I{ours}"), n=0))
    extra = [name for name in declared.keys() - intels.keys() if not UNDECLARED.fullmatch(name)]
    problems += [f"Intel does not declare {name}" for name in extra if not NEWER.fullmatch(name)]
    problems += [f"{name} is exported, but not declared" for name in exports & intels.keys() if name not in declared]
    print(*problems, f"{width}: {len(declared)} prototypes and {count} constants and layouts", sep="\n")
    return not problems


def has_every_spelling(library: Path, exports: set[str]) -> bool:
    def routine(name: str) -> str:
        return name.lower().removesuffix("_").removesuffix("_64")

    command = ["nm", "--dynamic", "--defined-only", "--format=just-symbols", str(library)]
    theirs = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.split()
    routines = {routine(name) for name in exports if "xerbla" not in name.lower()}
    missing = [name for name in theirs if routine(name) in routines and name not in exports]
    print("Spellings that are not exported:", *missing or ["none"])
    return not missing


def main() -> None:
    ours, root, exports = sys.argv[1:]
    names = set(Path(exports).read_text().split())
    results = [check(ours, f"{root}/include", names, width) for width in ("-DMKL_LP64", "-DMKL_ILP64")]
    results.append(has_every_spelling(next(Path(root).glob("lib/libmkl_intel_lp64.so.*")), names))
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
