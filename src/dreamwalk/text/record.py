"""The text of a `.dream` record: header, rules, seed, position and moves. What a move means is the game's business."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

import webencodings

from dreamwalk.engine.positions.placer import Position
from dreamwalk.errors import DreamwalkError, quotable
from dreamwalk.text.lines import FENCE, SIGNATURE, Line, read_lines
from dreamwalk.text.positions import LONGEST_VALUE, every_key, format_position, read_words
from dreamwalk.text.rules import MAX_SEED, parse_rules
from dreamwalk.text.spelling import parts_of
from dreamwalk.text.talk import is_talk, without_talk

FORMAT = 1
FORMAT_WITH_POSITION = 2
MAX_BYTES = 1_000_000
_MOST_TALK = 100  # Lines, after a game that is not over.

_HEADER = re.compile(r"dreamwalk[ _-]?([0-9]{1,9})", re.IGNORECASE)
_HEADER_AFTER_WORDS = re.compile(rf".*(?<![^\W_]){_HEADER.pattern}", re.IGNORECASE)
_FIELD = re.compile(r"(rules|seed)\b ?[:=]? ?(.*)", re.IGNORECASE)
_SEED = re.compile(r"0*([0-9]{1,16})")
# How "Export everything" begins its file, read as text: packed, or as a browser may have unpacked it.
_EXPORT_STARTS = ("\x1f\ufffd", '{"dreamwalk":')


@dataclass(frozen=True)
class Record:
    """A record taken apart. Lines are numbered from 1, as an editor shows them."""

    rules: str
    rules_line: int
    seed: int | None
    moves: list[tuple[int, str]]
    comments: dict[int, str] = field(default_factory=dict)  # Those that follow a move, by its line.
    position: Position | None = None
    position_lines: dict[str, int] = field(default_factory=dict)


def format_record(rules: str, seed: int | None, lines: Iterable[str], position: Position | None = None) -> str:
    head = [f"dreamwalk {FORMAT if position is None else FORMAT_WITH_POSITION}", f"rules: {rules}"]
    head += [] if seed is None else [f"seed: {seed}"]
    return "\n".join([*head, *format_position(position or {}), "", *lines]) + "\n"


def parse_record(data: str | bytes) -> Record:
    lines = list(read_lines(_text_of(data)))
    header, version = _find_header(lines)
    fields, moves = _split_body(_before_talk(_body(lines, header)), version)
    for line in lines[:header]:
        # A title is skipped, but skipping a seed would silently open another game.
        if "seed" not in fields and re.fullmatch(r"seed ?: ?[0-9]+", line.text, re.IGNORECASE):
            raise DreamwalkError("record.misplaced", line=line.number, field="seed")
    if "rules" not in fields:
        raise DreamwalkError("record.no-rules", line=lines[header].number)
    if version == FORMAT_WITH_POSITION and "hand" not in fields:
        raise DreamwalkError("record.no-hand", line=lines[header].number)
    placed = {key: line for key, line in fields.items() if key not in ("rules", "seed")}
    return Record(
        fields["rules"].text or "base",
        fields["rules"].number,
        _seed(fields["seed"]) if "seed" in fields else None,
        [(move.number, move.text) for move in moves],
        {move.number: move.comment for move in moves if move.comment},
        {key: _words(key, line) for key, line in placed.items()} or None,
        {key: line.number for key, line in placed.items()},
    )


def _words(key: str, line: Line) -> tuple[str, ...]:
    try:
        return read_words(every_key()[key], line.text)
    except DreamwalkError as error:
        raise _in_field(key, line, error) from None


def _in_field(name: str, line: Line, cause: DreamwalkError) -> DreamwalkError:
    return DreamwalkError("at-line", line=line.number, cause=DreamwalkError("position.at-key", name=name, cause=cause))


def _text_of(data: str | bytes) -> str:
    if not isinstance(data, str | bytes | bytearray):
        raise DreamwalkError("record.not-text", kind=type(data).__name__)
    start = data[: MAX_BYTES + 1]
    text: str = start if isinstance(start, str) else webencodings.decode(start, "utf-8")[0]
    if text.startswith(_EXPORT_STARTS):
        raise DreamwalkError("record.is-export")
    if len(start.encode(errors="replace") if isinstance(start, str) else start) > MAX_BYTES:
        raise DreamwalkError("record.too-large")
    return text


def _find_header(lines: list[Line]) -> tuple[int, int]:
    """Its index and format. A title may look like a header ("Dreamwalk 2025"), so the one above the fields counts."""
    said = [line for line in lines if line.text != FENCE]
    if not said:
        raise DreamwalkError("record.empty")
    header = _last_above_fields(lines, lambda line: _HEADER.fullmatch(line.text))
    if header is None or header[1] not in (FORMAT, FORMAT_WITH_POSITION):
        # A chat puts the sender's name, and the sender puts words, on the header's own line.
        header = (
            _last_above_fields(lines, lambda line: _HEADER_AFTER_WORDS.fullmatch(line.comment or line.text)) or header
        )
    if header is None and any("\0" in line.text + line.comment for line in said):
        raise DreamwalkError("record.binary")
    if header is None:
        raise DreamwalkError("record.no-header", line=said[0].number, text=quotable(said[0].text))
    index, version = header
    if version not in (FORMAT, FORMAT_WITH_POSITION):
        key = "record.newer-format" if version > FORMAT else "record.unknown-format"
        raise DreamwalkError(key, line=lines[index].number, version=version)
    return header


def _last_above_fields(lines: list[Line], match: Callable[[Line], re.Match[str] | None]) -> tuple[int, int] | None:
    header = None
    for index, line in enumerate(lines):
        if found := match(line):
            header = index, int(found[1])
        elif header and _FIELD.fullmatch(line.text):
            break
    return header


def _body(lines: list[Line], header: int) -> list[Line]:
    """The lines below the header, as far as a mail's signature or the close of a fence that was opened above it."""
    fenced = sum(line.text.count(FENCE) for line in lines[: header + 1]) % 2 == 1
    closed = False
    body = []
    for line in lines[header + 1 :]:
        if line.text == SIGNATURE:
            break
        if _HEADER.fullmatch(line.text):
            raise DreamwalkError("record.second-record", line=line.number)
        if line.text == FENCE:
            closed = fenced
        elif not closed:
            body.append(line)
    return body


