"""What a legal move would do, cost or set off. The move is tried on a copy, so no rule is written again here."""

from typing import TypedDict, cast

from dreamwalk.engine.actions import Action
from dreamwalk.engine.base.doors import doors_gained, keys_that_fit
from dreamwalk.engine.base.gaining import DOOR_STEP, SEARCH, SEARCH_STEP
from dreamwalk.engine.base.hand import DEAL, cards_short
from dreamwalk.engine.base.looks import Look
from dreamwalk.engine.base.nightmare import LOSE_FROM_DECK, NIGHTMARE_STEP
from dreamwalk.engine.base.refill import REFILL
from dreamwalk.engine.base.turn import END_TURN, TURN
from dreamwalk.engine.bits import Pile, pile_of
from dreamwalk.engine.card import COLORS, NO_COLOR, Card
from dreamwalk.engine.known_to import known_to
from dreamwalk.engine.preview.ahead import takes_held_cards
from dreamwalk.engine.preview.previewer import Trial, previewers
from dreamwalk.engine.state import Player, Result, State
from dreamwalk.engine.steps import ANY_STEP


class RunSoFar(TypedDict):
    color: str
    count: int


class DoorOutcome(TypedDict):
    color: str
    outcome: str  # "gained", "absent", or a module's word for sending it to Limbo.


class Loss(TypedDict):
    cards: int
    keys: int  # As far as they are known.


class Preview(TypedDict, total=False):
    """Only what applies: nothing here is false, empty or zero. Modules add keys of their own."""

    wins: bool
    fatal: bool  # The deck must run out this turn.
    run: RunSoFar
    breaks: RunSoFar
    door: DoorOutcome  # For the last card of a run: what its search would bring.
    erases: int  # How many known cards a shuffle would mix in.
    look: int
    leads_to: str  # The step that the look is for.
    loses: Loss
    confirm: str  # Why a player should be asked twice: "door" for throwing one away, or a module's word.


def preview(state: State, action: Action) -> Preview:
    trial = Trial.of(state, action)
    after = trial.after
    facts: dict[str, object] = {"wins": after.result is Result.WON, "fatal": _is_fatal(trial) or _runs_out_ahead(trial)}
    facts |= {**_run(trial), **_door(trial), **_look(trial), **_loss(trial)}
    if trial.noted("shuffle"):
        facts["erases"] = len(state.deck.top) + len(state.deck.bottom)
    for previewer in previewers(state.rules):
        facts |= {name: value for name, value in previewer.move(trial).items() if value}
    if trial.moved(target="labyrinth") and after.step() is SEARCH_STEP:
        facts |= {**preview(after, SEARCH), "fatal": facts["fatal"]}
    return cast(Preview, {name: value for name, value in facts.items() if value})


def run_color(player: Player) -> str | None:
    """A run that has no color yet goes by its last card's word."""
    if player.labyrinth is None:
        return None
    color = player.run().color
    return player.labyrinth.last.hue if color == NO_COLOR else COLORS[color]


def _run(trial: Trial) -> Preview:
    if not trial.moved(target="labyrinth"):
        return {}
    before, after = trial.before.player, trial.after.player
    facts: Preview = {"run": {"color": run_color(after) or "", "count": after.run().length}}
    if before.run().begun and after.run().length <= before.run().begun:
        facts["breaks"] = {"color": run_color(before) or "", "count": before.run().begun}
    return facts


def _door(trial: Trial) -> Preview:
    for door in trial.moved(target="doors"):
        return {"door": {"color": door.hue, "outcome": "gained"}}
    for entry in trial.noted("search-failed"):
        return {"door": {"color": entry.name, "outcome": "absent"}}
    for entry in trial.noted("door-refused"):
        assert entry.card is not None
        is_paid_for = bool(trial.moved(target="discard"))
        return {"door": {"color": entry.card.hue, "outcome": entry.name}, "confirm": entry.name * is_paid_for}
    return {"confirm": "door"} if any(card.is_door for card in trial.moved("looking", "discard")) else {}


def _look(trial: Trial) -> Preview:
    after = trial.after
    pushed = [step for step in reversed(after.steps()) if not trial.before.is_pending(step)]
    for place, step in enumerate(pushed):
        if isinstance(step, Look) and after.deck.size():
            asked = next(later for later in pushed[place:] if later.question)
            return {"look": min(after.owed, after.deck.size()), "leads_to": asked.name}
    return {}


