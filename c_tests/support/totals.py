"""Prints the totals of a CTest run from its JUnit file, and exits with its verdict."""

import os
import re
import sys
import textwrap
from collections import defaultdict
from xml.etree import ElementTree

# A test prints one of these before its reason for skipping if nothing that a script can install would let it run.
EXCUSES = ("needs hardware:", "needs history:")
CARGO_RESULT = re.compile(r"^test result: \w+\. (\d+) passed; (\d+) failed", re.MULTILINE)


def main(path: str) -> int:
    passed = failed = skipped = 0
    skips: dict[str, list[str]] = defaultdict(list)
    for case in ElementTree.parse(path).iter("testcase"):
        output = (case.findtext("system-out") or "").strip()
        skip = case.find("skipped")
        # A cargo run is one test to CTest, and counts here for all of its own.
        inner = [(int(good), int(bad)) for good, bad in CARGO_RESULT.findall(output)]
        passed += sum(good for good, _ in inner)
        if case.get("status") == "run":
            passed += not inner
            if inner and not any(good for good, _ in inner):
                print(f"cargo found no test to run: {case.get('name')}")
                failed += 1
        elif skip is None or "SKIP_RETURN_CODE" not in skip.get("message", ""):
            failed += max(1, sum(bad for _, bad in inner))
        else:
            reason = output.splitlines()[-1] if output else "no reason given"
            allowed = os.environ.get("CI") != "true" or any(excuse in reason for excuse in EXCUSES)
            skips[f"{'skipped' if allowed else 'must not skip in CI'}: {reason}"].append(case.get("name", ""))
            skipped += allowed
            failed += not allowed
    for heading, names in skips.items():
        print(
            heading,
            textwrap.fill(" ".join(names), 120, break_on_hyphens=False, initial_indent="  ", subsequent_indent="  "),
            sep="\n",
        )
    print(f"{passed} passed, {failed} failed, {skipped} skipped")
    return int(failed > 0 or passed + skipped == 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
