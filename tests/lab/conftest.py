import sys

import pytest

from tests.cli.running import home  # noqa: F401


@pytest.fixture
def write_bot(tmp_path, monkeypatch):
    """Writes a module into the current folder, and makes Python forget it afterwards."""
    names = []

    def write(source, name="mybot"):
        names.append(name)
        sys.modules.pop(name, None)
        sys.path_importer_cache.clear()
        (tmp_path / f"{name}.py").write_text(source)

    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    yield write
    for name in names:
        sys.modules.pop(name, None)
