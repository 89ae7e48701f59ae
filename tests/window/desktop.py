"""A private desktop for the window's tests: an X server, a session bus and a window manager.

The bus starts only services that a test gives it, so nothing reaches a real keyring or portal. It
also serves as the accessibility bus.
"""

import atexit
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

SCREEN = (1280, 840)

# How long a condition may take before it counts as failed; a pass never waits this long.
PATIENCE = float(os.environ.get("LOAM_TEST_PATIENCE", "60"))

BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:dir={folder}</listen>
  <servicedir>{folder}/services</servicedir>
  <limit name="service_start_timeout">{patience}</limit>
  <!-- A whole level of the accessibility tree is asked about at once. The default is 128. -->
  <limit name="max_replies_per_connection">100000</limit>
  <policy context="default">
    <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
  </policy>
</busconfig>"""

# No key or mouse bindings, so that every event reaches the window.
OPENBOX_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <focus><focusNew>yes</focusNew></focus>
  <keyboard/><mouse><context name="Root"/></mouse>
</openbox_config>"""

# So that nothing is left running if the tests are killed.
DIES_WITH_US = ("setpriv", "--pdeathsig", "TERM")

KEPT_VARIABLES = ("PATH", "ASAN_OPTIONS", "UBSAN_OPTIONS", "G_SLICE", "GSETTINGS_SCHEMA_DIR")


def wait_for(condition, what):
    """Answers the condition's first true value. `what` may be a function, called on failure."""
    deadline = time.monotonic() + PATIENCE
    pause = 0.01
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Gave up waiting for {what() if callable(what) else what}")
        time.sleep(pause)
        pause = min(pause * 1.5, 0.25)
    return value


class Desktop:
    """Started once for a test program, and stopped when that exits."""

    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="loam-desktop-"))
        self.services = self.folder / "services"
        self.services.mkdir()
        self.processes = []
        self.environment = {name: os.environ[name] for name in KEPT_VARIABLES if name in os.environ}
        self.environment.update(
            HOME=str(self.folder), XDG_RUNTIME_DIR=str(self.folder), LANG="C.UTF-8"
        )
        # No test may reach the machine's sound server.
        self.environment.update(
            LOAM_AUDIO_SINK="fakesink sync=true", PULSE_SERVER=f"unix:{self.folder}/no-sound"
        )
        atexit.register(self.stop)
        self.start_display()
        self.start_bus()
        self.start_window_manager()

    def spawn(self, *command, **options):
        options.setdefault("stdout", subprocess.DEVNULL)
        process = subprocess.Popen(
            [*DIES_WITH_US, *command],
            env=self.environment,
            stderr=subprocess.DEVNULL,
            text=True,
            **options,
        )
        self.processes.append(process)
        return process

    def run(self, *command, check=True):
        return subprocess.run(
            [str(word) for word in command],
            env=self.environment,
            capture_output=True,
            text=True,
            check=check,
            timeout=PATIENCE,
        ).stdout

    def read_address(self, *command):
        with self.spawn(*command, stdout=subprocess.PIPE).stdout as output:
            address = output.readline().strip()
        assert address, f"{command[0]} did not start"
        return address

    def start_display(self):
        screen = f"{SCREEN[0]}x{SCREEN[1]}x24"
        options = ("-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset", "-r")
        self.environment["DISPLAY"] = ":" + self.read_address("Xvfb", *options, "-dpi", "96")

    def start_bus(self):
        config = self.folder / "bus.conf"
        config.write_text(BUS_CONFIG.format(folder=self.folder, patience=int(PATIENCE * 1000)))
        address = self.read_address("dbus-daemon", f"--config-file={config}", "--print-address")
        self.environment.update(DBUS_SESSION_BUS_ADDRESS=address, AT_SPI_BUS_ADDRESS=address)
        self.spawn(shutil.which("at-spi2-registryd", path="/usr/libexec:/usr/lib:/usr/lib64"))
        self.wait_for_name("org.a11y.atspi.Registry")

    def has_name(self, name):
        bus = "org.freedesktop.DBus"
        options = ("--session", "--print-reply", f"--dest={bus}")
        return "true" in self.run(
            "dbus-send", *options, "/", f"{bus}.NameHasOwner", f"string:{name}"
        )

    def wait_for_name(self, name):
        wait_for(lambda: self.has_name(name), f"{name} on the bus")

    def start_window_manager(self):
        config, ready = self.folder / "openbox.xml", self.folder / "openbox-ready"
        config.write_text(OPENBOX_CONFIG)
        self.spawn(
            "openbox", "--sm-disable", "--config-file", config, "--startup", f"touch {ready}"
        )
        wait_for(ready.exists, "the window manager")

    def stop(self):
        for process in reversed(self.processes):
            process.terminate()
            process.wait()
        shutil.rmtree(self.folder, ignore_errors=True)
