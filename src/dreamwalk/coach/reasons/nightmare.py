"""What speaks for an answer to a Nightmare."""

from collections.abc import Iterator

from dreamwalk.coach.options import Option
from dreamwalk.coach.phrases import Phrase, phrase
from dreamwalk.coach.reasons.spot import Spot
from dreamwalk.engine.base.cards import DOOR_OF
from dreamwalk.engine.base.doors import doors_gained, keys_that_fit
from dreamwalk.engine.base.hand import cards_short
from dreamwalk.engine.base.nightmare import LOSE_DECK, LOSE_HAND
from dreamwalk.engine.card import NO_COLOR, Card

_SHORT_DECK = 20  # Playable cards.
_MANY = 3


def for_nightmare(spot: Spot, option: Option) -> Iterator[Phrase]:
    action, card = option.action, option.action.card
    if action is LOSE_HAND:
        yield from for_new_hand(spot)
        return
    if card.is_key:
        yield from _for_lost_key(spot, card)
    elif card.is_door:
        yield from for_lost_door(spot, option)
    playable = spot.unseen.count_among(spot.rules.discardable) - spot.sight.hidden_in_hand
    if action is LOSE_DECK:
        if 0 < 5 * playable <= 3 * spot.deck_size:
            yield phrase("why.deck-of-dreams", count=spot.deck_size - playable, deck=spot.deck_size)
    elif 0 < playable <= _SHORT_DECK and (doors := spot.rules.doors_needed - doors_gained(option.after)):
        yield phrase("why.deck-is-short", count=doors)
    yield from _for_kept_hand(spot, spot.hand_without(card) if card.is_key else spot.hand)


def _for_lost_key(spot: Spot, key: Card) -> Iterator[Phrase]:
    if spot.is_done(key.color):
        yield phrase("why.color-done", door=DOOR_OF[key.color])
    if spot.hand.count(key) > 1:
        yield phrase("why.twin", card=key)
    if key.color != NO_COLOR and spot.unseen.count(key) > 1:
        yield phrase("why.more-keys", card=key, count=spot.unseen.count(key))


def _for_kept_hand(spot: Spot, kept: list[Card]) -> Iterator[Phrase]:
    if run := spot.ready_run(kept, spot.player.labyrinth):
        yield phrase("why.keeps-run", door=run.door, cards=run)
    if any(card.is_key for card in kept):
        yield phrase("why.keeps-keys")
    if moons := sum(card.symbol == "moon" and spot.wants(card.color) for card in kept):
        yield phrase("why.keeps-moons", count=moons)
    if (needed := sum(card.is_chamber and spot.wants(card.color) for card in kept)) >= _MANY:
        yield phrase("why.keeps-needed", count=needed)


def for_new_hand(spot: Spot) -> Iterator[Phrase]:
    hand = spot.in_hand
    for module in spot.modules:
        yield from module.for_a_new_hand(spot)
    useless = sum(card.is_chamber and spot.is_done(card.color) for card in hand)
    suns, has_key = sum(card.symbol == "sun" for card in hand), any(card.is_key for card in hand)
    if useless >= 2:
        yield phrase("why.hand-done", count=useless)
    if not has_key and suns >= _MANY:
        yield phrase("why.hand-of-suns")
    if not has_key and not spot.ready_run(spot.hand, spot.player.labyrinth):
        yield phrase("why.hand-poor")
    if cards_short(spot.state) > 1:
        yield phrase("why.hand-small")


def for_lost_door(spot: Spot, option: Option) -> Iterator[Phrase]:
    door = option.action.card
    if option.action.source:
        return
    if door.color != NO_COLOR and (run := spot.finishing(spot.player.labyrinth, spot.hand, door.color)):
        yield phrase("why.regain-by-run", cards=run)
    if key := next((key for key in spot.keys if key.bit & keys_that_fit(spot.rules, door)), None):
        yield phrase("why.regain-by-key", card=key)
    held = [each for each in spot.player.doors.cards() if each.color != NO_COLOR]
    left = {each: spot.left_of(each.color) for each in held}
    if len(left) > 1 and left.get(door) == max(left.values()) >= _MANY:
        yield phrase("why.regain-by-count")
