"""The page's types are written from the annotations, so both must be current and the annotations true."""

import io
from collections import abc
from enum import Enum
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin

import pytest

from dreamwalk.app.core.commands import COMMANDS
from dreamwalk.engine.registry import MODULES
from tests.app.clients import Client
from tools.page_types import added_by, members_of, page_types, resolve

PLAIN = {str: str, int: int, float: (int, float), bool: bool, bytes: bytes, object: object, Any: object}


def faults(value, kind, place):
    """Where the JSON is not what its annotation says."""
    kind = resolve(kind)
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return min((faults(value, part, place) for part in parts), key=lambda found: (found == [place], len(found)))
    if value is None or kind in (None, type(None)):
        fits = value is None and kind in (None, type(None), object, Any)
    elif origin is Literal or (isinstance(kind, type) and issubclass(kind, Enum)):
        fits = value in (parts or [each.value for each in kind])
    elif kind in PLAIN:
        fits = isinstance(value, PLAIN[kind])
    elif fits := isinstance(value, list if origin in (list, tuple, abc.Sequence) else dict):
        return inner_faults(value, kind, place)
    return [] if fits else [place]


def inner_faults(value, kind, place):
    origin, parts = get_origin(kind), get_args(kind)
    if isinstance(value, list):
        kinds = parts if origin is tuple and parts[-1] is not ... else parts[:1] * len(value)
        return [fault for item, part in zip(value, kinds, strict=True) for fault in faults(item, part, f"{place}[]")]
    if origin:
        return [fault for key, item in value.items() for fault in faults(item, parts[1], f"{place}.{key}")]
    found = [f"{place}.{key} missing" for key, (_, always) in members_of(kind).items() if always and key not in value]
    members = {key: member for module in MODULES for key, member in added_by(module).get(kind, {}).items()}
    members |= members_of(kind)
    for key, item in value.items():
        found += faults(item, members[key][0], f"{place}.{key}") if key in members else [f"{place}.{key} unknown"]
    return found


class Checking(Client):
    def call(self, command, **arguments):
        answer = super().call(command, **arguments)
        assert faults(answer, COMMANDS[command].function.__annotations__["return"], command) == []
        return answer


def test_the_pages_types_are_current():
    stale = [path for path, text in page_types().items() if not path.exists() or path.read_text("utf-8") != text]
    assert stale == [], "Run: python -m tools.page_types"


def test_a_wrong_answer_is_found():
    answer = {"filename": 1, "text": "", "seed": None, "outcome": None, "challenge": None, "more": True}
    found = faults(answer, COMMANDS["export_record"].function.__annotations__["return"], "")
    assert found == [".rules missing", ".filename", ".more unknown"]


@pytest.mark.parametrize("players", ["", "open-hands"])
def test_a_game_with_every_expansion_is_sent_as_its_types_say(running, players):
    client = Checking(running)
    rules = " ".join(module.name for module in MODULES if module.name != "coop")
    table = client.call("new_game", rules=f"{rules} {players}", seed=1)
    while not table["result"]:
        table = client.tap(table)
    assert client.act(table, "show_log")["events"]


def test_the_other_answers_are_sent_as_their_types_say(running):
    client = Checking(running)
    table = client.call("new_game", seed=1)
    for _ in range(8):
        table = client.tap(table)
    client.act(table, "ask_hint", version=table["version"])
    client.act(table, "ask_verdict", version=table["version"], moves=table["view"]["legal"][:1])
    client.act(table, "give_up")
    while not client.act(table, "show_review")["review"]:
        pass
    client.call("start_lesson", lesson="base")
    client.call("start_daily", day="2027-03-24", today="2027-03-24")
    client.call("show_calendar", today="2027-03-24")
    client.call("show_difficulty", rules="base")
    for command in ("list_games", "list_lessons", "show_journey", "show_statistics", "show_practice", "survey_data"):
        client.call(command)
    assert client.call("import_data", file=io.BytesIO(client.call("export_data")))["counts"]["known"]
