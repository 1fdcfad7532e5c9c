"""Checks for parsed JSON. Each gives the value, tidied, or raises `ValueError`."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any

Check = Callable[[Any], Any]
Fields = dict[str, Any]


class BadField(ValueError):
    def __init__(self, *path: str | int) -> None:
        self.path = path


def require(condition: object, *path: str) -> None:
    if not condition:
        raise BadField(*path)


def where(test: Callable[[Any], object]) -> Check:
    def check(value: Any) -> Any:
        require(test(value))
        return value

    return check


def whole(most: int) -> Check:
    return where(lambda value: type(value) is int and 0 <= value <= most)


def number(least: float, most: float) -> Check:
    return where(lambda value: type(value) in (int, float) and least <= value <= most)


def one_of(options: Collection[str]) -> Check:
    return where(lambda value: type(value) is str and value in options)


def text(pattern: str, tidy: Callable[[str], str] = str) -> Check:
    matches = re.compile(pattern).fullmatch
    check = where(lambda value: type(value) is str and matches(value))
    return lambda value: tidy(check(value))


def optional(check: Check) -> Check:
    """The value may be null, or its field left out."""
    return lambda value: None if value is None else check(value)


def list_of(check: Check, least: int, most: int) -> Check:
    sized = where(lambda value: type(value) is list and least <= len(value) <= most)
    return lambda value: [_at(place, check, item) for place, item in enumerate(sized(value))]


def tuple_of(*checks: Check) -> Check:
    sized = where(lambda value: type(value) is list and len(value) == len(checks))
    return lambda value: tuple(_at(place, checks[place], item) for place, item in enumerate(sized(value)))


def object_of(checks: Mapping[str, Check]) -> Callable[[Any], Fields]:
    def check(value: Any) -> Fields:
        require(type(value) is dict)
        if unknown := value.keys() - checks.keys():
            raise BadField(min(unknown))
        return {name: _at(name, each, value.get(name)) for name, each in checks.items()}

    return check


def _at(place: str | int, check: Check, value: Any) -> Any:
    try:
        return check(value)
    except ValueError as error:
        raise BadField(place, *error.path if isinstance(error, BadField) else ()) from None
