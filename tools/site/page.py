"""The page for the site: its scripts and styles joined by esbuild, and the files that they fetch."""

import tempfile
from pathlib import Path

from dreamwalk.hosts.page import WEB, data_files
from tools import machine
from tools.site import downloads
from tools.site.folder import read_files

AS_THEY_ARE = ("index.html", "art/favicon.svg", "fonts/*.woff2")


def page_files() -> dict[str, bytes]:
    """By their paths in a release's folder."""
    copied = [file for pattern in AS_THEY_ARE for file in sorted(WEB.glob(pattern))]
    with tempfile.TemporaryDirectory() as folder:
        command = (Path(__file__).with_name("bundle.mjs"), downloads.npm_folder(), WEB, Path(folder).resolve())
        machine.node("node", *command, cause="esbuild could not bundle the page")
        bundled = read_files(Path(folder))
    return bundled | data_files() | {file.relative_to(WEB).as_posix(): file.read_bytes() for file in copied}
