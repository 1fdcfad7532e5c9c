"""Which principle of the strategy guide a good move follows. Each test is the condition that the guide states."""

from dreamwalk.coach.options import Option
from dreamwalk.coach.reasons import Spot
from dreamwalk.coach.reasons.looks import arranged, for_look
from dreamwalk.coach.reasons.spot import mate_of
from dreamwalk.engine.base.cards import NIGHTMARE
from dreamwalk.engine.base.nightmare import LOSE_DECK, LOSE_HAND
from dreamwalk.engine.card import Card

LATE_DECK = 25  # Cards.
_FEW_OUTS = 3
_ORDERS = {f"coach.why.{kind}" for kind in ("key-first", "brings-run", "brings-next", "door-last", "shuffles-away")}


def principle_behind(spot: Spot, best: Option, other: Option) -> str | None:
    """One that the best move follows and the other does not."""
    for module in spot.modules:
        if principle := module.principle(spot, best, other):
            return principle
    if spot.step == "turn":
        return _at_turn(spot, best, other)
    if spot.step == "nightmare":
        return _at_nightmare(spot, best, other)
    if spot.step in ("prophecy", "order"):
        return _at_look(spot, best, other)
    return "unlock" if best.action.verb == "unlock" and other.action.verb == "pass" and spot.gained(best) else None


def _at_nightmare(spot: Spot, best: Option, other: Option) -> str | None:
    if other.action not in (LOSE_HAND, LOSE_DECK):
        return None
    if best.action.card.is_key:
        return "key-for-nightmare"
    if best.action is LOSE_HAND:
        return None if spot.keys else "hand-before-deck"
    return "door-when-late" if best.action.card.is_door and spot.deck_size <= LATE_DECK else None


def _at_look(spot: Spot, best: Option, other: Option) -> str | None:
    (gone, _), (other_gone, _) = arranged(spot, best), arranged(spot, other)
    if gone != other_gone:
        return "catch-nightmares" if NIGHTMARE in gone else None
    own, others = ({each.key for each in for_look(spot, option)} for option in (best, other))
    return "order-the-top" if (own - others) & _ORDERS else None


def _at_turn(spot: Spot, best: Option, other: Option) -> str | None:
    move, rival = best.action, other.action
    if not move.card.is_chamber or not rival.card.is_chamber:
        return None
    if move.card.is_key and move.verb == "play":
        is_only_way = not spot.finishing(spot.player.labyrinth, spot.hand, spot.run_color)
        return "key-in-run" if spot.gained(best) and not spot.gained(other) and is_only_way else None
    if move.card.is_key:
        return "spare-key" if _is_spare(spot, move.card) and not rival.card.is_key else None
    if rival.card.is_key:
        return "keep-keys" if move.verb == rival.verb == "discard" and not _is_spare(spot, rival.card) else None
    if spot.breaks_run(move) != spot.breaks_run(rival):
        return _on_a_run(spot, best)
    if move.verb != "discard" or rival.verb != "discard" or spot.is_done(rival.card.color):
        return None
    if spot.is_done(move.card.color) and move.card.symbol in ("sun", "moon"):
        return "discard-finished"
    return "keep-moons" if (move.card.symbol, rival.card.symbol) == ("sun", "moon") else None


def _is_spare(spot: Spot, key: Card) -> bool:
    return spot.is_done(key.color) or len(spot.keys) > 1


def _on_a_run(spot: Spot, best: Option) -> str | None:
    """One of the two moves breaks the open run."""
    card, outs = best.action.card, spot.outs(spot.player.labyrinth)
    if not spot.breaks_run(best.action):
        is_waiting = best.action.verb == "discard" and not card.bit & spot.continuing(spot.player.labyrinth)
        return "wait-for-run" if is_waiting and outs else None
    has_better = spot.run == 1 and mate_of(card, spot.hand)
    return "abandon-run" if spot.wants(card.color) and (has_better or outs <= _FEW_OUTS) else None
