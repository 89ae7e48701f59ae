"""A base for tests of routines, on a clock that each command is given."""

from loam_case import LoamCase

TICKER = """
"Counts its runs."
Class { #name : 'Ticker', #superclass : 'AgentAutomation', #instVars : [ 'count', 'work' ] }
Ticker >> initialize [ super initialize. count := 0. work := [ ] ]
Ticker >> count [ ^ count ]
Ticker >> work: aBlock [ work := aBlock ]
Ticker >> run [ count := count + 1. work value. ^ 'run ' , count printString ]
"""


class RoutineCase(LoamCase):
    def setUp(self):
        super().setUp()
        self.environment["TZ"] = "Europe/Lisbon"
        self.at("2030-01-10T12:00:00")

    def at(self, time):
        self.environment["LOAM_NOW"] = time

    def start_ticker(self, schedule, more=""):
        """Starts one, as the global T. That is its first run."""
        code = f"Smalltalk at: #T put: (Ticker new schedule: (AgentSchedule {schedule}); start)"
        self.load(TICKER + more, code)

    def run_due(self, time=None, *options):
        if time:
            self.at(time)
        return self.loam("run", "--once", *options).stderr

    def count_after(self, time):
        self.run_due(time)
        return int(self.eval("T count"))

    def outcomes(self, routine="T"):
        code = f"' ' join: ({routine} history collect: [ :each | each outcome ])"
        return self.eval(code).strip("'").split()

    def of_kind(self, kind):
        return [card for card in self.cards() if card["kind"] == kind]
