"""Why a move is not among the legal ones, in a player's terms. It uses only what the active player may know."""

from collections.abc import Callable

from dreamwalk.engine import flow, spells
from dreamwalk.engine.actions import LOSE_DECK, LOSE_HAND, Action, Verb
from dreamwalk.engine.cards import COLORS, DOORS, HAND_CARDS, KEYS, TOWERS
from dreamwalk.engine.side_cards import PREMONITIONS, SPELLS
from dreamwalk.engine.state import State
from dreamwalk.errors import DreamwalkError
from dreamwalk.moves import CHANCE_VERBS

_LISTED_MOVES = 8


def refusal(state: State, action: Action) -> DreamwalkError:
    if state.result is not None:
        return DreamwalkError("game-over")
    step = state.step().name
    if action.verb in CHANCE_VERBS and not flow.is_at_chance(state):
        return DreamwalkError("illegal", move=action.text, cause=DreamwalkError("not-chance", question=_question(step)))
    explain = _cast if action.verb is Verb.CAST else _EXPLAINERS.get((step, action.verb))
    cause = explain(state, action) if explain else None
    if cause is None:
        legal = sorted(each.text for each in flow.legal_actions(state))
        listed = legal if len(legal) <= _LISTED_MOVES else [*legal[:_LISTED_MOVES], "…"]
        cause = DreamwalkError("not-now", question=_question(step), legal=listed)
    return DreamwalkError("illegal", move=action.text, cause=cause)


def _question(step: str) -> DreamwalkError:
    return DreamwalkError(f"errors.question.{step}")


def _not_held(state: State, action: Action) -> DreamwalkError | None:
    own, shared, card = state.player.hand.has(action.card), state.shared.has(action.card), action.card
    if action.shared and not state.rules.coop:
        return DreamwalkError("no-shared-solo")
    if shared if action.shared else own:
        return None
    if own or shared:
        return DreamwalkError("is-own" if own else "is-shared", card=card.name)
    return DreamwalkError("not-held", card=card.name)


def _play(state: State, action: Action) -> DreamwalkError | None:
    if missing := _not_held(state, action):
        return missing
    if not action.card.bit & TOWERS:
        return DreamwalkError("same-symbol", symbol=action.card.symbol.value)
    if not state.towers:
        return DreamwalkError("first-tower")
    return DreamwalkError("tower-clash", card=action.card.name, other=state.towers[0 if action.left else -1].name)


def _cast(state: State, action: Action) -> DreamwalkError:
    spell = SPELLS[action.first]
    if not state.rules.book:
        return DreamwalkError("no-book")
    if not spells.has_target(state, spell):
        return DreamwalkError(f"errors.no-target.{spell.name}")
    if spells.can_pay(state, spell):
        return DreamwalkError("no-spell-now")
    return DreamwalkError("cannot-pay", spell=spell.name, count=state.rules.cost(spell), held=state.discard.size)


def _unlock(state: State, action: Action) -> DreamwalkError | None:
    if state.drawn is not None and state.drawn.color != action.card.color:
        return DreamwalkError("wrong-key", door=state.drawn.name)
    return _not_held(state, action)


def _lose_door(state: State, action: Action) -> DreamwalkError | None:
    if not action.card.bit & DOORS:
        return None
    if action.partner and not state.rules.coop:
        return DreamwalkError("no-partner-solo")
    if not (state.partner if action.partner else state.player).doors.has(action.card):
        return DreamwalkError("partner-lacks-door" if action.partner else "door-not-gained", card=action.card.name)
    return DreamwalkError("not-a-pair", card=action.card.name)


def _penalty(state: State, action: Action) -> DreamwalkError | None:
    if action.partner and state.rules.coop:
        return DreamwalkError("own-door-only")
    return _not_held(state, action) if action.card.bit & KEYS else _lose_door(state, action)


def _lose_tower(state: State, action: Action) -> DreamwalkError | None:
    if action in (LOSE_DECK, LOSE_HAND) or not action.card.bit & TOWERS:
        return None
    return DreamwalkError("tower-held" if action.card in state.towers else "tower-not-built", card=action.card.name)


def _exchange(state: State, action: Action) -> DreamwalkError:
    if max(action.first, action.second) >= len(state.goals):
        return DreamwalkError("no-such-goal", goals=len(state.goals))
    same_color = state.goals[action.first] is state.goals[action.second]
    return DreamwalkError("goals-alike" if same_color else "lower-goal-first")


def _premonition(state: State, action: Action) -> DreamwalkError:
    premonition = PREMONITIONS[action.first]
    if action.verb is Verb.PREMONITION:
        return DreamwalkError("already-turned", name=premonition.name)
    return DreamwalkError("not-set-off" if state.face_up & premonition.bit else "not-face-up", name=premonition.name)


def _swap(state: State, action: Action) -> DreamwalkError:
    if not state.player.hand.has(action.card):
        return DreamwalkError("not-own", card=action.card.name)
    if not state.shared.has(action.other):
        return DreamwalkError("not-shared", card=action.other.name)
    return DreamwalkError("swap-alike")


def _discard(state: State, action: Action) -> DreamwalkError | None:
    is_hand_card = action.card.bit & HAND_CARDS
    return _not_held(state, action) if is_hand_card else DreamwalkError("not-a-hand-card", card=action.card.name)


def _keys(state: State, action: Action) -> DreamwalkError | None:
    return _absent("not-in-deck")(state, action) if action.card.bit & KEYS else DreamwalkError("keys-only")


_Explainer = Callable[[State, Action], DreamwalkError | None]


def _absent(key: str) -> _Explainer:
    return lambda _, action: None if action.shared else DreamwalkError(key, card=action.card.name)


_EXPLAINERS: dict[tuple[str, Verb], _Explainer] = {
    ("turn", Verb.PLAY): _play,
    ("turn", Verb.DISCARD): _discard,
    ("door", Verb.UNLOCK): _unlock,
    ("nightmare", Verb.LOSE): _penalty,
    ("forfeit", Verb.LOSE): _lose_door,
    ("tower", Verb.LOSE): _lose_tower,
    ("planning", Verb.EXCHANGE): _exchange,
    ("resolve", Verb.RESOLVE): _premonition,
    ("happy-dream", Verb.BANISH): _premonition,
    ("premonition", Verb.PREMONITION): _premonition,
    ("swap", Verb.SWAP): _swap,
    ("keys", Verb.DISCARD): _keys,
    ("goal", Verb.GOAL): lambda _, action: DreamwalkError("goals-dealt", color=COLORS[action.card.color]),
    ("card", Verb.CARD): _absent("not-in-bag"),
    ("seek", Verb.PUT): _absent("not-in-deck"),
    ("pay", Verb.PAY): _absent("not-discarded"),
    ("draft", Verb.TAKE): _absent("not-in-pool"),
    ("prophecy", Verb.DISCARD): _absent("not-looked-at"),
    ("foresee", Verb.DISCARD): _absent("not-looked-at"),
    **{(step, Verb.PUT): _absent("not-looked-at") for step in ("order", "foresee", "paradox", "bottom")},
}
