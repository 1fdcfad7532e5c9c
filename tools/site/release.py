"""The site's files. All that a page loads lies in a folder named by its hash, so two releases never mix."""

import base64
import hashlib
import json
import zipfile
from collections.abc import Sequence
from pathlib import Path

from dreamwalk.hosts.page import WEB
from tools.checkout import project_table
from tools.commands import ROOT
from tools.site import downloads
from tools.site.folder import LISTING, RELEASES, SERVICE_WORKER
from tools.site.page import page_files
from tools.site.preview import with_preview
from tools.site.python import python_files
from tools.site.relays import origin_of

BUNDLED = ("nostr-tools", "@noble/ciphers", "@noble/curves", "@noble/hashes", "@scure/base", "uqr")  # In post.js.
POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' '{start_check}'; img-src 'self' data: blob:; "
    "connect-src {connect}; object-src 'none'; base-uri 'none'; form-action 'self'"
)


def site_files(relays: Sequence[str], address: str | None = None) -> dict[str, bytes]:
    python = python_files()
    lock = json.loads((downloads.pyodide() / "pyodide-lock.json").read_bytes())
    about = {
        "version": project_table("project", "version"),
        "pyodide": lock["info"],
        "sizes": {name: len(python[name]) for name in python},
    }
    files = page_files() | {f"python/{name}": content for name, content in python.items()}
    files["index.html"] = with_preview(files["index.html"], address)
    files["worker.js"] = f"const RELEASE = {json.dumps(about)};\n".encode() + files["worker.js"]
    return assemble(files, relays)


def assemble(files: dict[str, bytes], relays: Sequence[str]) -> dict[str, bytes]:
    """Puts a release's files into its folder, and adds those that lead to it."""
    fixed = {file.name: file.read_bytes() for file in sorted(Path(__file__).with_name("root").iterdir())}
    fixed["licenses.txt"] = _licenses()
    service_worker = (WEB / "workers" / SERVICE_WORKER).read_text("utf-8")
    hashes = [(name, _hash(content)) for name, content in sorted((files | fixed).items())]
    name = hashlib.sha256(repr([hashes, POLICY, service_worker, list(relays)]).encode()).hexdigest()[:12]
    page = _index(files["index.html"].decode(), files["start-check.js"].decode(), name, relays)
    site = fixed | {f"{RELEASES}/{name}/{path}": content for path, content in files.items() if path != "index.html"}
    release = {"name": name, "page": page, "files": {path: _hash(content) for path, content in site.items()}}
    service_worker = f"const RELEASE = {json.dumps(release, indent=1)};\n{service_worker}"
    site[SERVICE_WORKER] = service_worker.encode()
    listing = {"name": name, "files": {path: _hash(content) for path, content in site.items()}}
    return site | {"index.html": page.encode(), LISTING: json.dumps(listing, indent=1).encode()}


def _index(page: str, start_check: str, release: str, relays: Sequence[str]) -> str:
    """The server's page, with what a server would send as a header or does not need."""
    policy = POLICY.format(
        start_check=_hash(start_check.encode()), connect=" ".join(["'self'", *map(origin_of, relays)])
    )
    charset = '<meta charset="utf-8">'
    added = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        '<meta name="referrer" content="no-referrer">',
        '<meta name="apple-mobile-web-app-status-bar-style" content="black-translucent">',
        '<link rel="manifest" href="manifest.json">',
        '<link rel="apple-touch-icon" href="icon-180.png">',
    ]
    page = page.replace("<html ", f'<html data-site="{release}" data-relays="{" ".join(relays)}" ')
    page = page.replace(charset, "\n    ".join([charset, *added]))
    head, rest = page.replace('"/static/', f'"{RELEASES}/{release}/').split(
        f'<script src="{RELEASES}/{release}/core/start-check.js">'
    )
    return f"{head}<script>{start_check}{rest}"  # Inside the page, it runs even when no other file arrives.


def _hash(content: bytes) -> str:
    """As `fetch` takes it for `integrity`."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def _licenses() -> bytes:
    texts = {file.stem: file.read_bytes() for file in sorted(Path(__file__).with_name("licenses").iterdir())}
    texts["dreamwalk"] = (ROOT / "LICENSE").read_bytes()
    for wheel in downloads.wheels():
        with zipfile.ZipFile(wheel) as archive:
            names = [name for name in archive.namelist() if ".dist-info/licenses/" in name and name[-1] != "/"]
            texts[wheel.name.partition("-")[0]] = b"\n\n".join(map(archive.read, names))
    for file in sorted(WEB.rglob("*.LICENSE.txt")):
        texts[file.name.partition(".")[0]] = file.read_bytes()
    for name in BUNDLED:
        texts[name] = (downloads.npm_folder() / "node_modules" / name / "LICENSE").read_bytes()
    return b"\n\n".join(f"===== {name} =====\n\n".encode() + text for name, text in texts.items())
