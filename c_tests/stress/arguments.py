"""Calls every native export with one bad argument at a time: null, negative, huge, overflowing or out of range.

The exports and their types are read from invar.h, so a new one is covered at once, or fails for want of a good value.
Each must succeed as it stands here, and must refuse each bad argument by name without writing anything.
"""

import ctypes
import faulthandler
import functools
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

TEXT = re.sub(r"//.*|\bstruct (?=invar_\w+ [*\w])", "", Path(sys.argv[2]).read_text())
LIBRARY = ctypes.CDLL(sys.argv[1])
LIBRARY.invar_last_error.restype = ctypes.c_char_p
CONSTANTS = {name: int(value) for name, value in re.findall(r"#define INVAR_(\w+) (-?\d+)\n", TEXT)}
TYPES: dict[str, Any] = {
    "int32_t": ctypes.c_int32,
    "uint32_t": ctypes.c_uint32,
    "int64_t": ctypes.c_int64,
    "size_t": ctypes.c_size_t,
    "double": ctypes.c_double,
    "char": ctypes.c_char,
}
TYPES |= {name: TYPES[base] for base, name in re.findall(r"typedef (u?int32_t) (\w+);", TEXT)}


class Parameter:
    def __init__(self, declaration: str) -> None:
        callback = re.search(r"\(\*(\w+)\)", declaration)
        words = re.findall(r"\w+", re.sub(r"\bconst\b", "", declaration))
        self.base, self.name = words[0], callback[1] if callback else words[1]
        self.depth = 1 if callback else declaration.count("*")
        self.is_input = declaration.lstrip().startswith("const")
        self.ctype = ctypes.c_void_p if self.depth else TYPES[self.base]
        if length := re.search(r"\[(\d+)\]", declaration):
            self.ctype = self.ctype * int(length[1])


FIELDS: dict[str, list[Parameter]] = {}
for name, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", TEXT, re.DOTALL):
    FIELDS[name] = [Parameter(field) for field in body.split(";")[:-1]]
    TYPES[name] = type(name, (ctypes.Structure,), {"_fields_": [(field.name, field.ctype) for field in FIELDS[name]]})
EXPORTS = {
    name: [Parameter(parameter) for parameter in re.split(r",(?![^(]*\))", parameters)]
    for name, parameters in re.findall(r"\ninvar_status invar_(\w+)\((.*?)\);", TEXT, re.DOTALL)
}
for name, parameters in EXPORTS.items():
    getattr(LIBRARY, f"invar_{name}").argtypes = [parameter.ctype for parameter in parameters]

# What follows is keyed by patterns of "function.parameter", or "function.parameter.field". The first match counts.
GOOD: dict[str, int | str] = {
    r".*\.(flags|mode|status|base|index|n_scalars|fixup_\w+)": 0,
    r"vm_set_mode\.mode": "VM_LA",
    r"vm_compute\.function": 25,
    r".*\.(n_deps|n_inputs|n_outputs|inc[xy]|stride)": 1,
    r"blas_gbmv.*\.lda": 5,
    r".*\.(ld[abcxy]|ldainv)": 4,
    r"sparse_set_bsr\.bsr\.block_size": 2,
    r"sparse_plan\.memory_limit": 1 << 20,
    r"sparse_plan\.routine": "SPARSE_ROUTINE_MM",
    r"sparse_trs.\.view": "VIEW_UNIT_LOWER",
    r"memory_required\.group_size": 64,
    r".*execution_scope": "SCOPE_WORK_GROUP",
    r".*memory_scope": "SCOPE_DEVICE",
    r".*\.sorter": "SORTER_RADIX",
    r".*\.(result|a|b|state)_size": 8,
    r".*\.memory_bytes": 1 << 20,
    r".*\.inner_stride_.": 16,
    r".*\.stride_\w+": 32,
    r".*\.(pattern_size|selector_size)": 8,
    r".*\.bytes": 64,
    r".*\.(offset|index|map)_type": "INDEX_64",
    r".*(gemm3m|un[mg]qr|dotc|gerc|scal_real|rot_complex|blas_h[ebp]).*\.dtype": "COMPLEX_F64",
    r".*dsdot.*\.dtype": "F32",
    r".*type": "F64",
    r".*layout": "COLUMN_MAJOR",
    r".*\.(trans.?|op(_.)?)": "NO_TRANSPOSE",
    r".*\.side": "LEFT",
    r".*\.uplo": "LOWER",
    r".*\.diag": "UNIT",
    r".*\.view(_.)?": "VIEW_GENERAL",
    r".*\.kind": "MEMORY_HEAP",
    r".*\.pattern": "PATTERN_UNION",
    r".*\.request": "MATMAT_WORK_ESTIMATION",
    r".*\.selection": "VM_BY_INDICES",
    r".*\.(tasks|n_x|n_out|n_others|bins|middle)": 2,
    r"nth_element\.nth": 1,
    r".*\.(n|m|k|nrhs|rows|cols|nnz|count|kl|ku|length|segments|n_wanted|(inner|batch)_size|group_count|group_size)": 2,
}
# Null, or a number of this sort, is a value like any other.
MAY_BE_NULL = r"""
    .*\.(event_out|descr|allocator|options|scalars|previous|\w+_statuses|call_status|context|init|scratchpad|state)
  | .*\.(op|order|equal|transform) | .*\.definition\..*
  | \w+_destroy\..* | free\.pointer | mkl_bind_queue\.queue | pointer_kind\..* | sparse_matmat\.(size|buffer)
  | sparse_set_...\....\.(\w+_offsets|row_indices|columns|values) | sparse_set_values\.values
  | matmat_descr_set_addend\.d | sparse_scale\.(left|right)
"""
MAY_BE_NEGATIVE = r".*\.(inc[xy]|stride|fixup_copy_sign) | matmat_descr_set_scratch_limit\.bytes"
# These are only recorded or compared. Each use of a handle's arrays checks its sizes.
MAY_BE_HUGE = r"""
    .*\.(fixup_copy_sign|memory_bytes) | sparse_set_....* | matmat_descr_set_scratch_limit\.bytes | memory_required\.count
  | sparse_plan\.(n|memory_limit) | parallel_for\.tasks
"""
# The codes of invar/algorithms.h.
PLUS, LESS, EQUAL_TO = 5, 15, 19
OPERATORS = {"op": PLUS, "transform": PLUS, "order": LESS, "builtin": LESS, "equal": EQUAL_TO, "predicate": None}
DATA = bytes(ctypes.c_double(1.5)) * 256
CALLBACKS = r".*\.definition\.(fold|scan|merge|map|octets|segments|sift)"
TASK = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_int64)(lambda context, index: None)
# What messages call these.
OPERANDS = {
    "vm_compute.inputs.data": ["a"],
    "vm_compute.outputs.data": ["y"],
    "scratchpad_attach.memory_bytes": ["bytes of memory"],
}
# These need a GPU to succeed.
NEEDS_GPU = r"device_default_gpu | .*(cuda_stream|level_zero)"


