"""The Tower row: what fits where, and when an Alignment stands."""

from mypy_extensions import i64

from dreamwalk.engine.cards import COLORS, Card


def fits(left: Card, right: Card) -> bool:
    return left.right & right.left == 0


def fits_left(row: tuple[Card, ...], tower: Card) -> bool:
    """Into an empty row a Tower goes `right`."""
    return len(row) > 0 and fits(tower, row[0])


def fits_right(row: tuple[Card, ...], tower: Card) -> bool:
    return not row or fits(row[-1], tower)


def may_fall(row: tuple[Card, ...], place: i64) -> bool:
    return place == 0 or place == len(row) - 1 or fits(row[place - 1], row[place + 1])


def colors_from(row: tuple[Card, ...], start: i64) -> i64:
    """How many neighboring Towers, from this one rightwards, all differ in color."""
    seen: i64 = 0
    place = start
    while place < len(row):
        bit: i64 = 1 << row[place].color
        if seen & bit:
            break
        seen |= bit
        place += 1
    return place - start


def is_aligned(row: tuple[Card, ...]) -> bool:
    return any(colors_from(row, start) == len(COLORS) for start in range(len(row) - 3))


def longest_chain(row: tuple[Card, ...]) -> i64:
    """The most neighboring Towers that all differ in color."""
    longest: i64 = 0
    for start in range(len(row)):
        longest = max(longest, colors_from(row, start))
    return longest
