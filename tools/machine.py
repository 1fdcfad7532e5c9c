"""The programs outside Python that the page's checks need: Node and Chromium."""

import os
import shutil

from tools.commands import ROOT, Failure, run, tell
from tools.environments import Environment, fingerprint, is_fresh, renewing

# The shell comes first, since it opens a page with less work.
CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")


def npm(environment: Environment, *arguments: str, cause: str) -> None:
    """Run the machine's npm, or else one from PyPI."""
    path = os.environ.get("PATH", os.defpath)
    if not (shutil.which("node") and shutil.which("npm")):
        environment.install_group("node")
        path = f"{environment.programs}{os.pathsep}{path}"
    program = shutil.which("npm", path=path)
    if program is None:
        raise Failure("npm was not found; install Node.js 20 or later")
    run(program, *arguments, cause=cause, env={"PATH": path})


def install_node_packages(environment: Environment) -> None:
    stamp, wanted = ROOT / "node_modules" / "lock.stamp", fingerprint([ROOT / "package-lock.json"])
    if not is_fresh(stamp, wanted):
        tell("Installing the page's checkers into node_modules")
        with renewing(stamp, wanted):
            npm(environment, "ci", "--no-audit", "--no-fund", cause="npm could not install the page's checkers")


def install_chromium(environment: Environment) -> None:
    """The browser tests use a Chromium on PATH, and Playwright's own when there is none."""
    if _has_chromium():
        return
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        tell("Installing Debian's package chromium-headless-shell")
        try:
            run("apt-get", "update", "-qq", cause="apt-get could not update")
            install = ("apt-get", "install", "-y", "-qq", "--no-install-recommends", CHROMIUM_NAMES[0])
            run(*install, cause="apt-get could not install chromium", env={"DEBIAN_FRONTEND": "noninteractive"})
        except Failure as failure:
            tell(f"{failure}; trying Playwright's own browser")
    if not _has_chromium():
        cause = "no Chromium is on PATH, and Playwright could not download one; install Chromium or Chrome"
        run(environment.python, "-m", "playwright", "install", "chromium", cause=cause)


def _has_chromium() -> bool:
    return any(shutil.which(name) for name in CHROMIUM_NAMES)
