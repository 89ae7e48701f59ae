"""Runs a program on a private desktop, for tests in C that need a display."""

import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "window"))

from driver import desktop, home_environment

# Fontconfig and Mesa leak by design; the tests see for themselves that their widgets are freed.
environment = home_environment(desktop.folder / "home")
environment.update(GTK_A11Y="none", LSAN_OPTIONS="detect_leaks=0")
sys.exit(subprocess.run(sys.argv[1:], env=environment, check=False).returncode)
