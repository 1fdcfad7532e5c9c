"""Onirim for reinforcement learning. Importing this registers `Dreamwalk-v0` with Gymnasium."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from types import MappingProxyType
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

    from dreamwalk.envs.episode import STEP_LIMIT, encode
    from dreamwalk.envs.fast.layout import SPANS
    from dreamwalk.envs.fast.numbering import SPELLINGS

__all__ = ["FIELDS", "MOVES", "coop_env", "encode"]

MOVES = tuple(SPELLINGS)
FIELDS: Mapping[str, slice] = MappingProxyType({name: slice(*span) for name, span in SPANS.items()})

gymnasium.register("Dreamwalk-v0", "dreamwalk.envs.solo:SoloEnv", max_episode_steps=STEP_LIMIT)


def coop_env(rules: str = "coop", render_mode: str | None = None, max_steps: int = STEP_LIMIT) -> "CoopEnv":
    """A PettingZoo AEC environment for two players."""
    with _needing("PettingZoo"):
        from dreamwalk.envs.coop import CoopEnv
    return CoopEnv(rules, render_mode, max_steps)
