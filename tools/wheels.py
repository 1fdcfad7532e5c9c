"""The checkout as users get it: a wheel, compiled where that can be done. Run as a module, this only builds it."""

import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from tools.checkout import LEFTOVERS, fingerprint, package_files
from tools.commands import ROOT, tell
from tools.environments import Environment
from tools.stamps import is_fresh, renewing

BUILD_FILES = ("pyproject.toml", "setup.py", "MANIFEST.in", "README.md", "LICENSE")
FOLDER = ROOT / "build" / "wheels"
LOG = ROOT / "build" / "compiling.log"
LOCK_PATIENCE_SECONDS = 3600


def is_compiling_wanted() -> bool:
    return os.environ.get("DREAMWALK_COMPILE") != "0"


def ready() -> Path | None:
    """A folder for `PYTHONPATH`, which puts the compiled package in front of the sources, if it is built by now."""
    folder = FOLDER / _fingerprint() / "unpacked"
    return folder if folder.is_dir() else None


def unpacked(environment: Environment) -> Path:
    """That folder, built first if need be."""
    folder = FOLDER / _fingerprint()
    if not (folder / "unpacked").is_dir():
        tell("Building Dreamwalk." + " Compiling its engine takes a minute or two, once." * is_compiling_wanted())
        with _one_at_a_time():
            if not (folder / "unpacked").is_dir():
                _build(environment, folder)
    return folder / "unpacked"


def install(environment: Environment) -> None:
    stamp, wanted = environment.folder / "wheel.stamp", _fingerprint()
    if not is_fresh(stamp, wanted):
        with renewing(stamp, wanted):
            [wheel] = unpacked(environment).parent.glob("*.whl")
            environment.pip("install", "--force-reinstall", "--no-deps", wheel)
            environment.pip("install", wheel)  # Only the dependencies are still missing.


def build_in_background() -> None:
    """It outlives this command and ignores its Ctrl-C, so that even a short game leaves the next one compiled."""
    LOG.parent.mkdir(exist_ok=True)
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.IDLE_PRIORITY_CLASS
    with LOG.open("wb") as log:
        command = [sys.executable, "-m", "tools.wheels"]
        subprocess.Popen(
            command,
            cwd=ROOT,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
            creationflags=flags,
        )


def _build(environment: Environment, folder: Path) -> None:
    shutil.rmtree(FOLDER, ignore_errors=True)
    # setuptools would pack whatever an earlier build left behind, so it gets a clean copy.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as clean:
        shutil.copytree(ROOT / "src", Path(clean, "src"), ignore=shutil.ignore_patterns(*LEFTOVERS))
        for name in BUILD_FILES:
            shutil.copy(ROOT / name, clean)
        environment.pip("wheel", "--no-deps", "--wheel-dir", folder, clean)
    [wheel] = folder.glob("*.whl")
    shutil.unpack_archive(wheel, folder / "unpacking", "zip")
    (folder / "unpacking").rename(folder / "unpacked")


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """SQLite has the standard library's only lock that works on every system and ends with its process."""
    FOLDER.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(FOLDER.with_suffix(".lock"), timeout=LOCK_PATIENCE_SECONDS)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def _fingerprint() -> str:
    settings = [str(not is_compiling_wanted()), os.environ.get("CC", "")]
    return fingerprint([*package_files(), ROOT / "pyproject.toml", ROOT / "setup.py"], sys.version, *settings)


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)
    unpacked(Environment("play"))
