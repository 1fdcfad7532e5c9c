"""What speaks against a move."""

from collections.abc import Iterator

from dreamwalk.bots.fast.proof import door_out_of_reach
from dreamwalk.coach.options import Option
from dreamwalk.coach.phrases import Phrase, phrase
from dreamwalk.coach.reasons.doors import against_door
from dreamwalk.coach.reasons.looks import arranged
from dreamwalk.coach.reasons.spot import Spot, is_for_runs, mate_of
from dreamwalk.engine.base.cards import DOOR_OF, NIGHTMARE
from dreamwalk.engine.base.nightmare import LOSE_DECK, LOSE_HAND
from dreamwalk.engine.base.refill import DRAW
from dreamwalk.engine.card import COLORS, NO_COLOR, Card

_FEW_CHAMBERS = 5


def flaws(spot: Spot, option: Option) -> Iterator[Phrase]:
    action = option.action
    if spot.look:
        yield from _of_look(spot, option, spot.look.may_discard)
    if option.chance == 0:
        yield _doom(spot, option)
    if spot.step == "turn" and action.card.is_chamber:
        yield from _of_turn(spot, option)
    elif spot.step == "nightmare" and action.verb == "lose":
        yield from _of_penalty(spot, option)
    elif spot.step in ("door", "search"):
        yield from against_door(spot, option)
    elif action is DRAW and spot.top[:1] == [NIGHTMARE]:
        yield phrase("flaw.draws-nightmare")
    for module in spot.modules:
        yield from module.flaws(spot, option)


def _doom(spot: Spot, option: Option) -> Phrase:
    if not option.after.result and (door := door_out_of_reach(option.after)):
        return phrase("flaw.starves", color=door.hue, door=door)
    return next(filter(None, (module.doom(spot, option) for module in spot.modules)), phrase("flaw.fatal"))


def _of_turn(spot: Spot, option: Option) -> Iterator[Phrase]:
    card, is_played, labyrinth = option.action.card, option.action.verb == "play", spot.player.labyrinth
    if spot.breaks_run(option.action):
        yield phrase("flaw.breaks-run", color=COLORS[spot.run_color], count=spot.run)
    if not is_played:
        yield from against_parting(spot, card)
    if card.is_key and is_played and spot.nightmares and spot.wants(card.color):
        yield phrase("flaw.no-prophecy")
    if card.is_key:
        yield from _of_key(spot, card)
    if card.color == NO_COLOR:
        return
    if is_played and not spot.wants(card.color):
        yield phrase("flaw.needless-color", door=DOOR_OF[card.color])
    left = spot.left_of(card.color)
    if spot.wants(card.color) and left <= _FEW_CHAMBERS and not (is_played and card.bit & spot.continuing(labyrinth)):
        key, counted = ("flaw.scarce-color", {"count": left}) if left else ("flaw.last-color", {})
        yield phrase(key, color=card.hue, door=DOOR_OF[card.color], **counted)
    run = spot.ready_run(spot.hand, labyrinth)
    if is_played and run and run[0].symbol == card.symbol and run.color != card.color:
        yield phrase("flaw.blocks", card=run[0])
    mate = mate_of(card, spot.hand)
    if spot.wants(card.color) and not is_played and mate and spot.hand.count(card) == 1:
        yield phrase("flaw.splits-pair", card=mate)
    if card.symbol == "moon" and not is_played and spot.wants(card.color):
        yield phrase("flaw.scarce-moon")
    if spot.wants(card.color) and not is_played and not card.is_key:
        yield phrase("flaw.still-needed", door=DOOR_OF[card.color])
    after = spot.with_played(labyrinth, card)
    is_followed = any(held.bit & spot.continuing(after) for held in spot.hand_without(card))
    if is_played and spot.wants(card.color) and after.run.length == 1 and not is_followed:
        yield phrase("flaw.no-follower", color=card.hue)
    if is_played and not spot.wants(card.color):
        needed = (held for held in spot.hand_without(card) if is_for_runs(held) and spot.wants(held.color))
        if shut_out := next((held for held in needed if not held.bit & spot.fitting(after)), None):
            yield phrase("flaw.shuts-out", card=shut_out)


def against_parting(spot: Spot, card: Card) -> Iterator[Phrase]:
    """For a card that leaves the hand without being played."""
    labyrinth, rest = spot.player.labyrinth, spot.hand_without(card)
    run = spot.ready_run(spot.hand, labyrinth)
    if run and not spot.ready_run(rest, labyrinth):
        yield phrase("flaw.spoils-run", door=run.door, cards=run)
    elif spot.run and is_for_runs(card) and card.bit & spot.continuing(labyrinth) and card not in rest:
        yield phrase("flaw.fits-run", color=COLORS[spot.run_color])


def _of_key(spot: Spot, key: Card) -> Iterator[Phrase]:
    if spot.hand.count(key) == 1 and spot.wants(key.color) and spot.unseen.has(door := DOOR_OF[key.color]):
        yield phrase("flaw.only-key", card=key, door=door)
    if len(spot.keys) == 1 and spot.nightmares:
        yield phrase("flaw.no-key-left", count=spot.nightmares)


def _of_penalty(spot: Spot, option: Option) -> Iterator[Phrase]:
    action = option.action
    if action is LOSE_DECK:
        yield phrase("flaw.burns-deck", lost=spot.preview(action)["loses"]["cards"], count=spot.deck_size)
    elif action is LOSE_HAND:
        yield from against_new_hand(spot)
    elif action.card.is_door:
        yield phrase("flaw.loses-door")
    else:
        yield from against_parting(spot, action.card)
        yield from _of_key(spot, action.card)


def against_new_hand(spot: Spot) -> Iterator[Phrase]:
    if run := spot.ready_run(spot.in_hand, spot.player.labyrinth):
        yield phrase("flaw.spoils-run", door=run.door, cards=run)
    if keys := sum(card.is_key for card in spot.in_hand):
        yield phrase("flaw.loses-keys", count=keys)
    yield phrase("flaw.new-hand")


def _of_look(spot: Spot, option: Option, may_go: int) -> Iterator[Phrase]:
    gone, top = arranged(spot, option)
    for card in gone:
        if card.is_door:
            yield phrase("flaw.discards-door", door=card)
    if gone.count(NIGHTMARE) < min(may_go, spot.state.looking.count(NIGHTMARE)):
        yield phrase("flaw.keeps-nightmare")
    if top[:1] == [NIGHTMARE]:
        yield phrase("flaw.nightmare-next")
    for card in gone:
        if card.symbol in ("key", "moon") and spot.wants(card.color):
            yield phrase("flaw.discards-needed", card=card, door=DOOR_OF[card.color])
    is_shuffled = len(top) > 1 and not option.after.deck.top and option.after.deck.bag.has(top[0])
    if is_shuffled and top[0].is_door and not spot.gained(option):
        yield phrase("flaw.door-shuffles", door=top[0])
