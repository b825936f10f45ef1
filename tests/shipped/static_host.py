"""A static host on loopback, with the habits of real ones."""

import threading
from contextlib import contextmanager
from email.utils import formatdate
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath

from deckhand.web.routes import TYPES

FOLDER = "/games/cards/"
A_YEAR = "max-age=31536000"


class StaticHost(ThreadingHTTPServer):
    """Serves `files` in FOLDER. Any attribute may be changed between two visits."""

    request_queue_size = 128

    def __init__(self, files, caching="no-cache", redirects=None, index_for_missing=False):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files = files
        self.caching = caching
        self.redirects = {FOLDER.rstrip("/"): FOLDER} | (redirects or {})
        self.index_for_missing = index_for_missing
        self.drops = lambda path: False
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.address = self.origin + FOLDER

    def go_down(self):
        self.drops = lambda path: True

    def handle_error(self, request, client_address):
        """A browser hangs up on what it no longer needs."""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host = self.server
        path, mark, query = self.path.partition("?")
        if host.drops(path):
            return
        if path in host.redirects:
            self.answer(301, {"Location": host.redirects[path] + mark + query})
        else:
            self.send_file(host, path.removeprefix(FOLDER))

    def send_file(self, host, name):
        if name in ("", "index") or (name not in host.files and host.index_for_missing):
            name = "index.html"
        headers = {"Access-Control-Allow-Origin": "*"}
        if host.caching:
            headers["Cache-Control"] = host.caching
        if name not in host.files:
            return self.answer(404, headers)
        body = host.files[name]
        headers |= {
            "Content-Type": TYPES.get(PurePosixPath(name).suffix, "application/octet-stream"),
            "ETag": f'"{sha256(body).hexdigest()}"',
            # With no other word, a browser keeps a file for a tenth of its age.
            "Last-Modified": formatdate(0, usegmt=True),
        }
        if self.headers["If-None-Match"] == headers["ETag"]:
            return self.answer(304, headers)
        return self.answer(200, headers, body)

    def answer(self, status, headers, body=b""):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def static_host(files, **habits):
    with StaticHost(files, **habits) as host:
        threading.Thread(target=host.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
