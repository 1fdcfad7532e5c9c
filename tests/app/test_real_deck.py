"""A real deck, in a list, is handled only as the taps and "On your table" say. The app must agree with it."""

import random
from collections import Counter

import pytest

from dreamwalk.engine.actions import ACTION_SPELLED
from dreamwalk.engine.bits import CARD_NAMED
from dreamwalk.text.rules import parse_rules
from dreamwalk.words import LANGUAGES, catalog
from tests.effort import EFFORT
from tests.walks import keen_move

EVERYTHING = "book towers premonitions-6 glyphs crossroads dreamcatchers oniverse"
RULES = ["base", "premonitions-6", "bottom-prophecy premonitions", "premonitions-6 dreamcatchers glyphs", EVERYTHING]
RULES += ["open-hands premonitions-6 oniverse"]
TWO_RED = """dreamwalk 2
rules: premonitions
hand: red-sun red-key blue-moon green-sun brown-sun
labyrinth: red-sun red-moon
doors: red
premonitions: two-red two-blue two-green all-colors
"""
# Where the card that a move names goes, and from where if not from those that the player holds.
OWN_MOVES = {
    "play": ("", "labyrinth"),
    "discard": ("", "discard"),
    "unlock": ("", "discard"),
    "lose": ("", "discard"),
    "keep": ("", "kept"),
    "use": ("denizens", "discard"),
    "pay": ("discard", "removed"),
    "tower lose": ("towers", "discard"),
    "recover take": ("discard", "hand"),
    "prophecy discard": ("looking", "discard"),
    "foresee discard": ("looking", "discard"),
}
PILES = ("hand", "labyrinth", "doors", "drawn", "looking", "discard", "limbo", "removed", "towers", "catchers")
PILES += ("denizens", "kept")


class RealTable:
    """Two players' cards lie in the same piles here, and so do the Catchers'."""

    def __init__(self, rules, rng):
        self.rng, self.rules = rng, rules
        self.deck = [card.name for card in parse_rules(rules).deck.cards()]  # From the top.
        rng.shuffle(self.deck)
        self.piles = {name: Counter() for name in PILES}
        self.was_seen = False  # The deck has been searched or added to since its last shuffle.
        self.put_back = 0
        self.looks_at_bottom = False

    def shuffle(self, kept_on_top=0):
        rest = self.deck[kept_on_top:]
        self.rng.shuffle(rest)
        self.deck[kept_on_top:], self.was_seen = rest, False

    def take(self, place, card):
        if place == "search":
            self.deck.remove(card)
            self.was_seen = True
            return
        pile = self.piles["hand" if place == "shared" else place]
        assert pile[card] > 0, f"no {card} in {place}"
        pile[card] -= 1

    def lay(self, place, card):
        if place == "top":
            self.deck.insert(self.put_back, card)
            self.put_back += 1
        elif place in ("bottom", "deck"):
            self.deck.append(card)
            self.was_seen |= place == "deck"
        else:
            self.piles["hand" if place == "shared" else place][card] += 1

    def turn_up(self, for_a_look):
        assert not self.was_seen, "a card is taken from a deck that was not shuffled"
        self.put_back = 0
        return self.deck.pop(-1 if for_a_look and self.looks_at_bottom else 0)

    def name_a_card(self, purpose):
        card = self.turn_up(purpose == "look")
        is_for_hand = CARD_NAMED[card].is_held and purpose != "deck"
        self.lay("looking" if purpose == "look" else "hand" if is_for_hand else "drawn", card)
        return f"card {card}"

    def make_own_move(self, step, text):
        move = ACTION_SPELLED[text]
        card = move.card.name
        if move.verb in ("cast", "use", "foresee") or step == "turn":
            self.looks_at_bottom = text == "cast prophecy" and "bottom-prophecy" in self.rules
        if move.verb == "denizen":
            self.deck.append(card)
            self.shuffle()
        elif move.verb == "put" and step != "seek":
            self.put(card, "bottom" if step == "bottom" else "top", is_whole=step in ("order", "bottom"))
        elif card and step != "keys" and (way := OWN_MOVES.get(f"{step} {move.verb}", OWN_MOVES.get(move.verb))):
            if move.card.is_door and not way[0]:
                return  # A lost Door gets an order.
            self.take(way[0] or move.source or "hand", card)
            self.lay("towers" if move.side else way[1], card)

    def put(self, card, end, is_whole):
        """An arrangement ends by itself once the rest are alike."""
        self.take("looking", card)
        self.lay(end, card)
        if is_whole and len(rest := +self.piles["looking"]) == 1:
            for last in rest.elements():
                self.take("looking", last)
                self.lay(end, last)

    def obey(self, key, values):
        name = key.removeprefix("paper.order.")
        cards = [each["card"] for each in values.get("cards", ()) for _ in range(each["count"])]
        if name == "limbo-to-deck":
            self.deck += self.piles["limbo"].elements()
            self.piles["limbo"].clear()
            self.shuffle()
        elif name in ("shuffle", "shuffle-under-top"):
            self.shuffle(kept_on_top=int(name != "shuffle"))
        elif name == "search-to-top":
            self.take("search", *cards)
            self.shuffle()
            self.deck[:0] = cards
        elif cards:
            self.move(cards, values["source"], values["target"])
        elif key.endswith("search-failed"):
            self.was_seen = True

    def move(self, cards, source, target):
        if source == "deck":
            assert Counter(self.turn_up(target == "looking") for _ in cards) == Counter(cards)
        for card in cards:
            if source != "deck":
                self.take(source, card)
            self.lay(target, card)

    def assert_agrees_with(self, view):
        lying = {name: flat(view.get(name)) for name in PILES}
        lying["hand"] += view["partner"] + view["shared"]
        lying["labyrinth"] = flat(view["labyrinths"])
        lying["doors"] = [f"{color}-door" for color in lying["doors"]]
        assert {name: +pile for name, pile in self.piles.items()} == {name: Counter(lying[name]) for name in PILES}
        assert Counter(self.deck) == Counter(view["extra"]["unseen"]) + Counter(view["top"] + view["bottom"])
        assert self.deck[: len(view["top"])] == view["top"]
        assert self.deck[len(self.deck) - len(view["bottom"]) :] == view["bottom"]


