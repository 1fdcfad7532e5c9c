"""The site as the release 3754c4c built it.

The stored archive has that build's own files unchanged: the page, both workers and the application's bytecode. To keep
12 MB out of the repository, the same Pyodide comes from npm, with its whole standard library, and the fonts and the
late packs are empty, as if their download had been cut. Only those files' hashes and one size are rewritten.
"""

import base64
import hashlib
import json
import re
import tarfile
from pathlib import Path

from tools.commands import ROOT

ARCHIVE = Path(__file__).with_name("stored") / "site-3754c4c.tar.xz"
NAME = "3b148348a313"
PYODIDE = ROOT / "node_modules" / "pyodide-of-3754c4c"
FROM_PYODIDE = {
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "library.zip": "python_stdlib.zip",
}


def first_release():
    assert PYODIDE.exists(), "the first release's Pyodide is missing: run `npm ci`"
    with tarfile.open(ARCHIVE) as archive:
        files = {member.name: archive.extractfile(member).read() for member in archive}
    folder = f"releases/{NAME}"
    files |= {f"{folder}/python/{name}": (PYODIDE / source).read_bytes() for name, source in FROM_PYODIDE.items()}
    size = b'"library.zip": %d' % len(files[f"{folder}/python/library.zip"])
    files[f"{folder}/worker.js"] = re.sub(rb'"library.zip": \d+', size, files[f"{folder}/worker.js"])

    script = files["service-worker.js"].decode()
    release, _ = json.JSONDecoder().raw_decode(script.removeprefix("const RELEASE = "))
    for name, built in release["files"].items():
        digest = base64.b64encode(hashlib.sha256(files.setdefault(name, b"")).digest()).decode()
        script = script.replace(f'"{name}": "{built}"', f'"{name}": "sha256-{digest}"')
    return files | {"service-worker.js": script.encode()}
