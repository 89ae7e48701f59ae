"""Runs the command line's tests again in a locale: in_locale.py LOCALE [unittest's arguments].

German has a decimal comma and translations of the system's errors. Turkish has its own capital i.
"""

import os
import sys
import tempfile
import unittest
from pathlib import Path

import loam_case
from locales import make_locale

with tempfile.TemporaryDirectory(prefix="loam-locale-") as folder:
    loam_case.LOCALE |= make_locale(sys.argv[1], folder)
    os.chdir(Path(__file__).resolve().parents[1] / "cli")
    unittest.main(module=None, argv=[sys.argv[0], "discover", *sys.argv[2:]])
