"""Python for the browser: Pyodide, a trimmed standard library, and the packages in packs that load one by one."""

import gzip
import io
import json
import re
import shutil
import tempfile
import zipfile
from pathlib import Path

from tools import machine
from tools.checkout import fingerprint, package_files
from tools.commands import ROOT, tell
from tools.site import downloads
from tools.site.folder import read_files
from tools.stamps import is_fresh, renewing

HERE = Path(__file__).parent
# Some servers do not know ".mjs".
PYODIDE_FILES = {
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
# A file goes into the first pack whose pattern it matches. Only the last is needed for the first move.
PACKS = {"numpy": r"numpy/", "weights": r"dreamwalk/.*\.npz", "dreamwalk": r""}

_RECIPE = ("python.py", "bytecode.py", "compile.mjs", "downloads.py", "package-lock.json", "wheels.txt")
_NOT_OURS = re.compile(r"dreamwalk/(web/|envs/|lab/(training/|yardstick|surveying)|hosts/(?!browser/|__init__))")
_NOT_RUN = re.compile(
    r"\.dist-info/|/(tests?|testing|f2py|include|_pyinstaller|_examples)/|_tests\.|\.(pyi|pxd|a|yaml)$"
)
_NUMPY_ON_DEMAND = ("fft", "polynomial", "random")
# The build fails if one of these is imported after all.
_UNUSED_LIBRARY = re.compile(
    r"(_pyrepl|_pydatetime|_pyio|argparse|bdb|cProfile|configparser|doctest|ftplib|http|imaplib|mailbox|multiprocessing"
    r"|optparse|pdb|pickletools|plistlib|poplib|profile|pstats|pydoc|smtplib|socketserver|tarfile|trace|unittest|wave"
    r"|wsgiref|xml|xmlrpc|zoneinfo)[./]"
)


def python_files() -> dict[str, bytes]:
    """Compiling takes a while, so the last result is kept."""
    pyodide, folder = downloads.pyodide(), downloads.CACHE / "python"
    sources = [file for file in package_files() if not _NOT_OURS.match(file.relative_to(ROOT / "src").as_posix())]
    wanted = fingerprint([*sources, *(HERE / name for name in _RECIPE)])
    if not is_fresh(folder / "stamp", wanted):
        tell("Compiling Python's bytecode for the browser")
        with renewing(downloads.emptied(folder) / "stamp", wanted), tempfile.TemporaryDirectory() as staged:
            _stage(Path(staged), sources, pyodide)
            command = (HERE / "compile.mjs", pyodide, staged, HERE / "bytecode.py")
            machine.node("node", *command, cause="Pyodide could not compile and import Dreamwalk")
            (folder / "library.zip").write_bytes(_zipped(read_files(Path(staged, "library"))))
            for name, pack in _packs(read_files(Path(staged, "packages"))).items():
                (folder / f"{name}.pack").write_bytes(pack)
    built = {name: content for name, content in read_files(folder).items() if name != "stamp"}
    return built | {name: (pyodide / original).read_bytes() for name, original in PYODIDE_FILES.items()}


def _stage(folder: Path, sources: list[Path], pyodide: Path) -> None:
    for source in sources:
        copy = folder / "packages" / source.relative_to(ROOT / "src")
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, copy)
    code = "".join(source.read_text("utf-8") for source in sources if source.suffix == ".py")
    unused = tuple(f"numpy/{name}/" for name in _NUMPY_ON_DEMAND if not re.search(rf"\b(np|numpy)\.{name}\b", code))
    for wheel in downloads.wheels():
        with zipfile.ZipFile(wheel) as archive:
            names = [name for name in archive.namelist() if not (_NOT_RUN.search(name) or name.startswith(unused))]
            archive.extractall(folder / "packages", names)
    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as archive:
        archive.extractall(folder / "library", [name for name in archive.namelist() if not _UNUSED_LIBRARY.match(name)])


def _zipped(files: dict[str, bytes]) -> bytes:
    """With no dates, so that a release does not download again what is the same."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()


def _packs(files: dict[str, bytes]) -> dict[str, bytes]:
    """A pack is gzip: a line of JSON with the files' names and sizes, then the files. `workers/packs.js` reads it."""
    packs = {}
    for pack, pattern in PACKS.items():
        taken = {name: files.pop(name) for name in list(files) if re.match(pattern, name)}
        index = json.dumps([[name, len(content)] for name, content in taken.items()]).encode()
        packs[pack] = gzip.compress(b"".join([index, b"\n", *taken.values()]), mtime=0)
    return packs
