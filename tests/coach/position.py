"""A position and a move, counted from the public view alone. It shares no code with the coach's reasons."""

from collections import Counter
from functools import cached_property
from itertools import permutations
from math import prod

from tests.walks import COLORS

CHAMBER_SYMBOLS = ("sun", "moon", "key")


def color(card):
    return card.split("-")[0]


def symbol(card):
    return card.split("-")[1] if color(card) in COLORS else card


def is_chamber(card):
    return symbol(card) in CHAMBER_SYMBOLS


def is_holdable(card):
    return is_chamber(card) or symbol(card) == "tower"


def run_of(labyrinth):
    """The color at the end, and how many cards count toward its next Door."""
    colors = [color(card) for card in reversed(labyrinth)]
    length = next((at for at, each in enumerate(colors) if each != colors[0]), len(colors))
    return (colors[0], length % 3) if colors else (None, 0)


def follows(labyrinth, card):
    return is_chamber(card) and (not labyrinth or symbol(labyrinth[-1]) != symbol(card))


def continues(labyrinth, card):
    return follows(labyrinth, card) and color(card) == run_of(labyrinth)[0]


def finishes(labyrinth, cards):
    """Whether the cards fit in this order, and the last of them completes a run of their color."""
    road = list(labyrinth)
    for card in cards:
        if not follows(road, card) or color(card) != color(cards[0]):
            return False
        road.append(card)
    return run_of(road)[1] == 0


def chain(towers):
    spans = [towers[start : start + size] for start in range(len(towers)) for size in range(1, 5)]
    return max((len(span) for span in spans if len(set(map(color, span))) == len(span)), default=0)


def meets(name, doors):
    counts = Counter(doors)
    return {
        "any-pair": 2 in counts.values(),
        "all-colors": len(counts) == 4,
        "three-doors": len(doors) >= 3,
        "five-doors": len(doors) >= 5,
    }.get(name, counts[name.removeprefix("two-")] == 2)


class Position:
    """`moves` are the decision, and `line` goes on as the coach would, up to the next card that is not known."""

    def __init__(self, game, view, moves, line, chance):
        self.game, self.view, self.moves, self.line, self.chance = game, view, moves, line, chance
        self.move, self.verb, self.step = moves[0], moves[0].split()[0], view.step
        self.card = next((word for word in self.move.split() if color(word) in COLORS or word == "nightmare"), None)
        self.hand = [*view.hand, *(() if view.step == "draft" else view.shared)]
        self.keys = [card for card in self.hand if symbol(card) == "key"]
        self.labyrinth, self.doors = list(view.labyrinths[view.seat]), list(view.doors[view.seat])
        self.all_doors = [door for doors in view.doors for door in doors]
        self.run_color, self.run = run_of(self.labyrinth)
        self.unseen = Counter(view.extra["unseen"]) + Counter(card for card in view.top + view.bottom if card != "?")
        self.nightmares = self.unseen["nightmare"]
        self.partners = [card for card in (*view.partner, *view.extra["partner_known"]) if card != "?"]
        self.discarded = [move.split()[1] for move in moves if move.startswith("discard")]

    def count(self, is_counted):
        return sum(copies for card, copies in self.unseen.items() if is_counted(card))

    def holds(self, cards, besides=()):
        return Counter([*cards, *besides]) <= Counter(self.hand)

    def wants(self, card):
        return self.doors.count(color(card)) < 3 - self.game.seats

    def is_done(self, card):
        return self.all_doors.count(color(card)) == 2

    def has_run(self, hand=None, labyrinth=None):
        hand, labyrinth = self.hand if hand is None else hand, self.labyrinth if labyrinth is None else labyrinth
        ways = (cards for size in (1, 2, 3) for cards in permutations(filter(is_chamber, hand), size))
        return any(self.wants(cards[0]) and finishes(labyrinth, cards) for cards in ways)

    def percent(self, look):
        """The chance of a Nightmare among so many cards from the top."""
        known = list(self.view.top[:look])
        if "nightmare" in known:
            return 100
        moths, size = self.view.extra["unseen"].get("nightmare", 0), self.view.deck - len(self.view.top)
        size -= sum(card != "?" for card in self.view.bottom)
        return 100 * (1 - prod((size - moths - at) / (size - at) for at in range(look - len(known))))

    def is_refused(self, door):
        wrong_goal = self.view.goals and self.view.goals[0] != color(door)
        return "twin" if self.game.seats == 2 and not self.wants(door) else "goal" if wrong_goal else None

    @property
    def rest(self):
        """The hand without the move's card."""
        return list((Counter(self.hand) - Counter([self.card])).elements())

    @property
    def played(self):
        return [*self.labyrinth, self.card]

    @property
    def door_at_hand(self):
        return self.view.drawn or f"{self.run_color}-door"

    @property
    def row(self):
        """The Towers after the move."""
        if self.verb == "play":
            return [self.card, *self.view.towers] if self.move.endswith("left") else [*self.view.towers, self.card]
        return [tower for tower in self.view.towers if tower != self.card]

    @property
    def falls(self):
        """The longest chain that is left by each Tower that may fall."""
        falling = [move.split()[1] for move in self.view.legal if move.startswith("lose")]
        return [chain([tower for tower in self.view.towers if tower != fallen]) for fallen in falling]

    @property
    def top(self):
        """The deck's top after a look."""
        put = [move.split()[1] for move in self.moves if move.startswith("put")]
        left = Counter(self.view.looking) - Counter(put + self.discarded)
        placed = [*self.view.top[: self.view.extra["placed"]], *put, *left.elements()]
        return placed[:1] if self.step in ("paradox", "seek") else placed

    @cached_property
    def after(self):
        game = self.game.copy()
        for move in self.line:
            game.play(move)
        return game.view(self.view.seat)

    def gains(self, door):
        return self.after.doors[self.view.seat].count(color(door)) > self.doors.count(color(door))

    @property
    def nightmares_put_back(self):
        return self.view.looking.count("nightmare") - self.discarded.count("nightmare")

    def most_doors(self, wanted):
        """How many Doors of a color could be on the table in the end, if no card of it were wasted after the line."""
        view = self.after
        places = (
            view.hand,
            view.shared,
            view.partner,
            view.extra["partner_known"],
            view.top,
            view.bottom,
            view.looking,
        )
        left = Counter(view.extra["unseen"]) + Counter(sum(map(tuple, places), ()))
        begun = sum(count for end, count in map(run_of, view.labyrinths) if end == wanted)
        runs = (left[f"{wanted}-sun"] + left[f"{wanted}-moon"] + begun) // 3
        return sum(view.doors, ()).count(wanted) + left[f"{wanted}-key"] + runs
