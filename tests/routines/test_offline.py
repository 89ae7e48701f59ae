"""A routine while the computer is offline. The test runs itself again in a network namespace of
its own, which is connected to nothing, and there takes the default route away and back."""

import os
import shutil
import subprocess
import sys
import unittest
from http.server import ThreadingHTTPServer

from routine_case import RoutineCase
from web_server import Reply, WebServer

UNSHARE = ["unshare", "--map-root-user", "--net"]
IP = shutil.which("ip", path=os.environ.get("PATH", "") + ":/usr/sbin:/sbin")
# Loam does not wait for the network to reach a private address. This one is public but retired,
# and is given to the namespace's own loopback device.
ADDRESS = "192.88.99.1"

FEED = f"""
Class {{ #name : 'Feed', #superclass : 'AgentWidget' }}
Feed >> renderOn: ui [
    ui load: [ ZnClient new get: 'http://{ADDRESS}/' ] show: [ :text | ui text: text ] ]
"""


def ip(words):
    subprocess.run([IP, *words.split()], check=True)


def can_unshare():
    command = [*UNSHARE, IP, "link", "set", "lo", "up"]
    return (
        IP
        and shutil.which("unshare")
        and subprocess.run(command, capture_output=True).returncode == 0
    )


class FarServer(WebServer):
    def server_bind(self):
        self.server_address = (ADDRESS, 80)
        ThreadingHTTPServer.server_bind(self)


class Offline(RoutineCase):
    def test_a_run_waits_for_the_network(self):
        if os.environ.get("LOAM_TEST_UNSHARED"):
            self.wait_for_the_network()
            return
        if not can_unshare():
            self.skipTest("A network namespace cannot be made here.")
        inner = subprocess.run(
            [*UNSHARE, sys.executable, "-m", "unittest", self.id()],
            env=os.environ | {"LOAM_TEST_UNSHARED": "1"},
            capture_output=True,
            text=True,
        )
        self.assertEqual(inner.returncode, 0, inner.stderr)

    def wait_for_the_network(self):
        routes = subprocess.run([IP, "route", "show", "table", "all"], capture_output=True).stdout
        self.assertEqual(routes, b"", "This namespace leads somewhere.")
        ip("link set lo up")
        self.environment["GIO_USE_NETWORK_MONITOR"] = "netlink"
        self.start_ticker("dailyAtHour: 7 minute: 0", FEED)
        self.eval("Smalltalk at: #F put: Feed summon. T work: [ F reload ]")
        for hour in range(7, 13):
            told = self.run_due(f"2030-01-11T{hour:02}:00:00", "--allow-host", ADDRESS)
            self.assertIn("could not be reached", told)
        self.assertRegex(self.show(1), "(?s)Offline.*When the network is back")
        self.assertEqual(self.of_kind("message"), [])

        # The next try by the clock is at 12:16, long after the test has run out of patience.
        self.eval("F after: 0 seconds send: #hello")
        self.load("Feed >> hello [ Transcript show: 'ready'; cr ]")
        self.at("2030-01-11T12:01:00")
        process = self.start("run", "--allow-host", ADDRESS)
        self.assertEqual(process.stdout.readline(), "ready\n")
        ip(f"address add {ADDRESS}/32 dev lo")
        web = self.enterContext(FarServer({"/": Reply(b"Sunny")}))
        ip("route add default dev lo")
        self.assertIn("succeeded: run 2", process.stderr.readline())
        process.terminate()
        self.finish(process, None)
        self.assertEqual(len(web.requests), 1)
        self.assertIn("Sunny", self.show(2))
        self.assertNotIn("Offline", self.show(1))


if __name__ == "__main__":
    unittest.main()
