"""What holds for every command: exit statuses, one-line errors, and a light start."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from dreamwalk.engine import is_compiled
from dreamwalk.hosts.terminal.language import system_language
from tests.cli.running import home, run, saves, spawn  # noqa: F401
from tests.records.samples import STORED

WON = STORED / "base-won.dream"


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["pley"], "Did you mean 'play'?"),
        (["options"], "The commands are:"),
        (["a.dream"], "Did you mean 'play a.dream'?"),
        (["--nope"], "--nope"),
        (["play", "--sead", "1"], "--seed"),
        (["play", "--seed"], "--seed"),
        (["play", "--seed", "-1"], "whole number from 0"),
        (["play", "--seed", 2**53], "whole number from 0"),
        (["play", "--lang", "de"], "'de'"),
        (["play", "--rules", "towres"], 'did you mean "towers"'),
        (["play", "--rules", "towres", "--lang", "pl"], "towers"),
        (["play", WON, "--rules", "book"], "has its own rules"),
        (["play", WON, "--seed", "1"], "has its own seed"),
        (["replay"], "FILE"),
        (["replay", "gone.dream"], "gone.dream: no such file"),
        (["replay", "gone.dream", "--lang", "pl"], "nie ma takiego pliku"),
        (["replay", "a\nb\x1b[2J"], "no such file"),
        (["replay", "."], "a folder"),
        (["replay", "-"], "empty"),
        (["replay", "/dev/zero"], "larger than 1 MB"),
    ],
)
def test_bad_input_is_status_2_and_one_line(args, cause):
    status, out, err = run(*args)
    assert (status, out) == (2, "")
    assert cause in err
    assert err.removesuffix("\n").isprintable()


def test_help_lists_the_commands_without_the_heavy_libraries():
    ran = subprocess.run([sys.executable, "-X", "importtime", "-m", "dreamwalk", "--help"], capture_output=True)
    imported = {line.rpartition("|")[2].strip() for line in ran.stderr.decode().splitlines()}
    assert ran.returncode == 0
    assert b"  replay " in ran.stdout
    assert "click" in imported
    assert not imported & {"numpy", "starlette", "uvicorn", "torch", "rich"}


def test_version_says_whether_the_engine_is_compiled():
    assert run("--version").out.endswith("(engine compiled)\n" if is_compiled() else "(engine not compiled)\n")


def test_no_command_means_serve_with_its_defaults(monkeypatch):
    monkeypatch.setattr(
        "dreamwalk.hosts.server.launch.serve", lambda options, _: print(options.host, options.open_browser)
    )
    assert run() == (0, "127.0.0.1 True\n", "")


@pytest.mark.parametrize("args", [["replay", WON, "--json"], ["play"]])
def test_a_closed_pipe_ends_quietly_and_loses_no_game(args, tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    ran = spawn(*args, stdout=writer)
    os.close(writer)
    assert (ran.returncode, ran.stderr) == (1, b"")
    assert len(saves(tmp_path)) == (args == ["play"])


def test_output_to_a_full_disk_is_one_line():
    with Path("/dev/full").open("wb") as full:
        ran = spawn("replay", WON, stdout=full)
    assert (ran.returncode, ran.stderr) == (2, b"dreamwalk: the disk is full\n")


@pytest.mark.parametrize(("encoding", "sun"), [("ascii", "Slonce"), ("cp852", "Słońce")])
def test_a_console_without_unicode_gets_stand_ins(encoding, sun):
    ran = spawn("play", "--seed", 5, "--lang", "pl", env={"PYTHONIOENCODING": encoding}, input=b"1\nstosy\n")
    shown = ran.stdout.decode(encoding)
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert sun in shown
    assert "?" not in shown


@pytest.mark.parametrize(
    ("variables", "lang"),
    [
        ({"LANG": "pl_PL.UTF-8"}, "pl"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "pl_PL", "LC_ALL": "en_GB"}, "en"),
        ({"LANG": "en_US", "LC_MESSAGES": "pl"}, "pl"),
        ({"LANG": "de_DE", "LANGUAGE": "de:pl:en"}, "pl"),
        ({"LANG": "C", "LANGUAGE": "pl"}, "en"),
        ({"LANG": "Polish_Poland.1250"}, "pl"),
    ],
)
def test_the_language_follows_the_locale(variables, lang, monkeypatch):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert system_language() == lang
    assert ("Drzwi" in run("replay", WON).out) == (lang == "pl")
