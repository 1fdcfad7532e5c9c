"""Which rules hold in a game, and the tables that follow from them."""

from mypy_extensions import i64, mypyc_attr

from dreamwalk.engine.cards import CARDS, DOORS, DOORS_PER_COLOR, Card, Symbol
from dreamwalk.engine.pile import Pile
from dreamwalk.engine.side_cards import Spell


@mypyc_attr(acyclic=True)
class Rules:
    def __init__(self, words: list[str]) -> None:
        """Takes valid rule words. A variant's word brings its expansion along."""
        self.lost_steps = "lost-steps" in words
        self.bottom_prophecy = "bottom-prophecy" in words
        self.book = "book" in words or self.lost_steps or self.bottom_prophecy
        self.dust = "dust" in words
        self.towers = "towers" in words or self.dust
        self.premonitions: i64 = 4 if "premonitions" in words else 0
        if "premonitions-5" in words:
            self.premonitions = 5
        if "premonitions-6" in words:
            self.premonitions = 6
        self.open_hands = "open-hands" in words
        self.coop = "coop" in words or self.open_hands
        self.hidden_hands = self.coop and not self.open_hands
        self.seats: i64 = 2 if self.coop else 1
        self.own_cards: i64 = 3 if self.coop else 5
        self.doors_of_a_color: i64 = DOORS_PER_COLOR // self.seats  # That each player needs.
        self.deck = Pile()
        for card in CARDS:
            if _belongs(card, self.towers, self.premonitions > 0):
                for _ in range(card.copies):
                    self.deck.add(card)
        self.doors_needed: i64 = self.deck.count_among(DOORS)

    def cost(self, spell: Spell) -> i64:
        return spell.hard_cost if self.lost_steps else spell.cost

    def words(self) -> list[str]:
        holds = [
            ("book", self.book),
            ("lost-steps", self.lost_steps),
            ("bottom-prophecy", self.bottom_prophecy),
            ("towers", self.towers),
            ("dust", self.dust),
            ("premonitions", self.premonitions > 0),
            ("premonitions-5", self.premonitions == 5),
            ("premonitions-6", self.premonitions == 6),
            ("coop", self.coop),
            ("open-hands", self.open_hands),
        ]
        return [word for word, held in holds if held]

    def __str__(self) -> str:
        return " ".join(self.words()) or "base"

    def __reduce__(self) -> tuple[object, tuple[list[str]]]:
        return Rules, (self.words(),)


def _belongs(card: Card, towers: bool, premonitions: bool) -> bool:
    if card.symbol is Symbol.TOWER:
        return towers
    return premonitions or card.symbol is not Symbol.HAPPY_DREAM
