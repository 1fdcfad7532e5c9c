"""Onirim for reinforcement learning. Importing this registers `Dreamwalk-v1` with Gymnasium."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from dreamwalk.words import catalog

if TYPE_CHECKING:
    from dreamwalk.envs.coop import CoopEnv


@contextmanager
def _needing(package: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] != package.lower():
            raise
        message = catalog().say("bots.needs-extra", package=package, extra="rl")
        raise ModuleNotFoundError(message, name=error.name) from None


with _needing("Gymnasium"):
    import gymnasium

    from dreamwalk.envs import v1
    from dreamwalk.envs.episode import STEP_LIMIT

__all__ = ["coop_env", "v1"]


gymnasium.register("Dreamwalk-v1", "dreamwalk.envs.solo:SoloEnv", max_episode_steps=STEP_LIMIT)


def coop_env(
    rules: str = "coop", render_mode: str | None = None, max_steps: int = STEP_LIMIT, version: int = 1
) -> "CoopEnv":
    """A PettingZoo AEC environment for two players."""
    with _needing("PettingZoo"):
        from dreamwalk.envs.coop import CoopEnv
    return CoopEnv(rules, render_mode, max_steps, version)
