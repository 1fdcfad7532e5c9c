"""The launcher's virtual environments and its wheel. Each is made when first needed and again when it is stale."""

import hashlib
import os
import shutil
import sys
import tempfile
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tools.commands import IS_WINDOWS, ROOT, Failure, run, tell

BUILD_FILES = ("pyproject.toml", "setup.py", "MANIFEST.in", "README.md", "LICENSE")
_LEFTOVERS = ("__pycache__", "*.egg-info", "*.so", "*.pyd", ".*")


def project_table(*keys: str) -> Any:
    table = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    for key in keys:
        table = table[key]
    return table


def fingerprint(files: Iterable[Path], *words: str) -> str:
    digest = hashlib.sha256(repr(words).encode())
    for file in sorted(files):
        digest.update(file.relative_to(ROOT).as_posix().encode() + hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:16]


def is_fresh(stamp: Path, wanted: str) -> bool:
    return stamp.is_file() and stamp.read_text("utf-8") == wanted


@contextmanager
def renewing(stamp: Path, wanted: str) -> Iterator[None]:
    """The stamp is written last, so work that was interrupted is done again."""
    stamp.unlink(missing_ok=True)
    yield
    stamp.write_text(wanted, "utf-8")


class Environment:
    """The folder `.venv-NAME` in the checkout."""

    def __init__(self, name: str) -> None:
        self.folder = ROOT / f".venv-{name}"
        self.programs = self.folder / ("Scripts" if IS_WINDOWS else "bin")
        self.python = self.programs / ("python.exe" if IS_WINDOWS else "python")
        origin = f"{sys.version} {ROOT}"  # An environment survives neither a move nor another Python.
        if not (self.python.exists() and is_fresh(self.folder / "origin.stamp", origin)):
            tell(f"Making the environment {self.folder.name}")
            cause = "could not make a virtual environment; on Debian or Ubuntu, install the package python3-venv"
            with renewing(self.folder / "origin.stamp", origin):
                run(sys.executable, "-m", "venv", "--clear", self.folder, cause=cause)

    def pip(self, *arguments: str | Path, env: dict[str, str] | None = None) -> None:
        cause = f"pip could not {arguments[0]} what is needed (its reason is above)"
        run(self.python, "-m", "pip", *arguments, "--quiet", "--disable-pip-version-check", cause=cause, env=env)

    def install(self, label: str, *arguments: str) -> None:
        """Install these, unless that was done under the same pyproject.toml."""
        stamp, wanted = self.folder / f"{label}.stamp", fingerprint([ROOT / "pyproject.toml"], *arguments)
        if not is_fresh(stamp, wanted):
            tell(f"Installing {label} into {self.folder.name}")
            with renewing(stamp, wanted):
                self.pip("install", *arguments, env={"DREAMWALK_COMPILE": "0"})

    def install_group(self, group: str) -> None:
        self.install(f"{group}-tools", *project_table("dependency-groups", group))

    def install_wheel(self) -> None:
        """Install the checkout as users get it: compiled, where that can be done."""
        stamp, wanted = self.folder / "wheel.stamp", _wheel_fingerprint()
        if not is_fresh(stamp, wanted):
            with renewing(stamp, wanted):
                wheel = self._wheel()
                self.pip("install", "--force-reinstall", "--no-deps", wheel)
                self.pip("install", wheel)  # Only the dependencies are still missing.

    def unpacked_wheel(self) -> Path:
        """A folder for `PYTHONPATH`, which puts the compiled package in front of an editable one."""
        wheel = self._wheel()
        folder = wheel.with_name("unpacked")
        shutil.rmtree(folder, ignore_errors=True)
        shutil.unpack_archive(wheel, folder, "zip")
        return folder

    def _wheel(self) -> Path:
        folder = ROOT / "build" / "wheels" / _wheel_fingerprint()
        if not any(folder.glob("*.whl")):
            tell("Building Dreamwalk. Compiling its engine takes a minute or two, once.")
            shutil.rmtree(folder.parent, ignore_errors=True)
            # setuptools would pack whatever an earlier build left behind, so it gets a clean copy.
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as clean:
                shutil.copytree(ROOT / "src", Path(clean, "src"), ignore=shutil.ignore_patterns(*_LEFTOVERS))
                for name in BUILD_FILES:
                    shutil.copy(ROOT / name, clean)
                self.pip("wheel", "--no-deps", "--wheel-dir", folder, clean)
        for wheel in folder.glob("*.whl"):
            return wheel
        raise Failure(f"pip left no wheel in {folder}")


def _wheel_fingerprint() -> str:
    settings = [str(os.environ.get("DREAMWALK_COMPILE") == "0"), os.environ.get("CC", "")]
    return fingerprint([*package_files(), ROOT / "pyproject.toml", ROOT / "setup.py"], sys.version, *settings)


def package_files() -> list[Path]:
    def is_leftover(path: Path) -> bool:
        return any(Path(part).match(pattern) for part in path.relative_to(ROOT).parts for pattern in _LEFTOVERS)

    return [path for path in (ROOT / "src").rglob("*") if path.is_file() and not is_leftover(path)]
