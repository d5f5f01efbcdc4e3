"""Records a release's binary interface, or checks that a build still has all of it.

    interface.py record BASELINE INCLUDE LIBRARY...
    interface.py check BASELINE INCLUDE LIBRARY...

The interface is a set of facts, each of which gives a name a value: what a library exports, and each signature, constant
and type in the C headers. The baseline is text with one fact on each line, compressed with xz.
"""

import lzma
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from elftools.dwarf.die import DIE
from elftools.elf.elffile import ELFFile

HEADERS = ["invar.h", "invar/mkl/mkl.h"]
# These change with each release, or with the system's libraries.
PASSING_MACRO = re.compile(r"INVAR_VERSION|.*_H_?$|INVAR_LAPACK")
PASSING_EXPORT = re.compile(r"libinvar_rt (?!mkl_|MKL_|DSECND|dsecnd|.*_64_?$)")


class Fact(NamedTuple):
    kind: str
    name: str
    value: str


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def exports(library: Path) -> Iterator[Fact]:
    owner = library.name.split(".")[0]
    for name in run("nm", "--dynamic", "--defined-only", "--format=just-symbols", library).split():
        if not PASSING_EXPORT.match(f"{owner} {name}"):
            yield Fact("export", name, owner)


def name_of(entry: DIE) -> str:
    attribute = entry.attributes.get("DW_AT_name")
    return attribute.value.decode() if attribute else ""


def number(entry: DIE, attribute: str) -> int:
    return int(entry.attributes[attribute].value)


def type_of(entry: DIE) -> str:
    return spell(entry.get_DIE_from_attribute("DW_AT_type")) if "DW_AT_type" in entry.attributes else "void"


def layout(record: DIE) -> str:
    def member(entry: DIE) -> str:
        offset = number(entry, "DW_AT_data_member_location") if record.tag == "DW_TAG_structure_type" else 0
        return f"{type_of(entry)} {name_of(entry)}@{offset}"

    return f"{number(record, 'DW_AT_byte_size')}{{{', '.join(map(member, record.iter_children()))}}}"


def spell(entry: DIE) -> str:
    """A type, with its typedefs resolved. A struct that has a name is a fact of its own."""
    match entry.tag:
        case "DW_TAG_base_type":
            return name_of(entry).replace(" int", "")
        case "DW_TAG_typedef" | "DW_TAG_restrict_type" | "DW_TAG_volatile_type":
            return type_of(entry)
        case "DW_TAG_const_type":
            return f"{type_of(entry)} const"
        case "DW_TAG_pointer_type":
            return f"{type_of(entry)}*"
        case "DW_TAG_array_type":
            bounds = [child.attributes.get("DW_AT_upper_bound") for child in entry.iter_children()]
            return type_of(entry) + "".join(f"[{bound.value + 1 if bound else ''}]" for bound in bounds)
        case "DW_TAG_enumeration_type":
            return f"enum{number(entry, 'DW_AT_byte_size')}"
        case "DW_TAG_structure_type" | "DW_TAG_union_type":
            return name_of(entry) or layout(entry)
        case "DW_TAG_subroutine_type":
            # A parameter's own `const` is no part of the signature.
            parameters = [type_of(child).removesuffix(" const") for child in entry.iter_children()]
            return f"{type_of(entry)}({','.join(parameters)})"
    raise ValueError(f"unexpected {entry.tag}")


