"""One run of training. Workers play rounds of games while this process learns from the rounds before."""

import csv
import io
import random
import time
from collections import Counter, deque
from collections.abc import Callable, Generator
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch

from dreamwalk.bots.fast.layout import layout_of, sections_of
from dreamwalk.bots.fast.selfplay import FIRST_TRAINING_SEED
from dreamwalk.bots.fingerprints import fingerprint
from dreamwalk.bots.loading import check_features, file_of
from dreamwalk.bots.network import Network
from dreamwalk.bots.stages import Stage
from dreamwalk.errors import DreamwalkError
from dreamwalk.lab.files import replace_file
from dreamwalk.lab.interrupts import uninterrupted
from dreamwalk.lab.training.checkpoint import Checkpoint, Plan, Progress, read_checkpoint
from dreamwalk.lab.training.examples import PlayedRound, Round, play_round
from dreamwalk.lab.training.learner import Learner, first_layers
from dreamwalk.lab.training.replay import CAPACITY, Examples, Replay
from dreamwalk.lab.training.returns import later_surprises
from dreamwalk.lab.training.shares import Shares
from dreamwalk.lab.workers import local_workers
from dreamwalk.text.rules import parse_rules

_ROUND_GAMES = 256
_USES_PER_EXAMPLE = 2
_OWN_WHILE_COPYING = 16  # One game in so many is its own, which shows how it is doing.
_LAST_RATE = 5e-5
_LAST_END_SHARE = 0.04
_TRACES = (0.6, 0.4)  # For a beginner, and once it is mature.
_WARM_UP_STEPS = 30
_FIRST_EXAMPLES = 100_000  # A trained network would overfit fewer.
_CHECKPOINT_GAMES = 5_000
_JOBS_PER_THREAD = 4  # Learning is about a quarter of the work.
CURVE_COLUMNS = ("games", "cpu_seconds", "rules", "played", "won")


def _between(first: float, last: float, share: float) -> float:
    return first + (last - first) * min(share, 1.0)


def _begun(stage: Stage, start: Network | None, copies: bool) -> tuple[Progress, list[torch.Tensor]]:
    sections = [section.name for module in ("base", *stage.modules) for section in sections_of(module)]
    progress = Progress({name: fingerprint(name) for name in sections}, is_beginner=start is None)
    # The upper layers of a long training are too stiff for new rules, and a copy soon makes new ones.
    kept_layers = 1 if copies else 3
    return progress, first_layers(layout_of(sections).width, start and start.with_sections(sections), kept_layers)


