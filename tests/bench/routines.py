#!/usr/bin/python3
"""Measures what routines cost `loam run` between their runs, beside a world that has none.

Usage: routines.py [LOAM]. Fails if they wake it more often than the empty world does.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

COUNT = 1000
IDLE_SECONDS = 10
LOAM = sys.argv[1] if len(sys.argv) > 1 else Path(__file__).resolve().parents[2] / "_build/loam"

SET_UP = """
(AgentAutomation subclass: #Chore) compile: 'run ^ 1'.
1 to: {count} do: [ :n | (Smalltalk at: #Chore) new
    schedule: (n even
        ifTrue: [ AgentSchedule everyMinutes: 60 + n ]
        ifFalse: [ AgentSchedule dailyAtHour: 7 minute: n \\\\ 60 ]);
    resume ]
"""


def usage(process):
    """The nanoseconds that its threads have run, and how often they were given a processor."""
    rows = [
        path.read_text().split() for path in Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    ]
    return sum(int(row[0]) for row in rows), sum(int(row[2]) for row in rows)


def wait_until_quiet(process):
    """GLib's file monitor and the store's sync finish a few seconds after the start."""
    for _ in range(6):
        before = usage(process)
        time.sleep(2)
        if usage(process) == before:
            break


def measure(count):
    with tempfile.TemporaryDirectory() as home:
        environment = {"HOME": home, "XDG_RUNTIME_DIR": home, "LOAM_NOW": "2030-01-10T12:00:00"}
        code = SET_UP.format(count=count)
        subprocess.run([LOAM, "eval", code], env=environment, check=True, capture_output=True)
        with subprocess.Popen([LOAM, "run"], env=environment) as process:
            wait_until_quiet(process)
            before = usage(process)
            time.sleep(IDLE_SECONDS)
            after = usage(process)
            process.terminate()

        environment["LOAM_NOW"] = "2030-01-12T12:00:00"
        began = sum(os.times()[2:4])
        subprocess.run([LOAM, "run", "--once"], env=environment, check=True, capture_output=True)
        catching_up = sum(os.times()[2:4]) - began

    print(
        f"{count:5} routines: start {before[0] / 1e6:.0f} ms of CPU; "
        f"{IDLE_SECONDS} s idle {(after[0] - before[0]) / 1e6:.3f} ms, "
        f"{after[1] - before[1]} wake-ups; running them all {catching_up * 1000:.0f} ms"
    )
    return after[1] - before[1]


if __name__ == "__main__":
    sys.exit(measure(0) < measure(COUNT))
