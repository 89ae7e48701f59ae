"""The template is the sources', and each translation fits it. po/update.sh refreshes both."""

import ast
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

PO = Path(__file__).resolve().parents[2] / "po"
# Others may lag behind, and then fall back on English.
COMPLETE = ["es"]
# What msgfmt does not check: Smalltalk's %1, a fault's {host}, and command-line options.
PLACEHOLDER = re.compile(r"%[12](?!\$)|\{[a-z]+\}|--[a-z][a-z-]+")


def entries(path):
    """Each as a dictionary from msgid, msgstr[0] and so on to their texts. Not the header."""
    command = ["msgcat", "--no-wrap", "--no-location", path]
    text = subprocess.check_output(command, encoding="utf-8").replace('"\n"', "")
    return [
        {key: ast.literal_eval(value) for key, value in re.findall(r"(?m)^(msg\S+) (.*)", block)}
        for block in text.split("\n\n")[1:]
    ]


def phrases(path):
    return {(e.get("msgctxt"), e["msgid"], e.get("msgid_plural")) for e in entries(path) if e}


def gettext(*command):
    return subprocess.run(command, capture_output=True, encoding="utf-8")


class CataloguesTest(unittest.TestCase):
    def test_the_template_is_current(self):
        with tempfile.NamedTemporaryFile(suffix=".pot") as fresh:
            subprocess.run([PO / "extract.sh", fresh.name], check=True)
            self.assertEqual(phrases(PO / "loam.pot"), phrases(fresh.name), "Run po/update.sh")

    def test_every_translation_is_built(self):
        listed = re.findall(r"(?m)^[^#\s]+", (PO / "LINGUAS").read_text())
        self.assertCountEqual(listed, [path.stem for path in PO.glob("*.po")])

    def test_complete_translations_are_complete(self):
        for language in COMPLETE:
            result = gettext("msgcmp", PO / f"{language}.po", PO / "loam.pot")
            self.assertEqual(result.returncode, 0, result.stderr)

    def test_formats_match(self):
        for path in PO.glob("*.po"):
            result = gettext("msgfmt", "--check", "--output-file=/dev/null", path)
            self.assertEqual(result.returncode, 0, result.stderr)
            for entry in entries(path):
                for key, text in entry.items():
                    if key.startswith("msgstr") and text:
                        wanted = PLACEHOLDER.findall(entry["msgid"])
                        self.assertCountEqual(PLACEHOLDER.findall(text), wanted, text)


if __name__ == "__main__":
    unittest.main()