def declarations(include: Path, folder: Path) -> Iterator[Fact]:
    """Compiles the headers with a variable of each function's type, and reads the debugging information."""
    source = folder / "probe.c"
    gcc: list[str | Path] = ["gcc", f"-I{include}", source]
    includes = "".join(f'#include "{header}"\n' for header in HEADERS)
    source.write_text(includes)

    file = ""
    for line in run(*gcc, "-E", "-dD").splitlines():
        if marker := re.match(r'# \d+ "(.*)"', line):
            file = marker[1]
        macro = re.match(r"#define (\w+) (.+)", line)
        if macro and file.startswith(str(include)) and not PASSING_MACRO.match(macro[1]):
            yield Fact("macro", macro[1], macro[2].strip())

    run(*gcc, "-fsyntax-only", "-aux-info", folder / "functions")
    lines = (folder / "functions").read_text().splitlines()
    functions = {m[1] for line in lines if line.startswith(f"/* {include}") and (m := re.search(r"(\w+) \(", line))}
    source.write_text(includes + "".join(f"__typeof__({name}) *probe_{name};\n" for name in sorted(functions)))
    run(*gcc, "-g", "-gdwarf-4", "-fno-eliminate-unused-debug-types", "-c", "-o", folder / "probe.o")

    with (folder / "probe.o").open("rb") as stream:
        debugging = ELFFile(stream).get_dwarf_info()
        unit = next(debugging.iter_CUs())
        table = debugging.line_program_for_CU(unit).header
        folders = [b"", *table.include_directory]
        ours = {n for n, f in enumerate(table.file_entry, 1) if folders[f.dir_index].startswith(bytes(include))}
        for entry in unit.get_top_DIE().iter_children():
            name = name_of(entry)
            if name.startswith("probe_"):
                yield Fact("function", name.removeprefix("probe_"), type_of(entry).removesuffix("*"))
            elif "DW_AT_decl_file" not in entry.attributes or number(entry, "DW_AT_decl_file") not in ours:
                continue
            elif entry.tag == "DW_TAG_typedef":
                yield Fact("typedef", name, spell(entry))
            elif entry.tag == "DW_TAG_enumeration_type":
                for item in entry.iter_children():
                    yield Fact("constant", name_of(item), str(number(item, "DW_AT_const_value")))
            elif entry.tag in ("DW_TAG_structure_type", "DW_TAG_union_type") and name:
                yield Fact("struct", name, layout(entry))


def facts_of(include: str, libraries: list[str]) -> set[Fact]:
    with tempfile.TemporaryDirectory() as folder:
        declared = set(declarations(Path(include).resolve(), Path(folder)))
    return declared | {fact for library in libraries for fact in exports(Path(library))}


def record(baseline: Path, facts: set[Fact]) -> None:
    baseline.write_bytes(lzma.compress("".join("\t".join(fact) + "\n" for fact in sorted(facts)).encode()))


def has_only_grown(old: Fact, layout_now: str) -> bool:
    """Whether a struct that begins with its own size has kept its members, and gained others after them."""
    members = old.value.partition("{")[2].removesuffix("}")
    is_sized = old.kind == "struct" and members.partition(",")[0].endswith(" struct_size@0")
    return is_sized and layout_now.partition("{")[2].startswith(members + ", ")


def check(baseline: Path, facts: set[Fact]) -> int:
    recorded = {Fact(*line.split("\t")) for line in lzma.decompress(baseline.read_bytes()).decode().splitlines()}
    now = {(fact.kind, fact.name): fact.value for fact in facts}
    # libinvar_rt brings in libinvar, so an export may move from the first to the second.
    facts |= {fact._replace(value="libinvar_rt") for fact in facts if fact.kind == "export"}
    facts |= {fact for fact in recorded if has_only_grown(fact, now.get((fact.kind, fact.name), ""))}
    for kind, name, value in sorted(recorded - facts):
        print(f"{kind} {name} was `{value}`, and is " + (f"`{now[kind, name]}`" if (kind, name) in now else "gone"))
    print(f"{len(recorded & facts)} of the release's {len(recorded)} facts hold")
    return int(not recorded <= facts)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["record", baseline, include, *libraries]:
            record(Path(baseline), facts_of(include, libraries))
        case ["check", baseline, include, *libraries]:
            sys.exit(check(Path(baseline), facts_of(include, libraries)))
        case _:
            sys.exit(__doc__)
