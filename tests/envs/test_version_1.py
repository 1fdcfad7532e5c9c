import copy
import hashlib
import random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test

from dreamwalk import DreamwalkError, Game
from dreamwalk.engine.bits import CARDS
from dreamwalk.engine.registry import RULE_WORDS
from dreamwalk.envs import coop_env
from dreamwalk.envs.v1 import FIELDS, MOVES, encode
from tests.helpers import dealt, draw, lay, play, refill
from tests.records.samples import decisions, stored
from tests.walks import LATER_RULES, keen_move, positions

EVERYTHING = "book towers premonitions glyphs crossroads dreamcatchers oniverse"


def allowed(mask):
    return sorted(MOVES[number] for number in np.flatnonzero(mask))


def named(observation, field):
    return {CARDS[index].name: count for index, count in enumerate(observation[FIELDS[field]][:48]) if count}


@pytest.mark.filterwarnings("ignore:Observation")
def test_both_libraries_accept_it():
    check_env(gymnasium.make("Dreamwalk-v1", rules=EVERYTHING, render_mode="ansi").unwrapped)
    api_test(coop_env(f"{EVERYTHING} coop", version=1), num_cycles=100)


@pytest.mark.parametrize("rules", LATER_RULES[::5])
def test_late_positions_lie_within_the_spaces(rules):
    if Game(rules).seats == 1:
        space = gymnasium.make("Dreamwalk-v1", rules=rules).observation_space
    else:
        space = coop_env(rules, version=1).observation_space("player_0")["observation"]
    for game in positions(rules):
        if not game.chances():
            observation, mask = encode(game.view())
            assert space.contains(observation)
            assert allowed(mask) == (list(game.view().legal) or ["pass"])


@pytest.mark.parametrize("seed", range(3))
def test_each_agent_observes_just_what_its_view_holds(seed):
    rules = f"{EVERYTHING} coop"
    env, game, rng = coop_env(rules, version=1), Game(rules, seed), random.Random(seed)
    env.reset(seed=seed)
    while game.result is None:
        for seat, agent in enumerate(env.agents):
            assert all(map(np.array_equal, env.observe(agent).values(), encode(game.view(seat))))
        move = keen_move(game, rng)
        game.play(move)
        env.step(MOVES.index(move))
    assert copy.deepcopy(env).to_text() == game.to_text()


def test_the_new_fields_hold_the_second_editions_table():
    game = dealt(rules="crossroads dreamcatchers oniverse")
    refill(draw(game, "lost-dream"))
    refill(play(draw(game, "architect"), f"discard {game.view().hand[0]}"))
    observation, _ = encode(refill(lay(game, "blue-moon wild-sun")).view())
    assert (named(observation, "catchers"), named(observation, "denizens")) == ({"lost-dream": 1}, {"architect": 1})
    assert [observation[FIELDS[name]].tolist() for name in ("begun", "catchers_left", "failsafes")] == [
        [0, 2, 0, 0, 0],
        [4],
        [2],
    ]


def test_the_largest_deck_fits():
    observation, _ = gymnasium.make("Dreamwalk-v1", rules=EVERYTHING).reset(seed=0)
    assert observation[FIELDS["deck"]][0] == 128


def test_a_masked_policy_always_has_an_action_under_the_default_autoreset():
    many, ended = gymnasium.make_vec("Dreamwalk-v1", 2, "sync"), 0
    _, infos = many.reset(seed=7)
    for _ in range(200):
        _, _, are_over, _, infos = many.step([mask.nonzero()[0][0] for mask in infos["action_mask"]])
        ended += are_over.sum()
    assert ended > 2


def test_the_action_after_a_win_is_legal_and_pays_nothing():
    env = gymnasium.make("Dreamwalk-v1", reward="doors")
    env.reset(seed=Game.from_text(stored("base-won")).seed)
    assert sum(env.step(MOVES.index(move))[1] for move in decisions("base-won")) == 2
    _, reward, is_over, _, info = env.step(MOVES.index("pass"))
    assert (reward, is_over, info["illegal_action"]) == (0, True, False)


def test_it_knows_every_rule_word_and_is_the_only_version():
    assert FIELDS["rules"].stop == len(RULE_WORDS) - 1
    with pytest.raises(DreamwalkError, match="only version is 1, not 2"):
        coop_env(version=2)


def test_it_never_changes():
    game, digest = Game(f"{EVERYTHING} coop", 3), hashlib.sha256(repr((MOVES, dict(FIELDS))).encode())
    rng = random.Random(3)
    while game.result is None:
        digest.update(encode(game.view())[0].tobytes())
        game.play(rng.choice([move for move in game.legal_moves() if move.verb != "escape"] or ["escape"]))
    assert digest.hexdigest()[:16] == "248f6bcf493c7826"
