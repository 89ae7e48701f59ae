"""A web server on loopback for the world's code to talk to. It notes each request that it gets."""

import json
import threading
import zlib
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit


@dataclass
class Request:
    method: str
    target: str
    headers: dict
    body: bytes

    @property
    def query(self):
        return {key: values[0] for key, values in parse_qs(urlsplit(self.target).query).items()}


@dataclass
class Reply:
    """The body is bytes, or an iterator of bytes that is sent without a length."""

    body: object = b""
    status: int = 200
    type: str = "text/plain"
    headers: dict | None = None


def json_reply(value, status=200):
    return Reply(json.dumps(value).encode(), status, "application/json")


def redirect(location, status=302):
    return Reply(status=status, headers={"Location": location})


def echo(request):
    return json_reply(vars(request) | {"body": request.body.decode(), "query": request.query})


def gzipped(chunks):
    packer = zlib.compressobj(1, wbits=31)
    yield from map(packer.compress, chunks)
    yield packer.flush()


class Handler(BaseHTTPRequestHandler):
    def answer(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = Request(self.command, self.path, dict(self.headers), body)
        self.server.requests.append(request)
        route = self.server.routes.get(urlsplit(self.path).path, Reply(b"Nothing here", 404))
        reply = route(request) if callable(route) else route
        headers = {"Content-Type": reply.type} | (reply.headers or {})
        if isinstance(reply.body, bytes):
            headers.setdefault("Content-Length", len(reply.body))
        self.send_response(reply.status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        for chunk in [reply.body] if isinstance(reply.body, bytes) else reply.body:
            self.wfile.write(chunk if self.command != "HEAD" else b"")

    do_GET = do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = answer

    def log_message(self, *_):
        pass


class WebServer(ThreadingHTTPServer):
    """Routes lead from a path to a Reply, or to a function from a Request to one."""

    def __init__(self, routes=None):
        super().__init__(("127.0.0.1", 0), Handler)
        self.routes = {"/echo": echo} | (routes or {})
        self.requests = []
        self.host = f"127.0.0.1:{self.server_port}"
        self.url = f"http://{self.host}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A client that hangs up is what several tests are about."""
