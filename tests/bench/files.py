#!/usr/bin/python3
"""Times `loam add` of a bank statement, beside Python putting the same rows into SQLite.

Usage: files.py [LOAM]. Fails if ten times the rows take more than twelve times as long.
"""

import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

LOAM = sys.argv[1] if len(sys.argv) > 1 else Path(__file__).resolve().parents[2] / "_build/loam"
RUNS = 3

PEER = """
import csv, sqlite3, sys
with sqlite3.connect(sys.argv[1]) as database, open(sys.argv[2], newline="") as file:
    database.execute("CREATE TABLE rows (day, payee, category, amount REAL, balance REAL)")
    database.executemany("INSERT INTO rows VALUES (?, ?, ?, ?, ?)", csv.reader(file))
"""
SUM = "AgentCanvas current cards first rows sum: [ :row | row at: 'Amount' ]"


def write_statement(path, count):
    draw = random.Random(1)
    with path.open("w") as file:
        file.write("Date,Payee,Category,Amount,Balance\n")
        for _ in range(count):
            day = f"{draw.randint(2016, 2026)}-{draw.randint(1, 12):02}-{draw.randint(1, 28):02}"
            amounts = f"{draw.uniform(-500, 500):.2f},{draw.uniform(0, 9000):.2f}"
            file.write(f"{day},Shop {draw.randrange(5000)},Kind {draw.randrange(9)},{amounts}\n")


def measure(folder, command, fresh=None):
    """The least seconds by the clock, and the least of the processor's."""

    def used():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    runs = []
    for _ in range(RUNS):
        if fresh:
            fresh.unlink(missing_ok=True)
        start = time.monotonic(), used()
        environment = {"PATH": os.environ["PATH"], "HOME": folder, "XDG_RUNTIME_DIR": folder}
        subprocess.run(command, env=environment, check=True, stdout=subprocess.DEVNULL)
        runs.append((time.monotonic() - start[0], used() - start[1]))
    return tuple(map(min, zip(*runs, strict=True)))


def report(count):
    with tempfile.TemporaryDirectory(prefix="loam-bench-") as folder:
        table, world, database = (Path(folder, name) for name in ("a.csv", "a.loam", "a.db"))
        write_statement(table, count)
        clock, work = measure(folder, [LOAM, "add", "--world", world, table], fresh=world)
        _, peer = measure(folder, [sys.executable, "-c", PEER, database, table], fresh=database)
        _, summing = measure(folder, [LOAM, "eval", "--world", world, SUM])
        print(
            f"{count:,} rows: added in {clock:.2f} s, with {work:.2f} s of processor time,"
            f" {work / peer:.2f} of the peer's; the world is"
            f" {world.stat().st_size / table.stat().st_size:.2f} times the file's size;"
            f" opening it and summing a column take {summing:.2f} s of processor time"
        )
        return work


if __name__ == "__main__":
    small, large = report(100_000), report(1_000_000)
    print(f"Ten times the rows take {large / small:.1f} times as long")
    sys.exit(large > 12 * small)
