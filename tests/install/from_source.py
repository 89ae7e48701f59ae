#!/usr/bin/python3
"""Installs the last commit as a user would, from a clone and from `meson dist`, and tries each.

Each installation is tried with its source and build folders deleted, and as an ordinary user: the
one who runs this, or "nobody" in place of root. Further arguments go to `meson setup`.
"""

import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
AS_NOBODY = ("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups")


def run(*command, **options):
    """Is quiet unless it fails."""
    print("$", *command, flush=True)
    result = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options
    )
    if result.returncode != 0:
        sys.exit(result.stdout)
    return result.stdout


def make_tarball(source, folder):
    """Setting up with the tests shows that the repository has all of their files too."""
    run("meson", "setup", source / "_build-dist", source)
    run("meson", "dist", "-C", source / "_build-dist", "--no-tests")
    (tarball,) = source.glob("_build-dist/meson-dist/loam-*.tar.xz")
    return Path(shutil.move(tarball, folder))


def unpack(tarball, source):
    with tarfile.open(tarball) as archive:
        archive.extractall(source.parent)
    (source.parent / tarball.name.removesuffix(".tar.xz")).rename(source)


def install_and_try(source, folder):
    prefix, tests, build = folder / "prefix", folder / "tests", source / "_build"
    run("meson", "setup", f"--prefix={prefix}", "-Dtests=false", *sys.argv[1:], build, source)
    run("meson", "install", "-C", build)
    for part in ("files", "install", "support", "window"):
        shutil.copytree(source / "tests" / part, tests / part)
    shutil.rmtree(source)

    user = AS_NOBODY if os.geteuid() == 0 else ()
    environment = {"PATH": "/usr/bin:/bin", "LOAM": str(prefix / "bin/loam")}
    command = (sys.executable, "-B", tests / "install/installed.py", "--verbose")
    print(run(*user, *command, env=environment, cwd=folder))
    shutil.rmtree(prefix)
    shutil.rmtree(tests)


def main():
    os.umask(0o022)
    with tempfile.TemporaryDirectory(prefix="loam-install-") as name:
        folder, source = Path(name), Path(name) / "source"
        folder.chmod(0o755)
        run("git", "-c", "safe.directory=*", "clone", "--quiet", ROOT, source)
        tarball = make_tarball(source, folder)
        install_and_try(source, folder)
        unpack(tarball, source)
        install_and_try(source, folder)


if __name__ == "__main__":
    main()
