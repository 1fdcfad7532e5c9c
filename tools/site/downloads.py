"""Pyodide, esbuild, post.js's libraries and the wheels, pinned by version and hash, and fetched once into build/."""

import shutil
import sys
from pathlib import Path

from tools import machine
from tools.checkout import fingerprint
from tools.commands import ROOT, run, tell
from tools.stamps import is_fresh, renewing

NPM_FILES = [Path(__file__).with_name(name) for name in ("package.json", "package-lock.json")]
WHEEL_TAGS = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")
WHEELS = Path(__file__).with_name("wheels.txt")
CACHE = ROOT / "build" / "site"


def npm_folder() -> Path:
    """Apart from the checkout's `node_modules`, whose checkers the builder does not need."""
    folder, wanted = CACHE / "npm", fingerprint(NPM_FILES)
    if not is_fresh(folder / "stamp", wanted):
        tell("Fetching Pyodide, esbuild and the page's libraries")
        with renewing(emptied(folder) / "stamp", wanted):
            for file in NPM_FILES:
                shutil.copy(file, folder)
            options = ("--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error", "--prefix", str(folder))
            machine.node("npm", "ci", *options, cause="npm could not fetch Pyodide, esbuild and the libraries")
    return folder


def pyodide() -> Path:
    return npm_folder() / "node_modules" / "pyodide"


def wheels() -> list[Path]:
    folder, wanted = CACHE / "wheels", fingerprint([WHEELS], *WHEEL_TAGS)
    if not is_fresh(folder / "stamp", wanted):
        tell("Fetching the wheels for the browser")
        with renewing(emptied(folder) / "stamp", wanted):
            options = ("--quiet", "--disable-pip-version-check", "--no-deps", "--only-binary=:all:", "--require-hashes")
            fetch = ("download", *options, *WHEEL_TAGS, "--requirement", WHEELS, "--dest", folder)
            run(sys.executable, "-m", "pip", *fetch, cause="pip could not fetch the wheels for the browser")
    return sorted(folder.glob("*.whl"))


def emptied(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder
