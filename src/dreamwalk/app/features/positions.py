"""Commands for the position editor. They store nothing."""

from typing import Annotated, TypedDict

from dreamwalk.app.core.commands import Call, command
from dreamwalk.app.payloads import explain
from dreamwalk.coach.work import Work
from dreamwalk.engine.positions.form import PositionKey, cards_left, form_of
from dreamwalk.engine.positions.placer import Position
from dreamwalk.engine.ruleset import Rules
from dreamwalk.errors import DreamwalkError, quotable
from dreamwalk.game import begin_at, check_new_position
from dreamwalk.text.positions import every_key, read_words
from dreamwalk.text.record import format_record
from dreamwalk.text.rules import parse_rules
from dreamwalk.text.shapes import sized

Entries = Annotated[list[str], sized(0, 32)]  # A record's lines, such as `hand: red-sun red-key`.


class PositionForm(TypedDict):
    rules: str
    keys: list[PositionKey]


class PositionFault(TypedDict):
    key: str
    text: str


class CheckedPosition(TypedDict):
    """It has a record or a fault."""

    record: str | None  # With no seed.
    deck: int | None
    fault: PositionFault | None
    left: dict[str, int]


@command()
def show_position_form(_: Call, rules: str) -> Work[PositionForm]:
    parsed, keys = _solo(rules), []
    for key in form_of(parsed):
        keys.append(key)
        yield 0.0
    return {"rules": str(parsed), "keys": keys}


@command()
def check_position(call: Call, rules: str, entries: Entries) -> CheckedPosition:
    parsed = _solo(rules)
    position: Position = {}
    try:
        position = dict(map(_read_entry, entries))
        begun = begin_at(str(parsed), None, position)
        check_new_position(begun)
    except DreamwalkError as error:
        cause = error.values["cause"]
        assert isinstance(cause, DreamwalkError)
        fault: PositionFault = {"key": str(error.values["name"]), "text": explain(cause, call.caller.lang)["detail"]}
        return {"record": None, "deck": None, "fault": fault, "left": cards_left(parsed, position)}
    record = format_record(str(parsed), None, [], begun.position)
    return {"record": record, "deck": begun.state.deck.size(), "fault": None, "left": cards_left(parsed, position)}


def _solo(rules: str) -> Rules:
    parsed = parse_rules(rules)
    if parsed.seats > 1:
        raise DreamwalkError("position.solo-only")
    return parsed


def _read_entry(entry: str) -> tuple[str, tuple[str, ...]]:
    name, _, text = entry.partition(":")
    try:
        if name not in (keys := every_key()):
            raise DreamwalkError("position.unknown", word=quotable(name))
        return name, read_words(keys[name], text.strip())
    except DreamwalkError as error:
        raise DreamwalkError("position.at-key", name=quotable(name), cause=error) from None
