"""Plays, or hands over to the checks or the site's builder."""

import os
import signal
import subprocess
from pathlib import Path

from tools import checks, wheels
from tools.commands import IS_WINDOWS, ROOT, Failure, tell
from tools.environments import Environment

INTERRUPTED = 130
# These play thousands of games, so the compiler soon pays for itself.
NEED_SPEED = {"simulate", "train"}
ONLY_TELL = {"--help", "-h", "--version"}


def main(arguments: list[str]) -> int:
    try:
        if arguments[:1] == ["test"]:
            return checks.main(arguments[1:])
        environment = Environment("play")
        environment.install("sources", "--no-compile", "--editable", ".")
        if arguments[:1] == ["site"]:
            return _become(environment, "tools.site", arguments[1:], ROOT)
        return _become(environment, "dreamwalk", arguments, compiled_for(arguments, environment))
    except (Failure, OSError) as error:
        tell(f"run.py: {error}")
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED


def compiled_for(arguments: list[str], environment: Environment) -> Path | None:
    """Where the compiled package is. Without it the command runs on the plain sources, which a player hardly feels."""
    if not wheels.is_compiling_wanted():
        return None
    if (compiled := wheels.ready()) or ONLY_TELL.intersection(arguments):
        return compiled
    if NEED_SPEED.intersection(arguments):
        return wheels.unpacked(environment)
    tell("The engine is being compiled in the background, so from the next start the coach will think faster.")
    wheels.build_in_background()
    return None


def _become(environment: Environment, module: str, arguments: list[str], imports: Path | None) -> int:
    if imports:
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(imports), os.environ.get("PYTHONPATH")]))
    command = [str(environment.python), "-m", module, *arguments]
    if not IS_WINDOWS:
        os.execv(command[0], command)
    # Windows cannot replace a process. Ctrl-C reaches both, and is the game's to answer: it saves first.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)
