"""Bad input raises a DreamwalkError that names the cause, and changes nothing."""

import contextlib
import pickle

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dreamwalk import DreamwalkError, Game, Move, View
from dreamwalk.view import state_from_view
from tests.helpers import dealt
from tests.walks import all_seen, seeded_game

HUGE = 10**5000
WRONG_KINDS = [True, 1.0, float("nan"), b"base", ["base"], [HUGE], -HUGE, {}, object(), np.array([1, 0])]
WORDS = ["play", "lose", "red", "key", "shared", "tower", "3", "left", "premonitions", "5", "{x}"]
ODD_CHARACTERS = 'ab5 ,_-–{}"żİ²٣\0\n\x1b\u202e🌙'
SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=100)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["?", "red-sun", "red", "turn", "x"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["red-sun", "x"]), inner),
    max_leaves=4,
)


def cause_of(call, *arguments, **named):
    with pytest.raises(DreamwalkError) as caught:
        call(*arguments, **named)
    for lang in ("en", "pl"):
        text = caught.value.say(lang)
        assert text.isprintable()
        assert len(text) < 400
    return str(caught.value)


@pytest.mark.parametrize("value", WRONG_KINDS, ids=lambda value: type(value).__name__)
def test_a_value_of_the_wrong_kind_is_refused_everywhere(value):
    game = Game("coop", 1)
    before = all_seen(game)
    assert "rules must be text" in cause_of(Game, value)
    assert "seed must be a whole number" in cause_of(Game, "base", value)
    assert "no seat" in cause_of(game.view, value)
    assert "no seat" in cause_of(game.events, value)
    assert "whole numbers from 0" in cause_of(game.events, 0, value)
    assert "a move must be" in cause_of(game.play, value)
    assert "a move must be" in cause_of(game.play, Move(value))
    assert "view" in cause_of(View.from_dict, value)
    assert "View is needed" in cause_of(state_from_view, value)
    assert all_seen(game) == before


@pytest.mark.parametrize(("seed", "shown"), [(-1, "-1"), (2**53, "9007199254740992"), ("7", "'7'")])
def test_a_bad_seed_is_quoted(seed, shown):
    assert cause_of(Game, "base", seed) == f"the seed must be a whole number from 0 to 9007199254740991, not {shown}"


def test_other_misuses():
    assert "takes no seed" in cause_of(Game, "base", 0, manual=True)
    assert "no seat 1" in cause_of(Game("base").view, 1)
    assert "no seat -1" in cause_of(Game("coop").view, -1)
    assert cause_of(Game("base").undo) == "there is nothing to undo"
    assert cause_of(seeded_game("base", 1).play, "pass") == "the game is over"


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("towrs bok", '"towrs"; did you mean "towers"'),
        ("bsae", 'mean "base"'),
        ("prem", 'mean "premonitions"'),
        ("lost", 'mean "lost-steps"'),
        ("book lots-steps", '"lots-steps"; did you mean "lost-steps"'),
        ("co-op", '"co-op"; did you mean "coop"'),
        ("premonition-5", 'mean "premonitions-5"'),
        ("premonitions-4", 'no level "premonitions-4"'),
        ("premonitions-5 premonitions-6", "choose one"),
        ("chess", "the words are: base, book"),
        ("\x1b[2J" + "x" * 900, "unknown rule word"),
        ("x" * 10**5, "longer than 1000 characters"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_rule_word_gets_the_nearest_right_one(rules, cause):
    assert cause in cause_of(Game, rules)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("paly red-snu", 'mean "play red-sun"'),
        ("disc red key", 'mean "discard red-key"'),
        ("playred-sun", 'mean "play red-sun"'),
        ("play red-sun shared", 'mean "play shared red-sun"'),
        ("swap red-sun blue-mon", 'mean "swap red-sun blue-moon"'),
        ("cast prophesy", 'mean "cast prophecy"'),
        ("play red-door", "a red Door is never held in the hand"),
        ("play red-tower-3", 'add "left" or "right"'),
        ("play red-sun left", "a Chamber always goes to the end"),
        ("unlock red-door", "name the Key"),
        ("lose red-sun", "no penalty takes a red Sun"),
        ("exchange 1 99", "name two Goals"),
        ("swap red-sun", "and then a shared one"),
        ("red-sun", "say what to do with the card"),
        ("cast", 'as in "cast prophecy"'),
        (" ", "the move is empty"),
        ("play red-sun " * 10**4, "unknown move"),
    ],
    ids=lambda text: text[:20],
)
def test_a_misspelt_move_gets_the_nearest_right_one_or_its_fault(move, cause):
    assert cause in cause_of(dealt().play, move)


def test_a_word_like_no_move_gets_no_guess():
    assert cause_of(dealt().play, "hello") == 'unknown move "hello"'


@SEEDED
@given(st.text(ODD_CHARACTERS) | st.lists(st.sampled_from(WORDS)).map(" ".join))
def test_any_text_is_either_understood_or_refused_in_both_languages(text):
    for call in (Game, Game("base", 7).play):
        try:
            call(text)
        except DreamwalkError:
            assert cause_of(call, text)


def test_an_error_is_a_value_error_and_crosses_processes():
    with pytest.raises(ValueError, match="you hold no red Key") as caught:
        dealt().play("play red-key")
    assert pickle.loads(pickle.dumps(caught.value)).say("pl") == caught.value.say("pl")


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("step", "dance"),
        ("seat", 1),
        ("legal", ["fly"]),
        ("hand", ["?"]),
        ("doors", [[], []]),
        ("deck", 10**6),
        ("towers", ["red-sun"]),
        ("premonitions", ["two-pink"]),
        ("extra", {"owed": object()}),
    ],
)
def test_a_views_bad_or_missing_key_is_named(key, value):
    data = dealt().view().to_dict()
    assert f'"{key}" cannot be' in cause_of(View.from_dict, data | {key: value})
    del data[key]
    assert f'lacks the key "{key}"' in cause_of(View.from_dict, data)


@pytest.mark.parametrize(
    "change",
    [
        lambda data: data["discard"].append("red-sun"),
        lambda data: data["hand"].pop(0),
        lambda data: data["legal"].append("spare"),
        lambda data: data.update(step="nightmare"),
        lambda data: data["extra"].update(owed=-1),
        lambda data: data["extra"].clear(),
    ],
)
def test_a_view_whose_parts_do_not_fit_is_not_rebuilt(change):
    data = dealt().view().to_dict()
    change(data)
    assert "do not fit together" in cause_of(state_from_view, View.from_dict(data))


VIEW = seeded_game("book towers premonitions coop", 3, decisions=40).view()


@SEEDED
@given(st.sampled_from([*VIEW.to_dict(), *VIEW.extra]), JSON)
def test_a_damaged_view_raises_nothing_else(key, value):
    data = VIEW.to_dict()
    (data if key in data else data["extra"])[key] = value
    with contextlib.suppress(DreamwalkError):
        view = View.from_dict(data)
        assert str(view).startswith("Onirim")
        state_from_view(view)
