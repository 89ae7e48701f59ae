#!/usr/bin/python3
"""Times the window beside an empty libadwaita window, with the software renderer under Xvfb.

    tests/bench/window/run.py [--build FOLDER] [--no-rebuild] [PART...]

The parts are start, camera, groups, press, scroll, views and idle; without any, all of them run.

Wall times mean something only on a quiet machine. CPU times are those of the window's thread for a
frame, and of the whole process for a start or a press.
"""

import argparse
import contextlib
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
sys.path.insert(0, str(ROOT / "tests/window"))

from driver import home_environment

STARTS = 7
IDLE_SECONDS = 5
STATISTICS = ("median", "p95", "most")

CLASSES = """
Class { #name : 'Counter', #superclass : 'AgentWidget', #instVars : [ 'count' ] }
Counter >> initialize [ super initialize. count := 0 ]
Counter >> title [ ^ 'Counter ' , self id printString ]
Counter >> renderOn: ui [
	ui hero: count.
	ui row: [
		ui button: '-' do: [ count := count - 1 ].
		ui button: '+' do: [ count := count + 1 ] ]
]
Class { #name : 'Member', #superclass : 'Counter', #instVars : [ 'others' ] }
Member >> others: anArray [ others := anArray ]
Class { #name : 'Ledger', #superclass : 'AgentWidget', #instVars : [ 'rows' ] }
Ledger >> initialize [ super initialize. rows := (1 to: 100000) asArray ]
Ledger >> renderOn: ui [
	ui table: rows columns: {
		'Number' -> [ :each | each ].
		'Square' -> [ :each | each squared ].
		'Name' -> [ :each | 'Row ' , each printString ] }
]
"""

# 10,000 cards in groups of four, in which each holds the others.
GROUPS = """0 to: 2499 do: [ :i | | cards |
    cards := { 0 @ 0. 224 @ 0. 0 @ 164. 224 @ 164 } collect: [ :offset |
        Member summonAt: i \\\\ 50 * 480 @ (i // 50 * 400) + offset ].
    cards do: [ :each | each others: cards; extent: 200 @ 140 ] ].
AgentCanvas current tidy"""

# The classes of views.st, each with a usual number of items and ten times that.
# The first is a counter alone.
VIEWS = {
    "": (1,),
    "Records": (1000, 10_000, 100_000),
    "Table": (1000, 10_000, 100_000),
    "Form": (6, 60),
    "Donut": (8, 80),
    "StackedBar": (12, 120),
    "Area": (365, 3650),
    "Heatmap": (365, 3650),
    "Month": (100, 1000),
    "Week": (100, 1000),
    "Timeline": (20, 200),
    "Map": (500, 5000),
    "QrCode": (100, 1000),
    "Sketch": (50, 500),
}


def grid(side):
    place = f"i \\\\ {side} * 240 @ (i // {side} * 180)"
    return f"0 to: {side * side - 1} do: [ :i | Counter summonAt: {place} ]"


def memory(process, field):
    """In MB: VmRSS is what it holds now, and VmHWM the most that it has held."""
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(rf"{field}:\s*(\d+)", status)[1]) / 1024


