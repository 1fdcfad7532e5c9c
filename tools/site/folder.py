"""Writes the site without harming what else its folder holds."""

import shutil
from pathlib import Path

from tools.commands import Failure

RELEASES = "releases"
LISTING = "release.json"
SERVICE_WORKER = "service-worker.js"


def read_files(folder: Path) -> dict[str, bytes]:
    files = [file for file in sorted(folder.rglob("*")) if file.is_file()]
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def check_folder(folder: Path) -> None:
    """Hidden files, such as a repository's, do not count."""
    if folder.exists() and not folder.is_dir():
        raise Failure(f"{folder} is a file, not a folder")
    is_ours = any(folder.glob(f"{RELEASES}/*/python/dreamwalk.pack"))
    if any(folder.glob("[!.]*")) and not is_ours:
        raise Failure(f"{folder} holds other files; name a new or empty folder, or one with an earlier site")


def write_site(folder: Path, files: dict[str, bytes]) -> None:
    """The files that name a release come after it, in case the folder is being served."""
    for name in sorted(files, key=lambda name: name in ("index.html", LISTING, SERVICE_WORKER)):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])
    for release in (folder / RELEASES).iterdir():
        if release.is_dir() and f"{RELEASES}/{release.name}/main.js" not in files:
            shutil.rmtree(release)
