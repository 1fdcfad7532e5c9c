"""The launcher's decisions. Its installs are exercised by every run of the checks."""

import subprocess
import sys

import pytest

from tools import checkout, checks, installed, launcher, machine, stages, stamps, wheels
from tools.commands import ROOT, Failure, Unavailable, run


def test_a_stage_that_fails_fails_the_run_and_the_others_still_run(monkeypatch, capsys):
    def broken():
        raise Failure("no luck")

    monkeypatch.setattr(checks, "STAGES", {"first": broken, "second": lambda: None})
    assert checks.main([]) == 1
    first, second = capsys.readouterr().err.splitlines()[-2:]
    assert (first.endswith("FAILED: no luck"), second.endswith("ok")) == (True, True)
    assert checks.main(["second"]) == 0


@pytest.mark.parametrize(("ci", "status", "outcome"), [("", 0, "NOT RUN: abacus"), ("true", 1, "FAILED: abacus")])
def test_a_stage_that_cannot_run_says_so_and_in_ci_fails(monkeypatch, capsys, ci, status, outcome):
    monkeypatch.setattr(checks, "STAGES", {"count": lambda: machine.need("abacus")})
    monkeypatch.setenv("CI", ci)
    assert checks.main([]) == status
    assert f"{outcome} is not on PATH" in capsys.readouterr().err


def test_without_a_wheel_of_pytorch_all_but_training_is_tested(monkeypatch):
    installs, commands = [], []

    class NoTorch:
        python = "python"

        def install_group(self, group):
            if group == "torch":
                raise Failure("no wheel")

        def install(self, *arguments):
            installs.extend(arguments)

    monkeypatch.setattr(stages, "Environment", lambda _: NoTorch())
    monkeypatch.setattr(stages, "_has_torch", stages._has_torch.__wrapped__)
    monkeypatch.setattr(stages, "_pytest_compiled", lambda *arguments: commands.extend(arguments))
    stages._sources()
    assert ("rl" in installs[-1], "train" in installs[-1]) == (True, False)
    with pytest.raises(Unavailable, match="training was left out"):
        stages.compiled()
    assert {"tests/coach", f"--ignore={stages.NEEDS_TORCH}"} <= set(commands)


@pytest.mark.parametrize(
    ("arguments", "built", "compiling"),
    [
        ([], None, ["later"]),
        (["play"], None, ["later"]),
        (["simulate"], None, ["now"]),
        (["simulate", "--help"], None, []),
        ([], ROOT, []),
    ],
)
def test_only_a_command_that_needs_speed_waits_for_the_compiler(monkeypatch, arguments, built, compiling):
    started = []
    monkeypatch.delenv("DREAMWALK_COMPILE", raising=False)
    monkeypatch.setattr(wheels, "ready", lambda: built)
    monkeypatch.setattr(wheels, "unpacked", lambda _: started.append("now") or ROOT)
    monkeypatch.setattr(wheels, "build_in_background", lambda: started.append("later"))
    assert launcher.compiled_for(arguments, None) == (ROOT if built or compiling == ["now"] else None)
    assert started == compiling


@pytest.mark.parametrize("arguments", [[], ["simulate"]])
def test_with_compiling_turned_off_nothing_is_built_or_promised(monkeypatch, capsys, arguments):
    monkeypatch.setenv("DREAMWALK_COMPILE", "0")
    for name in ("unpacked", "build_in_background"):
        monkeypatch.setattr(wheels, name, lambda *_: pytest.fail("it builds"))
    assert launcher.compiled_for(arguments, None) is None
    assert capsys.readouterr() == ("", "")


def test_an_unknown_stage_is_refused_before_anything_is_installed():
    done = subprocess.run([sys.executable, ROOT / "run.py", "test", "lnit"], capture_output=True, text=True)
    assert done.returncode == 2
    assert "no stage 'lnit'; the stages are lint, " in done.stderr


def test_a_missing_program_is_a_failure_with_its_cause(tmp_path):
    with pytest.raises(Failure, match="could not count"):
        run(tmp_path / "abacus", cause="could not count")


def test_interrupted_work_is_not_taken_for_done(tmp_path):
    stamp = tmp_path / "stamp"
    with stamps.renewing(stamp, "one"):
        pass
    assert (stamps.is_fresh(stamp, "one"), stamps.is_fresh(stamp, "two")) == (True, False)
    with pytest.raises(KeyboardInterrupt), stamps.renewing(stamp, "two"):
        raise KeyboardInterrupt
    assert not stamp.exists()


def test_a_changed_source_makes_the_wheel_stale_and_a_cache_does_not(tmp_path, monkeypatch):
    def after_writing(name, text):
        (tmp_path / "src" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "src" / name).write_text(text)
        return checkout.fingerprint(checkout.package_files())

    monkeypatch.setattr(checkout, "ROOT", tmp_path)
    first = after_writing("web/page.js", "1")
    assert after_writing("__pycache__/game.pyc", "1") == after_writing("dreamwalk.egg-info/PKG-INFO", "1") == first
    assert after_writing("web/page.js", "2") != first


def test_a_wheel_that_lacks_files_or_is_not_compiled_is_noticed(tmp_path):
    faults = installed.faults(tmp_path, must_be_compiled=True)
    assert "web/index.html is not packaged" in faults
    assert "not compiled" in faults[-1]


def test_without_any_chromium_playwrights_own_is_fetched(monkeypatch):
    commands = []
    monkeypatch.setattr(machine.shutil, "which", lambda *_, **__: None)
    monkeypatch.setattr(machine, "run", lambda *command, **_: commands.append(command))
    machine.need_chromium(type("Stand-in", (), {"python": "python"}))
    assert commands == [("python", "-m", "playwright", "install", "chromium")]


def test_a_skipped_test_fails(tmp_path):
    (tmp_path / "conftest.py").write_bytes((ROOT / "conftest.py").read_bytes())
    (tmp_path / "test_shy.py").write_text("import pytest\ndef test_shy(): pytest.skip('no browser')")
    done = subprocess.run([sys.executable, "-m", "pytest"], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1
    assert "No test may be skipped" in done.stdout
