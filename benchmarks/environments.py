"""Steps a second of our environments beside Gymnasium's Blackjack, in turns and by processor time.

All are made with their usual wrappers, play legal moves at random, and pay for their resets.

usage: python -m benchmarks.environments
"""

import random
import statistics
import time
from collections.abc import Callable
from functools import partial

import gymnasium

from dreamwalk.engine import is_compiled
from dreamwalk.envs import coop_env

ROUNDS = 5
STEPS = 20_000


def solo(name: str, **options: str) -> None:
    env = gymnasium.make(name, **options)
    _, info = env.reset(seed=0)
    for _ in range(STEPS):
        legal = info["action_mask"].nonzero()[0] if "action_mask" in info else (0, 1)
        _, _, is_over, is_cut, info = env.step(legal[random.randrange(len(legal))])
        if is_over or is_cut:
            _, info = env.reset()


def pair(rules: str) -> None:
    env = coop_env(rules)
    env.reset(seed=0)
    for _ in range(STEPS):
        legal = env.last()[0]["action_mask"].nonzero()[0]
        env.step(legal[random.randrange(len(legal))])
        if env.terminations[env.agent_selection]:
            env.reset()


def rate(play: Callable[[], None]) -> float:
    began = time.process_time()
    play()
    return STEPS / (time.process_time() - began)


def main() -> None:
    plays = {
        "Blackjack-v1": partial(solo, "Blackjack-v1"),
        "base": partial(solo, "dreamwalk.envs:Dreamwalk-v1"),
        "book towers premonitions": partial(solo, "dreamwalk.envs:Dreamwalk-v1", rules="book towers premonitions"),
        "coop": partial(pair, "coop"),
    }
    rounds = [[rate(play) for play in plays.values()] for _ in range(ROUNDS)]
    print(f"{'Compiled' if is_compiled() else 'Not compiled'}; the median of {ROUNDS} rounds")
    for name, rates in zip(plays, zip(*rounds, strict=True), strict=True):
        print(f"{name:>25}: {statistics.median(rates):8,.0f} steps a second")


if __name__ == "__main__":
    main()
