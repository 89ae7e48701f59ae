"""Keys, against a real GNOME Keyring on a session bus of the test's own."""

import socket
import time

from harness import AgentTest
from model_server import KEY, ModelServer, http_error, say

# No services, so that nothing starts by itself: neither a second keyring nor a password prompt.
BUS = """<busconfig><type>session</type><listen>unix:path={}/bus</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/>
<allow own="*"/></policy></busconfig>"""


class Keyring(AgentTest):
    def launch(self, *command):
        process = self.enterContext(self.world.start(*command[1:], program=command[0]))
        self.addCleanup(process.kill)
        return process

    def send(self, *message, status=(0,)):
        words = ["--session", "--print-reply", "--dest=org.freedesktop.secrets", *message]
        return self.world.run(*words, program="dbus-send", status=status)

    def setUp(self):
        super().setUp()
        config = self.world.home / "bus.conf"
        config.write_text(BUS.format(self.world.home))
        bus = self.launch("dbus-daemon", "--print-address", f"--config-file={config}")
        self.world.environment["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        strict = self.world.environment.pop("G_DEBUG")
        keyring = self.launch("gnome-keyring-daemon", "-f", "--unlock", "--components=secrets")
        self.world.environment["G_DEBUG"] = strict
        keyring.stdin.write("password")
        keyring.stdin.close()
        for _ in range(600):
            ready = self.send(
                "/org/freedesktop/secrets",
                "org.freedesktop.Secret.Service.ReadAlias",
                "string:default",
                status=(0, 1),
            )
            if "login" in ready.stdout:
                break
            time.sleep(0.05)
        # libsecret 0.20 loses a few bytes of its own in each search and lookup.
        self.world.environment["LSAN_OPTIONS"] = "detect_leaks=0"
        self.serve(say("Hello"))
        for name in ("ANTHROPIC_API_KEY", "OPENAI_API_KEY", "LOAM_API_KEY"):
            del self.world.environment[name]

    def key(self, *words, **options):
        return self.world.run("key", *words, **options)

    def test_a_key_is_stored_used_and_cleared_and_is_in_no_file(self):
        self.assertIn("not set", self.key("status", "anthropic").stdout)
        self.assertIn("enter it in Preferences", self.world.ask("Hi")["error"])
        said = self.key("set", "anthropic", stdin=f" {KEY}\n").stderr
        said += self.key("status", "anthropic").stdout
        self.assertIn("stored in the keyring", said)

        outcome = self.world.ask("Hi")
        self.assertEqual((outcome["answer"], self.last.headers["x-api-key"]), ("Hello", KEY))
        self.world.run("export", self.world.home / "export")
        self.assertNotIn(KEY, said + self.world.run("log", outcome["action"]).stdout)
        for path in self.world.home.rglob("*"):
            self.assertFalse(path.is_file() and KEY.encode() in path.read_bytes(), path)

        self.key("clear", "anthropic")
        self.key("clear", "anthropic")
        self.assertIn("no API key", self.world.ask("Hi")["error"])

    def test_a_key_goes_only_to_its_own_origin_and_provider(self):
        self.key("set", "anthropic", stdin=KEY)
        with ModelServer() as other:
            self.assertIn("no API key", self.world.ask("Hi", "--base-url", other.url)["error"])
        self.assertIn("no API key", self.world.ask("Hi", "--provider", "openai")["error"])
        self.assertEqual(other.requests + self.server.requests, [])

    def test_a_profiles_name_stands_for_its_provider_and_address(self):
        profile = f"[Profile Lab]\nprovider=compatible\nmodel=m\nbase-url={self.server.url}\n"
        self.world.write_profiles(profile)
        self.key("set", "Lab", stdin=KEY)
        self.assertEqual(self.world.ask("Hi")["answer"], "Hello")

    def test_the_environment_comes_first(self):
        self.key("set", "--no-check", "anthropic", stdin="an-old-key")
        self.assertEqual(self.server.fetches, [])
        self.world.environment["ANTHROPIC_API_KEY"] = KEY
        self.assertIn("environment", self.key("status", "anthropic").stdout)
        self.assertEqual(self.world.ask("Hi")["answer"], "Hello")

    def test_a_rejected_key_is_not_stored_and_replaces_no_good_one(self):
        for provider in ("anthropic", "openai"):
            ran = self.key("set", provider, stdin="a-mistyped-key", status=[1])
            self.assert_has(ran.stderr, "did not accept the API key", "[key]", "not stored")
            self.assertIn("not set", self.key("status", provider).stdout)
        self.key("set", "anthropic", stdin=KEY)
        self.key("set", "anthropic", stdin="a-mistyped-key", status=[1])
        self.assertEqual(self.server.requests, [])
        self.assertEqual(self.world.ask("Hi")["answer"], "Hello")

    def test_a_list_of_models_that_anyone_may_see_proves_nothing(self):
        self.server.public.add("/v1/models")
        words = ("set", "compatible", "--base-url", self.server.url)
        self.assertIn("not stored", self.key(*words, stdin="a-mistyped-key", status=[1]).stderr)
        self.assertNotIn("checked", self.key(*words, stdin=KEY).stderr)

    def test_a_key_need_not_be_allowed_to_list_models(self):
        refusal = http_error(403, "Missing scopes: api.model.read. Check your API key.")
        self.server.documents["/v1/models"] = refusal
        self.assertNotIn("checked", self.key("set", "openai", stdin=KEY).stderr)

    def test_a_key_that_cannot_be_checked_is_stored_with_a_warning(self):
        self.server.documents["/v1/models"] = http_error(503)
        ran = self.key("set", "openai", stdin=KEY)
        self.assert_has(ran.stderr, "could not be checked", "is in the keyring")
        with socket.socket() as deaf:
            deaf.bind(("127.0.0.1", 0))
            address = f"http://127.0.0.1:{deaf.getsockname()[1]}"
            ran = self.key("set", "anthropic", "--base-url", address, stdin=KEY)
        self.assert_has(ran.stderr, "cannot be reached", "is in the keyring")

    def test_a_locked_keyring_says_so(self):
        self.key("set", "anthropic", stdin=KEY)
        self.send(
            "/org/freedesktop/secrets",
            "org.freedesktop.Secret.Service.Lock",
            "array:objpath:/org/freedesktop/secrets/collection/login",
        )
        self.assert_has(self.world.ask("Hi")["error"], "keyring is locked", "this run only")
        self.assertIn("locked", self.key("set", "anthropic", stdin=KEY, status=[1]).stderr)
        self.assertIn("locked", self.key("clear", "anthropic", status=[1]).stderr)


class WithoutKeyring(AgentTest):
    def setUp(self):
        super().setUp()
        self.serve()  # Setting a key calls the provider.

    def test_storing_says_what_else_to_do(self):
        ran = self.world.run("key", "set", "openai", stdin=KEY, status=[1])
        self.assert_has(ran.stderr, "No system keyring", "OPENAI_API_KEY")

    def test_bad_input(self):
        self.assertIn("empty", self.world.run("key", "set", "openai", status=[1]).stderr)
        self.assertIn(
            "no key", self.world.run("key", "set", "ollama", stdin=KEY, status=[1]).stderr
        )
        self.assertIn("set, clear", self.world.run("key", "show", "openai", status=[2]).stderr)
        self.assertIn("anthropic", self.world.run("key", "status", "acme", status=[2]).stderr)
