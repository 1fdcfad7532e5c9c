from collections import Counter

import pytest

from dreamwalk import View
from dreamwalk.app.match import table as facts_module
from dreamwalk.view import state_from_view
from tests.app.positions import cards, dealt, eager_steps, facts, go, with_seven_discards

RULES = [
    "base",
    "book",
    "towers premonitions",
    "dust premonitions-6",
    "lost-steps towers",
    "coop",
    "book dust premonitions coop",
]


def test_a_run_and_its_thread():
    game = dealt("base", "green-sun blue-moon blue-sun red-sun blue-key")
    go(game, "play green-sun", "card red-moon", "play blue-moon", "card red-moon", "play blue-sun", "card red-moon")
    known = facts(game)
    thread = [{"color": "green", "length": 1}, {"color": "blue", "length": 2}]
    assert known["runs"] == [
        {"color": "blue", "count": 2, "fits": ["moon", "key"], "start": 1, "thread": thread, "finished": []}
    ]
    door = {"color": "blue", "outcome": "gained"}
    assert known["moves"]["play blue-key"] == {
        "verb": "play",
        "card": "blue-key",
        "run": {"color": "blue", "count": 3},
        "door": door,
    }
    assert known["moves"]["play red-moon"] == {
        "verb": "play",
        "card": "red-moon",
        "run": {"color": "red", "count": 1},
        "breaks": {"color": "blue", "count": 2},
    }
    assert known["moves"]["discard blue-key"] == {
        "verb": "discard",
        "card": "blue-key",
        "look": 5,
        "leads_to": "prophecy",
    }
    assert known["hand"][0] == {
        "card": "red-sun",
        "source": None,
        "in_hand": True,
        "play": [],
        "discard": "discard red-sun",
        "why": "symbol",
    }


def test_notes_on_a_look_and_asking_before_a_door_is_discarded():
    game = dealt("book", "blue-sun red-key green-key blue-key brown-sun")
    go(game, "play blue-sun", "card brown-sun", "discard blue-key")
    go(game, cards("red-door brown-door blue-moon blue-sun nightmare"))
    known = facts(game)
    assert known["notes"] == {
        "red-door": ["unlocks", "next-goal"],
        "blue-moon": ["continues-run"],
        "brown-door": ["wrong-goal"],
    }
    assert [move for move, fact in known["moves"].items() if fact.get("confirm")] == [
        "discard brown-door",
        "discard red-door",
    ]


def test_asking_before_a_key_is_spent_against_the_wrong_goal():
    game = go(dealt("book", "blue-sun red-key green-key blue-key brown-sun"), "play blue-sun", "card green-door")
    assert facts(game)["moves"]["unlock green-key"] == {
        "verb": "unlock",
        "card": "green-key",
        "door": {"color": "green", "outcome": "goal"},
        "confirm": "goal",
    }


def test_what_each_penalty_costs_now():
    game = dealt("base", "blue-sun red-key green-key blue-key brown-sun")
    go(game, "discard blue-key", cards("nightmare nightmare brown-key red-sun red-sun"))
    go(game, "discard nightmare", "put nightmare", "put brown-key")
    assert {move: tuple(fact["loses"].values()) for move, fact in facts(game)["moves"].items()} == {
        "lose deck": (5, 1),
        "lose hand": (4, 2),
        "lose red-key": (1, 1),
        "lose green-key": (1, 1),
    }


def test_the_tower_chain_and_a_tower_that_fits_nowhere():
    game = dealt("towers", "red-tower-4 green-tower-4 blue-tower-4 red-tower-3 brown-tower-3")
    go(game, "play red-tower-4 right", "card red-sun", "play green-tower-4 right", "card red-sun")
    go(game, "play blue-tower-4 left", "card blue-tower-3")
    known = facts(game)
    assert known["towers"] == {"start": 0, "length": 3, "missing": ["brown"], "aligned": False}
    assert known["moves"]["play brown-tower-3 left"] == {
        "verb": "play",
        "card": "brown-tower-3",
        "side": "left",
        "chain": 4,
        "aligns": True,
    }
    assert {held["card"]: held["why"] for held in known["hand"]}["red-tower-3"] == "edges"


def test_why_a_spell_cannot_be_cast():
    spells = facts(with_seven_discards("red-sun red-moon red-key green-moon"))["spells"]
    assert [(spell["cost"], spell["move"], spell["why"]) for spell in spells] == [
        (5, "cast prophecy", None),
        (7, "cast planning", None),
        (10, None, "cost"),
    ]


def test_the_wall_keeps_doors_in_the_order_gained(home):
    game = dealt("book", "red-key blue-key red-sun red-sun red-sun")
    go(game, "discard red-sun", "card red-door", "unlock red-key", "card blue-door", "unlock blue-key")
    match = home.bring(go(game, cards("green-sun green-sun green-sun")))
    slots = [(slot["color"], slot["lit"], slot["goal"]) for slot in home.see(match)["facts"]["doors"]]
    assert slots[:4] == [("red", True, None), ("blue", True, None), ("green", False, 1), ("brown", False, 2)]
    assert len(slots) == 8


def test_every_fact_comes_true():
    checked = Counter()
    for seed, rules in enumerate(RULES * 2):
        last_turn = None
        for game, known, move in eager_steps(rules, seed, kind=seed < len(RULES)):
            checked.update(list(known["moves"][move]))
            _check(game, known, move)
            if "fatal" in known["moves"][move]:
                last_turn = last_turn or game.view().extra["turn"]
        assert last_turn is None or (game.result, game.turns) == ("lost", last_turn)
    assert checked.keys() >= {"wins", "fatal", "door", "sets_off", "erases", "look", "aligns", "loses", "cost"}


def _check(game, known, move):
    fact, view, seen = known["moves"][move], game.view(), len(game.events())
    after = go(game.copy(), move)
    events = after.events(view.seat, seen)
    if known["counter"]["exact"]:
        assert sum(known["counter"]["cards"].values()) == view.deck
    if "wins" in fact and "run" not in fact:
        assert after.result == "won"
    if move == "search" or move.startswith("unlock"):
        outcomes = {event.name for event in events if event.kind == "door-refused"}
        outcomes |= {"absent" for event in events if event.kind == "search-failed"}
        outcomes |= {"gained" for event in events if event.target == "doors"}
        assert outcomes == {fact["door"]["outcome"]}
        assert ("wins" in fact) == (after.result == "won")
        fired = [event.name for event in events if event.kind == "premonition-fired"]
        asked = [each.removeprefix("resolve ") for each in after.view().legal if after.step == "resolve"]
        assert sorted(fired[:1] or asked) == sorted(fact.get("sets_off", []))
        assert all(fact["door"]["color"] in known["armed"][name] for name in fact.get("sets_off", []))
    if "run" in fact:
        assert (fact["run"]["count"] == 3) == (after.step == "search")
    if "aligns" in fact:
        assert after.view().extra["aligned"]


@pytest.mark.parametrize("seed", [1, 2])
def test_facts_do_not_turn_on_how_hidden_cards_are_guessed(monkeypatch, seed):
    for game, _, _ in eager_steps("book towers premonitions coop", seed):
        for seat in (0, 1):
            view = View.from_dict(game.view(seat).to_dict())
            with monkeypatch.context() as patch:
                patch.setattr(facts_module, "state_from_view", lambda view: state_from_view(view, 99))
                other_guess = facts_module.facts_of(view, ())
            assert facts_module.facts_of(view, ()) == other_guess
