"""The rows of the modules' zones. A zone is shown by its shape, unless its module has a file in `modules/`."""

from collections.abc import Iterator

from rich.text import Text

from dreamwalk.engine.bits import CARD_NAMED
from dreamwalk.engine.own_files import defined_by
from dreamwalk.engine.preview.table import ZoneFacts
from dreamwalk.hosts.terminal import paint
from dreamwalk.hosts.terminal.sight import Sight

_MODULES = "dreamwalk.hosts.terminal.modules"
Row = tuple[str, list[Text]]


def zone_rows(sight: Sight, zone: ZoneFacts, explains: bool) -> Iterator[Row]:
    if own_rows := (defined_by(zone["module"], _MODULES, "ROWS") or {}).get(zone["key"]):
        yield from own_rows(sight, explains)
        return
    label, shown, words = sight.label(zone["key"]), sight.view[zone["key"]], sight.words
    match zone["shape"]:
        case "number":
            yield label, [Text(str(shown))]
        case "pile":
            yield label, paint.counted(shown, words)
        case "row" | "names":
            yield label, [paint.card(name, words) if name in CARD_NAMED else Text(words.term(name)) for name in shown]
        case "piles" | "seats":
            for number, pile in enumerate(shown, 1):
                yield f"{label} {number}" if len(shown) > 1 else label, paint.counted(pile, words)
        case shape:
            raise AssertionError(shape)


def rule_lines(sight: Sight, module: str) -> list[str]:
    own_lines = defined_by(module, _MODULES, "rule_lines")
    return list(own_lines(sight)) if own_lines else []
