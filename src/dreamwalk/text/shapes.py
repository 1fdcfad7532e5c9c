"""Checking parsed JSON against an annotation. docs/architecture.md says why no library does it.

It is strict, so `true` is no number and a misspelled field is not passed over. `Annotated[int, test]` is a number that
passes the test.
"""

import io
import re
from collections.abc import Callable, Container, Mapping
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    BinaryIO,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

Check = Callable[[Any], None]  # Raises `BadShape`.
Test = Callable[[Any], object]
_SURROGATE = re.compile("[\ud800-\udfff]")  # JSON can spell half of a pair, which SQLite cannot store.
_PLAIN: dict[object, Test] = {
    NoneType: lambda value: value is None,
    bool: lambda value: type(value) is bool,
    int: lambda value: type(value) is int,
    float: lambda value: type(value) in (int, float),
    str: lambda value: isinstance(value, str) and (value.isascii() or not _SURROGATE.search(value)),
    BinaryIO: lambda value: isinstance(value, io.IOBase),
    object: lambda _: True,
}


class BadShape(ValueError):
    """`path` leads to the value at fault."""

    def __init__(self, *path: str | int, problem: Literal["wrong", "missing", "unknown"] = "wrong") -> None:
        self.path, self.problem = path, problem


def require(condition: object, *path: str) -> None:
    if not condition:
        raise BadShape(*path)


def between(least: float, most: float) -> Test:
    return lambda number: least <= number <= most


def sized(least: int, most: int) -> Test:
    return lambda items: least <= len(items) <= most


def among(options: Container[str]) -> Test:
    return lambda name: name in options


def matching(pattern: str) -> Test:
    return re.compile(pattern).fullmatch


def checker(shape: Any) -> Check:
    origin, parts = get_origin(shape), get_args(shape)
    if is_typeddict(shape):
        return fields_checker(get_type_hints(shape, include_extras=True), shape.__required_keys__)
    if origin in (Union, UnionType):
        return _either([checker(part) for part in parts])
    if origin is Literal:
        return lambda value: require(any(type(value) is type(part) and value == part for part in parts))
    if origin in (Annotated, NotRequired):
        return _tested(checker(parts[0]), parts[1:])
    if origin in (list, tuple):
        return _items([checker(part) for part in parts], is_repeated=origin is list)
    test = _PLAIN[shape]
    return lambda value: require(test(value))


def fields_checker(shapes: Mapping[str, Any], required: Container[str]) -> Check:
    checks = {name: checker(shape) for name, shape in shapes.items()}

    def check(value: Any) -> None:
        require(isinstance(value, dict))
        for name, field in value.items():
            if name not in checks:
                raise BadShape(name, problem="unknown")
            _check_at(name, checks[name], field)
        for name in checks:
            if name in required and name not in value:
                raise BadShape(name, problem="missing")

    return check


def _either(checks: list[Check]) -> Check:
    def check(value: Any) -> None:
        faults = []
        for each in checks:
            try:
                return each(value)
            except BadShape as bad:
                faults.append(bad)
        raise faults[0]

    return check


def _tested(plain: Check, tests: tuple[Test, ...]) -> Check:
    def check(value: Any) -> None:
        plain(value)
        try:
            require(all(test(value) for test in tests))
        except ValueError:  # A reader may serve as a test.
            raise BadShape from None

    return check


def _items(checks: list[Check], is_repeated: bool) -> Check:
    def check(value: Any) -> None:
        require(isinstance(value, list | tuple) and (is_repeated or len(value) == len(checks)))
        for place, item in enumerate(value):
            _check_at(place, checks[0 if is_repeated else place], item)

    return check


def _check_at(place: str | int, check: Check, value: Any) -> None:
    try:
        check(value)
    except BadShape as bad:
        raise BadShape(place, *bad.path, problem=bad.problem) from None
