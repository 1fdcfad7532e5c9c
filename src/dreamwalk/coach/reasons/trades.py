"""What the better of two moves gives up, and what for. It is said only of a price that a player would balk at."""

from dreamwalk.coach.options import Option
from dreamwalk.coach.phrases import Phrase, phrase
from dreamwalk.coach.reasons.spot import Spot
from dreamwalk.engine.actions import PASS
from dreamwalk.engine.base.cards import NIGHTMARE
from dreamwalk.engine.base.nightmare import LOSE_DECK, LOSE_HAND
from dreamwalk.engine.card import COLORS, Card


def trade_of(spot: Spot, best: Option, other: Option) -> Phrase | None:
    loss = other.loss_against(best)
    if loss.measure == "cards":
        return phrase("trade.sooner", count=max(round(loss.cards), 1))
    if other.chance == 0 and spot.step != "nightmare":  # Such a move keeps nothing worth having.
        return None
    for module in spot.modules:
        if trade := module.trade(spot, best, other):
            return trade
    if spot.step == "nightmare":
        return _at_nightmare(best, other)
    if spot.step == "door" and best.action is PASS and other.action.verb == "unlock" and spot.gained(other):
        return phrase("trade.door-for-key", card=other.action.card)
    return _at_turn(spot, best, other) if spot.step == "turn" else None


def can_wait(spot: Spot, best: Option, other: Option) -> bool:
    """Whether the other move finishes a run for a Door, and the best leaves that for a later turn."""
    is_put_off = spot.step == "turn" and other.action.verb == "play" and spot.gained(other) and not spot.gained(best)
    if not is_put_off or best.after.at_seat(spot.state.seat).labyrinth is not spot.player.labyrinth:
        return False
    return best.action.verb in ("play", "discard") and other.action.card in spot.hand_without(best.action.card)


def _at_turn(spot: Spot, best: Option, other: Option) -> Phrase | None:
    move, rival = best.action, other.action
    if can_wait(spot, best, other):
        return _door_waits(spot, best, rival.card)
    if spot.breaks_run(move) and not spot.breaks_run(rival) and spot.wants(move.card.color):
        return phrase("trade.run-for-run", color=COLORS[spot.run_color], other=move.card.hue)
    if move.verb == "discard" and not move.card.is_key and spot.breaks_run(rival):
        return phrase("trade.card-for-run", color=COLORS[spot.run_color])
    if not move.card.is_key or rival.card.is_key:
        return None
    if move.verb == "discard":
        return phrase("trade.key-for-look")
    if door := spot.gained(best):
        return None if spot.gained(other) else phrase("trade.key-for-door", door=door)
    return phrase("trade.key-for-run") if spot.run and not spot.breaks_run(move) else None


def _door_waits(spot: Spot, best: Option, last: Card) -> Phrase:
    plain = spot.continuing(spot.player.labyrinth) & ~spot.rules.keys
    if last.is_key and spot.nightmares and spot.unseen.count_among(plain):
        return phrase("trade.door-waits-key", card=last)
    if best.action.card.look and best.action.verb == "discard":
        return phrase("trade.door-waits-look")
    if spot.top and spot.top[0].is_held and NIGHTMARE not in spot.top:
        return phrase("trade.door-waits-top")
    return phrase("trade.door-waits", card=last)


def _at_nightmare(best: Option, other: Option) -> Phrase | None:
    move, rival = best.action, other.action
    if move.verb != "lose" or rival.verb != "lose":
        return None
    if move is LOSE_HAND:
        return phrase("trade.hand-for-card", other=rival.card) if rival.card.is_door else phrase("trade.hand-for-new")
    if move is LOSE_DECK:
        return phrase("trade.deck-for-hand") if rival is LOSE_HAND else phrase("trade.deck-for-card", other=rival.card)
    if rival in (LOSE_HAND, LOSE_DECK):
        return phrase("trade.card-for-hand" if rival is LOSE_HAND else "trade.card-for-deck", card=move.card)
    return phrase("trade.card-for-card", card=move.card, other=rival.card) if move.card is not rival.card else None
