"""Records that begin from a position."""

import pickle
import random

import pytest

from dreamwalk import DreamwalkError, Game
from dreamwalk.engine.positions.laying import is_position, position_of
from dreamwalk.game import playthrough_of
from dreamwalk.text.record import format_record
from tests.helpers import DENIZENS
from tests.walks import ALL_RULES, LATER_RULES, all_seen, keen_move, positions

HAND = "hand: red-sun red-key blue-moon green-key brown-sun"
EXAMPLE = """dreamwalk 2
rules: towers
seed: 7
hand: red-sun red-key blue-moon green-key brown-tower-3
labyrinth: blue-sun red-moon red-sun
doors: red green
discard: nightmare nightmare brown-sun
towers: red-tower-5 green-tower-4
top: nightmare blue-door

play red-key
"""
SOLO = [rules for rules in ALL_RULES[::9] + LATER_RULES if Game(rules).seats == 1]


def opened(rules, *lines):
    return Game.from_text("\n".join(["dreamwalk 2", f"rules: {rules}", *lines]))


def test_a_position_is_read_written_played_on_and_undone_as_far_as_itself():
    game = Game.from_text(EXAMPLE)
    assert (game.step, game.turns, game.to_text()) == ("search", 1, EXAMPLE)
    assert all_seen(pickle.loads(pickle.dumps(game))) == all_seen(game.copy()) == all_seen(game)
    game.undo()
    view = game.view()
    assert (view.step, view.doors, view.top, view.deck) == ("turn", (("red", "green"),), ("nightmare", "blue-door"), 73)
    with pytest.raises(DreamwalkError, match="nothing to undo"):
        game.undo()


@pytest.mark.parametrize(
    "typed",
    [
        EXAMPLE.upper().replace("-", " "),
        EXAMPLE.replace("red green", "red-door, Green Door").replace("hand: ", "Hand :  "),
        EXAMPLE.replace("red green", "red\ndoor green\ndoor"),
        EXAMPLE.replace("green-key brown", "green-key\nbrown").replace("top:", "bottom:\ngoals:\ntop:"),
        "".join(f"> {line}\r\n" for line in EXAMPLE.splitlines()),
    ],
)
def test_a_position_reads_alike_as_people_type_and_send_it(typed):
    assert Game.from_text(typed).to_text() == EXAMPLE


def test_what_is_left_out_is_as_at_the_set_up():
    game = opened("book premonitions dreamcatchers", HAND, "doors: blue")
    view = game.view()
    assert (game.seed, view.goals[:4], view.premonitions) == (None, ("red", "red", "blue", "green"), ())
    assert (view.catchers, view.failsafes) == (((),) * 4, 2)


def test_the_second_editions_keys():
    view = opened(
        "dreamcatchers oniverse",
        "hand: red-sun red-sun red-sun red-sun",
        "labyrinth: blue-sun blue-sun",
        "catchers: lost-dream red-door / mirror",
        "catchers-lost: 1",
        "failsafes: 0",
        "denizens: architect",
        "denizens in deck: mirror cyclobot cyclobot hammer-bird hammer-bird",
        "discard: treasure-keeper",
        "kept: red-key",
    ).view()
    assert (view.catchers, view.failsafes) == ((("red-door", "lost-dream"), ("mirror",), ()), 0)
    assert (view.denizens, view.kept, view.extra["unseen"]["cyclobot"]) == ((("architect",),), (("red-key",),), 2)


