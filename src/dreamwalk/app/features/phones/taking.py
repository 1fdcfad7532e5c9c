"""What to take from a letter. Letters may come twice, late or out of order, and a refused one changes nothing."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Literal, NamedTuple

from dreamwalk import DreamwalkError, Game
from dreamwalk.app.features.phones import offers, sides
from dreamwalk.app.features.phones.letters import Letter, Record, mark_for
from dreamwalk.app.features.phones.records import Replayed, record_of, replayed
from dreamwalk.app.features.phones.sides import GUEST, HOST, PHONES, Side
from dreamwalk.app.match import Holder, Match, Mode, Seat, seating
from dreamwalk.app.match.actions import Change
from dreamwalk.app.match.pairing import Mark, Proposal
from dreamwalk.app.store.matches import Matches
from dreamwalk.app.store.rows import ORIGIN_LENGTH
from dreamwalk.game import playthrough_of

# `replaced`: this phone was behind, and what it had played since has given way to what was played before.
Fate = Literal["taken", "known", "replaced"]


class Course(NamedTuple):
    """One phone's word on how the game went."""

    record: Record
    holder: int  # The seat of that phone.
    sent: int
    vouched: int  # The reader's own moves are proven up to here.
    quitters: set[int]


class Plan(NamedTuple):
    """What a course changes. It is made before anything is stored."""

    kept: int  # The gestures that both have.
    new: Replayed | None  # What follows them instead of this phone's own.
    agrees: bool  # The course is the game from now on, or its beginning.


def take_letter(matches: Matches, side: Side, sender: str, letter: Letter) -> tuple[Fate, Change]:
    pairing, record, is_own = side.pairing, letter["game"], sender == side.pairing["keys"]["public"]
    if (letter["secret"], letter["rules"]) != (pairing["invitation"]["secret"], pairing["invitation"]["rules"]):
        raise DreamwalkError("app.letter-foreign")
    course = _course(side, sender, letter, record) if record else None
    is_newcomer = not is_own and sender != pairing["partner"]
    if is_newcomer:
        _check_seat_free(side, course)
    if not record and not is_own and (mark := letter["marks"][GUEST]) and mark[1]:  # They left before the deal came.
        if is_newcomer:
            raise DreamwalkError("app.guest-left")
        if side.seat == HOST and side.match and not pairing["mark"]:
            course = Course({**record_of(side.match), "gestures": []}, GUEST, 0, -1, {GUEST})
    match = side.match or (dealt(side, course.record) if course else None)
    plan = planned(side, match, course) if match and course else None
    offer = None if is_own else _later_offer(pairing["offer"], letter["offer"])
    fate: Fate = "taken" if is_newcomer or offer else "known"
    change = Change()
    with sides.storing(matches, side):
        if is_newcomer:
            _seat_guest(matches, side, sender, letter["name"])
        if match and course and plan:
            merged, change = merge(matches, side, match, course, plan, letter["marks"][1 - side.seat])
            fate = fate if merged == "known" else merged
        pairing["by_relay"] &= letter["by_relay"]
        pairing["offer"] = offer or pairing["offer"]
    if offer:
        offers.hear(matches, side, offer)
    return fate, change


def _course(side: Side, sender: str, letter: Letter, record: Record) -> Course:
    count, own, other = len(record["gestures"]), letter["marks"][side.seat], letter["marks"][1 - side.seat]
    quitters = {1 - side.seat} if other and other[1] else set()
    if sender == side.pairing["keys"]["public"]:
        return Course(record, side.seat, count, count, quitters | ({side.seat} if own and own[1] else set()))
    if not other or other[0] != count:
        raise DreamwalkError("app.letter-damaged")
    if not own or own[0] > count or tuple(own) != mark_for(side.pairing, sender, record, own[0], own[1]):
        return Course(record, 1 - side.seat, count, -1, quitters)
    return Course(record, 1 - side.seat, count, own[0], quitters | ({side.seat} if own[1] else set()))


def _check_seat_free(side: Side, course: Course | None) -> None:
    """A restored host may have seated a latecomer. Its own mark in the true partner's letter undoes that."""
    is_proven = course is not None and course.vouched >= 0
    if side.seat == GUEST or (side.pairing["partner"] and (side.pairing["mark"] or not is_proven)):
        raise DreamwalkError("app.seat-taken")
    if course and not is_proven:
        raise DreamwalkError("app.letter-foreign")
    if side.match and side.match.is_over and not is_proven:
        raise DreamwalkError("app.withdrawn")


def _seat_guest(matches: Matches, side: Side, key: str, name: str) -> None:
    assert side.match is not None
    side.pairing.update({"partner": key, "carried": None, "by_relay": side.pairing["invitation"]["by_relay"]})
    with matches.changing(side.match):
        side.match.seats[GUEST] = Seat(Holder.PHONE, name)