@functools.cache
def matches(pattern: str, place: str) -> bool:
    return re.fullmatch(pattern, place, re.VERBOSE) is not None


def call(function: str, *arguments: Any) -> None:
    if getattr(LIBRARY, f"invar_{function}")(*arguments) != 0:
        sys.exit(LIBRARY.invar_last_error().decode())


def create(function: str, *arguments: Any) -> int | None:
    handle = ctypes.c_void_p()
    call(function, *arguments, ctypes.byref(handle))
    return handle.value


class Arguments:
    """Good arguments for one call, but for `bad` at the place `spoilt`."""

    def __init__(self, function: str, spoilt: str = "", bad: int | None = None) -> None:
        self.spoilt, self.bad = spoilt, bad
        self.memory: list[Any] = []
        self.device = create("device_get", 0)
        self.queue = create("queue_create", self.device, 0)
        self.values = [self.value(f"{function}.{parameter.name}", parameter) for parameter in EXPORTS[function]]
        if function == "sparse_assemble_values" and not spoilt:
            call("sparse_assemble", *self.values[:3], None, None, 0, None)

    def keep(self, item: Any) -> int:
        self.memory.append(item)
        return ctypes.addressof(item)

    def data(self) -> int:
        return self.keep((ctypes.c_double * 256).from_buffer_copy(DATA))

    def integers(self, *items: int) -> int:
        return self.keep((ctypes.c_int64 * len(items))(*items))

    def handle(self, base: str) -> int | None:
        if base == "invar_event":
            return create("queue_barrier", self.queue, None, 0)
        if base == "invar_matmat_descr":
            return create("matmat_descr_create")
        if base == "invar_sparse_matrix":
            matrix = create("sparse_matrix_create")
            call("sparse_set_csr", matrix, self.value("good.csr", Parameter("const invar_csr *csr")))
            return matrix
        return {"invar_device": self.device, "invar_queue": self.queue}[base]

    def number(self, place: str) -> int | None:
        if place == self.spoilt:
            return self.bad
        good = [value for pattern, value in GOOD.items() if matches(pattern, place)]
        if not good:
            sys.exit(f"there is no good value for {place}")
        return CONSTANTS[good[0]] if isinstance(good[0], str) else good[0]

    def structure(self, place: str, base: str) -> Any:
        result = TYPES[base]()
        for field in FIELDS[base]:
            if field.name == "struct_size" and f"{place}.struct_size" != self.spoilt:
                result.struct_size = ctypes.sizeof(result)
            elif field.name == "struct_size" or (field.base != "double" and not base.endswith("_info")):
                setattr(result, field.name, self.value(f"{place}.{field.name}", field))
        return result

    def value(self, place: str, parameter: Parameter) -> Any:
        base, name = parameter.base, parameter.name
        if not parameter.depth:
            return self.structure(place, base) if base in FIELDS else self.number(place)
        if (
            place == self.spoilt
            and self.bad is None
            or name in ("allocator", "buffer", "context", "stream", "call_status")
        ):
            return None
        if name in ("declarations", "scratchpad") and parameter.is_input or matches(CALLBACKS, place):
            return None
        if name == "task":
            return ctypes.cast(TASK, ctypes.c_void_p).value
        if name == "high":
            return self.keep(ctypes.c_double(2))
        if base == "invar_op" and parameter.depth == 1:
            return (
                None
                if "destroy" in place
                else OPERATORS[name] or create("op_bind", LESS, CONSTANTS["F64"], self.data())
            )
        if base == "invar_scratchpad":
            scratchpad = TYPES[base]()
            if "attach" in place:
                call("memory_required", *Arguments("memory_required").values[:-1], ctypes.byref(scratchpad))
            return self.keep(scratchpad)
        if base == "char" and name != "path":
            return self.keep(ctypes.create_string_buffer(b"return a;" if name == "body" else b"double"))
        if name == "memory":
            return self.keep(ctypes.create_string_buffer(1 << 20))
        if name == "path":
            return self.keep(ctypes.create_string_buffer(sys.argv[3].encode()))
        if name in ("row_offsets", "columns", "selector", "offsets", "map"):
            return self.integers(0, 1, 2)
        if place == "free.pointer":
            return create("malloc", self.queue, 0, 8)
        if name == "deps":
            return self.integers(self.handle(base) or 0)
        if base in FIELDS:
            return self.keep(self.structure(place, base))
        if name == "ipiv":
            pivots = [self.integers(*[2] * 64) for _ in range(4)]
            return pivots[0] if parameter.depth == 1 else self.integers(*pivots)
        if parameter.depth == 2 and place.startswith(("blas", "lapack")):
            return self.integers(*[self.data() for _ in range(4)])
        if base in TYPES and parameter.is_input:
            return self.keep((TYPES[base] * 2)(self.number(place), self.number(place)))
        return self.data() if parameter.depth == 2 or base == "void" or base in TYPES else self.handle(base)


