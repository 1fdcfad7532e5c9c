"""What speaks for a play or a discard."""

from collections.abc import Iterator

from dreamwalk.coach.options import Option
from dreamwalk.coach.phrases import Phrase, phrase
from dreamwalk.coach.reasons.spot import Spot, is_for_runs
from dreamwalk.engine.base.cards import DOOR_OF
from dreamwalk.engine.card import COLORS, NO_COLOR, Card
from dreamwalk.engine.labyrinth import Labyrinth

_CLEAR_LEAD = 3  # Cards. A smaller difference between two colors explains nothing.


def for_turn(spot: Spot, option: Option) -> Iterator[Phrase]:
    action, card = option.action, option.action.card
    if not card.is_chamber:
        return
    if action.verb == "play":
        yield from _playing(spot, option, card)
    elif card.is_key:
        yield from _foretelling(spot, card)
    else:
        yield from _discarding(spot, card)


def _playing(spot: Spot, option: Option, card: Card) -> Iterator[Phrase]:
    before, hand = spot.player.labyrinth, spot.hand_without(card)
    after = spot.with_played(before, card)
    color = after.run.color
    if after.run.is_complete and (door := spot.gained(option)):
        yield phrase("why.third", color=COLORS[color], door=door)
    toward_door = spot.wants(color) and not after.run.is_complete
    if toward_door and (rest := spot.finishing(after, hand, color)):
        yield phrase("why.run-in-hand", door=rest.door, cards=rest)
    elif toward_door and spot.top and spot.finishing(after, [*hand, spot.top[0]], color):
        yield phrase("why.run-on-top", door=DOOR_OF[color], card=spot.top[0])
    elif (run := spot.ready_run(hand, after)) and not spot.ready_run(spot.hand, before):
        yield phrase("why.bridge", door=run.door, cards=run)
    if not toward_door:
        if spot.is_done(card.color) and (freed := _freed(spot, before, after, hand)):
            yield phrase("why.frees", card=freed)
        elif spot.is_done(card.color) and not spot.run:
            yield phrase("why.color-done", door=DOOR_OF[card.color])
        return
    followers = [held for held in hand if held.bit & spot.continuing(after)]
    if after.run.length == 1 and (follower := next(filter(is_for_runs, followers), None)):
        yield phrase("why.first-of-two", color=COLORS[color], card=follower)
    elif followers:
        yield phrase("why.second-held" if after.run.length == 2 else "why.first-held", color=COLORS[color])
    elif not followers and spot.outs(after):
        yield phrase(
            "why.second" if after.run.length == 2 else "why.first", color=COLORS[color], count=spot.outs(after)
        )


def _freed(spot: Spot, before: Labyrinth | None, after: Labyrinth, hand: list[Card]) -> Card | None:
    """A useful card that the Labyrinth's last symbol shut out until now."""
    freed = spot.fitting(after) & ~spot.fitting(before)
    return next((card for card in hand if card.bit & freed and is_for_runs(card) and spot.wants(card.color)), None)


def _foretelling(spot: Spot, key: Card) -> Iterator[Phrase]:
    odds = spot.odds(key.look)
    if odds == 100:
        yield phrase("why.sure-catch")
    elif odds and spot.is_done(key.color):
        yield phrase("why.free-prophecy", door=DOOR_OF[key.color], percent=odds)
    elif odds and spot.hand.count(key) > 1:
        yield phrase("why.second-key", card=key, percent=odds)
    elif odds:
        yield phrase("why.prophecy", count=spot.nightmares, percent=odds)
    elif spot.deck_size > 1:
        yield phrase("why.look", count=min(key.look, spot.deck_size))


def _discarding(spot: Spot, card: Card) -> Iterator[Phrase]:
    labyrinth = spot.player.labyrinth
    yield from sparing(spot, card)
    for module in spot.modules:
        yield from module.for_a_discard(spot)
    can_go_on = any(held.bit & spot.continuing(labyrinth) for held in spot.hand)
    if spot.run and not can_go_on and spot.outs(labyrinth):
        yield phrase("why.waits", color=COLORS[spot.run_color], count=spot.outs(labyrinth))


def sparing(spot: Spot, card: Card) -> Iterator[Phrase]:
    """Why this card of the hand will be missed less than another."""
    if not card.is_chamber or card.color == NO_COLOR:
        return
    hand, door = spot.hand_without(card), DOOR_OF[card.color]
    if spot.is_done(card.color):
        yield phrase("why.color-done", door=door)
    elif card in hand:
        yield phrase("why.twin", card=card)
    for module in spot.modules:
        yield from module.for_waiting_with(spot, door)
    if not any(held.bit & spot.chambers(card.color) for held in hand) and card.color != spot.run_color:
        yield phrase("why.lone", color=card.hue)
    suns, moons = spot.left_with("sun"), spot.left_with("moon")
    if card.symbol == "sun" and suns > moons:
        yield phrase("why.suns-abound")
    left = {held.color: spot.left_of(held.color) for held in spot.hand if spot.wants(held.color)}
    if (own := left.pop(card.color, 0)) >= max(left.values(), default=own) + _CLEAR_LEAD:
        yield phrase("why.richest-color", color=card.hue)
