"""Loam's own words on cards follow the user's language in the window, and not in scripts."""

import json
import re
import subprocess
import sys
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests/window"))

from window_case import WindowCase

CATALOGUE = """
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: nplurals=2; plural=n != 1;\\n"

msgid "Keep as fact"
msgstr "Guardar como facto"

msgid "From the note “%1”"
msgstr "Da nota «%1»"

msgid "%1 time"
msgid_plural "%1 times"
msgstr[0] "%1 vez"
msgstr[1] "%1 vezes"

msgid "Made %s"
msgstr "Criou %s"

msgid "Every %d hour"
msgid_plural "Every %d hours"
msgstr[0] "A cada %d hora"
msgstr[1] "A cada %d horas"

msgid "bar chart"
msgstr "gráfico de barras"

msgid "Some of this card is cut off: it is too large or too deeply nested."
msgstr "Parte do cartão foi cortada."
"""

PLOT = """
Class { #name : 'Plot', #superclass : 'AgentWidget' }
Plot >> renderOn: ui [ ui chart: #bar data: { 'a' -> 1 }. self nest: 30 on: ui ]
Plot >> nest: depth on: ui [ depth > 0 ifTrue: [ ui column: [ self nest: depth - 1 on: ui ] ] ]
"""

CARDS = """
(AgentNote question: 'Soil' answer: 'Loam') position: 0 @ 0.
Plot summonAt: 420 @ 0.
2 timesRepeat: [ (AgentSystemMessage post: 'Late') position: 0 @ 200 ]
"""

ROUTINE = """
Class { #name : 'Chore', #superclass : 'AgentAutomation' }
Chore >> run [ ^ 'Swept' ]
"""


class TranslationTest(WindowCase):
    def speak_portuguese(self):
        """gettext ignores the C locale, so that one is borrowed under another name."""
        messages = self.home / "catalogues/pt/LC_MESSAGES"
        messages.mkdir(parents=True)
        command = ["msgfmt", "--output-file", messages / "loam.mo", "-"]
        subprocess.run(command, input=CATALOGUE.encode(), check=True)
        (self.home / "pt_PT.UTF-8").symlink_to("/usr/lib/locale/C.utf8")
        self.environment |= {
            "LOCPATH": str(self.home),
            "LC_ALL": "pt_PT.UTF-8",
            "LANGUAGE": "pt",
            "LOAM_LOCALEDIR": str(self.home / "catalogues"),
        }

    def test_only_the_window_is_translated(self):
        self.speak_portuguese()
        self.prepare(PLOT, CARDS)
        window = self.open()
        for words in ("2 vezes", "gráfico de barras: a = 1", "Parte do cartão foi cortada."):
            window.find(words)
        window.press("Guardar como facto")
        window.until(lambda: "AgentFact" in self.loam("cards"), "the new fact")
        window.key("ctrl+1")
        window.click(window.find("Origin", within=window.card("Soil", "Fact")))
        window.find("Da nota «Soil»")
        window.quit()

        cards = self.saved()
        fact = cards["Soil"]["id"]
        (note,) = (
            card for card in json.loads(self.loam("cards", "--json")) if card["kind"] == "note"
        )
        self.assertIn("From the note “Soil”", self.loam("show", fact))
        self.assertIn("bar chart", self.loam("show", cards["Plot"]["id"]))
        self.assertIn("Criou ‘Soil’", self.loam("history"))
        self.loam("press", note["id"], "Keep as fact")

    def test_a_schedule_is_translated_in_the_window(self):
        self.speak_portuguese()
        self.prepare(ROUTINE, "Chore new schedule: (AgentSchedule everyHours: 2); start")
        window = self.open()
        window.find("A cada 2 horas")
        self.assertIn("Every 2 hours", self.loam("show", self.saved()["Chore"]["id"]))
        window.quit()

    def test_the_phrases_are_extracted(self):
        template = self.home / "loam.pot"
        subprocess.run([ROOT / "po/extract.sh", template], check=True)
        text = template.read_text().replace('"\n"', "")
        for line in re.findall(r'^msgid(?:_plural)? ".+"$', CATALOGUE, re.MULTILINE):
            self.assertIn(line, text)


if __name__ == "__main__":
    unittest.main()
