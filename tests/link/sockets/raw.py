"""A WebSocket client of a few lines, which can do what no library would let it."""

import json
import socket
import struct
from contextlib import suppress

from deckhand.link.keyring import new_token
from deckhand.link.protocol import PROTOCOL
from tests.link.sockets.rig import PATIENCE

TEXT, BINARY, CLOSE, PING, PONG = 1, 2, 8, 9, 10


def frame(data, kind=TEXT):
    data = data.encode() if isinstance(data, str) else data
    size = bytes([0x80 | len(data)]) if len(data) < 126 else struct.pack("!BH", 0xFE, len(data))
    return bytes([0x80 | kind]) + size + bytes(4) + data  # a mask of zeros changes nothing


def hello(name="Eve", **changes):
    return json.dumps(
        {"type": "hello", "protocol": PROTOCOL, "token": new_token(), "name": name} | changes
    )


class RawSocket:
    def __init__(self, port, code="", headers=(), tls=None):
        self.socket = socket.socket()
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        self.socket.settimeout(PATIENCE)
        self.socket.connect(("127.0.0.1", port))
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_hostname="localhost")
        fields = {
            "Host": f"127.0.0.1:{port}",
            "Upgrade": "websocket",
            "Connection": "Upgrade",
            "Sec-WebSocket-Version": "13",
            "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ==",
            "Sec-WebSocket-Extensions": "permessage-deflate",
        } | dict(headers)
        lines = [f"GET /link?table={code} HTTP/1.1", *map(": ".join, fields.items()), "", ""]
        self.socket.sendall("\r\n".join(lines).encode())
        self._file = self.socket.makefile("rb")
        self.status = int(self._file.readline().split()[1])
        self.headers = b"".join(iter(self._file.readline, b"\r\n")).decode().lower()

    def send(self, data, kind=TEXT):
        self.socket.sendall(frame(data, kind))
        return self

    def read(self):
        """One frame's kind and data, or None at the end."""
        with suppress(ConnectionError):
            if head := self._file.read(2):
                size = head[1]
                if size >= 126:
                    size = int.from_bytes(self._file.read(2 if size == 126 else 8))
                return head[0] & 15, self._file.read(size)
        return None

    def message(self):
        return json.loads(self.read()[1])

    def last_words(self):
        """Reads until the server hangs up. Returns its last message, and the code of its close."""
        last, code = {}, None
        for kind, data in iter(self.read, None):
            if kind == TEXT:
                last = json.loads(data)
            elif kind == CLOSE:
                code = int.from_bytes(data[:2])
                break
        return last, code

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._file.close()
        self.socket.close()
