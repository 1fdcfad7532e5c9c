"""A static file server with nothing special: no header of its own, no fallback, and the site under a deep path."""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath

PATH = "/some/where/"
TYPES = {
    ".json": "application/json",
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}


class StaticServer:
    """Serves `files`. Those whose names end with `cut` stop halfway, and those that end with `held` wait for `go`."""

    def __init__(self, files):
        self.files = dict(files)
        self.types = dict(TYPES)
        self.headers = {}
        self.fallback = None  # The name of the file that answers for any that is missing.
        self.cut = self.held = self.refused = ()
        self.go = threading.Event()
        self.asked = []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), type("Handler", (_Handler,), {"site": self}))
        self.url = f"http://127.0.0.1:{self._server.server_port}{PATH}"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def name_of(self, ending):
        [name] = [name for name in self.files if name.endswith(ending)]
        return name

    def stop(self):
        """The surest way to be offline, in any browser."""
        self.go.set()
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.path.removeprefix(PATH).partition("?")[0] or "index.html"
        self.site.asked.append(name)
        name = name if name in self.site.files else self.site.fallback
        if name not in self.site.files:
            return self.send_error(404)
        if name.endswith(self.site.refused):
            return self.send_error(403)
        content = self.site.files[name]
        if name.endswith(self.site.held):
            self.site.go.wait()
        self.send_response(200)
        self.send_header("Content-Type", self.site.types.get(PurePosixPath(name).suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(content)))
        for header in self.site.headers.items():
            self.send_header(*header)
        self.end_headers()
        with suppress(ConnectionError):  # The page may be gone.
            self.wfile.write(content[: len(content) // 2] if name.endswith(self.site.cut) else content)

    def log_message(self, *_):
        pass
