"""A finished game's review, as the page gets it."""

from typing import TYPE_CHECKING, TypedDict

from dreamwalk.app.core.commands import Call, command
from dreamwalk.app.features.reviews.reviewer import Reviewer
from dreamwalk.app.match import Match, Mode, Result, result_of
from dreamwalk.app.payloads import Fields, fields_of
from dreamwalk.bots.stages import check_expert_knows
from dreamwalk.coach.work import Work
from dreamwalk.engine.preview.doors import door_slots
from dreamwalk.engine.preview.previewer import DoorSlot
from dreamwalk.errors import DreamwalkError
from dreamwalk.game import playthrough_of

if TYPE_CHECKING:
    from dreamwalk.coach import review as coach
    from dreamwalk.coach.account import Account
    from dreamwalk.coach.luck import Swing
    from dreamwalk.coach.review import Turn
    from dreamwalk.coach.study import Explained


class Review(TypedDict):
    id: str
    version: int
    rules: str
    mode: Mode
    result: Result
    ending: str | None
    doors: list[DoorSlot]
    names: list[str]  # By seat.
    you: int | None  # The player's seat, unless they held both.
    has_deal: bool
    end: float
    turns: list[Fields["Turn"]]
    gesture_ends: list[int]  # By which a line of the record is found in a replay.
    luckiest: Fields["Swing"] | None
    unluckiest: Fields["Swing"] | None
    account: Fields["Account"]


class ReviewSoFar(TypedDict):
    progress: float
    review: Review | None


@command()
async def show_review(call: Call, game: str) -> ReviewSoFar:
    """Waits a moment, and then answers with the review or with how far it has come."""
    version = finished_match(call, game).version
    outcome = await call.app.worker(Reviewer).review(call.match(game), call.owner)
    match = finished_match(call, game)
    if isinstance(outcome, float) or match.version != version:
        return {"progress": outcome if isinstance(outcome, float) else 0.0, "review": None}
    return {"progress": 1.0, "review": review_page(match, outcome, call.player.id)}


@command(thinks=True)
def explain_move(call: Call, game: str, position: int) -> Work[Fields["Explained"] | None]:
    """The decision that followed this many gestures of a finished game, with what speaks for or against it."""
    from dreamwalk.coach.study import explaining

    match = finished_match(call, game)
    if not 0 <= position < len(match.gestures) - 1:
        return None
    explained = yield from explaining(match.game.copy(), match.gestures[position].end)
    return fields_of(explained) if explained else None


def finished_match(call: Call, game: str) -> Match:
    """Until then a review would give hints unmarked, and a second try would show the cards to come."""
    match = call.match(game)
    check_expert_knows(match.game.rules)
    if not match.is_over:
        raise DreamwalkError("app.not-over")
    return match


def review_page(match: Match, review: "coach.Review", player: int) -> Review:
    from dreamwalk.coach.account import account_of  # It brings NumPy.

    own = match.seats_of(player)
    return {
        "id": match.id,
        "version": match.version,
        "rules": match.game.rules,
        "mode": match.mode,
        "result": result_of(match.ending),
        "ending": match.ending,
        "doors": door_slots(playthrough_of(match.game).state, match.gestures[-1].doors),
        "names": [seat.name for seat in match.seats],
        "you": own[0] if len(own) == 1 else None,
        "has_deal": match.shareable_seed is not None,
        "end": review.end,
        "turns": [fields_of(turn) for turn in review.turns],
        "gesture_ends": [gesture.end for gesture in match.gestures],
        "luckiest": fields_of(review.luckiest) if review.luckiest else None,
        "unluckiest": fields_of(review.unluckiest) if review.unluckiest else None,
        "account": fields_of(account_of(review, match.game.result, match.gave_up, own)),
    }
