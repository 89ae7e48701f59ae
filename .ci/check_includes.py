#!/usr/bin/env python3
"""Refuses an #include that points up or sideways among the layers and the folders of each."""

import re
import sys
from pathlib import Path

# From the bottom up. A folder may include from itself and from the rows below its own.
ROWS = {
    "src": [
        ["base"],
        ["store", "code", "formats", "providers"],
        ["world"],
        ["view", "access"],
        ["arrange", "files", "routines"],
        ["agent", "ide", "search"],
        ["runtime"],
        ["commands"],
        ["cli", "session"],
    ],
    "ui": [
        ["base"],
        ["view", "desktop", "access", "sound"],
        ["canvas", "history", "preferences"],
        ["gallery", "help", "opened", "sidebar"],
        ["files", "shelf", "spotlight", "ide"],
        ["window"],
        ["app"],
    ],
}

# What a layer must not name: the headers of a layer above, or of one that it may not see.
FORBIDDEN = {
    "interp": r"loam-|gtk|gdk|adwaita|libsoup|libsecret|sqlite3|json-glib",
    "src": r"gtk|gdk/|adwaita",
    "ui": r"st[.-]|sqlite3|libsoup",
}

INCLUDE = re.compile(r'^\s*#\s*include\s*([<"])([^>"]+)', re.MULTILINE)


def find_row(layer: str, folder: str) -> int | None:
    return next((row for row, names in enumerate(ROWS[layer]) if folder in names), None)


def judge(layer: str, folder: str, header: str, is_own: bool) -> str | None:
    """Answers what is wrong with including the header from that folder, if anything is."""
    if re.match(FORBIDDEN[layer], header):
        return f"{layer}/ may not see it"
    if is_own and ".." in Path(header).parts:
        return "name it from the top of its layer"
    target = header.split("/")[0]
    if not is_own or layer not in ROWS or "/" not in header or target == folder:
        return None

    # The public headers are plain values that every row may use, so they use no row.
    own, other = -1 if folder == "include" else find_row(layer, folder), find_row(layer, target)
    if own is None or other is None:
        return f"give {folder if own is None else target}/ a row in .ci/check_includes.py"
    if other >= own:
        return f"{target}/ is {'beside' if other == own else 'above'} {folder}/"
    return None


def main() -> int:
    root = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parents[1]
    faults = []
    for layer in FORBIDDEN:
        for path in sorted((root / layer).rglob("*.[ch]")):
            text = path.read_text(encoding="utf-8")
            name = path.relative_to(root)
            for found in INCLUDE.finditer(text):
                cause = judge(layer, name.parts[1], found[2], found[1] == '"')
                if cause:
                    line = text.count("\n", 0, found.end()) + 1
                    faults.append(f"{name}:{line}: cannot include {found[2]}: {cause}")
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
