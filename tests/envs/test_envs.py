import copy
import random
import re
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test
from pettingzoo.utils import TerminateIllegalWrapper

from dreamwalk import DreamwalkError, Game
from dreamwalk.envs import coop_env
from dreamwalk.envs.v1 import FIELDS, MOVES, encode
from tests.helpers import cards, drafted, play
from tests.records.samples import decisions, stored
from tests.walks import ALL_RULES, keen_move, positions

SOLO = [rules for rules in ALL_RULES if "coop" not in rules and "open-hands" not in rules]
FOR_TWO = [rules for rules in ALL_RULES if rules not in SOLO]


def make(rules="base", **options):
    return gymnasium.make("dreamwalk.envs:Dreamwalk-v1", rules=rules, **options)


def allowed(mask):
    return sorted(MOVES[number] for number in np.flatnonzero(mask))


@pytest.mark.parametrize("rules", SOLO)
def test_gymnasium_accepts_it(rules):
    check_env(make(rules, render_mode="ansi").unwrapped)


@pytest.mark.filterwarnings("ignore:Observation")  # It prefers bare arrays, but its own card games use this form.
@pytest.mark.parametrize("rules", FOR_TWO[::7])
def test_pettingzoo_accepts_it(rules):
    api_test(coop_env(rules), num_cycles=100)
    seed_test(lambda: coop_env(rules), num_cycles=100)


@pytest.mark.parametrize("rules", SOLO[::4])
def test_an_episode_is_the_game_of_its_seed(rules):
    env, game, rng = make(rules), Game(rules, 7), random.Random(rules)
    observation, info = env.reset(seed=7)
    while game.result is None:
        assert allowed(info["action_mask"]) == list(game.view().legal)
        assert np.array_equal(observation, encode(game.view())[0])
        move = keen_move(game, rng)
        game.play(move)
        observation, reward, is_over, is_cut, info = env.step(MOVES.index(move))
        assert (reward, is_over, is_cut) == (game.result == "won", game.result is not None, False)
    assert env.unwrapped.to_text() == game.to_text()


@pytest.mark.parametrize("rules", FOR_TWO[::5])
def test_each_agent_observes_just_what_its_view_holds(rules):
    env, game, rng = coop_env(rules), Game(rules, 7), random.Random(rules)
    env.reset(seed=7)
    while game.result is None:
        assert env.agent_selection == f"player_{game.seat}"
        for seat, agent in enumerate(env.agents):
            observed = env.observe(agent)
            assert np.array_equal(observed["observation"], encode(game.view(seat))[0])
            assert allowed(observed["action_mask"]) == list(game.view(seat).legal)
        move = keen_move(game, rng)
        game.play(move)
        env.step(MOVES.index(move))
    assert all(env.terminations.values())


@pytest.mark.parametrize("rules", ALL_RULES[::4])
def test_late_positions_lie_within_the_spaces(rules):
    space = (
        make(rules).observation_space if rules in SOLO else coop_env(rules).observation_space("player_0")["observation"]
    )
    for game in positions(rules):
        if not game.chances():
            observation, mask = encode(game.view())
            assert space.contains(observation)
            assert allowed(mask) == (list(game.view().legal) or ["pass"])


def test_a_card_that_the_agent_never_saw_changes_no_number():
    hands = ("red-sun red-moon blue-sun", "green-sun green-moon brown-sun", "blue-moon brown-moon")
    one, other = (play(drafted(*hands), "play red-sun", cards(drawn)) for drawn in ("red-key", "blue-sun"))
    assert np.array_equal(encode(one.view(1))[0], encode(other.view(1))[0])
    assert not np.array_equal(encode(one.view(0))[0], encode(other.view(0))[0])


def test_a_win_is_the_only_reward():
    game = Game.from_text((Path(__file__).parents[1] / "records" / "stored" / "base-won.dream").read_bytes())
    env = make()
    env.reset(seed=game.seed)
    rewards = [env.step(MOVES.index(line))[1] for line in game.to_text().splitlines() if line in MOVES]
    assert (sum(rewards), rewards[-1]) == (1, 1)


def test_the_shaped_reward_pays_for_each_door_gained_or_lost_and_for_the_win():
    game = Game.from_text(stored("base-won"))
    env = make(reward="doors")
    observation, _ = env.reset(seed=game.seed)
    rewards = []
    for line in decisions("base-won"):
        held = observation[FIELDS["doors"]].sum()
        observation, reward, is_over, *_ = env.step(MOVES.index(line))
        assert reward == (observation[FIELDS["doors"]].sum() - held) / 8 + is_over
        rewards.append(reward)
    assert sum(rewards) == 2
    assert env.step(0)[1] == 0


def test_the_manuals_learner_gains_doors():
    page = (Path(__file__).parents[2] / "docs" / "environments.md").read_text("utf-8")
    learner = {}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1].replace("10_000", "400"), learner)
    assert np.mean(learner["doors"][-100:]) > 2 + np.mean(learner["doors"][:20])


def test_a_masked_action_is_a_flagged_no_op_until_the_step_limit():
    env = make()
    first, _ = env.reset(seed=1)
    steps = [env.step(MOVES.index("cast prophecy")) for _ in range(1000)]
    assert all(np.array_equal(observation, first) and info["illegal_action"] for observation, *_, info in steps)
    assert [is_cut for *_, is_cut, _ in steps] == [False] * 999 + [True]
    pair = coop_env(max_steps=2)
    pair.reset(seed=1)
    for _ in range(2):
        pair.step(MOVES.index("search"))
    assert (pair.last()[2:]) == (False, True, {"illegal_action": True})


def test_a_copy_goes_its_own_way_and_renders_as_text():
    env = make(render_mode="ansi").unwrapped
    _, info = env.reset(seed=7)
    twin = copy.deepcopy(env)
    env.step(np.flatnonzero(info["action_mask"])[0])
    assert env.render() != twin.render() == str(Game("base", 7).view())


@pytest.mark.parametrize(
    "misuse",
    [
        lambda: make("coop"),
        lambda: make(reward="keys"),
        lambda: coop_env("base"),
        lambda: coop_env(version=0),
        lambda: coop_env(render_mode="rgb_array"),
        lambda: coop_env().step(0),
        lambda: (env := make().unwrapped, env.reset(), env.step(len(MOVES))),
    ],
)
def test_misuse_is_named(misuse):
    with pytest.raises(DreamwalkError):
        misuse()


def test_an_illegal_move_under_pettingzoos_wrapper_leaves_the_next_game_whole():
    env = TerminateIllegalWrapper(coop_env(), illegal_reward=-1)
    env.reset(seed=1)
    for _ in env.agent_iter():
        env.step(None if env.last()[2] else MOVES.index("search"))
    env.reset(seed=1)
    env.step(np.flatnonzero(env.last()[0]["action_mask"])[0])
    assert (env.agent_selection, env.agents) == ("player_1", ["player_0", "player_1"])


def test_the_manual_names_every_field():
    page = (Path(__file__).parents[2] / "docs" / "environments.md").read_text("utf-8")
    assert set(FIELDS) <= set(re.findall(r"`(\w+)`", page))
