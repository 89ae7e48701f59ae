"""Runs the manual's Smalltalk and `loam` command lines, each page in order in a world of its own.

The model is scripted, and makes a counter whatever it is asked. Every host that a page names is a
server on loopback. PREPARE makes what a page takes for granted.
"""

import json
import re
import subprocess
import sys
import unittest

from loam_case import COUNTER, LOAM, PATIENCE, ROOT, LoamCase
from model_server import KEY, ModelServer, evaluate, say
from pages import PAGES, blocks, commands
from web_server import Reply, WebServer, json_reply

sys.path.append(str(ROOT / "tests/window"))
from desktop import wait_for

APP_ID = re.search(r"^app_id = '(.*)'", (ROOT / "meson.build").read_text(), re.M)[1]

FILES = {
    "statement.csv": "Date,Payee,Amount\n2026-01-13,Rent,-800.00\n",
    "Counter.class.st": COUNTER + "Counter >> ratio [\n\t^ 1 / count\n]",
    "MyPackage/MyClass.class.st": "Class { #name : 'MyClass', #superclass : 'Object' }\n"
    "MyClass >> run [ ^ 7 ]",
    "MyPackage-Tests/MyTest.class.st": "Class { #name : 'MyTest', #superclass : 'TestCase' }\n"
    "MyTest >> testRun [ self assert: MyClass new run equals: 7 ]",
}

# Shell commands, which run before a page's own.
PREPARE = {
    "agent.md": "for i in {1..11}; do loam eval \"AgentFact body: $i\"; done; loam ask 'a counter'",
    "history.md": 'for i in 1 1 {3..13}; do loam eval "AgentFact key: #k$i body: $((++n))"; done',
    "network.md": f"secret-tool store --label=example xdg:schema {APP_ID}.Secret "
    "name example host 127.0.0.1",
}

ROUTES = {
    "/search": json_reply({"results": []}),
    "/feed": Reply(b"<rss><item><title>Beans</title></item></rss>", type="text/xml"),
}

OTHER_NAMES = re.compile(rf"\./run\.sh|_build/loam|flatpak run(?: --\S+)* {APP_ID}")
RUNS_LOAM = re.compile(r"(^|\| |&& )(\w+=\S+ )*loam( |$)")
DEFINITION = re.compile(r"^(Class|Extension) \{|^\w+( class)? >> ", re.M)


def make_a_counter(request):
    return say("Here it is.") if request.results else evaluate(COUNTER, "Counter summon")


def pattern_for(output):
    """Spacing does not count, and "…" stands for anything."""
    return r"\A" + ".*".join(map(re.escape, "".join(output.split()).split("…"))) + r"\Z"


class ExamplesTest(LoamCase):
    def setUp(self):
        super().setUp()
        self.model = self.enterContext(ModelServer(make_a_counter))
        self.web = self.enterContext(WebServer(ROUTES))
        self.start_keyring()
        self.definitions = ""
        self.environment |= self.model.environment() | {"LOAM": LOAM}
        for name, text in FILES.items():
            self.write(name, text)
        for folder in ("data", "tests"):
            (self.home / folder).symlink_to(ROOT / folder)

    def serve(self, *command):
        environment = self.environment | {"G_DEBUG": ""}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        process = self.enterContext(subprocess.Popen(command, env=environment, text=True, **pipes))
        self.addCleanup(process.kill)
        return process

    def start_keyring(self):
        config = ROOT / "tests/session/bus.conf"
        bus = self.serve("dbus-daemon", "--print-address", f"--config-file={config}")
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        keyring = self.serve("gnome-keyring-daemon", "-f", "--unlock", "--components=secrets")
        with keyring.stdin:
            keyring.stdin.write("password")
        ping = "dbus-send --print-reply --dest=org.freedesktop.secrets / "
        wait_for(lambda: self.shell(ping + "org.freedesktop.DBus.Peer.Ping")[0] == 0, "the keyring")

    def shell(self, line):
        result = subprocess.run(
            ["bash", "-eo", "pipefail", "-c", f'loam() {{ "$LOAM" "$@"; }}\n{line}'],
            env=self.environment,
            cwd=self.home,
            input=KEY if re.search(r"key set|secret-tool", line) else "",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=PATIENCE,
        )
        return result.returncode, result.stdout

    def on_loopback(self, text):
        text = re.sub(r"https?://[\w.:-]+", self.web.url, text)
        text = re.sub(r"for: '[\w-]+\.[\w.-]+'", "for: '127.0.0.1'", text)
        text = re.sub(r"--allow-host[ =]\S+", f"--allow-host {self.web.host}", text)
        return re.sub(r"--base-url[ =]\S+", f"--base-url {self.model.url}", text)

    def run_as_model(self, *options, **arguments):
        """This way, each control of a new card is tried, and unknown messages are warned of."""
        words = ("--allow-host", self.web.host, "evaluate_smalltalk", json.dumps(arguments))
        self.assertNotRegex(self.loam("tool", *options, *words).stdout, "(?m)^(ERROR|WARNING)")

    def run_smalltalk(self, text, page):
        if not DEFINITION.search(text):
            self.run_as_model(code=text)
            return
        self.run_as_model(definitions=text)
        self.definitions += text
        for name in re.findall(r"#name : '(\w+)', #superclass : 'AgentWidget'", text):
            # Unless the page shows how it is made.
            if f"{name} new" not in page.read_text():
                self.run_as_model("--scratch", definitions=self.definitions, code=f"{name} summon")

    def run_command(self, command):
        line = OTHER_NAMES.sub("loam", command.text)
        if not RUNS_LOAM.search(line):
            return
        # A file of definitions holds those that the page has shown.
        for name in re.findall(r"--load (\w+\.st)", line):
            self.write(name, self.definitions)
        status, output = self.shell(self.on_loopback(line))
        if command.output is not None:
            self.assertRegex("".join(output.split()), pattern_for(command.output), output)
        elif "there is no display" not in output:
            self.assertEqual(status, 0, output)

    def run_page(self, page):
        status, output = self.shell(PREPARE.get(page.name, ""))
        self.assertEqual(status, 0, output)
        for block in blocks(page):
            with self.subTest(f"{page.name}:{block.line + 1}"):
                if block.language == "smalltalk":
                    self.run_smalltalk(self.on_loopback(block.text), page)
                for command in commands(block):
                    self.run_command(command)


def has_examples(page):
    lines = [OTHER_NAMES.sub("loam", each.text) for b in blocks(page) for each in commands(b)]
    return any(map(RUNS_LOAM.search, lines)) or any(b.language == "smalltalk" for b in blocks(page))


for each in filter(has_examples, PAGES):
    name = "test_" + each.stem.lower().replace("-", "_")
    setattr(ExamplesTest, name, lambda self, page=each: self.run_page(page))

if __name__ == "__main__":
    unittest.main()