def dealt(side: Side, record: Record) -> Match:
    """A match that is not stored yet. A guest's has the same id on each of their phones."""
    invitation, own = side.pairing["invitation"], Seat(Holder.PLAYER, side.pairing["name"], side.player)
    seats = [own, Seat(Holder.OPEN)] if side.seat == HOST else [Seat(Holder.PHONE, invitation["name"]), own]
    match = seating.new_match(Game(invitation["rules"], seed=record["seed"]), PHONES, Mode.LINK, seats)
    match.id = side.mailbox[:ORIGIN_LENGTH]
    return match


def planned(side: Side, match: Match, course: Course) -> Plan:
    own = record_of(match)
    if own["seed"] != course.record["seed"]:
        raise DreamwalkError("app.letter-foreign")
    ours, theirs = own["gestures"], course.record["gestures"]
    kept = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(ours, theirs, strict=False))))
    if kept == len(theirs):
        return Plan(kept, None, True)
    new = replayed(match, kept, theirs[kept:])
    seats = [seat for seat, _, _ in new.pieces]
    if side.seat in seats[max(course.vouched - kept, 0) :]:
        raise DreamwalkError("app.letter-wrong-seat")
    if kept < len(ours):
        own_seats = [gesture.seat for gesture in match.gestures[kept + 1 :]]
        own_weight = _weight(ours[kept:], own_seats, side.seat, side.pairing["sent"] > kept)
        if _weight(theirs[kept:], seats, course.holder, course.sent > kept) <= own_weight:
            if course.holder != side.seat:
                raise DreamwalkError("app.letter-behind")
            return Plan(kept, None, False)
    return Plan(kept, new, True)


def _weight(branch: list[str], seats: Sequence[int], holder: int, is_sent: bool) -> tuple[int, int, list[str]]:
    """One seat has played a turn in two ways, which takes a restored export. Both phones choose the same one.

    A turn that was answered outweighs one that the partner only holds, and that one a turn that was only sent.
    """
    if 1 - seats[0] in seats:
        return 3, len(branch), branch
    return 2 if holder != seats[0] else int(is_sent), 0, []


def merge(
    matches: Matches, side: Side, match: Match, course: Course, plan: Plan, mark: Mark | None
) -> tuple[Fate, Change]:
    """`mark` is the partner's that came with the course."""
    pairing, is_new, (kept, new, agrees) = side.pairing, side.match is None, plan
    is_replaced = new is not None and kept < len(match.gestures) - 1
    if is_new:
        match.aided = tuple(dict.fromkeys(course.record["aided"]))
        _add(matches, side, match)
    if agrees:
        if is_replaced:
            pairing.update({"sent": kept, "mark": None})
        pairing["sent"] = max(pairing["sent"], course.sent)
        if mark and (not pairing["mark"] or tuple(mark[:2]) > tuple(pairing["mark"][:2])):
            pairing["mark"] = mark
    quitters = course.quitters | ({match.gave_up_by} if match.gave_up_by is not None else set())
    # An end that was played stands before a giving up that crossed it in the post.
    quitter = None if (new.game if new else match.game).result else min(quitters, default=None)
    if new is None and quitter == match.gave_up_by:
        return "taken" if is_new else "known", Change()
    if match.is_over:
        matches.remove_result(side.player, match.id)
    if is_replaced:
        with matches.changing(match):
            playthrough_of(match.game).rewind(match.gestures[kept].end)
            del match.gestures[kept + 1 :]
            match.gave_up = False
    with matches.changing(match):
        if new:
            match.game = new.game
            match.add_gestures(new.pieces)
        for reason in course.record["aided"]:
            match.mark_aided(reason)
        match.gave_up, match.gave_up_by = quitter is not None, quitter
        match.version += 1
    if new is None:
        return "taken", Change("give-up", match.version - 1)
    if is_replaced or any(seat == side.seat for seat, _, _ in new.pieces):
        return "replaced" if is_replaced else "taken", Change("none", match.version - 1)
    return "taken", Change("move", match.version - 1, gestures=len(new.pieces))


def add_returning(matches: Matches, player: int, match: Match) -> Match:
    """If the game was deleted here while it ran, that is a loss no longer."""
    if matches.database.row("SELECT 1 FROM games WHERE id = ?", match.id):
        raise DreamwalkError("app.letter-foreign")
    if (result := matches.result(player, match.id)) and result["is_forfeit"]:
        matches.remove_result(player, match.id)
    return matches.add(match)


def _add(matches: Matches, side: Side, match: Match) -> None:
    before = sides.find(matches, side.player, side.pairing["invitation"]["after"])
    match.rematch_of = before.match.id if before and before.match else None
    side.match = add_returning(matches, side.player, match)
    if before and before.match:
        with sides.storing(matches, before), matches.changing(before.match):
            before.match.rematch = match.id
            before.pairing["offer"] = before.pairing["offer"] and sides.closed(before.pairing["offer"])
            if side.seat == GUEST and (own := before.pairing["own_offer"]):  # This game is the partner's offer.
                before.pairing["own_offer"] = sides.closed(own)
        matches.on_altered(before.match.id)


def _later_offer(known: Proposal | None, offer: Proposal | None) -> Proposal | None:
    return offer if offer and (not known or offer["stamp"] > known["stamp"]) else None
