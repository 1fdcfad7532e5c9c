"""Dataclasses and errors as the page gets them.

`python -m tools.page_types` writes the page's types from the commands' own.
"""

from dataclasses import asdict
from typing import TYPE_CHECKING, Any, Generic, TypedDict, TypeVar

from dreamwalk.errors import DreamwalkError

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Source = TypeVar("Source", bound="DataclassInstance")


class Fields(dict[str, Any], Generic[Source]):
    """A dataclass as JSON."""


def fields_of(source: Source) -> Fields[Source]:
    return Fields(asdict(source))


class Explanation(TypedDict):
    detail: str
    code: str


def explain(error: DreamwalkError, lang: str) -> Explanation:
    topic, _, code = error.key.partition(".")
    cause = error.say(lang)
    if topic in ("app", "server"):
        return {"detail": cause, "code": code}
    # The rules' own causes are written to follow a colon.
    return {"detail": cause[:1].upper() + cause[1:] + "." * (cause[-1] not in ".?!"), "code": "illegal"}
