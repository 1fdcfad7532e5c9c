"""`--jobs`, Ctrl-C and the progress bar, in real processes."""

import json
import os
import pty
import signal
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tests.lab.running import DICE, PICKY, refusal, started, totals, wait_until

ENDLESS = ("--bot", "greedy", "--games", 10**12, "--seed", 3)


@pytest.mark.parametrize(("bot", "games"), [("random", 500), ("expert", 12), ("mybot:Bot", 30)])
def test_two_jobs_play_the_games_of_one(bot, games, write_bot):
    write_bot(DICE)
    one, two = (totals("--bot", bot, "--games", games, "--jobs", n, "--results", f"{n}.csv") for n in (1, 2))
    assert one == two
    assert Path("1.csv").read_text() == Path("2.csv").read_text()


def test_two_jobs_report_the_fault_that_one_does(write_bot):
    write_bot(PICKY.format(fault="return {}['red']"))
    one, two = (refusal("--bot", "mybot:Bot", "--seed", 9, "--jobs", jobs) for jobs in (1, 2))
    assert one == two


def test_a_process_that_dies_is_reported(write_bot):
    write_bot(PICKY.format(fault="__import__('os')._exit(1)"))
    assert "one of the processes died" in refusal("--bot", "mybot:Bot", "--jobs", 2)


def has_rows():
    return Path("rows.json").exists() and Path("rows.json").stat().st_size > 0


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_prints_what_was_counted_and_leaves_whole_files(jobs):
    with started(*ENDLESS, "--jobs", jobs, "--json", "--results", "rows.json") as process:
        wait_until(has_rows)
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=60)
    assert (process.returncode, err) == (130, "")
    counted, rows = json.loads(out), json.loads(Path("rows.json").read_text())
    assert [row["seed"] - 3 for row in rows] == list(range(counted["games"]))
    assert sum(row["turns"] for row in rows) == counted["turns"] > 0


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_no_worker_outlives_the_run_even_if_its_bot_never_returns(ending, write_bot):
    write_bot(PICKY.format(fault="open('stuck', 'w').close(); __import__('time').sleep(600)"))
    with started("--bot", "mybot:Bot", "--jobs", 2) as process:
        wait_until(Path("stuck").exists)
        workers = psutil.Process(process.pid).children()
        process.send_signal(ending)
        out, _ = process.communicate(timeout=60)
    wait_until(lambda: all(map(is_gone, workers)))
    assert len(workers) >= 2
    assert ("Games counted: 0 of 1,000" in out) == (ending == signal.SIGINT)


def test_a_terminal_shows_a_bar_and_then_the_table():
    screen, terminal = pty.openpty()
    with started(*ENDLESS, stderr=terminal) as process:
        os.close(terminal)
        shown = b""
        while b"wins " not in shown:
            shown += os.read(screen, 4096)
        process.send_signal(signal.SIGINT)
        out, _ = process.communicate(timeout=60)
    os.close(screen)
    assert "━" in shown.decode(errors="replace")
    assert out.startswith("Stopped.")
    assert "Win rate" in out