class Bench:
    def __init__(self, build, home):
        self.build, self.home = build, home
        self.environment = home_environment(home, animations=True) | {"GTK_A11Y": "none"}
        (home / "classes.st").write_text(CLASSES + Path(__file__).with_name("views.st").read_text())

    def world(self, name, code):
        path = self.home / f"{name}.loam"
        if not path.exists():
            load = ["--load", self.home / "classes.st"]
            command = [self.build / "loam", "eval", "--world", path, *load, code]
            subprocess.run(command, env=self.environment, check=True, stdout=subprocess.DEVNULL)
        return path

    @contextlib.contextmanager
    def running(self, world=None, probe="start"):
        """Gives the process and its figures, once it has reported them all."""
        folder = self.build / "tests/bench/window"
        command = [folder / "probed-window", world] if world else [folder / "empty-window"]
        environment = self.environment | {"LOAM_PROBE": probe}
        began = time.monotonic() * 1000
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as child:
            try:
                figures = {}
                while "ready" not in figures:
                    name, value = child.stdout.readline().split()
                    figures[name] = float(value) - (began if name.endswith("-at") else 0)
                yield child, figures
            finally:
                child.terminate()

    def start_once(self, world):
        with self.running(world) as (child, figures):
            return figures | {"memory": memory(child, "VmRSS")}

    def start(self):
        worlds = {"empty window": None}
        for side in (10, 100):
            world = worlds[f"{side * side} cards"] = self.world(f"start-{side}", grid(side))
            with self.running(world, "actual-size"):
                pass
        runs = [{name: self.start_once(w) for name, w in worlds.items()} for _ in range(STARTS)]
        empty = None
        for name in worlds:
            row = {key: statistics.median(run[name][key] for run in runs) for key in runs[0][name]}
            empty = empty or row
            wall, cpu, held = row["first-frame-at"], row["first-frame-cpu"], row["memory"]
            print(
                f"{name:14} first frame {wall:4.0f} ms ({wall / empty['first-frame-at']:.2f}x), "
                f"CPU {cpu:4.0f} ms ({cpu / empty['first-frame-cpu']:.2f}x), "
                f"all cards drawn {row.get('complete-at', wall):4.0f} ms, "
                f"{held:3.0f} MB ({held - empty['memory']:+.0f})"
            )

    def frames(self, world, probe):
        with self.running(world, probe) as (child, figures):
            if "cards-on-screen" in figures:
                print(f"{figures['cards-on-screen']:.0f} cards on screen")
            print(f"{probe:14} median, 95th percentile and most, in ms")
            for name in [key[: -len("-cpu-p95")] for key in figures if key.endswith("-cpu-p95")]:
                print(f"{name:14}", end="")
                for clock in ("wall", "cpu"):
                    times = [figures.get(f"{name}-{clock}-{key}") for key in STATISTICS]
                    print(f" {clock}", *(f"{each:5.1f}" for each in times if each), end="  ")
                total = figures.get(f"{name}-total")
                print(f"{total:.0f} in all" if total else "")
            print(f"{'memory':14} {memory(child, 'VmHWM'):.0f} MB at most")

    def camera(self):
        self.frames(self.world("camera", grid(100)), "camera")

    def groups(self):
        self.frames(self.world("groups", GROUPS), "groups")

    def press(self):
        self.frames(self.world("press", grid(10)), "press")

    def scroll(self):
        self.frames(self.world("scroll", "Ledger summon extent: 600 @ 640"), "scroll")

    def time_command(self, *words):
        def once():
            began = time.monotonic()
            command = [self.build / "loam", *words]
            subprocess.run(command, env=self.environment, check=True, stdout=subprocess.DEVNULL)
            return (time.monotonic() - began) * 1000

        return min(once() for _ in range(3))

    def view(self, name, size):
        world = self.world(f"{name}-{size}", f"({name}Sample new size: {size}) summon")
        row = {"loam show": self.time_command("show", "--world", world, "1")}
        with self.running(world, "change") as (_, figures):
            row |= {"change": figures["press-wall-p95"], "its CPU": figures["press-cpu-median"]}
        if name in ("Records", "Table"):
            with self.running(world, "scroll") as (_, figures):
                row["scroll"] = figures["scroll-wall-p95"]
        return row

    def views(self):
        print("views: in ms, and as a ratio to a counter alone")
        counter = None
        for name, sizes in VIEWS.items():
            for size in sizes:
                row = self.view(name, size)
                counter = counter or row
                print(f"{name or 'Counter':11}{size:7}", end="")
                for key, figure in row.items():
                    ratio = f" ({figure / counter[key]:4.1f}x)" if key in counter else ""
                    print(f"  {key} {figure:6.1f}{ratio}", end="")
                print(flush=True)

    def idle(self):
        def switches(pid):
            texts = [path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/status")]
            return sum(int(n) for text in texts for n in re.findall(r"switches:\s*(\d+)", text))

        # At the start all the cards fit the view, and so are pictures.
        for name, probe in {"pictures": "start", "cards": "actual-size"}.items():
            with self.running(self.world("idle", grid(10)), probe) as (child, _):
                # A start sets off a few timers that run once: saving the camera, the day's backup.
                time.sleep(4 * IDLE_SECONDS)
                before = switches(child.pid)
                time.sleep(IDLE_SECONDS)
                count = switches(child.pid) - before
                print(f"{'idle, ' + name:14} {count} wake-ups in {IDLE_SECONDS} s")


def main():
    parts = ["start", "camera", "groups", "press", "scroll", "views", "idle"]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--build", type=Path, default=ROOT / "_build")
    parser.add_argument("--no-rebuild", action="store_true", help="measure the build as it is")
    parser.add_argument("parts", nargs="*", metavar="PART", choices=[[], *parts])
    options = parser.parse_args()
    targets = [f"tests/bench/window/{name}-window" for name in ("empty", "probed")]
    if not options.no_rebuild:
        command = ["ninja", "--quiet", "-j2", "-C", options.build, "loam", *targets]
        subprocess.run(command, check=True)
    with tempfile.TemporaryDirectory(prefix="loam-bench-") as home:
        bench = Bench(options.build.resolve(), Path(home))
        for part in options.parts or parts:
            getattr(bench, part)()


if __name__ == "__main__":
    main()
