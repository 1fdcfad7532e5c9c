"""The game for two, for PettingZoo."""

from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.utils import seeding
from pettingzoo import AECEnv

from dreamwalk.envs.episode import (
    RENDER_MODES,
    Episode,
    Numbers,
    begun,
    check_render_mode,
    deal_seed,
    encoder_for,
    observation_space,
    rendered,
)
from dreamwalk.errors import DreamwalkError, literal
from dreamwalk.text.rules import parse_rules, whole_number
from dreamwalk.view import View

AGENTS = ("player_0", "player_1")


class CoopEnv(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types.
    metadata = {"name": "dreamwalk_coop_v1", "render_modes": RENDER_MODES, "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, rules: str, render_mode: str | None, max_steps: int, version: int) -> None:
        super().__init__()
        if whole_number(version) != 1:
            raise DreamwalkError("lab.bad-version", version=literal(version))
        self._rules = parse_rules(rules)
        if not self._rules.coop:
            raise DreamwalkError("lab.env-is-coop", rules=str(self._rules))
        if (whole_number(max_steps) or 0) < 1:
            raise DreamwalkError("lab.bad-step-limit", limit=literal(max_steps))
        self.render_mode, self._max_steps = check_render_mode(render_mode), int(max_steps)
        self.possible_agents = list(AGENTS)
        actions = encoder_for(str(self._rules)).actions
        self.action_spaces: dict[str, Any] = {agent: spaces.Discrete(actions) for agent in AGENTS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=observation_space(self._rules),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in AGENTS
        }
        self._generator, _ = seeding.np_random()
        self._episode: Episode | None = None

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            number = whole_number(seed)
            self._generator, seed = seeding.np_random(seed if number is None else number)
        self._episode = Episode(self._rules, deal_seed(seed, self._generator))
        self._steps = 0
        self.agents = list(AGENTS)
        self.rewards, self._cumulative_rewards = dict.fromkeys(AGENTS, 0.0), dict.fromkeys(AGENTS, 0.0)
        self.terminations, self.truncations = dict.fromkeys(AGENTS, False), dict.fromkeys(AGENTS, False)
        self.infos = {agent: {"illegal_action": False} for agent in AGENTS}
        self._hand_over(self._episode)

    def step(self, action: Any) -> None:
        episode = begun(self._episode)
        agent = self.agent_selection
        if not self.agents:
            raise DreamwalkError("bots.game-over")
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self.infos[agent] = {"illegal_action": not episode.play(action)}
        self._steps += 1
        if episode.state.result is not None:  # The only reward, so there is none to clear or to add up.
            self.terminations = dict.fromkeys(AGENTS, True)
            self.rewards = dict.fromkeys(AGENTS, float(episode.is_won()))
            self._accumulate_rewards()
        elif self._steps >= self._max_steps:
            self.truncations = dict.fromkeys(AGENTS, True)
        self._hand_over(episode)

    def _hand_over(self, episode: Episode) -> None:
        self.agent_selection: str = AGENTS[episode.state.seat]
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Numbers]:
        episode, seat = begun(self._episode), _seat_of(agent)
        return {"observation": episode.observation(seat), "action_mask": episode.mask(seat)}

    def render(self) -> str | None:
        return rendered(self.view(), self.render_mode)

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def view(self, agent: str | None = None) -> View:
        """By default, that of the agent to move."""
        return begun(self._episode).view(_seat_of(self.agent_selection if agent is None else agent))

    def to_text(self) -> str:
        """The game so far as a record, with the seed and both hands."""
        return begun(self._episode).deal.to_text()


def _seat_of(agent: str) -> int:
    if agent not in AGENTS:
        raise DreamwalkError("lab.bad-agent", agent=literal(agent), known=AGENTS)
    return AGENTS.index(agent)
