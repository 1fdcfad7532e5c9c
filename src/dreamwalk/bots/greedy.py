"""The bot `greedy`: rules of thumb that rate each legal move. It reads only a view's fixed keys, as yours can."""

from dreamwalk.bots.protocol import check_asked
from dreamwalk.moves import Move
from dreamwalk.view import View

COLORS = ("red", "blue", "green", "brown")


class Greedy:
    def choose(self, view: View) -> Move:
        table = Table(check_asked(view))
        return max(view.legal_moves(), key=lambda move: table.rate(*str(move).replace("shared ", "").split()))


def color(card: str) -> str:
    return card.split("-")[0]


def symbol(card: str) -> str:
    return card.partition("-")[2].split("-")[0]


class Table:
    def __init__(self, view: View) -> None:
        self.view = view
        self.hand = view.hand + view.shared
        self.wanted = {each: 2 // len(view.doors) - view.doors[view.seat].count(each) for each in COLORS}
        self.goal = view.goals[0] if view.goals else None
        labyrinth = view.labyrinths[view.seat]
        stretch = 0
        while stretch < len(labyrinth) and color(labyrinth[-1 - stretch]) == color(labyrinth[-1]):
            stretch += 1
        self.run = {color(labyrinth[-1]): stretch % 3} if stretch % 3 and self.wanted[color(labyrinth[-1])] else {}
        row = [color(tower) for tower in view.towers]
        aligned = any(len(set(row[start : start + 4])) == 4 for start in range(len(row)))
        self.towers_wanted = set() if aligned else set(COLORS) - set(row)

    def worth(self, card: str) -> float:
        """How much we like to hold or draw this card."""
        hue, kind = color(card), symbol(card)
        if hue not in COLORS:
            return -9 if card == "nightmare" else 5
        if kind == "door":
            return 9 if f"{hue}-key" in self.hand and self.goal in (None, hue) else -1
        if kind == "tower":
            return 6 if hue in self.towers_wanted else 0
        if kind == "key":
            return 7 + self.wanted[hue]
        mates = [symbol(other) for other in self.hand if color(other) == hue and symbol(other) != "key"]
        variety = (kind == "moon") * 2 + any(mate != kind for mate in mates) - (mates.count(kind) > 2)
        return self.wanted[hue] and 1 + self.wanted[hue] / 2 + variety + 2 * (hue in self.run or hue == self.goal)

    def rate(self, verb: str, card: str = "", other: str = "") -> float:
        if self.view.step == "turn" and verb != "cast":
            return self.rate_play(card) if verb == "play" else self.rate_discard(card)
        if verb == "cast":
            return self.rate_spell(card)
        if verb == "lose":
            return self.rate_loss(card)
        if verb == "discard":  # From a look or from the deck. A discarded Door loses the game.
            return -99 if symbol(card) == "door" else -self.worth(card) - 5 * (self.view.step == "foresee")
        if verb in ("put", "take"):
            return self.worth(card)
        if verb == "unlock":
            return 1 if self.wanted[color(card)] and self.goal in (None, color(card)) else -1
        if verb == "swap":
            return self.worth(other) - self.worth(card) - 1
        if verb == "exchange":
            return card == "1" and self.view.goals[int(other) - 1] == self.door_at_hand()
        return {"search": 1, "foresee": 1, "spare": -1}.get(verb, card == "auto")

    def rate_play(self, card: str) -> float:
        hue, kind = color(card), symbol(card)
        if kind == "tower":
            return 30 if hue in self.towers_wanted else -99
        if kind == "key":  # Only to finish a run: a Key does more in the hand.
            return 5 if self.run.get(hue) == 2 else -99
        if hue in self.run:
            return 50
        plain = [symbol(other) for other in self.hand if color(other) == hue and symbol(other) in ("sun", "moon")]
        reach = 1 + (len(set(plain)) == 2) + (len(set(plain)) == 2 and plain.count(kind) > 1)
        if not self.wanted[hue]:
            return -99 if self.run else 0.5 * (kind == "moon") - 0.1  # After a Moon, a Sun can start the next run.
        lead = reach - max(self.run.values(), default=0)
        return 4 * lead + 2 * (hue == self.goal) + 3 * (kind == "sun") - 5.5 - 4 * (lead <= 0)

    def rate_discard(self, card: str) -> float:
        is_spare_key = symbol(card) == "key" and not self.wanted[color(card)]
        return -2 if is_spare_key and not self.view.top else -self.worth(card)  # It buys a Prophecy.

    def rate_loss(self, what: str) -> float:
        if what == "deck":
            return -22
        if what == "hand":
            return -sum(self.worth(card) + 1 for card in self.hand)
        return {"key": -self.worth(what), "door": -25}.get(symbol(what), 0)

    def rate_spell(self, spell: str) -> float:
        door = self.door_at_hand()
        is_detour = spell == "planning" and door != self.goal and door in self.view.goals and self.wanted[door]
        return 9 if is_detour or spell == "punishment" else -99

    def door_at_hand(self) -> str:
        """The color of the Door that was drawn, or that the run just finished would find."""
        if self.view.drawn:
            return color(self.view.drawn)
        is_search = self.view.step in ("search", "planning") and self.view.labyrinths[self.view.seat]
        return color(self.view.labyrinths[self.view.seat][-1]) if is_search else ""
