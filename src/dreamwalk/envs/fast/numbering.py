"""Where each field lies in an observation, and each decision's number."""

from dreamwalk.engine.actions import ACTION_SPELLED


class Numbering:
    def __init__(self, words: list[str], steps: list[str], kinds: int, solo: list[str], for_two: list[str]) -> None:
        self.words = words  # The rule words that it knows.
        self.steps = {name: number for number, name in enumerate(steps)}
        self.kinds = kinds
        self.spellings = solo + for_two
        self.solo_actions = len(solo)
        self.actions = [ACTION_SPELLED[spelling] for spelling in self.spellings]
        self.number_of = {action: number for number, action in enumerate(self.actions)}
        self.after_the_end = self.spellings.index("pass")  # The action that a finished game still offers.
        self.spans: dict[str, tuple[int, int]] = {}
        self.highs: list[int] = []
        self.solo_width = 0
        self.rows: dict[str, list[str]] = {}  # For a zone that is a row: the cards that each of its places may hold.

    def add(self, *fields: tuple[str, int, int]) -> None:
        """Each is a name, a size and the highest value."""
        for name, size, high in fields:
            self.spans[name] = len(self.highs), len(self.highs) + size
            self.highs.extend([high] * size)

    def add_row(self, name: str, places: int, cards: list[str]) -> None:
        self.rows[name] = cards
        self.add((name, places * len(cards), 1))

    def start(self, name: str) -> int:
        """-1 if there is no such field."""
        return self.spans[name][0] if name in self.spans else -1
