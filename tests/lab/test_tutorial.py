"""The manual's bot that looks ahead, which plays too many games to run uncompiled."""

import re
import shlex
from pathlib import Path

from tests.cli.running import home, spawn  # noqa: F401

PAGE = (Path(__file__).parents[2] / "docs" / "write-a-bot.md").read_text("utf-8").partition("## Look ahead")[2]


def test_it_wins_what_the_page_shows_and_at_least_three_games_in_ten(home):  # noqa: F811
    (home / "ahead.py").write_text(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1])
    command, *shown = re.search(r"\$ dreamwalk (.*?)```", PAGE, re.DOTALL)[1].splitlines()
    printed = spawn(*shlex.split(command)).stdout.decode()
    assert [line for line in shown if line not in (*printed.splitlines(), "...")] == []
    assert float(re.search(r"Win rate +([\d.]+)%", printed)[1]) >= 30
