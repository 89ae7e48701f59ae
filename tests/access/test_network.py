"""ZnClient through the command line, against servers on loopback."""

import itertools
import socket
import threading
import unittest

from loam_case import LoamCase
from web_server import Reply, WebServer, gzipped, json_reply, redirect


class NetworkCase(LoamCase):
    def setUp(self):
        super().setUp()
        self.server = self.enterContext(WebServer())
        self.other = self.enterContext(WebServer())

    def code(self, code):
        return code.replace("OTHER", self.other.url).replace("URL", self.server.url)

    def ask(self, code, *options):
        return self.eval(self.code(code), "--allow-host", self.server.host, *options)

    def fails(self, code, *options):
        return self.eval_error(self.code(code), "--allow-host", self.server.host, *options)


class Requests(NetworkCase):
    def test_every_verb_and_its_body(self):
        self.ask(
            "#(get head delete) do: [:verb | ZnClient new url: 'URL/echo'; perform: verb]."
            "#(post put patch) do: [:verb |"
            "  ZnClient new url: 'URL/echo'; entity: (ZnEntity json: { #é -> 1 } asDictionary);"
            "    perform: verb]"
        )
        sent = self.server.requests
        self.assertEqual([r.method for r in sent], "GET HEAD DELETE POST PUT PATCH".split())
        self.assertEqual(sent[3].body.decode(), '{"é":1}')
        self.assertEqual(sent[3].headers["Content-Type"], "application/json")
        self.assertIn("had an outside effect", self.loam("history").stdout)

    def test_what_a_timer_sends_is_marked_in_history(self):
        self.load(
            self.code(
                "Class { #name : 'Sender', #superclass : 'AgentWidget', #instVars : [ 'sent' ] }"
                "Sender >> send [ ZnClient new url: 'URL/echo'; post. sent := true ]"
            ),
            "Sender summon after: 0 seconds send: #send",
        )
        self.loam("run", "--once", "--allow-host", self.server.host)
        newest, _ = self.json("history")
        self.assertEqual((newest["actor"], newest["outside_effect"]), ("card", True))
        self.assertEqual(newest["cards"], [1])

    def test_queries_forms_and_headers(self):
        self.ask(
            "ZnClient new url: 'URL/echo?a=x y'; queryAt: 'city' put: 'São Paulo & +';"
            "  queryAt: #half put: 1/2; headerAt: 'x-mine' put: 3; formAt: 'n' put: 'a=b ü';"
            "  setBasicAuthenticationUsername: 'me' password: 'pw'; post"
        )
        (sent,) = self.server.requests
        self.assertEqual(sent.query, {"a": "x y", "city": "São Paulo & +", "half": "0.5"})
        self.assertEqual(sent.headers["X-Mine"], "3")
        self.assertEqual(sent.headers["Authorization"], "Basic bWU6cHc=")
        self.assertEqual(sent.body, b"n=a%3Db%20%C3%BC")

    def test_character_sets_and_gzip(self):
        self.server.routes |= {
            "/1": Reply("café".encode("latin-1"), type="text/plain; charset=ISO-8859-1"),
            "/2": Reply(b"<meta charset='koi8-r'>" + "чай".encode("koi8-r"), type="text/html"),
            "/3": Reply("€5".encode("cp1252")),
            "/4": Reply("żółć".encode("utf-16")),
            "/5": Reply(gzipped(["ñ".encode()]), headers={"Content-Encoding": "gzip"}),
            "/6": Reply(b"\x00\xff", type="image/png"),
        }
        self.assertEqual(
            self.ask("(1 to: 6) collect: [:i | (ZnEasy get: 'URL/', i printString) contents]"),
            "#('café' '<meta charset=''koi8-r''>чай' '€5' 'żółć' 'ñ' #[0 255])",
        )

    def test_a_status_is_an_error_only_when_asked(self):
        self.assertEqual(self.ask("(ZnEasy get: 'URL/none') code"), "404")
        error = self.fails("'URL/none' asUrl retrieveContents")
        self.assertIn("ZnHttpUnsuccessful: 127.0.0.1 answered 404 Not Found: Nothing here", error)

    def test_redirects(self):
        self.server.routes |= {
            "/a": redirect("echo?from=a", 303),
            "/b": redirect("/echo", 307),
            "/loop": redirect("/loop"),
        }
        self.ask("#(a b) do: [:p | ZnClient new post: 'URL/', p contents: 'x']")
        self.assertEqual(
            [(r.method, r.target, r.body) for r in self.server.requests[1::2]],
            [("GET", "/echo?from=a", b""), ("POST", "/echo", b"x")],
        )
        self.assertIn("ZnTooManyRedirects", self.fails("ZnEasy get: 'URL/loop'"))
        self.assertEqual(
            self.ask("(ZnClient new dontFollowRedirects; get: 'URL/b'; response) location"),
            "'/echo'",
        )

    def test_the_world_goes_on_meanwhile(self):
        both = threading.Barrier(2, timeout=60)
        self.server.routes["/meet"] = lambda _: json_reply(both.wait())
        self.assertEqual(
            self.ask(
                "q := SharedQueue new."
                "2 timesRepeat: [[q nextPut: (ZnClient new forJsonREST; get: 'URL/meet')] fork]."
                "q next + q next"
            ),
            "1",
        )

    def test_more_requests_than_may_be_under_way(self):
        self.server.socket.listen(128)
        code = (
            "q := SharedQueue new. 70 timesRepeat: [[q nextPut: (ZnEasy head: 'URL/echo')] fork]."
        )
        self.assertEqual(self.ask(code + "(1 to: 70) count: [:i | q next isSuccess]"), "70")

    def test_failures_name_their_cause(self):
        released = threading.Event()
        self.addCleanup(released.set)
        self.server.routes["/slow"] = lambda _: released.wait() and Reply()
        self.assertIn(
            "ConnectionTimedOut: 127.0.0.1 did not finish answering within 0.1 s",
            self.fails("ZnClient new timeout: 0.1; get: 'URL/slow'"),
        )
        self.assertIn("Deadline", self.fails("ZnEasy get: 'URL/slow'", "--timeout", "0.3"))
        with socket.socket() as unheard:
            unheard.bind(("127.0.0.1", 0))
            host = f"127.0.0.1:{unheard.getsockname()[1]}"
            code = f"[ZnEasy get: 'http://{host}'] on: NetworkError do: #class"
            self.assertEqual(self.eval(code, "--allow-host", host), "ConnectionRefused")
        self.assertIn("must begin with https://", self.fails("ZnEasy get: 'file:///etc/passwd'"))

    def test_replies_that_are_too_large(self):
        megabyte = bytes(1 << 20)
        self.server.routes |= {
            "/declared": Reply(headers={"Content-Length": 1 << 30}),
            "/endless": Reply(itertools.repeat(megabyte)),
            "/bomb": Reply(
                gzipped(itertools.repeat(megabyte)), headers={"Content-Encoding": "gzip"}
            ),
        }
        self.assertEqual(
            self.ask(
                "(#(declared endless bomb) collect: [:p |"
                "  [ZnEasy get: 'URL/', p] on: NetworkError do: #description]) asSet"
            ),
            "a Set('ZnEntityTooLarge: The reply from 127.0.0.1 is larger than 32 MB.')",
        )

    def test_a_card_loads_and_an_image_comes_from_its_url(self):
        self.server.routes |= {"/n": Reply(b"41"), "/p": Reply(b"picture", type="image/png")}
        self.load(
            self.code(
                "Class { #name : 'Far', #superclass : 'AgentWidget' }\n"
                "Far >> renderOn: ui [ ui image: 'URL/p'.\n"
                "ui load: [ ZnClient new get: 'URL/n' ] show: [ :n | ui hero: n asNumber + 1 ] ]"
            ),
            "Far summon",
        )
        self.assertIn(f"--allow-host {self.server.host}", self.show(1))
        shown = self.loam("show", "--allow-host", "127.0.0.1", 1).stdout
        self.assertIn("42", shown)
        self.assertIn("image", shown)