def _loss(trial: Trial) -> Preview:
    after = trial.after
    if after.step() is LOSE_FROM_DECK:
        count = min(after.owed, after.deck.size())
        lost = _next_cards(after, count)
    elif after.step() is DEAL or (trial.before.step() is NIGHTMARE_STEP and trial.action.card.is_key):
        lost = trial.moved(target="discard")
        count = len(lost)
    else:
        return {}
    return {"loses": {"cards": count, "keys": sum(card.is_key for card in lost)}}


def _next_cards(state: State, count: int) -> list[Card]:
    """Those of the deck's first cards that the active player knows."""
    deck, known = state.deck, known_to(state, state.seat)
    if count == deck.size() and not state.rules.hidden_hands:
        return deck.contents().cards()
    return known.end(deck.top[:count] + deck.bottom[: max(0, count - len(deck.top) - deck.bag.size)])


def _is_fatal(trial: Trial) -> bool:
    step, action, after = trial.before.step(), trial.action, trial.after
    if after.result is not None or after.is_pending(TURN) or not after.turns:
        return False
    if ANY_STEP in step.continues or action.verb == "put" or (action.offer and action.offer.is_aside):
        return False  # Such moves only carry a decision on, so each would say the same.
    return not _leaves_a_guess(trial) and _must_run_out(after)


def _runs_out_ahead(trial: Trial) -> bool:
    """Known cards can settle what a count of the deck leaves open."""
    ahead = trial.ahead.after
    if _leaves_a_guess(trial):
        return False
    if ahead.result is not None:
        return ahead.loss in ("refill", "deal")
    if not ahead.turns or ahead.is_pending(TURN):
        return False
    if ahead.rules.hidden_hands and takes_held_cards(trial.ahead.entries):
        return False
    has_gone_on = ahead.pending is not trial.after.pending or ahead.deck.size() < trial.after.deck.size()
    return has_gone_on and _must_run_out(ahead)


def _leaves_a_guess(trial: Trial) -> bool:
    """Whether the move swept cards from the deck without naming them."""
    return trial.after.rules.hidden_hands and not trial.action.card.is_held and takes_held_cards(trial.entries)


def _must_run_out(state: State) -> bool:
    """Whether the hand can never be refilled, and no win can come first. Limbo comes back too late to help."""
    rules, (left, size) = state.rules, _left_to_draw(state)
    if min(size, left.count_among(rules.held)) >= cards_short(state):
        return False
    if state.step() is DEAL:
        return True
    if any(previewer.may_avert_loss(state, left) for previewer in previewers(rules)):
        return False
    doors_wanted = rules.doors_needed - doors_gained(state)
    doors = [card for card in left.cards() if card.is_door]
    at_hand = [state.drawn] if state.drawn is not None and state.drawn.is_door else []
    within_reach = min(min(size, len(doors)) + len(at_hand), _ways_to_open(state, left, doors + at_hand))
    return doors_wanted == 0 or within_reach < doors_wanted


def _left_to_draw(state: State) -> tuple[Pile, int]:
    """The cards that may still come this turn, and how many of them will."""
    deck, left = state.deck, state.deck.contents()
    left.add_all(state.looking)
    if state.step() is not LOSE_FROM_DECK:
        return left, left.size
    beneath = state.owed - len(deck.top) - deck.bag.size
    if beneath >= 0 and all(placed.is_known_to(state.seat) for placed in deck.bottom[beneath:]):
        left = pile_of([placed.card for placed in deck.bottom[beneath:]])
        return left, left.size
    return left, max(0, left.size - state.owed)


def _ways_to_open(state: State, left: Pile, doors: list[Card]) -> int:
    """How many of these Doors the rest of the turn could gain at most: one for each Key, and one by work under way."""
    rules, keys = state.rules, 0
    for door in doors:
        keys |= rules.keys if rules.door_openers else keys_that_fit(rules, door)
    at_hand = sum(holding.pile(state, state.seat).count_among(keys) for holding in rules.holdings)
    is_unsure = rules.hidden_hands and known_to(state, state.seat).unseen.kinds & keys
    to_come = left.count_among(rules.held if is_unsure else keys)  # A Key guessed to be the partner's may lie here.
    is_only_drawing = all(step in (END_TURN, REFILL, DOOR_STEP) or step.is_chance for step in state.steps())
    return at_hand + to_come + (not is_only_drawing)
