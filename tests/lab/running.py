"""Running `dreamwalk simulate`, and some users' bots for it."""

import json
import signal
import subprocess
import time
from contextlib import contextmanager

from tests.cli.running import COMMAND, run

DICE = """
import random

class Bot:
    def choose(self, view):
        return random.choice(view.legal)
"""
PICKY = """
class Bot:
    def choose(self, view):
        if len(view.discard) > 3:
            {fault}
        return view.legal[0]
"""


def totals(*args, seed=3):
    """The JSON of a run, less its time."""
    status, out, err = run("simulate", "--seed", seed, "--json", *args)
    assert status == 0, err
    values = json.loads(out)
    assert values.pop("seconds") > 0
    return values


def refusal(*args):
    status, out, err = run("simulate", *args)
    assert (status, out) == (2, "")
    assert err.removesuffix("\n").isprintable()
    return err


@contextmanager
def started(*args, **options):
    """In a process group of its own, as in a terminal."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True} | options
    command = [*COMMAND, "simulate", *map(str, args)]
    with subprocess.Popen(command, start_new_session=True, preexec_fn=_hear_ctrl_c, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def _hear_ctrl_c():
    """A shell's background job, which the tests may be, hands down a deaf ear."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
