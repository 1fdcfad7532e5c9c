"""The Incantation."""

from collections.abc import Iterator

from dreamwalk.coach.module import Habit, Reasons
from dreamwalk.coach.options import Option
from dreamwalk.coach.phrases import Phrase, phrase
from dreamwalk.coach.reasons.spot import Spot
from dreamwalk.engine.actions import PASS, Action
from dreamwalk.engine.base.cards import DOOR_OF
from dreamwalk.engine.base.doors import door_refusal
from dreamwalk.engine.bits import cards_of, kinds_of
from dreamwalk.engine.card import Card
from dreamwalk.engine.modules.glyphs.module import GLYPH_OF, INCANTATION_CARDS


class GlyphReasons(Reasons):
    def virtues(self, spot: Spot, option: Option) -> Iterator[Phrase]:
        action = option.action
        if _is_with_glyph(spot, action, "discard") and (odds := _door_odds(spot)):
            yield phrase("why.sure-door") if odds == 100 else phrase("why.incantation", percent=odds)
        elif spot.step == "incantation" and action is not PASS and not door_refusal(spot.state, action.card):
            yield phrase("why.free-door", door=action.card)
            yield from _hardest(spot, action.card)

    def flaws(self, spot: Spot, option: Option) -> Iterator[Phrase]:
        if _is_with_glyph(spot, option.action, "play") and (odds := _door_odds(spot)):
            yield phrase("flaw.no-incantation", percent=odds)
        elif spot.step == "incantation" and option.action is PASS:
            shown = cards_of(spot.state.looking.kinds & spot.rules.doors)
            if door := next((door for door in shown if not door_refusal(spot.state, door)), None):
                yield phrase("flaw.passes-door", door=door)

    def principle(self, spot: Spot, best: Option, other: Option) -> str | None:
        calls, rival_calls = (_is_with_glyph(spot, each.action, "discard") for each in (best, other))
        return "incantation" if calls and not rival_calls and _door_odds(spot) else None

    def habit(self, played: Option, best: Option) -> Habit | None:
        step, cards = played.line[0][0], (played.action.card, best.action.card)
        if step == "incantation":
            return Habit("look", "incantation")
        is_own = step == "turn" and any(card in GLYPH_OF for card in cards) and not any(card.is_key for card in cards)
        return Habit("play", "glyph") if is_own else None


def _is_with_glyph(spot: Spot, action: Action, verb: str) -> bool:
    return spot.step == "turn" and action.verb == verb and action.card in GLYPH_OF


def _hardest(spot: Spot, taken: Card) -> Iterator[Phrase]:
    shown = [door for door in DOOR_OF if spot.state.looking.has(door)]
    left = {door: spot.left_of(door.color) for door in shown}
    if (count := left.pop(taken, None)) is not None and left and count < min(left.values()):
        yield phrase("why.hardest-door")


def _door_odds(spot: Spot) -> int:
    welcome = [door for door in cards_of(spot.rules.doors) if not door_refusal(spot.state, door)]
    return spot.odds(INCANTATION_CARDS, kinds_of(welcome))


REASONS = GlyphReasons()
