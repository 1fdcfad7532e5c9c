"""The stages of `run.py test`. Each sets up what it needs, so any of them can run alone."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache

from tools import machine, wheels
from tools.checkout import project_table
from tools.commands import ROOT, Failure, Unavailable, run, tell
from tools.environments import Environment

WORKERS = "2"
IN_BROWSERS = "--numprocesses=3"  # These tests spend much of their time waiting.
ON_BOTH = ("tests/engine", "tests/api")
# These play thousands of games, which takes many times longer uncompiled.
ONLY_COMPILED = ("tests/bots", "tests/coach", "tests/envs", "tests/lab", "tests/training")
NEEDS_TORCH = "tests/training/test_training.py"
SITE_TESTS, OTHER_BROWSERS = "tests/site", "tests/site/test_other_browsers.py"
HOSTING_TESTS = "tests/hosting"
QUICK_TESTS = ("tests/engine", "tests/records", "tests/words", "tests/app", "tests/tools")
REFERENCE_CHECK = ROOT.parent / "shared" / "conformance" / "check.py"


_installer = ThreadPoolExecutor(1)  # One at a time, as apt requires.


@cache
def _in_background(install: Callable[[], None]) -> Future[None]:
    return _installer.submit(install)


@cache
def _has_torch() -> bool:
    """The pinned PyTorch has no wheel for Intel Macs, macOS 13 or Windows on Arm."""
    try:
        Environment("test").install_group("torch")
    except Failure:
        tell("PyTorch could not be installed, so training goes unchecked. The rest runs.")
        return False
    return True


def _need_torch() -> None:
    if not _has_torch():
        raise Unavailable("training was left out, since the pinned PyTorch could not be installed; the rest passed")


def _sources() -> Environment:
    """The checkout, editable and uncompiled, with every extra and the tools that check it."""
    # The pinned PyTorch comes first, or its extra would bring the newest.
    extras = [extra for extra in project_table("project", "optional-dependencies") if _has_torch() or extra != "train"]
    environment = Environment("test")
    for group in ("pytest", "check"):
        environment.install_group(group)
    environment.install("sources", "--editable", f".[{','.join(extras)}]")
    return environment


def _with_chromium() -> Environment:
    environment = _sources()
    machine.install_node_packages()
    _in_background(machine.install_chromium).result()
    machine.need_chromium(environment)
    return environment


@cache
def _built_site() -> dict[str, str]:
    """The setting that tells the tests where it is."""
    folder = str(ROOT / "build" / "tested-site")
    _module(_sources(), "tools.site", folder, "--relay", "none", cause="the site could not be built")
    return {"DREAMWALK_SITE": folder}


def _module(environment: Environment, *command: str, cause: str, env: dict[str, str] | None = None) -> None:
    run(environment.python, "-m", *command, cause=cause, env=env)


def _pytest(environment: Environment, *arguments: str, env: dict[str, str] | None = None) -> None:
    options = ("-q", "-n", WORKERS, "--dist=worksteal", "--durations=5")
    _module(environment, "pytest", *options, *arguments, cause="tests failed", env=env)


def _pytest_compiled(*arguments: str, **env: str) -> None:
    _pytest(_sources(), *arguments, env={"PYTHONPATH": str(wheels.unpacked(_wheel_under_way().result())), **env})


def lint() -> None:
    """ruff's checks and its format"""
    environment = _sources()
    _module(environment, "ruff", "check", cause="ruff found faults")
    _module(environment, "ruff", "format", "--check", cause="files need `ruff format`")


def types() -> None:
    """mypy, strict"""
    without_torch = () if _has_torch() else ("--exclude=/training/", "--follow-imports=silent")
    _module(_sources(), "mypy", *without_torch, cause="mypy found faults")


def imports() -> None:
    """import-linter: the order of the layers, and no cycles"""
    run(_sources().programs / "lint-imports", cause="an import breaks the layers in pyproject.toml")


def sources() -> None:
    """pytest on the uncompiled sources, all but the tests of `compiled` and those in a browser"""
    others = (*ONLY_COMPILED, "tests/browser", SITE_TESTS, HOSTING_TESTS)
    _pytest(_sources(), *(f"--ignore={folder}" for folder in others))


