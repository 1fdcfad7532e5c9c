"""The launcher's decisions. Its installs are exercised by every run of the checks."""

import subprocess
import sys

import pytest

from tools import checks, environments, installed, machine
from tools.commands import ROOT, Failure, run


def test_a_stage_that_fails_fails_the_run_and_the_others_still_run(monkeypatch, capsys):
    def broken():
        raise Failure("no luck")

    monkeypatch.setattr(checks, "STAGES", {"first": broken, "second": lambda: None})
    assert checks.main([]) == 1
    first, second = capsys.readouterr().err.splitlines()[-2:]
    assert (first.endswith("FAILED: no luck"), second.endswith("ok")) == (True, True)
    assert checks.main(["second"]) == 0


def test_an_unknown_stage_is_refused_before_anything_is_installed():
    done = subprocess.run([sys.executable, ROOT / "run.py", "test", "lnit"], capture_output=True, text=True)
    assert done.returncode == 2
    assert "no stage 'lnit'; the stages are lint, " in done.stderr


def test_a_missing_program_is_a_failure_with_its_cause(tmp_path):
    with pytest.raises(Failure, match="could not count"):
        run(tmp_path / "abacus", cause="could not count")


def test_interrupted_work_is_not_taken_for_done(tmp_path):
    stamp = tmp_path / "stamp"
    with environments.renewing(stamp, "one"):
        pass
    assert (environments.is_fresh(stamp, "one"), environments.is_fresh(stamp, "two")) == (True, False)
    with pytest.raises(KeyboardInterrupt), environments.renewing(stamp, "two"):
        raise KeyboardInterrupt
    assert not stamp.exists()


def test_a_changed_source_makes_the_wheel_stale_and_a_cache_does_not(tmp_path, monkeypatch):
    def after_writing(name, text):
        (tmp_path / "src" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "src" / name).write_text(text)
        return environments.fingerprint(environments.package_files())

    monkeypatch.setattr(environments, "ROOT", tmp_path)
    first = after_writing("web/page.js", "1")
    assert after_writing("__pycache__/game.pyc", "1") == after_writing("dreamwalk.egg-info/PKG-INFO", "1") == first
    assert after_writing("web/page.js", "2") != first


def test_a_wheel_that_lacks_files_or_is_not_compiled_is_noticed(tmp_path):
    faults = installed.faults(tmp_path, must_be_compiled=True)
    assert "web/index.html is not packaged" in faults
    assert "not compiled" in faults[-1]


def test_without_any_chromium_playwrights_own_is_fetched(monkeypatch):
    commands = []
    monkeypatch.setattr(machine.shutil, "which", lambda _: None)
    monkeypatch.setattr(machine, "run", lambda *command, **_: commands.append(command))
    machine.install_chromium(type("Stand-in", (), {"python": "python"}))
    assert commands == [("python", "-m", "playwright", "install", "chromium")]


def test_a_skipped_test_fails(tmp_path):
    (tmp_path / "conftest.py").write_bytes((ROOT / "conftest.py").read_bytes())
    (tmp_path / "test_shy.py").write_text("import pytest\ndef test_shy(): pytest.skip('no browser')")
    done = subprocess.run([sys.executable, "-m", "pytest"], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1
    assert "No test may be skipped" in done.stdout