class Guards(NetworkCase):
    def test_an_ungranted_host_hears_nothing(self):
        error = self.fails("ZnEasy get: 'OTHER/echo'")
        self.assertIn("AgentAccessDenied", error)
        self.assertIn(f"--allow-host {self.other.host}", error)
        self.assertEqual(self.other.requests, [])

    def test_nor_does_one_that_a_redirect_leads_to(self):
        self.server.routes["/away"] = redirect(f"{self.other.url}/echo")
        self.assertIn(f"--allow-host {self.other.host}", self.fails("ZnEasy get: 'URL/away'"))
        self.assertEqual(self.other.requests, [])

    def test_a_request_cannot_be_made_to_say_more(self):
        for change, reason in {
            "headerAt: 'A' put: 'b', String crlf, 'C: d'": "without a line break",
            "headerAt: 'A' put: 'b', String lf": "without a line break",
            "headerAt: 'A: b', String crlf, 'C' put: 'd'": "must be one word",
            "headerAt: 'host' put: 'elsewhere'": "set by Loam",
            "method: 'GET / HTTP/1.1'": "not an HTTP method",
            "method: 'connect'": "not an HTTP method",
        }.items():
            with self.subTest(change):
                self.assertIn(reason, self.fails(f"ZnClient new url: 'URL/'; {change}; execute"))
        self.assertEqual(self.server.requests, [])

    def test_a_trial_and_a_render_send_nothing(self):
        arguments = self.write(
            "call.json",
            self.code(
                '{"code": "Poster summon. Peeker summon", "definitions": "'
                "Class { #name : 'Poster', #superclass : 'AgentWidget' } "
                "Poster >> renderOn: ui [ ui button: 'Go' do: [ ZnEasy delete: 'URL/echo' ] ] "
                "Class { #name : 'Peeker', #superclass : 'AgentWidget' } "
                "Peeker >> renderOn: ui [ ZnEasy get: 'URL/echo' ]\"}"
            ),
        ).read_text()
        self.loam("tool", "--allow-host", self.server.host, "evaluate_smalltalk", arguments)
        self.assertIn(
            "load:", self.loam("show", "--allow-host", "127.0.0.1", 2, status=None).stdout
        )
        self.assertEqual(self.server.requests, [])

    def test_xml_loads_no_entity_and_no_dtd(self):
        secret = self.write("secret.txt", "hidden")
        for target in (f"file://{secret}", "URL/echo"):
            document = f'<!DOCTYPE a [<!ENTITY e SYSTEM "{target}">]><a>&e;</a>'
            self.assertIn("declares an entity", self.fails(f"XMLDOMParser parse: '{document}'"))
        document = '<!DOCTYPE a SYSTEM "URL/echo"><a>fine</a>'
        self.assertEqual(self.ask(f"(XMLDOMParser parse: '{document}') contentString"), "'fine'")
        self.assertEqual(self.server.requests, [])


if __name__ == "__main__":
    unittest.main()
