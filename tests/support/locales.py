"""Locales that a test compiles for itself, so that the system needs only their sources."""

import subprocess


def make_locale(name, folder):
    """Answers the variables that select a locale such as de_DE, which is put in the folder."""
    subprocess.run(["localedef", "-i", name, "-f", "UTF-8", f"{folder}/{name}.UTF-8"], check=True)
    # glibc's newlocale() leaks its copy of LOCPATH.
    return {"LOCPATH": str(folder), "LANG": f"{name}.UTF-8", "LSAN_OPTIONS": "detect_leaks=0"}
