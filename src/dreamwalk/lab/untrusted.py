"""Games of a bot that is not trusted: it is handed views alone, and every move of its is checked."""

import hashlib
import random
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout

from dreamwalk.engine.actions import Action
from dreamwalk.engine.state import State
from dreamwalk.errors import DreamwalkError, quotable
from dreamwalk.game import refusal
from dreamwalk.lab.deals import Block, Deal
from dreamwalk.lab.own_bots import Chooser, Maker
from dreamwalk.lab.tracebacks import frames_of, summary_of
from dreamwalk.text.moves import parse_move
from dreamwalk.view import View, view_of

_MOST_FRAMES = 30
_SEEDING_KEYS = ("seat", "hand", "shared", "goals", "premonitions", "unseen")


class BotFailure(DreamwalkError):
    """A bot raised or broke the rules. The record ends at the decision that it was asked for."""

    seed = 0
    record = ""


def from_views(block: Block, make: Maker) -> Iterator[State]:
    with _beside_a_bot():
        for deal in block.deals():
            players: dict[int, Chooser] = {}  # One for each seat, so that neither remembers the other's hand.
            while deal.state.result is None:
                view = view_of(deal.state, deal.state.seat)
                try:
                    if view.seat not in players:
                        players[view.seat] = make(_seed_for_bot(view))
                    move = players[view.seat](view)
                except KeyboardInterrupt:
                    raise
                except BaseException as error:
                    failure = BotFailure("lab.bot-raised", bot=quotable(block.bot), error=summary_of(error))
                    raise _with_record(failure, deal, traceback.format_list(frames_of(error)[-_MOST_FRAMES:])) from None
                deal.play(_checked(move, deal, block.bot))
            yield deal.state


@contextmanager
def _beside_a_bot() -> Iterator[None]:
    """What it prints stays out of the results, and seeding `random` for it leaves no trace."""
    before = random.getstate()
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        random.setstate(before)


def _seed_for_bot(first: View) -> int:
    """Made from the seat's first view alone: it tells the bot nothing new, and any one game can be played again."""
    seed = int.from_bytes(
        hashlib.sha256(repr([getattr(first, key) for key in _SEEDING_KEYS]).encode()).digest()[:4], "big"
    )
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed)
    return seed


def _checked(move: object, deal: Deal, name: str) -> Action:
    try:
        action = parse_move(move)  # type: ignore[arg-type]  # It refuses whatever is not a move.
        if action not in deal.state.offered:
            raise refusal(deal.state, action)
    except DreamwalkError as error:
        raise _with_record(BotFailure("lab.bot-broke-rules", bot=quotable(name), error=error), deal, []) from None
    return action


def _with_record(failure: BotFailure, deal: Deal, details: list[str]) -> BotFailure:
    lines = "".join([f"{failure}\n", *details]).splitlines()
    comments = ["".join(letter if letter.isprintable() else " " for letter in line) for line in lines]
    failure.seed, failure.record = deal.seed, deal.to_text() + "".join(f"# {comment}\n" for comment in comments)
    return failure
