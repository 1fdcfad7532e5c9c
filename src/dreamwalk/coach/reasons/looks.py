"""What speaks for an arrangement of looked-at cards."""

from collections.abc import Iterator

from dreamwalk.coach.options import Option
from dreamwalk.coach.phrases import Phrase, discarded_and_kept, phrase
from dreamwalk.coach.reasons.spot import Spot, is_for_runs, mate_of
from dreamwalk.engine.base.cards import DOOR_OF, KEY_OF, NIGHTMARE
from dreamwalk.engine.base.doors import door_refusal, keys_that_fit
from dreamwalk.engine.card import COLORS, Card


def arranged(spot: Spot, option: Option) -> tuple[list[Card], list[Card]]:
    """The cards that the decision discards, and those that it lays on top, the first first."""
    gone, kept = discarded_and_kept(spot.state, [action for _, action in option.decision])
    assert spot.look
    return gone, (spot.top[: spot.state.placed] + kept)[: spot.look.on_top]


def for_look(spot: Spot, option: Option) -> Iterator[Phrase]:
    (gone, top), labyrinth = arranged(spot, option), spot.player.labyrinth
    door = spot.gained(option)
    if door in top:
        yield from opened_by_key(spot, option)
    yield from _key_then_door(spot, top)
    left = spot.nightmares + spot.state.looking.count(NIGHTMARE) - gone.count(NIGHTMARE)
    if NIGHTMARE in gone:
        yield phrase("why.discards-nightmare", count=gone.count(NIGHTMARE))
    for module in spot.modules:
        yield from module.for_look(spot, top)
    yield from _kept_nightmares(spot, option, top)
    drawn = next((card for card in top if card.is_held), None)
    if drawn and top[0] is drawn:
        if not spot.ready_run(spot.hand, labyrinth) and (run := spot.ready_run([*spot.hand, drawn], labyrinth)):
            yield phrase("why.brings-run", card=drawn, door=run.door)
        elif spot.run and is_for_runs(drawn) and drawn.bit & spot.continuing(labyrinth):
            yield phrase("why.brings-next", card=drawn, color=COLORS[spot.run_color])
        elif drawn.is_key and left:
            yield phrase("why.brings-key", card=drawn, count=left)
        elif drawn.is_chamber and spot.wants(drawn.color) and (mate := mate_of(drawn, spot.hand)):
            yield phrase("why.brings-mate", card=drawn, other=mate)
        elif drawn.is_chamber and spot.is_done(drawn.color) and len(top) > 1:
            yield phrase("why.brings-spare", card=drawn)
        elif drawn.is_chamber and spot.wants(drawn.color):
            yield phrase("why.brings-wanted", card=drawn, door=DOOR_OF[drawn.color])
    for module in spot.modules if top else ():
        yield from module.for_next_card(spot, top[0])
    if len(top) > 1 and top[0].is_door and not door and option.after.deck.bag.has(top[0]) and not option.after.deck.top:
        yield phrase("why.door-first", door=top[0])
    if len(top) > 1 and top[-1].is_door and top[0].is_held:
        yield phrase("why.door-last", door=top[-1])
    for card in gone[:1]:
        if card.is_chamber and spot.is_done(card.color):
            yield phrase("why.discards-done", card=card, door=DOOR_OF[card.color])


def opened_by_key(spot: Spot, option: Option) -> Iterator[Phrase]:
    """For a line that draws a Door and unlocks it."""
    door, keys = spot.gained(option), [action.card for action in option.actions if action.verb == "unlock"]
    if door and len(keys) == 1 and keys[0] in spot.keys and keys[0].bit & keys_that_fit(spot.rules, door):
        yield phrase("why.key-opens", card=keys[0], door=door)


def _key_then_door(spot: Spot, top: list[Card]) -> Iterator[Phrase]:
    for place, card in enumerate(top[1:], 1):
        is_door = card in DOOR_OF and not door_refusal(spot.state, card)
        # A Door that goes to Limbo on the way would shuffle the deck.
        is_reached = all(earlier.is_held for earlier in top[:place])
        if is_door and is_reached and KEY_OF[card.color] in top[:place] and not spot.state.limbo.size:
            yield phrase("why.key-first", card=KEY_OF[card.color], door=card)


def _kept_nightmares(spot: Spot, option: Option, top: list[Card]) -> Iterator[Phrase]:
    after = option.after
    if NIGHTMARE in top[1:] and top[0] is not NIGHTMARE and after.drawn is not NIGHTMARE:
        is_shuffled = not after.deck.top and after.step().name == "turn" and after.result is None
        if is_shuffled and top[0] in DOOR_OF and after.deck.bag.has(top[0]) and not spot.gained(option):
            yield phrase("why.shuffles-away", door=top[0])
        elif not is_shuffled:
            yield phrase("why.nightmare-late", count=top.index(NIGHTMARE))
