"""Runs a program on a private desktop, for tests and benchmarks in C that need a display."""

import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "window"))

from driver import desktop, home_environment

environment = home_environment(desktop.folder / "home") | {"GTK_A11Y": "none"}
sys.exit(subprocess.run(sys.argv[1:], env=environment, check=False).returncode)
