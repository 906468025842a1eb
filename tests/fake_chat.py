"""An OpenAI-compatible server on loopback, which says what a test tells it to.

    with FakeChat("Hello") as server:
        server.script = [error(429), says("Hi", finish_reason="length")]

Requests use up the script, and then get `default`. Each of these is a Response, a text to say,
or a function from the Request to one of them.
"""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Request:
    path: str
    headers: dict  # with names in lower case
    body: dict

    @property
    def prompt(self):
        return self.body["messages"][-1]["content"]


@dataclass
class Response:
    body: object  # bytes, or what to send as JSON
    status: int = 200
    headers: dict = field(default_factory=dict)


HANG = object()  # never answers
TRICKLE = object()  # sends a 200, and then blanks for ever
DROP = object()  # closes the connection


def says(content, finish_reason="stop", usage=None, **message):
    choice = {
        "index": 0,
        "message": {"role": "assistant", "content": content, **message},
        "finish_reason": finish_reason,
    }
    return Response({"model": "fake-1", "choices": [choice], "usage": usage})


def error(status, message="Something went wrong.", retry_after="0", **details):
    headers = {} if retry_after is None else {"Retry-After": retry_after}
    return Response({"error": {"message": message, **details}}, status, headers)


def with_defaults(args, defaults):
    """A command's words, with each default that they do not set: some options may be given only once."""
    given = {arg.partition("=")[0] for arg in args}
    return [*(option for option in defaults if option.partition("=")[0] not in given), *args]


class FakeChat(ThreadingHTTPServer):
    def __init__(self, default="Hello."):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.default, self.script, self.requests = default, [], []
        self.hanging, self.closing = threading.Event(), threading.Event()
        self._lock = threading.Lock()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def answer(self, request):
        with self._lock:
            self.requests.append(request)
            step = self.script.pop(0) if self.script else self.default
        step = step(request) if callable(step) else step
        return says(step) if isinstance(step, str) else step


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        step = self.server.answer(Request(self.path, headers, body))
        with suppress(ConnectionError):  # the client gave up
            if step is HANG:
                self.server.hanging.set()
                self.server.closing.wait()
            elif step is TRICKLE:
                self._start(200, {})
                while not self.server.closing.wait(0.02):
                    self.wfile.write(b" ")
            elif step is not DROP:
                data = step.body if isinstance(step.body, bytes) else json.dumps(step.body).encode()
                self._start(step.status, {"Content-Length": len(data), **step.headers})
                self.wfile.write(data)

    def _start(self, status, headers):
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", **headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *args):
        pass
