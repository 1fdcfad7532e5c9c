"""Each reader, on inputs of one shape at n and 10n, does about ten times the work at most. It is counted, not timed."""

import gc
import random
import sys
import tracemalloc
import unicodedata
from contextlib import suppress

import pytest

from dreamwalk import DreamwalkError, Game, View
from dreamwalk.app.match.seating import tidy_name
from dreamwalk.coach.records import read_marked
from dreamwalk.hosts.terminal.typed import after_typing
from dreamwalk.text.positions import every_key, read_words
from dreamwalk.view import state_from_view
from dreamwalk.words import catalog
from tests.effort import EFFORT
from tests.records.samples import stored

HEAD = "dreamwalk 2\nrules: dreamcatchers\nhand: red-sun red-sun red-sun red-sun red-sun\n"
ENDED = stored("lost-steps-bottom-prophecy-lost")
MARKS = "\u0301\u0323"  # Out of Unicode's order, into which normalizing sorts them one swap at a time.


def view_with(key, items):
    data = Game(seed=1).view().to_dict()
    part = data["extra"] if key == "pending" else data
    part[key] = part[key] + items
    return state_from_view(View.from_dict(data))


SHAPES = {
    "a wrapped field": lambda n: read_marked(HEAD + "doors:" + " red\n" * n),
    "wrapped piles": lambda n: read_marked(HEAD + "catchers:" + " lost-dream /\n" * n),
    "wrapped rules": lambda n: read_marked("dreamwalk 1\nrules:" + " book\n" * n),
    "a long field": lambda n: read_marked(HEAD + "discard:" + " red sun" * n),
    "a long seed": lambda n: read_marked(HEAD + "seed: " + "0" * n + "x"),
    "a long move": lambda n: read_marked(HEAD + "play " * n),
    "words after the last move": lambda n: read_marked(ENDED.rstrip() + " so" * n),
    "lines after the last move": lambda n: read_marked(ENDED + "Well: so\n" * n),
    "a long word after an unfinished game": lambda n: read_marked(HEAD + "red" * n),
    "chance lines": lambda n: read_marked("dreamwalk 1\nrules: base\nseed: 1\n" + "card red-sun\n" * n),
    "a title of headers": lambda n: read_marked("see dreamwalk 1\n" * n + HEAD),
    "fences": lambda n: read_marked("```\n" * n + HEAD),
    "comments": lambda n: read_marked(HEAD + "# so\n" * n),
    "accents in a title": lambda n: read_marked("a" + MARKS * n + "\n" + HEAD),
    "accents in a comment": lambda n: read_marked(HEAD + "play red-sun # a" + MARKS * n),
    "rule words": lambda n: Game("book " * n),
    "a move": lambda n: Game().play("red " * n),
    "the editor's entry": lambda n: read_words(every_key()["top"], "red sun " * n),
    "accents in a name": lambda n: tidy_name("a" + MARKS * n),
    "typed numbers": lambda n: after_typing(Game(seed=1), "1 " * n, catalog()),
    "typed accents": lambda n: after_typing(Game(seed=1), "a" + MARKS * n, catalog()),
    "a view's cards": lambda n: view_with("discard", ["red-sun"] * n),
    "a view's steps": lambda n: view_with("pending", ["turn"] * n),
}
PIECES = [
    *["\n", "\n", " ", " ", "#", "> ", "```", "--", ":", "/", "-", MARKS, "1"],
    *["dreamwalk 2", "rules: ", "book", "seed", "doors:", "red", "door", "top:", "nightmare", "card ", "play red-sun"],
]


def work_of(read, size):
    """Lines of Python run, and the swaps that normalizing may need for the accents in a row."""
    work, normalize = 0, unicodedata.normalize

    def count(*_):
        nonlocal work
        work += 1
        return count

    def charged(form, text):
        nonlocal work
        work += text.count(MARKS) ** 2
        return normalize(form, text)

    earlier = sys.gettrace()
    with pytest.MonkeyPatch.context() as patch, suppress(DreamwalkError):
        patch.setattr(unicodedata, "normalize", charged)
        sys.settrace(count)
        try:
            read(size)
        finally:
            sys.settrace(earlier)
    return work


def assert_grows_evenly(read, size):
    work_of(read, 2)  # What is built once is not the input's cost.
    least, small, large = (work_of(read, each) for each in (1, size, 10 * size))
    assert large - least <= 13 * max(small - least, 0) + 20_000  # An error's guess at a spelling is a fixed cost.


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("size", [20, 200])
def test_work_grows_no_faster_than_the_input(shape, size):
    assert_grows_evenly(SHAPES[shape], size)


@pytest.mark.parametrize("seed", range(5 * EFFORT))
def test_nor_does_it_for_any_piece_repeated_anywhere_in_a_record(seed):
    rng = random.Random(seed)
    for _ in range(10):
        start, piece = ("".join(rng.choices(PIECES, k=rng.randint(least, 3))) for least in (0, 1))
        place = rng.choice([0, *(at + after for at, char in enumerate(HEAD) if char == "\n" for after in (0, 1))])

        def read(size, start=start, piece=piece, place=place):
            return read_marked(HEAD[:place] + start + piece * size + HEAD[place:])

        assert_grows_evenly(read, 40)


@pytest.mark.parametrize("shape", ["wrapped rules", "rule words", "a long move", "a view's steps"])
def test_a_reader_keeps_nothing_of_a_long_input(shape):
    def kept_after(size):
        with suppress(DreamwalkError):
            SHAPES[shape](size)
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        before = kept_after(300)
        assert kept_after(5000) - before < 10_000
    finally:
        tracemalloc.stop()
