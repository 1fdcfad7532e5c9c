"""What speaks for and against a choice about a Door, at the steps `door` and `search`."""

from collections.abc import Iterator

from dreamwalk.coach.options import Option
from dreamwalk.coach.phrases import Phrase, phrase
from dreamwalk.coach.reasons.spot import Spot
from dreamwalk.engine.actions import PASS, Action
from dreamwalk.engine.base.cards import NIGHTMARE
from dreamwalk.engine.base.gaining import SEARCH, door_of_run
from dreamwalk.engine.card import NO_COLOR, Card


def door_at_hand(spot: Spot) -> Card:
    return spot.state.drawn or door_of_run(spot.state)


def _way_to_it(spot: Spot) -> tuple[Action, str] | None:
    """The plain move that goes for the Door, and its outcome. Only a module's move may be on offer."""
    offered = spot.state.offered
    action = SEARCH if SEARCH in offered else next((action for action in offered if action.verb == "unlock"), None)
    return (action, spot.preview(action)["door"]["outcome"]) if action else None


def for_door(spot: Spot, option: Option) -> Iterator[Phrase]:
    action, door = option.action, spot.gained(option)
    if action is PASS:
        yield from _passing(spot, door_at_hand(spot))
    elif door and action.verb == "search":
        yield phrase("why.search", door=door)
    elif door and action.verb == "unlock" and spot.preview(action)["door"]["outcome"] == "gained":
        door = door_at_hand(spot)
        yield phrase("why.unlock", door=door)
        if len(spot.keys) > 1:
            yield phrase("why.keeps-keys")


def _passing(spot: Spot, door: Card) -> Iterator[Phrase]:
    if way := _way_to_it(spot):
        gaining, outcome = way
        if outcome == "gained":
            for module in spot.modules:
                yield from module.for_passing(spot, gaining)
        else:
            yield phrase("why.door-absent" if outcome == "absent" else f"why.refused-{outcome}", door=door)
    if spot.step == "search" and spot.top and NIGHTMARE not in spot.top:
        yield phrase("why.keeps-top", count=len(spot.top))
    if spot.step != "door":
        return
    if door.color != NO_COLOR and (run := spot.finishing(spot.player.labyrinth, spot.hand, door.color)):
        yield phrase("why.run-instead", cards=run)
    if spot.nightmares:
        yield phrase("why.key-kept", count=spot.nightmares)


def against_door(spot: Spot, option: Option) -> Iterator[Phrase]:
    action, door = option.action, door_at_hand(spot)
    _, outcome = _way_to_it(spot) or (None, "absent")
    if action is PASS and outcome == "gained":
        yield phrase("flaw.passes-door", door=door)
    elif (action is SEARCH or action.verb == "unlock") and outcome not in ("gained", "absent"):
        yield phrase(f"why.refused-{outcome}", door=door)
