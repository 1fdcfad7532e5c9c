"""What the Dreamcatchers add to previews."""

from typing import Literal, TypedDict

from dreamwalk.engine.actions import Action
from dreamwalk.engine.base.cards import NIGHTMARE
from dreamwalk.engine.base.gaining import DOOR_STEP, SEARCH_STEP, door_of_run
from dreamwalk.engine.base.hand import DEAL, cards_short
from dreamwalk.engine.base.nightmare import LOSE_FROM_DECK
from dreamwalk.engine.base.refill import DRAW_CARD
from dreamwalk.engine.bits import Pile, cards_of
from dreamwalk.engine.card import Card
from dreamwalk.engine.known_to import Knowledge, known_to
from dreamwalk.engine.modules.dreamcatchers.catchers import (
    CATCHERS,
    LOST_DREAM,
    LOST_DREAMS,
    dreams_caught,
    piles_caught,
)
from dreamwalk.engine.modules.dreamcatchers.module import FREE_STEP
from dreamwalk.engine.preview.previewer import News, Previewer, Trial
from dreamwalk.engine.state import State


class Freed(TypedDict):
    cards: int
    doors: int
    nightmares: int
    lost_dreams: int


class DreamcatchersMoveFacts(TypedDict, total=False):
    frees: Freed
    # Limbo would hold a card with no Catcher empty, or "may" come to. A later search could still free one.
    overloads: Literal["will", "may"]
    overload_loses: bool
    reclaims: bool  # The run that it completes may take its Door from a pile.
    may_free: bool  # A fruitless search is still worth that.
    confirm: str


class CatcherFacts(TypedDict):
    empty: int
    caught: int  # Lost Dreams.
    needed: int
    overload: Literal["due", "next"] | None  # At the end of this turn as things stand, or with any card in Limbo.
    last: bool  # Whether an overload loses the game.


class DreamcatchersFacts(TypedDict):
    catchers: CatcherFacts


class DreamcatchersPreviewer(Previewer):
    move_facts, table_facts = DreamcatchersMoveFacts, DreamcatchersFacts

    def news(self) -> dict[str, News]:
        return {"overload": News("bad"), "lost-overload": News("bad")}

    def move(self, trial: Trial) -> DreamcatchersMoveFacts:
        after = trial.after
        facts: DreamcatchersMoveFacts = {}
        if freed := trial.moved("catchers", "deck"):
            facts["frees"] = {
                "cards": len(freed),
                "doors": sum(card.is_door for card in freed),
                "nightmares": freed.count(NIGHTMARE),
                "lost_dreams": freed.count(LOST_DREAM),
            }
        if LOST_DREAM in trial.moved("looking", "discard"):
            facts["confirm"] = "lost-dream"
        if overloads := _overloads(trial):
            facts["overloads"] = overloads
            facts["overload_loses"] = len(CATCHERS.of(after)) == 1
        if after.step() is SEARCH_STEP:
            facts["reclaims"] = any(pile.has(door_of_run(after)) for pile in CATCHERS.of(after))
        if trial.noted("search-failed"):
            facts["may_free"] = after.is_pending(FREE_STEP) and piles_caught(after) > 0
        return facts

    def table(self, state: State, known: Knowledge, legal: list[Action]) -> DreamcatchersFacts:
        catchers = len(CATCHERS.of(state))
        return {
            "catchers": {
                "empty": catchers - piles_caught(state),
                "caught": dreams_caught(state),
                "needed": LOST_DREAMS,
                "overload": _overload(state),
                "last": catchers == 1,
            }
        }

    def notes(self, state: State, known: Knowledge, card: Card) -> list[str]:
        overloads = _overload(state) == "next" and _goes_to_limbo(state, known.seat, card)
        return ["overloads"] * overloads + ["must-be-caught"] * (card is LOST_DREAM)

    def may_avert_loss(self, state: State, left: Pile) -> bool:
        """A search may yet reach a pile, whose cards could fill the hand or win."""
        idle = state.rules.held | state.rules.doors | NIGHTMARE.bit | LOST_DREAM.bit
        may_start_one = (left.kinds | (state.drawn or NIGHTMARE).bit) & ~idle != 0
        is_under_way = state.is_pending(SEARCH_STEP) or state.is_pending(FREE_STEP)
        return piles_caught(state) > 0 and (is_under_way or may_start_one)


def _overloads(trial: Trial) -> Literal["will", "may"] | None:
    before, ahead = trial.before, trial.ahead.after
    if _overload(before) == "due" and before.step() is not FREE_STEP:
        return None  # The table says so already.
    if trial.ahead.noted("overload") or ahead.loss == "overload":
        return "will"
    if not _overload(ahead) or ahead.is_pending(FREE_STEP) or ahead.is_pending(SEARCH_STEP):
        return None
    if _overload(ahead) == "due" or _must_fill_limbo(ahead):
        return "will"
    return "may" if ahead.step() in (DEAL, LOSE_FROM_DECK) else None


def _must_fill_limbo(state: State) -> bool:
    """Whether even the luckiest draw or deal, or the luckiest cards that a Nightmare turns up, send one to Limbo."""
    step, deck, rules = state.step(), state.deck, state.rules
    if step not in (DRAW_CARD, DEAL, LOSE_FROM_DECK):
        return False
    harmless, wanted = (rules.discardable, state.owed) if step is LOSE_FROM_DECK else (rules.held, cards_short(state))
    others, beneath = cards_of(deck.bag.kinds & ~harmless), wanted - deck.bag.count_among(harmless)
    if step is DRAW_CARD:
        return beneath > 0 and _all_go_to_limbo(_with_luckiest_hand(state), others)
    if beneath > 0:
        return bool(others) or any(not each.card.bit & harmless for each in deck.bottom[:beneath])
    draws_one_next = beneath == 0 and step is LOSE_FROM_DECK and cards_short(state) > 0
    return draws_one_next and _all_go_to_limbo(state, others)


def _with_luckiest_hand(state: State) -> State:
    """Any Key of the bag may come before a Door does."""
    lucky = state.copy()
    if state.deck.bag.kinds & state.rules.held:
        for key in cards_of(known_to(state, state.seat).unseen.kinds & state.rules.keys & ~state.player.hand.kinds):
            lucky.player.hand.add(key)
    return lucky


def _all_go_to_limbo(state: State, cards: list[Card]) -> bool:
    return bool(cards) and all(_goes_to_limbo(state, state.seat, card) for card in cards)


def _goes_to_limbo(state: State, seat: int, card: Card) -> bool:
    """Whether it would go there unasked, if this seat drew it."""
    if not card.is_door:
        return card is LOST_DREAM
    drawing = state.copy()
    if seat != state.seat:
        drawing.change_seats()
    drawing.drawn = card
    drawing.push(DOOR_STEP)
    return not DOOR_STEP.actions(drawing)


def _overload(state: State) -> Literal["due", "next"] | None:
    if state.result is not None or piles_caught(state) < len(CATCHERS.of(state)):
        return None
    return "due" if state.limbo.size else "next"


PREVIEWER = DreamcatchersPreviewer()
