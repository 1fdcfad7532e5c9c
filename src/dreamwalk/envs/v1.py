"""The numbering of version 1 of the environments, which takes every rule set."""

from collections.abc import Mapping
from types import MappingProxyType

import numpy as np

from dreamwalk.envs.episode import MASK_TYPE, OBSERVATION_TYPE, Numbers, encoder_for
from dreamwalk.envs.numbers import NUMBERING
from dreamwalk.view import View, state_from_view

__all__ = ["FIELDS", "MOVES", "encode"]

MOVES = tuple(NUMBERING.spellings)
FIELDS: Mapping[str, slice] = MappingProxyType({name: slice(*span) for name, span in NUMBERING.spans.items()})


def encode(view: View) -> tuple[Numbers, Numbers]:
    """The observation and the action mask that version 1 gives for this view."""
    state = state_from_view(view)
    encoder, viewer = encoder_for(str(state.rules)), view.extra["viewer"]
    observation = np.frombuffer(encoder.observation(state, viewer), OBSERVATION_TYPE)
    return observation, np.frombuffer(encoder.mask(state, viewer), MASK_TYPE)
