"""Every reason that the coach could give for any move, in many positions, is true there and can be said."""

from collections import Counter
from itertools import chain

from dreamwalk import Game
from dreamwalk.coach.options import weigh
from dreamwalk.coach.phrases import name_decision
from dreamwalk.coach.reasons import Spot, flaws, virtues
from dreamwalk.view import state_from_view
from dreamwalk.words import LANGUAGES, catalog
from tests.coach.claims import CLAIMS, FOR_RUNS
from tests.coach.position import Position
from tests.coach.situations import sure_win
from tests.helpers import dealt, draw, idle
from tests.walks import ALL_RULES, LATER_RULES, positions

WALKED = [
    *("towers", "dust", "bottom-prophecy towers", "dust premonitions", "dust coop", "lost-steps open-hands"),
    *("book dust open-hands", "lost-steps bottom-prophecy towers coop"),
    *("lost-steps bottom-prophecy dust premonitions-5", "lost-steps bottom-prophecy towers premonitions"),
    *("glyphs", "crossroads", "intersections coop", "dreamcatchers", "oniverse", "glyphs oniverse open-hands"),
    *ALL_RULES[::17],
    *LATER_RULES[::6],
]
OF_THE_WHOLE_POSITION = {"coach.why.lost", "coach.why.only-hope", "coach.why.any-move"}  # See test_hints.py.


def kinds_in_the_catalog():
    keys = [key for key in catalog("en").to_dict() if key.startswith(("coach.why.", "coach.flaw."))]
    return {".".join(key.split(".")[:3]) for key in keys} - OF_THE_WHOLE_POSITION


def reasons_at(game):
    view = game.view(game.seat)
    state = state_from_view(view)
    spot = Spot(state)
    for option in weigh(state):
        named = name_decision(state, option.decision)
        position = Position(game, view, named.moves, [action.text for action in option.actions], option.chance)
        for reason in (*virtues(spot, option), *flaws(spot, option)):
            yield position, named, reason


def from_position(*lines):
    return Game.from_text("\n".join(["dreamwalk 2", "hand: red-key red-sun blue-moon green-moon brown-sun", *lines]))


def rare_positions():
    yield draw(idle(dealt(rules="book"), 10), "nightmare")
    yield draw(idle(dealt("green-key red-sun blue-sun green-sun brown-sun", "book"), 7), "green-door")
    yield sure_win()
    yield from_position(
        "rules: dreamcatchers", "top: lost-dream red-sun blue-sun green-sun brown-sun", "discard red-key"
    )


def test_each_kind_of_reason_is_true_wherever_it_is_given():
    given, untrue = Counter(), {}
    for game in chain(rare_positions(), *map(positions, WALKED)):
        if game.result or game.chances():
            continue
        for position, named, reason in reasons_at(game):
            given[reason.key] += 1
            leans_on_key = reason.key.split(".")[-1] in FOR_RUNS and "-key" in str(reason.values)
            if leans_on_key or not CLAIMS[reason.key](position, **reason.values):
                untrue[reason.key] = f"{reason} for {position.line} at\n{position.view}"
            if given[reason.key] < 5:
                said = [part.say(catalog(lang)) for lang in LANGUAGES for part in (named, reason)]
                assert not any("{" in text for text in said), said
    assert not untrue, "\n\n".join(untrue.values())
    assert set(given) == set(CLAIMS) == kinds_in_the_catalog()
