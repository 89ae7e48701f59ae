"""The window in Spanish, from the build folder's own catalogue, and right to left."""

import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "window"))

from locales import make_locale
from window_case import WindowCase

SUMS = """
Class { #name : 'Sums', #superclass : 'AgentWidget' }
Sums >> renderOn: ui [ ui table: #(-4) columns: { 'What' -> [ 'Tea' ]. 'Sum' -> [ :each | each ] } ]
Class { #name : 'Chore', #superclass : 'AgentAutomation' }
Chore >> run [ ^ 'Swept' ]
"""


class LanguagesTest(WindowCase):
    def test_spanish(self):
        self.environment |= make_locale("es_ES", self.home)
        statement = self.home / "bank.csv"
        statement.write_text("Day,Sum\n2024-01-31,-4.50\n2024-02-01,1\n")
        card = self.loam("add", statement).strip()
        window = self.open()
        for words in ("Menú principal", "31 ene 2024", "-4,50", "2 filas, 2 columnas"):
            window.find(words)
        shown = self.loam("show", card)
        for words in ("2024-01-31", "-4.50", "2 rows, 2 columns"):
            self.assertIn(words, shown)

    def test_right_to_left(self):
        self.prepare(SUMS, "Sums summon. Chore new schedule: (AgentSchedule everyHours: 2); start")
        self.environment["GTK_DEBUG"] = "invert-text-dir"
        window = self.open()
        figure = window.settled_box(window.find("\N{LEFT-TO-RIGHT MARK}-4"))
        self.assertLess(figure.x, window.box(window.find("Tea")).x)

        # The tools leave the canvas too narrow for the shelf to stay in its middle.
        window.key("F12")
        window.find("Close Tools")
        shelf = window.settled_box(window.find("Pause All", "button"))
        corner = window.box(window.find("Tidy", "button"))
        self.assertTrue(corner.right <= shelf.x or shelf.bottom <= corner.y, (shelf, corner))


if __name__ == "__main__":
    unittest.main()
