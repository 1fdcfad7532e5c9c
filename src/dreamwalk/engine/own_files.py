"""The one way to a module's optional parts: each is found by the module's name, so nothing has to list them."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any


def defined_by(module: str, package: str, name: str, file: str = "") -> Any:
    """What the module's file in this package calls `name`, or None. Where it has a folder there, `file` says which."""
    path = f"{package}.{module}"
    if file and find_spec(path):
        path = f"{path}.{file}"
    return getattr(import_module(path), name, None) if find_spec(path) else None
