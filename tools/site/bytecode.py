"""Runs in Pyodide. Turns the staged packages into bytecode, and the part of the standard library that they import."""

import pkgutil
import py_compile
import sys
from importlib import import_module
from pathlib import Path

PACKAGES, LIBRARY = Path("/staged/packages"), Path("/staged/library")
KEEP_ASSERTS, STRIP_DOCSTRINGS = 0, 2


def replace_with_bytecode(source: Path, root: Path, level: int) -> None:
    name, mode = str(source.relative_to(root)), py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(str(source), f"{source}c", name, doraise=True, optimize=level, invalidation_mode=mode)
    source.unlink()


for source in sorted(PACKAGES.rglob("*.py")):
    is_ours = source.is_relative_to(PACKAGES / "dreamwalk")
    replace_with_bytecode(source, PACKAGES, KEEP_ASSERTS if is_ours else STRIP_DOCSTRINGS)

# Besides showing what is needed, this stops a build that lacks a wheel.
sys.path.append(str(PACKAGES))
for package in ("app", "bots", "coach", "hosts.browser"):
    for module in pkgutil.walk_packages(import_module(f"dreamwalk.{package}").__path__, f"dreamwalk.{package}."):
        import_module(module.name)

for loaded in list(sys.modules.values()):
    _, in_library, name = str(getattr(loaded, "__file__", "")).partition(".zip/")
    if in_library and not (LIBRARY / f"{name}c").exists():
        replace_with_bytecode(LIBRARY / name, LIBRARY, STRIP_DOCSTRINGS)
