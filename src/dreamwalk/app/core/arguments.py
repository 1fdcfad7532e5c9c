"""Checking a caller's JSON against a function's annotations. pydantic would add seconds to a browser's start."""

import inspect
import io
from collections.abc import Callable, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, BinaryIO, Literal, Union, get_args, get_origin

from dreamwalk.errors import DreamwalkError

_MEGABYTE = 10**6
_WRONG = {int: "app.field-not-integer", str: "app.field-not-text"}


@cache
def parameters_of(function: Callable[..., object]) -> dict[str, inspect.Parameter]:
    """All but the first, which is not the caller's to give."""
    return dict(list(inspect.signature(function).parameters.items())[1:])


def check_arguments(function: Callable[..., object], arguments: object) -> Mapping[str, object]:
    """Strictly, so that `true` is no seed and a misspelled field is not passed over."""
    if not isinstance(arguments, dict):
        raise DreamwalkError("app.not-an-object")
    parameters = parameters_of(function)
    for name, value in arguments.items():
        if name not in parameters:
            raise DreamwalkError("app.field-unknown", field=ascii(name)[:40])
        if not fits(value, kind := parameters[name].annotation):
            raise DreamwalkError(_WRONG.get(_required(kind), "app.field-wrong"), field=ascii(name))
    for name, parameter in parameters.items():
        if name not in arguments and parameter.default is parameter.empty:
            raise DreamwalkError("app.field-missing", field=ascii(name))
    return arguments


def check_size(size: int, most: int) -> None:
    if size > most:
        if most % _MEGABYTE:
            raise DreamwalkError("app.too-large", most=most)
        raise DreamwalkError("app.file-too-large", most=most // _MEGABYTE)


def fits(value: Any, kind: Any) -> bool:
    """`Annotated[list[str], range(1, 3)]` is a list of one or two strings."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return any(fits(value, part) for part in parts)
    if origin is Literal:
        return any(type(value) is type(part) and value == part for part in parts)
    if origin is Annotated:
        return fits(value, parts[0]) and len(value) in parts[1]
    if origin is list:
        return isinstance(value, list) and all(fits(item, parts[0]) for item in value)
    if kind is BinaryIO:
        return isinstance(value, io.IOBase)
    if kind is str:  # JSON can spell half of a surrogate pair, which SQLite cannot store.
        return isinstance(value, str) and not any("\ud800" <= char <= "\udfff" for char in value)
    assert kind in (int, bool, NoneType), f"No check for {kind}"
    return type(value) is kind


def _required(kind: Any) -> Any:
    """`int` for `int | None`."""
    parts = get_args(kind)
    return parts[0] if parts[1:] == (NoneType,) else kind
