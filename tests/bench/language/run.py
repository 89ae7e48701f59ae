#!/usr/bin/python3
"""Measures the language against Lua 5.4, its start-up against Python, and how it scales.

Each program runs in both languages in turn and must print the same number. A figure is the least
processor time of several runs, which other work on the machine disturbs least.
"""

import argparse
import math
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent

# The size for a measurement, and one for only checking that both languages agree.
PROGRAMS = {
    "sends": (30_000, 10),
    "recursion": (240, 30),
    "blocks": (600_000, 100),
    "short-lived": (2_000_000, 100),
    "long-lived": (250_000, 60_000),
    "floats": (120_000, 100),
    "float-loop": (700, 20),
    "arrays": (500_000, 1000),
    "collections": (15_000, 10),
    "dictionaries": (5_000_000, 50_000),
    "strings": (50_000, 50),
}

# Each runs with n and with ten times n.
GROWTH = {
    "string stream": "(String streamContents: [:s | 1 to: n do: [:i | s print: i; space]]) size",
    "array stream": "(Array streamContents: [:s | 1 to: n do: [:i | s nextPut: i -> i]]) size",
    "dictionary": "d := Dictionary new. 1 to: n do: [:i | d at: i printString put: i]. d size",
    "at: on a wide string": (
        "s := String new: n withAll: $ж. c := 0. "
        "5 timesRepeat: [1 to: n do: [:i | (s at: i) = $ж ifTrue: [c := c + 1]]]. c"
    ),
}


def run(command):
    """Answers what the command printed, and the processor time that it took."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        sys.exit(f"{command} failed")
    return output.strip(), usage.ru_utime + usage.ru_stime


def evaluation(loam, code, *options):
    # With a time limit, so that the deadline is armed.
    return [loam, "eval", "--scratch", "--timeout", "600", *options, code]


def compare(loam, name, size, repeats):
    ours = evaluation(loam, f"Bench run: {size}", "--load", HERE / f"{name}.st")
    theirs = ["lua5.4", HERE / f"{name}.lua", str(size)]
    pairs = [(run(ours), run(theirs)) for _ in range(repeats)]
    if any(a[0] != b[0] for a, b in pairs):
        sys.exit(f"{name}: Loam printed {pairs[0][0][0]}, and Lua {pairs[0][1][0]}")
    return min(a[1] for a, _ in pairs), min(b[1] for _, b in pairs)


def report_programs(loam, names, repeats):
    ratios = []
    for name in names:
        ours, theirs = compare(loam, name, PROGRAMS[name][0], repeats)
        ratios.append(ours / theirs)
        print(f"{name:22}{ours:7.3f} s, Lua {theirs:.3f} s: {ratios[-1]:.2f}", flush=True)
    print(f"{'geometric mean':22}{math.exp(statistics.fmean(map(math.log, ratios))):7.2f}")


def elapsed(command):
    start = time.perf_counter()
    run(command)
    return (time.perf_counter() - start) * 1000


def report_start(loam):
    commands = [loam, "eval", "--scratch", "3 + 4"], ["/usr/bin/python3", "-c", "pass"]
    times = [[elapsed(command) for command in commands] for _ in range(100)]
    ours, theirs = map(statistics.median, zip(*times, strict=True))
    print(f"{'start-up':22}{ours:7.1f} ms, Python {theirs:.1f} ms: {ours / theirs:.2f}")


def report_growth(loam, repeats):
    for name, code in GROWTH.items():
        small, large = (
            min(run(evaluation(loam, f"n := {n}. {code}"))[1] for _ in range(repeats))
            for n in (500_000, 5_000_000)
        )
        print(f"{name:22}{small:7.3f} s, ten times the size {large:.3f} s: {large / small:.1f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--loam", default=HERE.parents[2] / "_build" / "loam")
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--check", action="store_true", help="only check that the results agree")
    parser.add_argument("programs", nargs="*", help="only these")
    options = parser.parse_args()

    if options.check:
        for name, (_, size) in PROGRAMS.items():
            compare(options.loam, name, size, 1)
        return
    report_programs(options.loam, options.programs or PROGRAMS, options.repeats)
    if not options.programs:
        report_start(options.loam)
        report_growth(options.loam, options.repeats)


if __name__ == "__main__":
    main()
