"""All that a run needs to go on, as plain arrays and JSON in one file that any machine can read.

The optimizer's statistics and the replay are left out: they are far larger than the weights, and both are back after a
few thousand games.
"""

import io
import json
import zipfile
from dataclasses import asdict, dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from dreamwalk.errors import DreamwalkError
from dreamwalk.lab.files import replace_file


@dataclass
class Plan:
    games: int = 100_000
    rate: float = 1e-3
    seed: int = 0
    searched_share: float = 0.03
    end_share: float = 0.06
    copies: bool = False
    favored: list[str] = field(default_factory=list)


@dataclass
class Progress:
    fingerprints: dict[str, str]  # Of the network's sections, in order.
    is_beginner: bool
    games: int = 0
    cpu_seconds: float = 0.0
    losing: dict[str, float] = field(default_factory=dict)  # The share of each mix's recent games.
    curve: list[tuple[int, int, str, int, int]] = field(default_factory=list)


@dataclass
class Checkpoint:
    plan: Plan
    progress: Progress
    layers: list[NDArray[np.float32]]

    def save(self, path: Path) -> None:
        run = json.dumps({"plan": asdict(self.plan), "progress": asdict(self.progress)})
        file = io.BytesIO()
        np.savez_compressed(file, *self.layers, run=np.array(run.encode()))
        replace_file(path, file.getvalue())


def read_checkpoint(path: Path) -> Checkpoint:
    try:
        with np.load(path) as arrays:
            run = json.loads(arrays["run"].item())
            layers = [arrays[f"arr_{number}"] for number in range(3)]
        return Checkpoint(Plan(**run["plan"]), Progress(**run["progress"]), layers)
    except (ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile) as error:
        raise DreamwalkError("bots.bad-checkpoint", file=str(path)) from error
