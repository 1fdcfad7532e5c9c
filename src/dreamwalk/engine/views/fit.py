"""Whether a rebuilt state's parts fit together. The engine trusts its state, so an edited view must stop here."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from dreamwalk.engine.actions import NO_ACTIONS
from dreamwalk.engine.base.gaining import SEARCH_STEP
from dreamwalk.engine.base.hand import HAND_SIZE
from dreamwalk.engine.base.turn import BEGIN_TURN, END_TURN, TURN
from dreamwalk.engine.bits import pile_of
from dreamwalk.engine.card import Card
from dreamwalk.engine.state import State
from dreamwalk.engine.steps import NO_STEP


class Misfit(ValueError):
    """`part` is a view's key. Where the cards do not add up, `card` is the first kind that is off."""

    def __init__(self, part: str, card: str = "", found: int = 0, wanted: int = 0) -> None:
        super().__init__(part)
        self.part, self.card, self.found, self.wanted = part, card, found, wanted


@contextmanager
def blaming(part: str) -> Iterator[None]:
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, AssertionError, OverflowError) as error:
        raise Misfit(part) from error


def check_parts(state: State, view: Mapping[str, Any]) -> None:
    cards = _every_card(state)
    _check_cards(state, cards)
    _require(state.deck.size() == view["deck"], "deck")
    _require(max(state.player.hand.size, state.partner.hand.size) <= state.rules.own_cards, "hand")
    _require(state.rules.coop or not state.shared.size, "shared")
    _require(state.rules.coop or not state.partner.hand.size, "partner")
    for module in state.rules.modules:
        _require(not (part := module.misfit(state, pile_of(cards))), part)
    if state.result is not None:
        _require(view["step"] == "over" and not view["legal"], "result")
    else:
        _check_work(state, view["step"])


def check_moves(state: State, view: Mapping[str, Any]) -> None:
    """It also works out the moves on offer."""
    state.offered = NO_ACTIONS
    if state.result is None and not state.step().is_chance:
        with blaming("step"):
            state.offered = state.step().actions(state)
        # The waiting seat only guesses at the hand behind the moves.
        _require(len(state.offered) > 0 or view["extra"]["viewer"] != state.seat, "step")
    _require(not view["legal"] or sorted(action.text for action in state.offered) == list(view["legal"]), "legal")


def _require(holds: bool, part: str) -> None:
    if not holds:
        raise Misfit(part)


def _every_card(state: State) -> list[Card]:
    deck, cards = state.deck, [state.drawn] if state.drawn else []
    cards += [placed.card for placed in deck.top + deck.bottom]
    for player in (state.player, state.partner):
        cards += player.hand.cards() + player.doors.cards() + player.chambers()
    for pile in (deck.bag, state.shared, state.looking, state.discard, state.limbo):
        cards += pile.cards()
    return cards + [card for module in state.rules.modules for zone in module.zones for card in zone.cards(state)]


def _check_cards(state: State, cards: list[Card]) -> None:
    rules, counts = state.rules, Counter(cards)
    for card in {**counts, **dict.fromkeys(rules.deck.cards())}:
        least = rules.deck.count(card)
        most = least + rules.optional.count(card)
        if not least <= counts[card] <= most:
            raise Misfit("cards", card.name, counts[card], most)


def _check_work(state: State, step_name: str) -> None:
    steps, rules = state.steps(), state.rules
    _require(steps[-1].name == step_name and (steps[-1].is_chance or bool(steps[-1].question)), "step")
    _require(steps[0] in (BEGIN_TURN, TURN, END_TURN) and NO_STEP not in steps, "extra")
    _require(state.placed <= len(state.deck.top), "top")
    _require(state.looking.size == 0 or any(step.settles == "looking" for step in steps), "looking")
    settling = [step for step in steps if step.settles == "drawn"]
    _require(len(settling) == (state.drawn is not None), "drawn")
    if state.drawn is not None and settling[0] in rules.when_drawn:
        _require(settling[0] is rules.when_drawn[state.drawn.index], "drawn")
    _require(SEARCH_STEP not in steps or state.player.run().is_complete, "labyrinths")
    _require(steps[0] is BEGIN_TURN or state.player.hand.size + state.shared.size <= HAND_SIZE, "hand")
