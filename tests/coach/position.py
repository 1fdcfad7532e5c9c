"""A position and a move, counted from the public view alone. It shares no code with the coach's reasons."""

from collections import Counter
from functools import cached_property
from itertools import permutations
from math import prod

from dreamwalk import Move
from tests.walks import COLORS

CHAMBER_SYMBOLS = ("sun", "moon", "key", "glyph")
HUES = (*COLORS, "wild", "oniverse")


def color(card):
    return card.split("-")[0]


def symbol(card):
    return card.split("-")[1] if color(card) in HUES and "-" in card else card


def is_chamber(card):
    return symbol(card) in CHAMBER_SYMBOLS


def is_playable(card):
    return is_chamber(card) or symbol(card) == "tower"


def opens(key, door):
    return symbol(key) == "key" and (color(key) in (color(door), "wild") or color(door) == "oniverse")


def follows(labyrinth, card):
    return is_chamber(card) and (not labyrinth or symbol(labyrinth[-1]) != symbol(card))


def chain(towers):
    spans = [towers[start : start + size] for start in range(len(towers)) for size in range(1, 5)]
    return max((len(span) for span in spans if len(set(map(color, span))) == len(span)), default=0)


def meets(name, doors):
    counts = Counter(door for door in doors if door in COLORS)
    return {
        "any-pair": max(counts.values(), default=0) >= 2,
        "all-colors": len(counts) == 4,
        "three-doors": len(doors) >= 3,
        "five-doors": len(doors) >= 5,
    }.get(name, counts[name.removeprefix("two-")] >= 2)


class Position:
    """`moves` are the decision, and `line` goes on as the coach would, up to the next card that is not known."""

    def __init__(self, game, view, moves, line, chance):
        self.game, self.view, self.moves, self.line, self.chance = game, view, moves, line, chance
        self.move, self.verb, self.step = moves[0], moves[0].split()[0], view.step
        self.card, self.words = Move(self.move).card, view.rules.split()
        self.in_hand = [*view.hand, *(() if view.step == "draft" else view.shared)]
        kept = view.to_dict().get("kept") or [[], []]
        self.hand = [*self.in_hand, *kept[view.seat]]
        self.catchers = view.to_dict().get("catchers")
        self.each = 3 if "glyphs" in self.words else 2  # Doors of a color.
        self.keys = [card for card in self.hand if symbol(card) == "key"]
        self.labyrinth, self.doors = list(view.labyrinths[view.seat]), list(view.doors[view.seat])
        self.all_doors = [door for doors in view.doors for door in doors]
        self.run_color, self.run = self.run_of(self.labyrinth)
        self.unseen = Counter(view.extra["unseen"]) + Counter(card for card in view.top + view.bottom if card != "?")
        self.nightmares = self.unseen["nightmare"]
        self.partners = [card for card in (*view.partner, *view.extra["partner_known"]) if card != "?"]
        self.partners += kept[1 - view.seat] if game.seats == 2 else []
        self.discarded = [move.split()[1] for move in moves if move.startswith("discard")]

    def _begins_run(self, cards):
        hues = [color(card) for card in cards]
        places = (1,) if "intersections" in self.words else (0, 1, 2)
        jokers = [place for place, hue in enumerate(hues) if hue == "wild"]
        return len(jokers) < 2 and len(set(hues) - {"wild"}) < 2 and all(place in places for place in jokers)

    def run_of(self, labyrinth):
        """The color at the end, and how many cards count toward its next Door."""
        run = []
        for card in labyrinth:
            run = [*(run if len(run) < 3 else ()), card]
            while not self._begins_run(run):
                run.pop(0)
        hue = next((color(card) for card in run if color(card) != "wild"), None)
        return hue, len(run) % 3

    def continues(self, labyrinth, card):
        hue, begun = self.run_of(labyrinth)
        return bool(hue) and follows(labyrinth, card) and self.run_of([*labyrinth, card]) == (hue, (begun + 1) % 3)

    def finishes(self, labyrinth, cards):
        """The color of the run that the last of the cards completes, if they fit in this order and are of it."""
        road = list(labyrinth)
        for card in cards:
            if not follows(road, card):
                return None
            road.append(card)
        hue, begun = self.run_of(road)
        return hue if begun == 0 and {color(card) for card in cards} <= {hue, "wild"} else None

    def count(self, is_counted):
        return sum(copies for card, copies in self.unseen.items() if is_counted(card))

    def holds(self, cards, besides=()):
        return Counter([*cards, *besides]) <= Counter(self.hand)

    def wants(self, card):
        most = self.each + 1 - self.game.seats
        return color(card) in COLORS and self.doors.count(color(card)) < most and not self.is_done(card)

    def is_done(self, card):
        return self.all_doors.count(color(card)) == self.each

    def has_run(self, hand=None, labyrinth=None):
        hand, labyrinth = self.hand if hand is None else hand, self.labyrinth if labyrinth is None else labyrinth
        plain = [card for card in hand if is_chamber(card) and symbol(card) != "key"]
        ways = (cards for size in (1, 2, 3, 4) for cards in permutations(plain, size))
        return any(self.wants(self.finishes(labyrinth, cards) or "") for cards in ways)

    def percent(self, look, sought=("nightmare",)):
        """The chance of one of these among so many cards from the top."""
        known = list(self.view.top[:look])
        if set(sought) & set(known):
            return 100
        moths, size = (
            sum(self.view.extra["unseen"].get(card, 0) for card in sought),
            self.view.deck - len(self.view.top),
        )
        size -= sum(card != "?" for card in self.view.bottom)
        return 100 * (1 - prod((size - moths - at) / (size - at) for at in range(look - len(known))))

    def is_refused(self, door):
        wrong_goal = self.view.goals and self.view.goals[0] != color(door)
        is_twin = self.game.seats == 2 and self.doors.count(color(door)) == self.each - 1
        return "twin" if is_twin else "goal" if wrong_goal else None

    @property
    def rest(self):
        """The hand without the move's card."""
        return list((Counter(self.hand) - Counter([self.card])).elements())

    @property
    def played(self):
        return [*self.labyrinth, self.card]

    @property
    def followers(self):
        return [card for card in self.rest if self.continues(self.played, card)]

    @property
    def door_at_hand(self):
        return self.view.drawn or f"{self.run_of(self.played if self.step == 'turn' else self.labyrinth)[0]}-door"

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
        return placed[: {"paradox": 1, "seek": 1, "bottom": 0}.get(self.step)]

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
        begun = sum(count for end, count in map(self.run_of, view.labyrinths) if end == wanted)
        suns, moons = left[f"{wanted}-sun"], left[f"{wanted}-moon"]
        runs = min((suns + moons + begun) // 3, suns + begun, moons + begun)
        return sum(view.doors, ()).count(wanted) + left[f"{wanted}-key"] + runs
