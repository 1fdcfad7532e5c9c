"""Plays, or hands over to the checks."""

import os
import signal
import subprocess

from tools import checks
from tools.commands import IS_WINDOWS, Failure, tell
from tools.environments import Environment

INTERRUPTED = 130


def main(arguments: list[str]) -> int:
    try:
        return checks.main(arguments[1:]) if arguments[:1] == ["test"] else play(arguments)
    except (Failure, OSError) as error:
        tell(f"run.py: {error}")
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED


def play(arguments: list[str]) -> int:
    environment = Environment("play")
    environment.install_wheel()
    command = [str(environment.python), "-m", "dreamwalk", *arguments]
    if not IS_WINDOWS:
        os.execv(command[0], command)
    # Windows cannot replace a process. Ctrl-C reaches both, and is the game's to answer: it saves first.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)
