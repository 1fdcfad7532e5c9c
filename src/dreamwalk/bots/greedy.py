"""The bot `greedy`: rules of thumb that rate each legal move. Each expansion adds its own, in `tastes/`."""

from collections.abc import Callable
from functools import cache, partial

from dreamwalk.bots.protocol import check_asked
from dreamwalk.bots.table import NEVER, Table, Taste
from dreamwalk.engine.actions import ACTION_SPELLED, Action
from dreamwalk.engine.base.nightmare import LOSE_DECK, LOSE_HAND
from dreamwalk.engine.card import Card
from dreamwalk.engine.labyrinth import RUN_LENGTH
from dreamwalk.engine.own_files import defined_by
from dreamwalk.moves import Move
from dreamwalk.text.rules import parse_rules
from dreamwalk.view import View


class Greedy:
    def choose(self, view: View) -> Move:
        appeal = rating(check_asked(view))
        return max(view.legal_moves(), key=lambda move: appeal(ACTION_SPELLED[str(move)]))


def rating(view: View) -> Callable[[Action], float]:
    return partial(rate, Table(view, _tastes_for(view.rules)))


@cache
def _tastes_for(rules: str) -> list[type[Taste]]:
    found = (defined_by(module.name, "dreamwalk.bots.tastes", "TASTE") for module in parse_rules(rules).modules)
    return [taste for taste in found if taste]


def rate(table: Table, action: Action) -> float:
    for taste in table.tastes:
        if (rating := taste.rate(action)) is not None:
            return rating
    verb, card = action.verb, action.card
    if table.view.step == "turn":
        if verb == "play" and card.is_chamber:
            return rate_play(table, card)
        return rate_discard(table, card) if verb == "discard" else NEVER
    if table.view.step == "nightmare":
        return rate_penalty(table, action)
    if verb == "discard":  # From a look or from the deck. A discarded Door loses the game.
        return NEVER if card.is_door else -table.worth(card)
    if verb in ("put", "take"):
        return table.worth(card)
    if verb == "unlock":
        return 1 if table.is_welcome(table.at_hand) else -1
    return 1 if verb == "search" else 0


def rate_play(table: Table, card: Card) -> float:
    begun = table.begun if card.hue == table.run_hue else 0
    if card.is_key:  # Only to finish a run: a Key does more in the hand.
        return 5 if begun == RUN_LENGTH - 1 else NEVER
    if begun:
        return 50
    if not table.wanted[card.hue]:
        return NEVER if table.begun else 0.5 * (card.symbol == "moon") - 0.1  # After a Moon, a Sun can start a run.
    plain = [other.symbol for other in table.hand if other.hue == card.hue and other.symbol in ("sun", "moon")]
    reach = 1 + (len(set(plain)) == 2) + (len(set(plain)) == 2 and plain.count(card.symbol) > 1)
    lead = reach - table.begun
    return 4 * lead + 2 * (card.hue == table.next_hue) + 3 * (card.symbol == "sun") - 5.5 - 4 * (lead <= 0)


def rate_discard(table: Table, card: Card) -> float:
    is_spare_key = card.is_key and table.wanted.get(card.hue) == 0
    return -2 if is_spare_key and not table.view.top else -table.worth(card)  # It buys a Prophecy.


def rate_penalty(table: Table, action: Action) -> float:
    if action is LOSE_DECK:
        return -22
    if action is LOSE_HAND:
        return -sum(table.worth(card) + 1 for card in table.hand)
    if action.card.is_key:
        return -table.worth(action.card)
    return -25 if action.card.is_door else NEVER
