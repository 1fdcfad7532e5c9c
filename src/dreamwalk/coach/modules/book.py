"""The Goals and the spells."""

from collections.abc import Iterator
from types import MappingProxyType

from dreamwalk.bots.fast.habit import recovered_kinds
from dreamwalk.bots.fast.habits.book import CAST_PLANNING, CAST_PROPHECY
from dreamwalk.coach.module import Decision, Habit, Look, Reasons, steps_and_verbs
from dreamwalk.coach.options import Option, next_move
from dreamwalk.coach.phrases import Phrase, name_move, phrase
from dreamwalk.coach.reasons.doors import door_at_hand
from dreamwalk.coach.reasons.spot import Spot, is_for_runs
from dreamwalk.engine.actions import Action
from dreamwalk.engine.base.cards import NIGHTMARE
from dreamwalk.engine.base.doors import door_refusal
from dreamwalk.engine.base.refill import DRAW, REFILL
from dreamwalk.engine.card import Card
from dreamwalk.engine.flow import is_at_chance
from dreamwalk.engine.modules.book.goals import GOALS
from dreamwalk.engine.modules.book.spells import (
    CAST,
    PARADOX_CARDS,
    PLANNING_SPELL,
    PROPHECY_SPELL,
    PUNISHMENT_SPELL,
    has_target,
)
from dreamwalk.engine.state import State

_NEAR_GOALS = 2


class BookReasons(Reasons):
    looks = MappingProxyType({"paradox": Look(0, 1)})

    def name(self, state: State, decision: Decision) -> list[Phrase] | None:
        """A payment is named only where it is the question."""
        if decision[0][1].verb not in ("cast", "pay", "exchange"):
            return None
        first = decision[0][1]
        return [_name(step, action) for step, action in decision if action.verb != "pay" or action is first]

    def virtues(self, spot: Spot, option: Option) -> Iterator[Phrase]:
        action, door = option.action, spot.gained(option)
        if action is CAST[PUNISHMENT_SPELL.index] and not spot.keys:
            yield phrase("why.punishment", count=spot.state.discard.size)
        elif spot.step == "draw":
            yield from _before_draw(spot, action)
        elif spot.step == "pay" and not recovered_kinds(spot.rules):
            yield phrase("why.any-payment")
        elif door and _brings_forward(spot, action, door):
            yield phrase("why.planning", color=door.hue, door=door)

    def flaws(self, spot: Spot, option: Option) -> Iterator[Phrase]:
        if option.action.verb == "cast":
            yield phrase("flaw.spends", count=spot.preview(option.action)["cost"], pile=spot.state.discard.size)
        elif spot.step == "turn" and not spot.gained(option):
            door = spot.preview(option.action).get("door", {})
            if door.get("outcome") == "goal":
                yield phrase("why.refused-goal", door=f"{door['color']}-door")

    def for_a_discard(self, spot: Spot) -> Iterator[Phrase]:
        discards = spot.state.discard.size + 1
        for spell in (PROPHECY_SPELL, PLANNING_SPELL):
            if discards == spell.cost(spot.rules):
                yield phrase("why.pays-for", count=discards, spell=spell.name)

    def for_waiting_with(self, spot: Spot, door: Card) -> Iterator[Phrase]:
        goals = GOALS.of(spot.state)
        if door in goals and goals.index(door) >= _NEAR_GOALS:
            yield phrase("why.far-goal", color=door.hue, place=goals.index(door) + 1)

    def for_look(self, spot: Spot, top: list[Card]) -> Iterator[Phrase]:
        seen = spot.state.looking.count(NIGHTMARE)
        if spot.step == "paradox" and seen and NIGHTMARE not in top:
            yield phrase("why.nightmare-beneath", count=seen)

    def habit(self, played: Option, best: Option) -> Habit | None:
        if not steps_and_verbs(played, best) & {"cast", "at draw", "at pay", "at planning"}:
            return None
        if played.action is best.action is CAST_PLANNING or played.line[0][0] == "planning":
            return Habit("spell", "wrong-goals")
        return Habit("spell", "no-spell" if best.action.verb == "cast" != played.action.verb else "wrong-spell")

    def trade(self, spot: Spot, best: Option, other: Option) -> Phrase | None:
        if best.action.verb != "cast" or other.action.verb == "cast":
            return None
        return phrase(f"trade.for-{best.action.name}", count=spot.preview(best.action)["cost"])

    def principle(self, spot: Spot, best: Option, other: Option) -> str | None:
        move, rival = best.action, other.action
        if CAST_PLANNING in best.actions and CAST_PLANNING not in other.actions:
            return "plan-goals"
        if move is DRAW and rival is CAST_PROPHECY:
            return "save-discards"
        is_plain = spot.step == "turn" and all(
            each.verb == "discard" and is_for_runs(each.card) for each in (move, rival)
        )
        is_far = is_plain and spot.wants(move.card.color) and not has_near_goal(spot.state, move.card)
        return "near-goals" if is_far and has_near_goal(spot.state, rival.card) else None

    def plan(self, spot: Spot, option: Option, promised: Card | None) -> Phrase | None:
        cost = PLANNING_SPELL.cost(spot.rules)
        if CAST_PLANNING in option.actions[len(option.decision) :]:
            return phrase("plan.planning", spell=PLANNING_SPELL.name, cost=cost)
        if promised and door_refusal(option.after, promised) == "goal":
            return phrase(
                "plan.not-the-goal",
                door=promised,
                spell=PLANNING_SPELL.name,
                cost=cost,
                count=option.after.discard.size,
            )
        return None

    def afterward(self, option: Option) -> Phrase | None:
        after, ahead = option.after, option.line[len(option.decision) :]
        is_at_draw = after.result is None and after.step() is REFILL
        casts = ("draw", CAST_PROPHECY) in ahead or (is_at_draw and next_move(option) is CAST_PROPHECY)
        return phrase("hint.then-cast") if casts else None

    def may_act_before_drawing(self, spot: Spot, option: Option) -> bool:
        return is_at_chance(option.after) and spot.step != "turn"