def flat(cards):
    return [cards] if isinstance(cards, str) else [card for each in cards or () for card in flat(each)]


def next_move(real, table, rng):
    view, chance = table["view"], table["chance"]
    if view["step"] == "card":
        return real.name_a_card(chance["purpose"])
    if chance:
        move = rng.choice(chance["draws"])["move"]
    else:
        # It leans to Doors, to reach the penalties.
        keen = [text for text, facts in table["facts"]["moves"].items() if facts.get("run", {}).get("count", 0) > 1]
        move = keen_move(None, rng, keen or view["legal"])
    real.make_own_move(view["step"], move)
    return move


def said(table, lang="en"):
    return [catalog(lang).say(order["key"], **order["values"]) for order in table["orders"]]


@pytest.mark.parametrize("seed", range(2 * EFFORT))
@pytest.mark.parametrize("rules", RULES)
def test_the_real_piles_equal_the_apps_after_every_step(host, rules, seed):
    rng = random.Random(f"{rules} {seed}")
    real, table = RealTable(rules, rng), host.call("new_paper_game", rules=rules)
    while not (table := host.tap(table, next_move(real, table, rng)))["result"]:
        for order in table["orders"]:
            real.obey(**order)
        real.assert_agrees_with(table["view"])
        if table["view"]["step"] in ("keys", "seek"):
            real.was_seen = True
        else:
            assert not real.was_seen, "a search goes without a shuffle after it"
        assert not any("{" in text or "None" in text for lang in LANGUAGES for text in said(table, lang))


def test_a_penalty_counts_its_cards_and_shuffles_last(host):
    table = host.tap(host.call("new_paper_game", record=TWO_RED), "play red-sun")
    table = host.tap(table, "search")
    assert said(table) == [
        "Find a red Door in the deck and lay it with your Doors.",
        "The Premonition “Two red Doors” comes true; put it away.",
        "Search the deck and discard 7 red Suns, 3 red Moons, 2 red Keys.",
        "Shuffle the deck.",
    ]
    assert said(host.show(table)) == said(table)


def test_what_was_done_before_an_undo_or_before_joining_is_not_ordered_again(host):
    table = host.call("new_paper_game", record=TWO_RED + "play red-sun\nsearch")
    assert table["orders"] == []
    assert host.undo(host.tap(table, "card blue-sun"))["orders"] == []
