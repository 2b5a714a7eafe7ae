"""As much of the Hugging Face hub as downloading takes, on loopback, over folders."""

import hashlib
import json
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

COMMIT = "c" * 40
_API = re.compile(r"/api/models/([^/]+/[^/]+)(?:/(revision|tree|paths-info)/.*)?")
_FILE = re.compile(r"/([^/]+/[^/]+)/resolve/[^/]+/(.*)")


class Hub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.repos = {}  # folders, by id
        self.asked = set()  # the ids of any request
        self.sent = {}  # bytes, by "ID/FILE"


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = unquote(urlsplit(self.path).path)
        found = _API.fullmatch(path) or _FILE.fullmatch(path)
        self.server.asked.add(repo := found and found[1])
        if repo not in self.server.repos:
            return self._send(404, b"", {"X-Error-Code": "RepoNotFound"})
        files = {file.name: file for file in self.server.repos[repo].iterdir() if file.is_file()}
        if found.re is _FILE:
            return self._file(f"{repo}/{found[2]}", files.get(found[2]))
        about = {"id": repo, "sha": COMMIT, "siblings": [{"rfilename": name} for name in files]}
        if found[2] in ("tree", "paths-info"):
            asked = unquote(self.rfile.read(int(self.headers.get("Content-Length", 0))).decode())
            about = [
                {"type": "file", "path": name, "size": file.stat().st_size, "oid": COMMIT}
                for name, file in files.items()
                if not asked or f"={name}" in asked
            ]
        return self._send(200, json.dumps(about).encode(), {})

    do_HEAD = do_POST = do_GET

    def _file(self, name, file):
        headers = {"X-Repo-Commit": COMMIT}
        if not file:
            return self._send(404, b"", headers | {"X-Error-Code": "EntryNotFound"})
        data = file.read_bytes()
        headers["ETag"] = hashlib.sha1(data).hexdigest()
        if part := re.fullmatch(r"bytes=(\d+)-(\d+)", self.headers.get("Range", "")):
            data = data[int(part[1]) : int(part[2]) + 1]
        if self.command == "GET":
            self.server.sent[name] = self.server.sent.get(name, 0) + len(data)
        return self._send(206 if part else 200, data, headers)

    def _send(self, status, body, headers):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(b"" if self.command == "HEAD" else body)

    def log_message(self, *_):
        pass


@contextmanager
def hub_on_loopback():
    with Hub() as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        yield hub
        hub.shutdown()
