"""`loam test`."""

import unittest
from xml.etree import ElementTree

from loam_case import LoamCase

SAMPLE = """
Class { #name : 'SampleTest', #superclass : 'TestCase' }
SampleTest >> testPasses [ [ 1 hour wait ] fork. 1 milliSecond wait. self assert: 3 + 4 equals: 7 ]
SampleTest >> testFails [ self assert: '<a&' equals: (String with: (Character value: 1)) ]
SampleTest >> testErrs [ 1 / 0 ]
SampleTest >> testRecurses [ self testRecurses ]
SampleTest >> testDeadlocks [ Semaphore new wait ]
SampleTest >> testSkips [ self skip ]
"""

RESOURCES = """
Class { #name : 'Base', #superclass : 'TestResource' }
Base >> tearDown [ Transcript showCr: self class name , ' down' ]
Class { #name : 'Upper', #superclass : 'Base' }
Upper class >> resources [ ^ { Base } ]
Class { #name : 'Unused', #superclass : 'Base' }
Class { #name : 'NeedyTest', #superclass : 'TestCase' }
NeedyTest class >> resources [ ^ { Upper } ]
NeedyTest >> testOne [ self assert: Base isAlreadyAvailable ]
NeedyTest >> testTwo [ self assert: Upper isAlreadyAvailable ]
"""


class TestCommandTest(LoamCase):
    def setUp(self):
        super().setUp()
        self.write("tests/SampleTest.class.st", SAMPLE)

    def test_counts_and_reports_each_outcome(self):
        lines = self.loam("test", "tests", status=1).stdout.splitlines()
        self.assertEqual(lines[-2:], ["1 skipped", "1 passed, 4 failed"])
        self.assertRegex("\n".join(lines), r"ERROR SampleTest>>testErrs: ZeroDivide")
        self.assertRegex("\n".join(lines), r"FAIL SampleTest>>testFails")
        self.assertFalse(self.world.exists())

    def test_resources_are_torn_down_once_and_in_order(self):
        result = self.loam("test", self.write("needy.st", RESOURCES))
        self.assertEqual(result.stdout, "Upper down\nBase down\n2 passed, 0 failed\n")

    def test_a_failed_tear_down_fails_the_run_and_spares_the_others(self):
        source = self.write("needy.st", RESOURCES + "Upper >> tearDown [ 1 / 0 ]")
        self.assertRegex(
            self.loam("test", source, status=1).stdout,
            r"^Base down\nERROR tearing down resources: .*Upper: ZeroDivide.*\n2 passed",
        )

    def test_junit(self):
        self.loam("test", "--junit", "out.xml", "tests", status=1)
        suite = ElementTree.parse(self.home / "out.xml").find("testsuite")
        counts = [suite.get(name) for name in ("tests", "failures", "errors", "skipped")]
        self.assertEqual(counts, ["6", "1", "3", "1"])
        self.assertIn("<a&", suite.find("testcase[@name='testFails']/failure").get("message"))

    def test_junit_that_cannot_be_written(self):
        result = self.loam(
            "test", "--junit", "absent/out.xml", "--only", "*Passes", "tests", status=1
        )
        self.assertIn("absent/out.xml", result.stderr)

    def test_what_fails_to_load_is_reported_and_the_rest_runs(self):
        self.write("tests/Broken.st", "SampleTest >> testBroken [ ^ 1 + ]")
        result = self.loam("test", "--only", "*Passes", "tests", "absent", status=1)
        self.assertIn("Broken.st", result.stderr)
        self.assertIn("absent", result.stderr)
        self.assertEqual(result.stdout.splitlines()[-1], "1 passed, 0 failed")

    def test_without_a_path_runs_the_worlds_own(self):
        self.eval("1", "--load", "tests")
        result = self.loam("test", "--only", "SampleTest>>testPasses")
        self.assertEqual(result.stdout, "1 passed, 0 failed\n")


if __name__ == "__main__":
    unittest.main()
