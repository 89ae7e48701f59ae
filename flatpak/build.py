#!/usr/bin/env python3
"""Builds Loam as a Flatpak bundle, _build-flatpak/loam.flatpak.

It needs flatpak and flatpak-builder. GNOME's runtime and SDK are installed from Flathub, for this
user, if they are missing.
"""

import argparse
import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "_build-flatpak"
FLATHUB = "https://dl.flathub.org/repo/flathub.flatpakrepo"

Manifest = dict[str, Any]


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def read_manifest() -> Manifest:
    """With its path to the source made absolute, so that it can be written elsewhere."""
    (path,) = (ROOT / "flatpak").glob("*.json")
    manifest: Manifest = json.loads(path.read_text())
    source = manifest["modules"][-1]["sources"][0]
    source["path"] = str(ROOT)
    source["skip"] += [each.name for each in ROOT.glob("_build*")]
    return manifest


def install_runtime(manifest: Manifest) -> None:
    for name in (manifest["runtime"], manifest["sdk"]):
        ref = f"{name}//{manifest['runtime-version']}"
        if subprocess.run(["flatpak", "info", ref], capture_output=True).returncode != 0:
            run("flatpak", "--user", "remote-add", "--if-not-exists", "flathub", FLATHUB)
            run("flatpak", "--user", "install", "--noninteractive", "flathub", ref)


def builder_is_old() -> bool:
    version = subprocess.check_output(["flatpak-builder", "--version"], text=True)
    return any(old in version for old in (" 1.0.", " 1.2."))


def build(manifest: Manifest, folder: Path, builder: list[str], bundler: list[str]) -> Path:
    """The lists are further options for flatpak-builder and flatpak build-bundle."""
    if builder_is_old():
        # It would look in the SDK for a program that current ones no longer have.
        print("With flatpak-builder older than 1.4, software centres show no details of Loam.")
        manifest = manifest | {"appstream-compose": False}
    folder.mkdir(parents=True, exist_ok=True)
    path, repo, bundle = folder / "manifest.json", folder / "app-repo", folder / "loam.flatpak"
    path.write_text(json.dumps(manifest, indent=2))
    options = ["--force-clean", "--disable-rofiles-fuse", f"--state-dir={folder / 'state'}"]
    run("flatpak-builder", *options, *builder, f"--repo={repo}", folder / "app", path)
    run("flatpak", "build-bundle", *bundler, repo, bundle, manifest["id"])
    return bundle


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    if not (shutil.which("flatpak") and shutil.which("flatpak-builder")):
        sys.exit("Cannot build the bundle: install flatpak and flatpak-builder first.")
    manifest = read_manifest()
    try:
        install_runtime(manifest)
        bundle = build(manifest, FOLDER, [], [f"--runtime-repo={FLATHUB}"])
    except subprocess.CalledProcessError as error:
        sys.exit(f"Cannot build the bundle: {error.cmd[0]} failed, as it says above.")
    print(f"Install it with: flatpak install --user {bundle}")


if __name__ == "__main__":
    main()
