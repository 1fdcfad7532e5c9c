"""A position as the network's input: a row of sections, each zero where its module is not in play."""

from collections.abc import Callable

from mypy_extensions import i64

from dreamwalk.bots.fast.rows import Rows
from dreamwalk.bots.fast.survey import Survey
from dreamwalk.engine.own_files import defined_by
from dreamwalk.engine.state import State


class Section:
    """Weights name the sections that they were trained on. So new inputs go into a new one, and old weights hold."""

    def __init__(self, name: str, width: i64, write: Callable[[Rows, State, Survey], None]) -> None:
        self.name = name
        self.module = module_of(name)
        self.width = width
        self.write = write


def module_of(section: str) -> str:
    """A module's first section has its name, and a later one adds a dot and a word."""
    return section.partition(".")[0]


def sections_of(module: str) -> list[Section]:
    return defined_by(module, "dreamwalk.bots.fast.features", "SECTIONS") or []


class Layout:
    def __init__(self, sections: list[Section]) -> None:
        self.sections = sections
        self.starts: dict[str, int] = {}
        self.width: i64 = 0
        for section in sections:
            self.starts[section.name] = self.width
            self.width += section.width

    def write(self, rows: Rows, state: State, survey: Survey) -> None:
        """Fill the row just begun."""
        for section in self.sections:
            end = rows.at + section.width
            if section.module == "base" or state.rules.has(section.module):
                section.write(rows, state, survey)
                assert rows.at == end, "a section wrote more or fewer inputs than it declares"
            rows.at = end


def layout_of(names: list[str]) -> Layout:
    """Raises `KeyError` for a section that does not exist."""
    known = {section.name: section for name in names for section in sections_of(module_of(name))}
    return Layout([known[name] for name in names])