def has_near_goal(state: State, card: Card) -> bool:
    return any(goal.color == card.color for goal in GOALS.of(state)[:_NEAR_GOALS])


def _name(step: str, action: Action) -> Phrase:
    if action.verb == "cast":
        return phrase("move.cast", spell=action.name)
    if action.verb == "exchange":
        return phrase("move.exchange", first=action.numbers[0], second=action.numbers[1])
    return name_move(step, action)


def _brings_forward(spot: Spot, action: Action, door: Card) -> bool:
    if spot.step == "planning":
        return action.first == 0 and GOALS.of(spot.state)[action.second] is door
    is_for_it = action is CAST_PLANNING and spot.step in ("door", "search") and door is door_at_hand(spot)
    return is_for_it and door_refusal(spot.state, door) == "goal"


def _before_draw(spot: Spot, action: Action) -> Iterator[Phrase]:
    discards = spot.state.discard.size
    if action is CAST_PROPHECY:
        if spot.top[:1] == [NIGHTMARE]:
            yield phrase("why.dodges")
        elif not spot.top and spot.nightmares and spot.deck_size > spot.nightmares:
            yield phrase("why.chooses-draw", count=spot.nightmares, deck=spot.deck_size)
        elif spot.deck_size > 1:
            yield phrase("why.chooses-card", count=min(PARADOX_CARDS, spot.deck_size))
    elif action is DRAW:
        if spot.top and spot.top[0].is_held:
            yield phrase("why.known-draw", card=spot.top[0])
        can_plan = has_target(spot.state, PLANNING_SPELL) and discards <= PLANNING_SPELL.cost(spot.rules)
        spell = PLANNING_SPELL if can_plan else PUNISHMENT_SPELL
        if can_plan or spot.nightmares:
            yield phrase("why.saves", spell=spell.name)


REASONS = BookReasons()