@pytest.mark.parametrize(
    ("rules", "line", "cause"),
    [
        ("base", "discard: " + "nightmare " * 11, "line 4: discard: the deck has only 10 Nightmares"),
        ("base", "top: red-key red-key red-key", r"only 3 red Keys, .*: Hand \(1\), Known on top \(3\)$"),
        ("base", "doors: red red\ndiscard: red-door", r"only 2 red Doors, .*: Doors \(2\), Discards \(1\)$"),
        ("base", "discard: red-tower-3", "discard: these rules have no red Tower 3"),
        ("base", "doors: oniverse", "doors: these rules have no"),
        ("base", "towers: red-tower-3", 'towers: this key needs the rule word "towers"'),
        ("base", "labyrinth: red-sun blue-sun", "labyrinth: a Sun cannot follow a Sun"),
        ("base", "labyrinth: nightmare", "labyrinth: a Nightmare cannot lie here"),
        ("base", "discard: red-snu", 'discard: unknown name "red-snu"; did you mean "red-sun"'),
        ("base", "doors: red red blue blue green green brown brown", "doors: this game is already won"),
        ("base", "limbo: nightmare", "has none of the keys"),
        ("base", HAND, '"hand:" was already given'),
        ("coop", "", "line 2: rules: a position is a game for one"),
        ("towers", "towers: red-tower-4 blue-tower-4", "towers: the red Tower 4 and the blue Tower 4 touch"),
        ("towers", "towers: red-sun", "towers: a red Sun cannot lie here"),
        ("book", "goals: red blue", "goals: the Goals must be those of the missing Doors"),
        ("premonitions", "premonitions: two-red\npremonitions-gone: two-red", "gone: there is only one Premonition"),
        ("dreamcatchers", "catchers: red-door / blue-door\ncatchers-lost: 3", r"catchers: there are more piles \(2\)"),
        ("dreamcatchers", "catchers: red-sun", "catchers: a red Sun cannot lie here"),
        ("dreamcatchers", "catchers-lost: 4", "catchers-lost: it can be at most 3"),
        ("no-failsafes", "failsafes: 1", "failsafes: it can be at most 0"),
        ("dreamcatchers", "failsafes: -1", "failsafes: a whole number is needed"),
        ("oniverse", "denizens: mirror", "8 Denizens must be named in all, not 1"),
        ("oniverse", "denizens: mirror mirror mirror", "denizens: the deck has only 2"),
        ("oniverse", f"denizens: {DENIZENS}\nkept: red-sun red-sun red-sun", "kept: a player can keep at most 2"),
    ],
)
def test_an_impossible_position_is_refused_with_its_key_and_the_cause(rules, line, cause):
    with pytest.raises(DreamwalkError, match=cause) as caught:
        opened(rules, HAND, line)
    assert caught.value.say("pl") != str(caught.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("dreamwalk 2\nrules: base", 'needs a line "hand:"'),
        ("dreamwalk 2\nrules: base\nhand:", "hand: a hand holds 5 cards, not 0"),
        ("dreamwalk 2\nrules: base\nhand: red-sun", "line 3: hand: a hand holds 5 cards, not 1"),
        (f"dreamwalk 2\nrules: base\n{HAND} red-sun", "not 6"),
        (f"dreamwalk 1\nrules: base\n{HAND}", 'whose header is "dreamwalk 2"'),
        (f"dreamwalk 2\nrules: base\n{HAND}\nplay red-sun\ntop: nightmare", '"top:" belongs between the header'),
    ],
)
def test_a_position_needs_its_header_and_its_hand(text, cause):
    with pytest.raises(DreamwalkError, match=cause):
        Game.from_text(text)


@pytest.mark.parametrize("rules", SOLO)
def test_any_turn_is_a_position_from_which_games_are_exact_and_end(rules):
    turns = [game.copy() for game in positions(rules) if is_position(playthrough_of(game).state)]
    rng = random.Random(rules)
    source = rng.choice(turns)
    game = Game.from_text(format_record(rules, 5, [], position_of(playthrough_of(source).state)))
    start, shown, expected = all_seen(game), game.view().to_dict(), source.view().to_dict()
    shown["extra"]["turn"] = expected["extra"]["turn"]
    assert shown == expected
    decisions = 0
    while game.result is None:
        game.play(keen_move(game, rng))
        decisions += 1
    assert all_seen(Game.from_text(game.to_text())) == all_seen(game)
    for _ in range(decisions):
        game.undo()
    assert all_seen(game) == start
