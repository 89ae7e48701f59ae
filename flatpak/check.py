#!/usr/bin/python3
"""Builds the bundle against a stand-in runtime, installs it, and tests it in Flatpak's sandbox.

The stand-in, made of Debian 12's packages, has the libraries that the manifest would download. It
and the compiler's cache are kept in the folder for the next run; the user's own Flatpaks are left
alone. The packages that this needs are the groups "test" and "flatpak" of .ci/packages.
"""

import argparse
import os
import sys
from pathlib import Path

sys.dont_write_bytecode = True
from build import FOLDER, ROOT, build, read_manifest, run


def install(folder, quick, sources):
    manifest = read_manifest() | {"runtime-version": "standin"}
    *downloaded, loam = manifest["modules"]
    if quick:
        loam["config-opts"].append("-Dbuildtype=plain")
    manifest["modules"] = [each for each in downloaded if each["name"] in sources] + [loam]
    for module in manifest["modules"][:-1]:
        module["sources"] = [{"type": "archive", "path": os.path.abspath(sources[module["name"]])}]
    bundle = build(manifest, folder, ["--ccache"], [])
    run("flatpak", "--user", "install", "--noninteractive", "--reinstall", "--bundle", bundle)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=FOLDER / "stand-in")
    parser.add_argument("--quick", action="store_true", help="compile without optimising")
    parser.add_argument("--no-build", action="store_true", help="test what the last run installed")
    parser.add_argument(
        "--module",
        nargs=2,
        action="append",
        default=[],
        metavar=("NAME", "ARCHIVE"),
        help="also build that module of the manifest, from this file",
    )
    parser.add_argument("tests", nargs="*", help="as for unittest; by default all")
    options = parser.parse_args()

    folder = options.folder.resolve()
    os.environ["FLATPAK_USER_DIR"] = str(folder / "flatpak")
    if not options.no_build:
        run(ROOT / "flatpak/stand-in-runtime.sh", folder)
        install(folder, options.quick, dict(options.module))
    tests = ROOT / "tests/install/in_flatpak.py"
    os.execv(sys.executable, [sys.executable, "-B", tests, "--verbose", *options.tests])


if __name__ == "__main__":
    main()
