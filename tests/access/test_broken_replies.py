"""Replies that stop early are errors, wherever they stop; replies that are whole are not."""

import gzip
import http.client
import json
import socketserver
import threading
import unittest
import zlib

from loam_case import LoamCase

TEXT = b"item,amount\nrent,1250\n"
PACKED = gzip.compress(TEXT, mtime=0)
CHUNKED = "Transfer-Encoding: chunked"
CLOSE = "Connection: close"
GZIP = "Content-Encoding: gzip"


def head(*headers, start="HTTP/1.1 200 OK"):
    return "\r\n".join([start, "Content-Type: text/csv", *headers, "", ""]).encode()


def sized(body, *headers, **options):
    return head(f"Content-Length: {len(body)}", *headers, **options) + body


def chunked(body, *headers):
    chunks = [body[:12], body[12:-3], body[-3:], b""]
    return head(CHUNKED, *headers) + b"".join(b"%x\r\n%s\r\n" % (len(c), c) for c in chunks)


class Handler(socketserver.StreamRequestHandler):
    """Answers /N with the bytes of reply N, and closes. Of a TLS handshake it notes the start."""

    def handle(self):
        if self.rfile.peek(1).startswith(b"\x16"):
            length = int.from_bytes(self.rfile.read(5)[3:], "big")
            self.server.hellos.append(self.rfile.read(length))
            return
        number = int(self.rfile.readline().split()[1].split(b"/")[1])
        self.rfile.read(int(http.client.parse_headers(self.rfile).get("Content-Length", 0)))
        self.wfile.write(self.server.replies[number])


class BrokenReplies(LoamCase):
    def setUp(self):
        super().setUp()
        self.server = self.enterContext(socketserver.TCPServer(("127.0.0.1", 0), Handler))
        self.server.hellos = []
        self.host = f"127.0.0.1:{self.server.server_address[1]}"
        threading.Thread(target=self.server.serve_forever, args=[0.02], daemon=True).start()
        self.addCleanup(self.server.shutdown)

    def fetch(self, replies, verb="get", failure="'error'"):
        """For each reply, the size of its contents, or else the failure."""
        self.server.replies = replies
        code = f"""'|' join: ((0 to: {len(replies) - 1}) collect: [ :n |
            [ ((ZnClient new {verb}: 'http://{self.host}/' , n printString) ifNil: [ '' ])
                size printString ] on: NetworkError do: [ :e | {failure} ] ])"""
        return self.eval(code, "--allow-host", self.host).strip("'").split("|")

    def assert_only_the_whole_passes(self, reply):
        answers = self.fetch([reply[:length] for length in range(len(reply) + 1)])
        passed = [reply[:length] for length, each in enumerate(answers) if each != "error"]
        # After the last chunk, some versions of libsoup do not miss the very last byte.
        self.assertEqual([each for each in passed if not each.endswith(b"0\r\n\r")], [reply])
        self.assertEqual(answers[-1], str(len(TEXT)))

    def test_a_length(self):
        self.assert_only_the_whole_passes(sized(TEXT))
        self.assert_only_the_whole_passes(sized(TEXT, CLOSE))
        self.assert_only_the_whole_passes(sized(TEXT, start="HTTP/1.0 200 OK"))

    def test_chunks(self):
        self.assert_only_the_whole_passes(chunked(TEXT))
        self.assert_only_the_whole_passes(chunked(PACKED, GZIP, CLOSE))

    def test_compression(self):
        self.assert_only_the_whole_passes(head(GZIP, CLOSE) + PACKED)
        deflate = "Content-Encoding: deflate"
        cut = [sized(PACKED[:-9], GZIP), sized(zlib.compress(TEXT)[:-5], deflate)]
        self.assertEqual(self.fetch(cut), ["error", "error"])

    def test_whole_replies_of_every_kind(self):
        replies = [
            head(CLOSE) + TEXT,
            head(start="HTTP/1.0 200 OK") + TEXT,
            chunked(TEXT)[:-2] + b"Expires: 0\r\n\r\n",
            sized(TEXT, GZIP),
            sized(TEXT, "Content-Encoding: utf-8"),
            sized(PACKED + b"\0\0", GZIP),
            sized(gzip.compress(TEXT[:5]) + gzip.compress(TEXT[5:]), GZIP),
            sized(gzip.compress(PACKED), "Content-Encoding: gzip, GZIP"),
            sized(zlib.compress(TEXT), "Content-Encoding: deflate"),
            sized(zlib.compress(TEXT)[2:-4], "Content-Encoding: deflate"),
        ]
        self.assertEqual(self.fetch(replies), [str(len(TEXT))] * len(replies))
        empty = [
            head(CLOSE),
            sized(b"", GZIP),
            head(GZIP, start="HTTP/1.1 204 No Content"),
            head("Content-Length: 9", start="HTTP/1.1 304 Not Modified"),
        ]
        self.assertEqual(self.fetch(empty), ["0"] * len(empty))
        self.assertEqual(self.fetch([head("Content-Length: 9"), head(CHUNKED)], "head"), ["0"] * 2)

    def test_the_error_names_the_cause(self):
        damaged = PACKED[:-8] + bytes(8)
        replies = [sized(TEXT, CLOSE)[:-3], sized(TEXT)[:-3], sized(damaged, GZIP)]
        short, also_short, unreadable = self.fetch(replies, failure="e description")
        self.assertIn("ConnectionClosed: The reply from 127.0.0.1 broke off", short)
        self.assertEqual(also_short, short)
        self.assertIn("cannot be unpacked", unreadable)

    def ask(self, address, status):
        provider = ("--provider", "compatible", "--model", "m", "--base-url", address)
        return self.loam("ask", *provider, "What is the rent?", status=status)

    def test_a_model_that_says_stop_in_every_chunk(self):
        choices = [{"delta": {"content": text}, "finish_reason": "stop"} for text in ("12", "50")]
        first, last = (b"data: %s\n\n" % json.dumps({"choices": [c]}).encode() for c in choices)
        final = "X-Should-Retry: false"
        self.server.replies = [
            head(CLOSE) + first + last,
            head(CHUNKED, final) + b"%x\r\n%s\r\n" % (len(first), first),
            sized(first + last, CLOSE, final)[: -len(last)],
        ]
        self.assertEqual(self.ask(f"http://{self.host}/0/v1", 0).stdout, "1250\n")
        for number in (1, 2):
            self.assertIn("broke off", self.ask(f"http://{self.host}/{number}/v1", None).stderr)

    def test_http2_is_not_offered(self):
        """The offer is in the clear, in the first message of the handshake."""
        # GCC 12's leak checker crashes on the thread-local data of the TLS module.
        options = self.environment.get("ASAN_OPTIONS", "")
        self.environment["ASAN_OPTIONS"] = options + ":intercept_tls_get_addr=0"
        self.eval_error(f"ZnEasy get: 'https://{self.host}/'", "--allow-host", self.host)
        self.ask(f"https://{self.host}/v1", None)
        self.assertGreater(len(self.server.hellos), 1)
        for hello in self.server.hellos:
            self.assertIn(b"\x00\x10\x00\x0b\x00\x09\x08http/1.1", hello)


if __name__ == "__main__":
    unittest.main()
