#!/usr/bin/python3
"""A scripted model on loopback, which speaks all four of Loam's protocols and is strict about them.

As a module:

    with ModelServer([evaluate(code="Counter summon"), say("Done.")]) as server:
        subprocess.run([loam, "ask", "make a counter"], env=server.environment())
        print(server.requests[1].results)

Leaving the block fails if a request was one that a real server would reject, or went beyond the
script. As a command it replays a recording, or relays each request to whoever answers files in a
folder. It then prints its environment and serves until it is stopped, or runs a command in it:

    model_server.py --replay FOLDER/recording.json -- _build/loam ask "make a counter"
    model_server.py --relay FOLDER -- _build/loam
"""

import argparse
import contextlib
import json
import os
import signal
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from model_relay import Relay, replies_from_json
from model_rules import find_complaint
from model_wire import WRITERS, Raw, Reply, Request

KEY = "scripted-key-0123456789"
MODEL = "scripted"


def say(text, **options):
    return Reply(text=text, **options)


def call(name, arguments, **options):
    return Reply(calls=[(name, arguments)], **options)


def evaluate(definitions=None, code=None, **options):
    arguments = {"definitions": definitions, "code": code}
    return call("evaluate_smalltalk", {k: v for k, v in arguments.items() if v}, **options)


def document(body, status=200, headers=None):
    text = body if isinstance(body, str) else json.dumps(body)
    return Raw(status, [text], {"content-type": "application/json", **(headers or {})})


def http_error(status, message="Scripted error", kind="api_error", headers=None):
    """Unless headers are given, it asks for a retry without delay."""
    body = {"type": "error", "error": {"type": kind, "message": message}}
    return document(body, status, {"retry-after-ms": "1"} if headers is None else headers)


def stream(*pieces):
    """Exactly these pieces of text or bytes. At a threading.Event, it stalls until that is set."""
    return Raw(200, list(pieces), {"content-type": "text/event-stream", "retry-after-ms": "1"})


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def do_POST(self):
        raw = self.rfile.read(int(self.headers.get("content-length", 0)))
        self.close_connection = True
        with contextlib.suppress(ConnectionError):
            self.respond(self.server.model.answer(self.path, self.headers, raw))

    do_GET = do_POST

    def respond(self, response):
        self.send_response(response.status)
        for name, value in response.headers.items():
            self.send_header(name, value)
        self.send_header("transfer-encoding", "chunked")
        self.send_header("connection", "close")
        self.end_headers()
        for piece in response.pieces:
            if piece is None:
                return
            if isinstance(piece, threading.Event):
                self.server.model.stall(piece)
            elif data := piece.encode() if isinstance(piece, str) else piece:
                self.wfile.write(b"%x\r\n%s\r\n" % (len(data), data))
        self.wfile.write(b"0\r\n\r\n")


class ModelServer:
    """The script is a list of replies, or one function from a request to a reply for all of them.

    An entry of the list may be such a function too. `documents` answers other paths.
    """

    def __init__(self, script=(), key=KEY):
        self.script = script if callable(script) else list(script)
        self.key = key
        self.requests = []
        self.fetches = []
        self.complaints = []
        self.public = set()  # Paths that need no key.
        self.stalled = threading.Event()
        self.documents = {
            "/v1/models": {"data": [{"id": MODEL}]},
            "/v1/models?limit=100": {"data": [{"id": MODEL, "max_input_tokens": 200000}]},
            "/api/tags": {"models": [{"name": MODEL}]},
        }
        self._closed = threading.Event()
        self._paused = False
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._http.model = self
        self.url = f"http://127.0.0.1:{self._http.server_port}"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closed.set()
        self._http.shutdown()
        self._http.server_close()
        if self.complaints:
            raise AssertionError(f"The model server objects: {self.complaints}")

    def environment(self):
        """Variables that point every provider with a default address here."""
        return {
            "ANTHROPIC_BASE_URL": self.url,
            "ANTHROPIC_API_KEY": self.key,
            "OPENAI_BASE_URL": f"{self.url}/v1",
            "OPENAI_API_KEY": self.key,
            "LOAM_API_KEY": self.key,
            "OLLAMA_HOST": self.url,
        }

    def options(self, provider):
        """Options that make `loam ask` speak that provider's protocol to this server."""
        return ["--provider", provider, "--model", MODEL, "--base-url", self.url]

    def stall(self, event):
        self.stalled.set()
        while not event.wait(0.01) and not self._closed.is_set():
            pass

    def answer(self, path, headers, raw):
        try:
            request = Request(path, headers, raw)
        except ValueError as error:
            return self._object(f"the body is not JSON in UTF-8: {error}")
        is_probe = raw == b"{}"  # It asks only whether the key is accepted.
        (self.requests if request.protocol and not is_probe else self.fetches).append(request)
        key = request.headers.get("x-api-key") or request.headers.get("authorization")
        if (
            not path.startswith("/api/")
            and path not in self.public
            and self.key
            and key not in (self.key, f"Bearer {self.key}")
        ):
            return http_error(401, f"invalid x-api-key {key}", "authentication_error")
        if not request.protocol:
            found = self.documents.get(path)
            if isinstance(found, Raw):
                return found
            return document(found) if found else http_error(404, "Not found", "not_found_error")
        if is_probe:
            return http_error(400, "model: Field required", "invalid_request_error")
        request.may_prefill = self._paused
        if complaint := find_complaint(request):
            return self._object(complaint)
        if not self.script:
            return self._object("the script has no more replies")
        reply = self.script if callable(self.script) else self.script.pop(0)
        reply = reply(request) if callable(reply) else reply
        return reply if isinstance(reply, Raw) else self._write(request, reply)

    def _object(self, complaint):
        self.complaints.append(complaint)
        return http_error(400, complaint, "invalid_request_error")

    def _write(self, request, reply):
        self._paused = reply.stop == "pause_turn"
        body, end = WRITERS[request.protocol](request, reply)
        held = [reply.hold] if reply.hold else []
        response = stream(*body, *held, *([None] if reply.breaks_off else end))
        if request.protocol == "ollama":
            response.headers["content-type"] = "application/x-ndjson"
        return response


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--relay", metavar="FOLDER", type=Path)
    source.add_argument("--replay", metavar="RECORDING", type=Path)
    parser.add_argument("command", nargs="*")
    options = parser.parse_args()

    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with contextlib.ExitStack() as stack:
        if options.relay:
            script = stack.enter_context(Relay(options.relay))
        else:
            script = replies_from_json(json.loads(options.replay.read_text())["replies"])
        server = stack.enter_context(ModelServer(script))
        environment = server.environment() | Relay.ENVIRONMENT
        if options.command:
            return subprocess.run(options.command, env=os.environ | environment).returncode
        print(*(f"export {name}={value}" for name, value in environment.items()), sep="\n")
        sys.stdout.flush()
        signal.pause()
    return 0


if __name__ == "__main__":
    sys.exit(main())
