"""The programs outside Python that the site and the checks need: Node, three browsers, nginx and actionlint."""

import os
import shutil
from functools import cache
from pathlib import Path

from tools.checkout import fingerprint
from tools.commands import ROOT, Failure, Unavailable, run, tell
from tools.environments import Environment
from tools.stamps import is_fresh, renewing

# The shell comes first, since it opens a page with less work.
CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
FIREFOX_NAMES = ("firefox-esr", "firefox")
CONDA = ROOT / "build" / "conda"
# By program. Debian's nginx would start a server for the whole machine.
CONDA_PACKAGES = {
    "actionlint": "actionlint",
    "geckodriver": "geckodriver",
    "nginx": "nginx",
    "openssl": "openssl",
    "sqlite3": "sqlite",
}


def search_path() -> str:
    """PATH, and then what we installed."""
    return os.pathsep.join([os.environ.get("PATH", os.defpath), str(CONDA / "bin")])


def find(*names: str) -> str | None:
    """The first of these programs that is there."""
    return next(filter(None, (shutil.which(name, path=search_path()) for name in names)), None)


def node(name: str, *arguments: str | Path, cause: str, env: dict[str, str] | None = None) -> None:
    """Run the machine's `node` or `npm`, or else one from PyPI."""
    path = os.environ.get("PATH", os.defpath)
    if not (shutil.which("node") and shutil.which("npm")):
        environment = Environment("node")
        environment.install_group("node")
        path = f"{environment.programs}{os.pathsep}{path}"
    program = shutil.which(name, path=path)
    if program is None:
        raise Failure(f"{name} was not found; install Node.js 20 or later")
    run(program, *arguments, cause=cause, env={"PATH": path, **(env or {})})


def install_node_packages() -> None:
    stamp, wanted = ROOT / "node_modules" / "lock.stamp", fingerprint([ROOT / "package-lock.json"])
    if not is_fresh(stamp, wanted):
        tell("Installing the page's checkers into node_modules")
        with renewing(stamp, wanted):
            node("npm", "ci", "--no-audit", "--no-fund", cause="npm could not install the page's checkers")


def install_chromium() -> None:
    if not find(*CHROMIUM_NAMES):
        _install_from_debian(CHROMIUM_NAMES[0])


def need_chromium(environment: Environment) -> None:
    """The browser tests use a Chromium on PATH, and Playwright's own when there is none."""
    if not find(*CHROMIUM_NAMES):
        cause = "no Chromium is on PATH, and Playwright could not download one; install Chromium or Chrome"
        run(environment.python, "-m", "playwright", "install", "chromium", cause=cause)


def install_other_browsers() -> None:
    wanted = {"firefox-esr": FIREFOX_NAMES, "webkit2gtk-driver": ("WebKitWebDriver",), "xvfb": ("Xvfb",)}
    if missing := [package for package, names in wanted.items() if not find(*names)]:
        _install_from_debian(*missing)


def install_from_conda_forge() -> None:
    if not all(map(find, CONDA_PACKAGES)) and find("micromamba"):
        packages = CONDA_PACKAGES.values()
        tell(f"Installing conda-forge's {', '.join(packages)} into {CONDA.relative_to(ROOT)}")
        shutil.rmtree(CONDA, ignore_errors=True)
        _try_to_run("micromamba", "create", "--quiet", "--yes", "--prefix", CONDA, "--channel=conda-forge", *packages)


def need(*names: str) -> str:
    program = find(*names)
    if program is None:
        source = "with micromamba" if names[0] in CONDA_PACKAGES else "as root on Debian"
        raise Unavailable(f"{names[0]} is not on PATH, and this command installs it only {source}")
    return program


def _install_from_debian(*packages: str) -> None:
    if hasattr(os, "geteuid") and os.geteuid() == 0 and find("apt-get"):
        tell(f"Installing Debian's {', '.join(packages)}")
        _update_debian_lists()
        _try_to_run("apt-get", "install", "-y", "-qq", "--no-install-recommends", "-o=Dpkg::Use-Pty=0", *packages)


@cache
def _update_debian_lists() -> None:
    _try_to_run("apt-get", "update", "-qq")


def _try_to_run(*command: str | Path) -> None:
    """The stage that needs the program says what follows from its absence."""
    try:
        run(*command, cause=f"{command[0]} {command[1]} failed", env={"DEBIAN_FRONTEND": "noninteractive"})
    except Failure as failure:
        tell(str(failure))
