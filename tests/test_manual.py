"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from tests.cli.running import home, run, spawn  # noqa: F401 - the fixture keeps saves out of the real data folder

ROOT = Path(__file__).parent.parent
PAGES = {page: page.read_text("utf-8") for page in sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])}
COMMANDS = re.findall(
    r"^(?:python3 run\.py|dreamwalk) +((?!test|serve|site)\w.*)", PAGES[ROOT / "README.md"], re.MULTILINE
)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", PAGES[page], re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [page for page in PAGES if ">>>" in PAGES[page]], ids=lambda page: page.name)
def test_python_examples_print_what_the_page_shows(page):
    outcome = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert outcome.attempted > 0
    assert outcome.failed == 0


@pytest.mark.usefixtures("home")
@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command.partition("#")[0].strip())
def test_the_readmes_commands_run(command):
    assert run(*shlex.split(command, comments=True), typed=["1"] * 400).status == 0


def test_the_first_bot_wins_what_the_page_shows(home):  # noqa: F811
    page = PAGES[ROOT / "docs" / "write-a-bot.md"]
    (home / "mybot.py").write_text(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1])
    command, *shown = re.search(r"\$ dreamwalk (.*?)```", page, re.DOTALL)[1].splitlines()
    printed = spawn(*shlex.split(command)).stdout.decode().splitlines()
    assert len(shown) > 3
    assert [line for line in shown if line not in (*printed, "...")] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"(?:\]\(|<img src=\")(?!https?:)([^)#\"]*)#?([^)\"]*)", PAGES[page]):
        target = (page.parent / path).resolve() if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES if f"{page.name})" not in PAGES[ROOT / "README.md"]] == ["README.md"]
