"""What a simulation leaves on disk. It is written as the games come, so a stopped run leaves whole files."""

import csv
import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import TextIO

from dreamwalk.errors import DreamwalkError, quotable
from dreamwalk.lab.blocks import Row

RowWriter = Callable[[Iterable[Row]], object]


@contextmanager
def results_file(path: Path) -> Iterator[RowWriter]:
    """An older file is kept until the first game is in, so a run that cannot start costs nothing."""
    form = {".csv": _as_csv, ".json": _as_json}.get(path.suffix.lower())
    if form is None:
        raise DreamwalkError("lab.results-format", file=quotable(path.name))
    was_there, is_begun = path.exists(), False

    def write(rows: Iterable[Row]) -> None:
        nonlocal is_begun
        if not is_begun:
            file.truncate(0)
        form(file, rows, is_begun)
        is_begun = True

    with path.open("a", encoding="utf-8", newline="") as file:
        try:
            yield write
        finally:
            if is_begun and form is _as_json:
                file.write("\n]\n")
            elif not is_begun and not was_there:
                file.close()
                path.unlink()


def _as_csv(file: TextIO, rows: Iterable[Row], is_begun: bool) -> None:
    csv.writer(file, lineterminator="\n").writerows(rows if is_begun else [Row._fields, *rows])


def _as_json(file: TextIO, rows: Iterable[Row], is_begun: bool) -> None:
    file.write((",\n" if is_begun else "[\n") + ",\n".join(json.dumps(row._asdict()) for row in rows))


def save_record(folder: Path, title: str, record: str) -> Path:
    """Another game's file is never written over: the new one gets a number."""
    stem, data = re.sub(r"[^\w.-]", "-", title), record.encode()
    for number in count(1):
        path = folder / (f"{stem}.dream" if number == 1 else f"{stem}.{number}.dream")
        try:
            with path.open("xb") as file:
                file.write(data)
        except FileExistsError:
            if not path.is_file() or path.read_bytes() != data:
                continue
        break
    return path
