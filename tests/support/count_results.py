"""Prints "N passed, N failed" for a Meson test log, counting the cases inside each test program."""

import json
import re
import sys
from pathlib import Path


def cases(output):
    """The passes and failures that a program reported: by SUnit, unittest or TAP."""
    if found := re.findall(r"^(\d+) passed, (\d+) failed", output, re.M):
        return int(found[-1][0]), int(found[-1][1])
    if found := re.search(r"^Ran (\d+) tests? in .*\n\n(?:OK|FAILED)(.*)", output, re.M):
        counts = {name: int(count) for name, count in re.findall(r"(\w[\w ]*)=(\d+)", found[2])}
        failed = counts.get("failures", 0) + counts.get("errors", 0)
        return max(0, int(found[1]) - failed - counts.get("skipped", 0)), failed
    passed = len(re.findall(r"^ok \d+(?!.*# SKIP)", output, re.M))
    return passed, len(re.findall(r"^not ok ", output, re.M))


def count(test):
    """Meson's verdict stands: a program that failed counts as a failure, whatever it printed."""
    if test["result"] == "SKIP":
        return 0, 0
    passed, failed = cases(f"{test.get('stdout') or ''}\n{test.get('stderr') or ''}")
    if test["result"] in ("OK", "EXPECTEDFAIL"):
        return max(passed, 1), 0
    return passed, max(failed, 1)


def main(log):
    lines = log.read_text(errors="replace").split("\n") if log.exists() else []
    counts = [count(json.loads(line)) for line in lines if line]
    if not counts:
        print("No test ran.")
        counts = [(0, 1)]
    passed, failed = map(sum, zip(*counts, strict=True))
    print(f"{passed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