class Trainer:
    """Trains `folder/STAGE.npz`, and goes on from the checkpoint beside it if there is one."""

    def __init__(self, stage: Stage, folder: Path, start: Network | None, changes: dict[str, Any]) -> None:
        """`changes` are to the checkpoint's plan, or to the default one."""
        self.weights_path = folder / f"{stage.name}.npz"
        self._checkpoint_path = self.weights_path.with_suffix(".checkpoint")
        saved = read_checkpoint(self._checkpoint_path) if self._checkpoint_path.exists() else None
        self.plan = replace(saved.plan if saved else Plan(), **changes)
        for mix in self.plan.favored:
            if not stage.serves(parse_rules(mix)):
                raise DreamwalkError("bots.not-of-stage", stage=stage.name, rules=mix)
        torch.manual_seed(self.plan.seed)
        self.progress, layers = self._resumed(saved) if saved else _begun(stage, start, self.plan.copies)
        folder.mkdir(parents=True, exist_ok=True)
        self._sections, self._learner = list(self.progress.fingerprints), Learner(layers)
        self._shares = Shares(stage, self.plan.favored, self.progress.losing)
        self._replay = Replay(layout_of(self._sections).width, self.plan.seed + self.progress.games)
        self._unsaved: Counter[tuple[str, bool]] = Counter()
        self._steps = self._owed = 0
        self.recent_win_rate = 0.0

    def _resumed(self, saved: Checkpoint) -> tuple[Progress, list[torch.Tensor]]:
        check_features(saved.progress.fingerprints, saved.layers[0].shape[1] - 1, str(self._checkpoint_path))
        return saved.progress, [torch.from_numpy(layer) for layer in saved.layers]

    def run(self, jobs: int) -> Generator[int, None, None]:
        """Yields the count of games after each round. Closing it early keeps what was learned."""
        torch.set_num_threads(max(1, jobs // _JOBS_PER_THREAD))
        torch.set_flush_denormal(True)
        waiting: deque[Callable[[], PlayedRound]] = deque()
        handed_out = self.progress.games
        try:
            with local_workers(play_round, jobs) as workers:
                while waiting or handed_out < self.plan.games:
                    while handed_out < self.plan.games and len(waiting) < 2 * jobs - 1:
                        task = self._round(handed_out)
                        waiting.append(workers.start(task))
                        handed_out += task.games
                    played = waiting.popleft()()
                    with uninterrupted():
                        self._take(played)
                    yield self.progress.games
        finally:
            with uninterrupted():
                self._save()

    def _maturity(self) -> float:
        """From 0 to 1 over the first games of a network. A beginner needs long returns and fresh examples."""
        return min(self.progress.games / 100_000, 1.0) if self.progress.is_beginner else 1.0

    def _round(self, first: int) -> Round:
        plan, seed = self.plan, FIRST_TRAINING_SEED + (self.plan.seed << 36) + first
        mixes = self._shares.draw(min(_ROUND_GAMES, plan.games - first), random.Random(seed))
        mixes.sort()  # Neighbors then lack the same modules, whose inputs the network skips.
        own = [mix for mix in mixes if self._shares.is_own(mix)] or mixes[:1]
        if plan.copies:
            own = own[::_OWN_WHILE_COPYING]
        copied = list((Counter(mixes) - Counter(own)).elements())
        network = self._learner.network(self._sections)
        return Round(network, own, seed, self._maturity() * plan.searched_share, copied)

    def _share_done(self) -> float:
        return self.progress.games / self.plan.games

    def _examples(self, played: PlayedRound) -> list[Examples]:
        rows, next_values, luck = played.visited
        effects = self._learner.luck_effects(torch.from_numpy(rows), torch.from_numpy(luck)).numpy()
        # A game's end is a noisy teacher, so it has less say as the network settles.
        end_share = _between(self.plan.end_share, min(self.plan.end_share, _LAST_END_SHARE), self._share_done())
        trace = _between(*_TRACES, self._maturity())
        later = later_surprises(next_values - played.values - effects, played.lengths, trace, end_share)
        return [Examples(rows, next_values + later, luck), *played.noiseless]

    def _take(self, played: PlayedRound) -> None:
        progress, began = self.progress, time.process_time()
        for examples in self._examples(played):
            self._replay.store(examples)
            self._owed += _USES_PER_EXAMPLE * len(examples.rows)
        if self._replay.count >= self._maturity() * _FIRST_EXAMPLES:
            self._learn()
        for mix, won in played.results:
            self._shares.note(mix, won)
        self._unsaved.update((self._curve_of(mix), won) for mix, won in played.results)
        self.recent_win_rate = sum(games for (_, won), games in self._unsaved.items() if won) / self._unsaved.total()
        progress.games += played.games
        progress.cpu_seconds += played.cpu_seconds + time.process_time() - began
        if progress.games % _CHECKPOINT_GAMES < played.games:
            self._save()

    def _curve_of(self, mix: str) -> str:
        """Larger mixes are too many, and each too rare, for a curve of their own."""
        expansions = sum(module.edition > 0 for module in parse_rules(mix).modules)
        return mix if expansions <= 1 or mix in self.plan.favored else f"{expansions} expansions"

    def _learn(self) -> None:
        maturity = self._maturity()
        size, window = 2048 if maturity < 0.5 else 4096, int(_between(30_000, CAPACITY, maturity))
        rate = _between(self.plan.rate, _LAST_RATE, self._share_done())
        while self._owed >= size:
            self._steps, self._owed = self._steps + 1, self._owed - size
            warmth = min(1.0, self._steps / _WARM_UP_STEPS)
            self._learner.learn(*self._replay.sample(size, window), warmth * rate, _between(0.1, 0.01, maturity))

    def _save(self) -> None:
        progress = self.progress
        for rules in sorted({rules for rules, _ in self._unsaved}):
            won, lost = self._unsaved[rules, True], self._unsaved[rules, False]
            progress.curve.append((progress.games, round(progress.cpu_seconds), rules, won + lost, won))
        self._unsaved.clear()
        Checkpoint(self.plan, progress, [layer.numpy() for layer in self._learner.average]).save(self._checkpoint_path)
        replace_file(self.weights_path, file_of(self._learner.network(self._sections)))
        curve = io.StringIO()
        csv.writer(curve, lineterminator="\n").writerows([CURVE_COLUMNS, *progress.curve])
        replace_file(self.weights_path.with_suffix(".csv"), curve.getvalue().encode())
