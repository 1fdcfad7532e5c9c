"""Every move there is, built once. The engine's form of a move is an `Action`; users get a `Move`, its spelling."""

from enum import Enum
from typing import Final

from mypy_extensions import i64, mypyc_attr

from dreamwalk.engine.cards import (
    ALL_KINDS,
    CARDS,
    CHAMBERS,
    COLORS,
    DOOR_OF,
    DOORS,
    HAND_CARDS,
    KEYS,
    NIGHTMARE,
    TOWERS,
    Card,
    first_of,
)
from dreamwalk.engine.side_cards import PREMONITIONS, SPELLS


class Verb(Enum):
    CARD = "card"
    GOAL = "goal"
    PREMONITION = "premonition"
    PLAY = "play"
    DISCARD = "discard"
    SEARCH = "search"
    PASS = "pass"
    PUT = "put"
    DRAW = "draw"
    UNLOCK = "unlock"
    LOSE = "lose"
    SPARE = "spare"
    CAST = "cast"
    PAY = "pay"
    EXCHANGE = "exchange"
    RESOLVE = "resolve"
    BANISH = "banish"
    FORESEE = "foresee"
    SEEK = "seek"
    TAKE = "take"
    SWAP = "swap"


@mypyc_attr(acyclic=True)
class Action:
    """Fields that a verb has no use for keep their defaults."""

    def __init__(self, verb: Verb, words: str) -> None:
        self.verb = verb
        self.text = f"{verb.value} {words}".strip()
        self.card = NIGHTMARE
        self.other = NIGHTMARE  # The shared card of a swap.
        self.shared = False
        self.partner = False
        self.left = False
        self.first: i64 = 0  # The index of a spell or a Premonition, or the first Goal's place from 0.
        self.second: i64 = 0

    def __repr__(self) -> str:
        return self.text


ACTION_SPELLED: Final[dict[str, Action]] = {}


def _action(verb: Verb, words: str = "", first: i64 = 0, second: i64 = 0) -> Action:
    action = Action(verb, words)
    action.first, action.second = first, second
    ACTION_SPELLED[action.text] = action
    return action


def _with_card(verb: Verb, words: str, card: Card) -> Action:
    action = _action(verb, words)
    action.card = card
    action.shared = words.startswith("shared")
    action.partner = words.startswith("partner")
    action.left = words.endswith("left")
    return action


PASS: Final = _action(Verb.PASS)


def _per_card(verb: Verb, kinds: i64, pattern: str = "{}") -> list[Action]:
    """A table by card index. Kinds that the verb cannot take hold `PASS` and are never looked up."""
    return [_with_card(verb, pattern.format(card.name), card) if card.bit & kinds else PASS for card in CARDS]


def _swaps(own: Card) -> list[Action]:
    table = [PASS] * len(CARDS)
    for shared in CARDS:
        if own.bit & HAND_CARDS and shared.bit & HAND_CARDS:
            table[shared.index] = _with_card(Verb.SWAP, f"{own.name} {shared.name}", own)
            table[shared.index].other = shared
    return table


CARD: Final = _per_card(Verb.CARD, ALL_KINDS)
PLAY: Final = _per_card(Verb.PLAY, CHAMBERS)
PLAY_SHARED: Final = _per_card(Verb.PLAY, CHAMBERS, "shared {}")
PLAY_LEFT: Final = _per_card(Verb.PLAY, TOWERS, "{} left")
PLAY_RIGHT: Final = _per_card(Verb.PLAY, TOWERS, "{} right")
PLAY_SHARED_LEFT: Final = _per_card(Verb.PLAY, TOWERS, "shared {} left")
PLAY_SHARED_RIGHT: Final = _per_card(Verb.PLAY, TOWERS, "shared {} right")
DISCARD: Final = _per_card(Verb.DISCARD, ALL_KINDS)
DISCARD_SHARED: Final = _per_card(Verb.DISCARD, HAND_CARDS, "shared {}")
PUT: Final = _per_card(Verb.PUT, ALL_KINDS)
UNLOCK: Final = _per_card(Verb.UNLOCK, KEYS)
UNLOCK_SHARED: Final = _per_card(Verb.UNLOCK, KEYS, "shared {}")
LOSE: Final = _per_card(Verb.LOSE, KEYS | DOORS | TOWERS)
LOSE_SHARED: Final = _per_card(Verb.LOSE, KEYS, "shared {}")
LOSE_PARTNER: Final = _per_card(Verb.LOSE, DOORS, "partner {}")
PAY: Final = _per_card(Verb.PAY, ALL_KINDS)
TAKE: Final = _per_card(Verb.TAKE, HAND_CARDS)
SWAP: Final = [_swaps(card) for card in CARDS]
GOAL: Final = [_with_card(Verb.GOAL, COLORS[door.color], door) for door in DOOR_OF]
REVEAL: Final = [_action(Verb.PREMONITION, each.name, each.index) for each in PREMONITIONS]
RESOLVE: Final = [_action(Verb.RESOLVE, each.name, each.index) for each in PREMONITIONS]
BANISH: Final = [_action(Verb.BANISH, each.name, each.index) for each in PREMONITIONS]
CAST: Final = [_action(Verb.CAST, spell.name, spell.index) for spell in SPELLS]
EXCHANGE: Final = [[_action(Verb.EXCHANGE, f"{a + 1} {b + 1}", a, b) for b in range(8)] for a in range(8)]
SEARCH: Final = _action(Verb.SEARCH)
DRAW: Final = _action(Verb.DRAW)
LOSE_DECK: Final = _action(Verb.LOSE, "deck")
LOSE_HAND: Final = _action(Verb.LOSE, "hand")
SPARE: Final = _action(Verb.SPARE)
PAY_AUTO: Final = _action(Verb.PAY, "auto")
FORESEE: Final = _action(Verb.FORESEE)
SEEK: Final = _action(Verb.SEEK)


def offer(actions: list[Action], table: list[Action], kinds: i64) -> list[Action]:
    """Add the table's action for each of these kinds of card."""
    while kinds:
        actions.append(table[first_of(kinds).index])
        kinds &= kinds - 1
    return actions