def _before_talk(lines: list[Line]) -> list[Line]:
    end = len(lines)
    while end > max(0, len(lines) - _MOST_TALK) and not _field(text := lines[end - 1].text)[0] and is_talk(text):
        end -= 1
    return [*lines[: end - 1], without_talk(lines[end - 1])] if end else []


def _split_body(lines: list[Line], version: int) -> tuple[dict[str, Line], list[Line]]:
    fields: dict[str, Line] = {}
    moves: list[Line] = []
    last, above = "", Line(0, "")  # The last field's name, and the last line of its value.
    for place, line in enumerate(lines):
        name, text = _field(line.text)
        if name and moves and not _reads_as(name, text):
            return fields, moves + lines[place:]  # "Rules are rules" is talk, which may follow a game's end.
        if name:
            if name in fields:
                raise DreamwalkError("record.repeated", line=line.number, field=name, first=fields[name].number)
            if moves:
                raise DreamwalkError("record.misplaced", line=line.number, field=name)
            if version == FORMAT and name not in ("rules", "seed"):
                raise DreamwalkError("record.position-in-format-1", line=line.number, field=name)
            fields[name] = above = Line(line.number, text)
            last = name
        elif ":" in line.text and not moves:
            known = ["rules", "seed", *(every_key() if version == FORMAT_WITH_POSITION else ())]
            raise DreamwalkError("record.unknown-field", line=line.number, text=quotable(line.text), known=known)
        elif last and _wraps(last, above, line):
            fields[last], above = Line(fields[last].number, f"{fields[last].text} {line.text}"), line
            if len(fields[last].text) > LONGEST_VALUE:
                cause = DreamwalkError("position.too-long", most=LONGEST_VALUE)
                raise _in_field(last, fields[last], cause)
        else:
            moves.append(line)
    return fields, moves


def _wraps(name: str, above: Line, line: Line) -> bool:
    """Whether mail broke a long field here, perhaps within a name."""
    if name == "seed" or line.number != above.number + 1:
        return False
    words = above.text.rsplit(maxsplit=2)[-2:]
    return any(_reads_as(name, " ".join([*words[start:], line.text])) for start in (2, 1, 0))


def _field(text: str) -> tuple[str, str]:
    """The name and the value, or no name for a line that is no field."""
    if found := _FIELD.fullmatch(text):
        return found[1].casefold(), found[2]
    name, colon, value = text.partition(":")
    key = "-".join(parts_of(name)) if colon else ""
    return key if key and key in every_key() else "", value.strip()


def _reads_as(name: str, text: str) -> bool:
    if name == "seed":
        return bool(_SEED.fullmatch(text))
    try:
        return bool(parse_rules(text) if name == "rules" else read_words(every_key()[name], text))
    except DreamwalkError:
        return False


def _seed(line: Line) -> int:
    found = _SEED.fullmatch(line.text)
    if not found or int(found[1]) > MAX_SEED:
        raise DreamwalkError("record.bad-seed", line=line.number, text=quotable(line.text), most=MAX_SEED)
    return int(found[1])
