"""Prints the table of docs/vm-table.md.

    python3 benches/vm/table.py FILE...

The files are outputs of vm_accuracy, vm_exhaustive_cuda and the benchmark vm-cpu. The largest error in any is taken, and
each CPU that a benchmark ran on gets its own columns.
"""

import sys
from pathlib import Path

errors: dict[str, list[float]] = {}
times: dict[str, dict[str, list[str]]] = {}
for path in sys.argv[1:]:
    cpu = ""
    for line in Path(path).read_text().splitlines():
        match line.split():
            case ["CPU:", *_]:
                cpu = line.removeprefix("CPU: ").split(",")[0].replace("(R)", "").removesuffix(" Processor")
            case ["error", routine, *numbers]:
                known = errors.get(routine, [0.0] * 3)
                errors[routine] = [max(old, float(new)) for old, new in zip(known, numbers[:3], strict=True)]
            case ["time", routine, *numbers]:
                times.setdefault(cpu, {})[routine] = [" / ".join(numbers[:3]), " / ".join(numbers[6:9])]

columns = ["Function", "Type", "Error, ulp", *(f"{cpu}: {what}" for cpu in times for what in ("ns", "over oneMKL"))]
print("| " + " | ".join(columns) + " |")
print("|---" * len(columns) + "|")
for routine in sorted(errors, key=lambda routine: (routine[1:].lower(), "sdcz".index(routine[0]))):
    worst = " / ".join(f"{error:.2f}" if error < 100 else f"{error:.1e}" for error in errors[routine])
    speeds = [cell for measured in times.values() for cell in measured.get(routine, ["", ""])]
    print("| " + " | ".join([routine[1:], routine[0], worst, *speeds]) + " |")
