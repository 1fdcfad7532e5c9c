from collections.abc import Iterator

from rich.text import Text

from dreamwalk.hosts.terminal import paint
from dreamwalk.hosts.terminal.sight import Sight
from dreamwalk.hosts.terminal.zones import Row


def _towers(sight: Sight, explains: bool) -> Iterator[Row]:
    words, items = sight.words, []
    for name in sight.view["towers"]:
        items.append(Text(paint.between_edges(name, words.term(name, "short")), paint.style_of(name)))
    if sight.view["extra"]["aligned"]:
        items.append(Text(words.say("terminal.aligned"), "bold"))
    yield sight.label("towers"), items or [Text(words.say("terminal.empty"), "dim")]


ROWS = {"towers": _towers}