def _installed_wheel() -> Environment:
    environment = Environment("wheel")
    environment.install_group("pytest")
    wheels.install(environment)
    return environment


@cache
def _wheel_under_way() -> Future[Environment]:
    """Compiling and installing each keep one core busy, so the wheel is built beside the first stages."""
    return ThreadPoolExecutor(1).submit(_installed_wheel)


def wheel() -> None:
    """the built wheel: compiled, complete, and passing the engine's and the API's tests"""
    environment = _wheel_under_way().result()
    _module(environment, "tools.installed", cause="the wheel is not what users should get")
    _pytest(environment, *ON_BOTH)


def compiled() -> None:
    """the tests of the bots, the coach, the lab, the environments and training, on the wheel with every extra"""
    _pytest_compiled(*ONLY_COMPILED, *(() if _has_torch() else (f"--ignore={NEEDS_TORCH}",)))
    _need_torch()


def reference() -> None:
    """reference games from a separate program, if they lie beside the checkout"""
    if REFERENCE_CHECK.is_file():
        for games in sorted(REFERENCE_CHECK.parent.glob("*.jsonl.gz")):
            run(_sources().python, REFERENCE_CHECK, games, cause=f"reference games of {games.name} disagree")
    else:
        tell(f"Nothing to compare: there is no {REFERENCE_CHECK}")


def javascript() -> None:
    """Biome and tsc on the page, and the tests of its pure parts in Node"""
    machine.install_node_packages()
    machine.node("npm", "run", "check", cause="the page's scripts or styles have faults")
    tests, python = sorted(ROOT.glob("tests/page/*.test.js")), {"DREAMWALK_PYTHON": str(_sources().python)}
    machine.node("node", "--test", *tests, cause="the page's unit tests failed", env=python)


def browser() -> None:
    """the page in Chromium: on the built site, and on the wheel's server for what only that does"""
    _with_chromium()
    _pytest_compiled("tests/browser", IN_BROWSERS, **_built_site())


def site() -> None:
    """what only the site does, in Chromium: starting, updating, playing offline and keeping its data"""
    _pytest(_with_chromium(), SITE_TESTS, f"--ignore={OTHER_BROWSERS}", IN_BROWSERS, env=_built_site())


def browsers() -> None:
    """the built site in Firefox and WebKitGTK: a whole game, and one offline"""
    _in_background(machine.install_other_browsers).result()
    _in_background(machine.install_from_conda_forge).result()
    for names in (machine.FIREFOX_NAMES, ["geckodriver"], ["WebKitWebDriver"], ["Xvfb"]):
        machine.need(*names)
    _pytest(_sources(), OTHER_BROWSERS, env=_built_site())


def hosting() -> None:
    """docs/hosting.md as it is written, on loopback: nginx in front, a password, and a backup"""
    _in_background(machine.install_from_conda_forge).result()
    for name in ("nginx", "openssl", "sqlite3"):
        machine.need(name)
    _pytest(_with_chromium(), HOSTING_TESTS, env={"PATH": machine.search_path()})


def workflow() -> None:
    """actionlint on the GitHub Pages workflow"""
    _in_background(machine.install_from_conda_forge).result()
    run(machine.need("actionlint"), *ROOT.glob(".github/workflows/*.yml"), cause="actionlint found faults")


def quick() -> None:
    """about a minute, and not among the default stages: ruff, mypy, Biome, tsc and the quickest tests"""
    for stage in (lint, types, javascript):
        stage()
    _pytest(_sources(), *QUICK_TESTS)


_IN_PYTHON = (lint, types, imports, sources, wheel, compiled, reference)
_WITH_OTHER_PROGRAMS = (javascript, browser, site, browsers, hosting, workflow)
STAGES = {stage.__name__: stage for stage in (*_IN_PYTHON, *_WITH_OTHER_PROGRAMS, quick)}
_INSTALLS = {
    machine.install_chromium: {"browser", "site", "hosting"},
    machine.install_other_browsers: {"browsers"},
    machine.install_from_conda_forge: {"browsers", "hosting", "workflow"},
}


def start_early(chosen: set[str]) -> None:
    """Starts what the later stages would otherwise wait for."""
    if {"wheel", "compiled", "browser"} & chosen:
        _wheel_under_way()
    for install, stages in _INSTALLS.items():
        if stages & chosen:
            _in_background(install)