def spoilings(place: str, parameter: Parameter) -> Iterator[tuple[str, int | None]]:
    if parameter.depth and not matches(MAY_BE_NULL, place):
        yield place, None
    # The fields of those two have tests of their own.
    if parameter.depth and not parameter.is_input or parameter.name in ("allocator", "scratchpad"):
        return
    for field in FIELDS.get(parameter.base, []):
        yield from spoilings(f"{place}.{field.name}", field)
    ctype = TYPES.get(parameter.base)
    if ctype in (ctypes.c_int32, ctypes.c_uint32):
        yield from ((place, bad) for bad in (-1, 1 << 30))
    elif ctype is ctypes.c_size_t:
        yield place, 1 if parameter.name == "struct_size" else (1 << 64) - 1
    elif ctype is ctypes.c_int64:
        negative = [] if matches(MAY_BE_NEGATIVE, place) else [-2]
        huge = [] if matches(MAY_BE_HUGE, place) else [1 << 61, (1 << 63) - 1, -(1 << 63)]
        yield from ((place, bad) for bad in negative + huge)


def fault(function: str, place: str, bad: int | None) -> str | None:
    arguments = Arguments(function, place, bad)
    before = [bytes(item) for item in arguments.memory]
    status = getattr(LIBRARY, f"invar_{function}")(*arguments.values)
    message = LIBRARY.invar_last_error().decode()
    if status in (CONSTANTS["SUCCESS"], CONSTANTS["ERROR_INTERNAL"]):
        return "is accepted" if status == 0 else message
    if before != [bytes(item) for item in arguments.memory]:
        return "is refused, but something is written"
    # A size that is too large may first show as an array that is.
    names = [*place.split(".")[1:], *OPERANDS.get(place, [])]
    caller, _, reason = message.partition(": ")
    named = any(re.search(rf"\b{name}\b", reason) for name in names) or abs(bad or 0) > 1 << 32
    if caller != f"invar_{function}" or not (named or matches(NEEDS_GPU, function)):
        return f"is not named in: {message}"
    return None


def check_refusal() -> None:
    """The one export whose job is to fail."""
    status = LIBRARY.invar_refuse_argument(b"wrapper", b"x is not contiguous")
    message = LIBRARY.invar_last_error().decode()
    if status != CONSTANTS["ERROR_INVALID_ARGUMENT"] or message != "wrapper: x is not contiguous":
        sys.exit(f"invar_refuse_argument gives {status} and: {message}")


def main() -> None:
    faulthandler.enable()
    cases = failures = 0
    for function, parameters in EXPORTS.items():
        if function == "refuse_argument":
            check_refusal()
        elif not matches(NEEDS_GPU, function):
            good = Arguments(function)
            call(function, *good.values)
        for parameter in parameters:
            for place, bad in spoilings(f"{function}.{parameter.name}", parameter):
                cases += 1
                if found := fault(function, place, bad):
                    print(f"{place} = {bad} {found}", flush=True)
                    failures += 1
    print(f"{len(EXPORTS)} exports, {cases} bad arguments, {failures} failures")
    sys.exit(failures > 0 or cases < len(EXPORTS))


main()
