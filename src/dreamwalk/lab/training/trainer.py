"""One run of training: its schedule, its checkpoints and its learning curve."""

import csv
import pickle
import time
from collections import Counter
from collections.abc import Generator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch

from dreamwalk.bots.fast.selfplay import SelfPlay
from dreamwalk.bots.network import WIDTHS, Network, feature_fingerprint, merits_of, rows_of, with_decided
from dreamwalk.errors import DreamwalkError
from dreamwalk.lab.training.learner import Learner, first_layers
from dreamwalk.lab.training.replay import Replay
from dreamwalk.lab.training.stages import mixes_of

_GAMES_AT_ONCE = 384
_USES_PER_AFTERSTATE = 3
_LAST_RATE = 1e-4
_WARM_UP_STEPS = 30
_CHECKPOINT_GAMES = 10_000
CURVE_COLUMNS = ("games", "cpu_seconds", "rules", "played", "won")


@dataclass
class Progress:
    games: int = 0
    cpu_seconds: float = 0.0
    curve: list[tuple[int, int, str, int, int]] = field(default_factory=list)


def _between(first: float, last: float, share: float) -> float:
    return first + (last - first) * min(share, 1.0)


class Trainer:
    """Trains `folder/STAGE.npz`, and goes on from the checkpoint beside it if there is one."""

    def __init__(self, stage: str, folder: Path, games: int, seed: int, rate: float, start: Network | None) -> None:
        torch.set_num_threads(1)
        torch.set_flush_denormal(True)
        torch.manual_seed(seed)
        folder.mkdir(parents=True, exist_ok=True)
        self.stage, self.games, self.seed, self.rate = stage, games, seed, rate
        self.weights_path = folder / f"{stage}.npz"
        self._checkpoint_path = folder / f"{stage}.checkpoint"
        self._width = WIDTHS[stage]
        self._is_beginner = start is None
        self._learner = Learner(first_layers(self._width, start))
        self.progress = Progress()
        self.recent_win_rate = 0.0
        if self._checkpoint_path.exists():
            self._resume()

    def run(self) -> Generator[int, None, None]:
        """Yields the count of games after each round of moves. Closing it early keeps what was learned."""
        mixes = mixes_of(self.stage)
        play = SelfPlay(mixes, self._width, _GAMES_AT_ONCE, self.seed, self.progress.games)
        replay = Replay(self._width, self.seed + self.progress.games)
        tally: Counter[tuple[str, bool]] = Counter()
        steps, owed, began = 0, 0, time.process_time() - self.progress.cpu_seconds
        try:
            while self.progress.games < self.games:
                batch = play.afterstates()
                values = with_decided(self._learner.values(rows_of(batch)), batch)
                wins, scores = values.T.tolist()
                harvest = play.advance(batch, wins, scores, merits_of(values).tolist(), self._trace())
                replay.store(harvest, rows_of(batch))
                owed += _USES_PER_AFTERSTATE * len(harvest.numbers)
                while owed >= self._batch_size():
                    steps, owed = steps + 1, owed - self._batch_size()
                    self._learn(replay, min(1.0, steps / _WARM_UP_STEPS))
                for mix, won in harvest.results:
                    tally[str(mixes[mix]), won] += 1
                    self.recent_win_rate += (won - self.recent_win_rate) / min(int(play.visits) // 50 + 1, 2000)
                self.progress.games += len(harvest.results)
                self.progress.cpu_seconds = time.process_time() - began
                if tally.total() >= _CHECKPOINT_GAMES:
                    self._save(tally)
                yield self.progress.games
        finally:
            self._save(tally)

    def _maturity(self) -> float:
        """From 0 to 1 over a run's first games. A beginner needs long returns and fresh afterstates."""
        return self.progress.games / 100_000 if self._is_beginner else 0.5 + self.progress.games / 200_000

    def _trace(self) -> float:
        return _between(0.6, 0.3, self._maturity())

    def _batch_size(self) -> int:
        return 2048 if self._maturity() < 0.5 else 4096

    def _learn(self, replay: Replay, warmth: float) -> None:
        rate = warmth * _between(self.rate, _LAST_RATE, self.progress.games / self.games)
        sample = replay.sample(self._batch_size(), int(_between(30_000, 300_000, self._maturity())))
        self._learner.learn(*sample, rate, averaging=_between(0.1, 0.02, self._maturity()))

    def _save(self, tally: Counter[tuple[str, bool]]) -> None:
        progress = self.progress
        for rules in sorted({rules for rules, _ in tally}):
            won, lost = tally[rules, True], tally[rules, False]
            progress.curve.append((progress.games, round(progress.cpu_seconds), rules, won + lost, won))
        tally.clear()
        checkpoint = {
            "features": feature_fingerprint(self._width),
            "is_beginner": self._is_beginner,
            "progress": vars(progress),
            "learner": self._learner.to_dict(),
        }
        partial = self._checkpoint_path.with_suffix(".partial")  # A crash while writing must not cost the last one.
        torch.save(checkpoint, partial)
        partial.replace(self._checkpoint_path)
        self._learner.network().save(partial)
        partial.replace(self.weights_path)
        with self.weights_path.with_suffix(".csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file, lineterminator="\n").writerows([CURVE_COLUMNS, *progress.curve])

    def _resume(self) -> None:
        name = str(self._checkpoint_path)
        try:
            checkpoint: dict[str, Any] = torch.load(self._checkpoint_path, weights_only=True)
            is_current = checkpoint["features"] == feature_fingerprint(self._width)
            self.progress, self._is_beginner = Progress(**checkpoint["progress"]), checkpoint["is_beginner"]
            self._learner = Learner.from_dict(checkpoint["learner"])
        except (RuntimeError, pickle.UnpicklingError, EOFError, LookupError, TypeError) as error:
            raise DreamwalkError("bots.bad-checkpoint", file=name) from error
        if not is_current:
            raise DreamwalkError("bots.other-features", file=name)
