"""The game for one, for Gymnasium."""

from typing import Any

import gymnasium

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
from dreamwalk.text.rules import parse_rules
from dreamwalk.view import View


class SoloEnv(gymnasium.Env[Numbers, Any]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012 - as Gymnasium declares it

    def __init__(self, rules: str = "base", render_mode: str | None = None, reward: str = "win") -> None:
        self._rules = parse_rules(rules)
        if self._rules.coop:
            raise DreamwalkError("lab.env-is-solo", rules=str(self._rules))
        if reward not in ("win", "doors"):
            raise DreamwalkError("lab.bad-reward", reward=literal(reward))
        self._pays_for_doors = reward == "doors"
        self.render_mode = check_render_mode(render_mode)
        self.observation_space = observation_space(self._rules)
        self.action_space = gymnasium.spaces.Discrete(encoder_for(str(self._rules)).actions)
        self._episode: Episode | None = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Numbers, dict[str, Any]]:
        super().reset(seed=seed)
        episode = self._episode = Episode(self._rules, deal_seed(seed, self.np_random))
        if self.render_mode == "human":
            self.render()
        return episode.observation(0), {"action_mask": episode.mask(0), "illegal_action": False}

    def step(self, action: Any) -> tuple[Numbers, float, bool, bool, dict[str, Any]]:
        episode = begun(self._episode)
        before = episode.share_of_doors() if self._pays_for_doors else 0.0
        was_over = episode.state.result is not None
        is_legal = episode.play(action)
        is_over = episode.state.result is not None
        if self.render_mode == "human":
            self.render()
        reward = 1.0 if is_over and not was_over and episode.is_won() else 0.0
        if self._pays_for_doors:
            reward += episode.share_of_doors() - before
        info = {"action_mask": episode.mask(0), "illegal_action": not is_legal}
        return episode.observation(0), reward, is_over, False, info

    def render(self) -> Any:
        return rendered(self.view(), self.render_mode)

    def action_masks(self) -> Any:
        """The mask as booleans, under the name that maskable learners look for."""
        return begun(self._episode).mask(0).view(bool)

    def view(self) -> View:
        return begun(self._episode).view(0)

    def to_text(self) -> str:
        """The game so far as a record, seed included."""
        return begun(self._episode).deal.to_text()
