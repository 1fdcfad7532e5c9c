"""Sorting decisions by their kind, and costly ones by the habit that they show."""

from dreamwalk.coach.module import Habit, looks_of, reasons_of
from dreamwalk.coach.options import Option
from dreamwalk.engine.actions import PASS
from dreamwalk.engine.base.cards import NIGHTMARE
from dreamwalk.engine.base.doors import doors_gained
from dreamwalk.engine.base.nightmare import LOSE_DECK, LOSE_HAND
from dreamwalk.engine.preview.moves import preview
from dreamwalk.engine.state import State


def habit_of(state: State, played: Option, best: Option) -> Habit:
    """The kind holds of any decision. The name means something only where the played move was the worse."""
    for module in reasons_of(state.rules):
        if habit := module.habit(played, best):
            return habit
    step = state.step().name
    if step == "turn":
        return _at_turn(state, played, best)
    if step == "nightmare":
        return Habit("nightmare", _at_nightmare(state, played, best))
    if step in ("door", "search"):
        return Habit("door", "passes-door" if played.action is PASS else "takes-door")
    if step in looks_of(state.rules):
        return Habit("look", _at_look(played, best))
    return Habit("other", "other")


def _at_turn(state: State, played: Option, best: Option) -> Habit:
    move, better = played.action, best.action
    if move.card.is_key and not better.card.is_key:
        return Habit("key", "key-played" if move.verb == "play" else "key-discarded")
    if move.card.is_key and move.verb == better.verb:
        return Habit("key", "wrong-key")
    if better.card.is_key:
        return Habit("key", "key-not-played" if better.verb == "play" else "no-prophecy")
    if move.verb != "play":
        return Habit("play", "waits" if better.verb == "play" else "wrong-discard")
    if "breaks" in preview(state, move) and "breaks" not in preview(state, better):
        return Habit("play", "breaks-run")
    if doors_gained(played.after) > doors_gained(best.after):
        return Habit("play", "early-door")
    return Habit("play", "wrong-play" if better.verb == "play" else "hasty")


def _at_nightmare(state: State, played: Option, best: Option) -> str:
    action = played.action
    if action in (LOSE_DECK, LOSE_HAND):
        holds_key = any(each.card.is_key for each in state.offered)
        return f"{'deck' if action is LOSE_DECK else 'hand'}-{'with-key' if holds_key else 'paid'}"
    if action.card.is_key:
        return "wrong-key-paid" if best.action.card.is_key else "key-paid"
    return "door-paid"


def _at_look(played: Option, best: Option) -> str:
    gone, better = (
        sorted(action.card.index for _, action in option.decision if action.verb == "discard")
        for option in (played, best)
    )
    if gone.count(NIGHTMARE.index) < better.count(NIGHTMARE.index):
        return "keeps-nightmare"
    return "look-order" if gone == better else "look-discard"
