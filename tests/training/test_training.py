"""`dreamwalk train`, through the command."""

import csv
import random
import shutil
import sys
from collections import Counter
from importlib.resources import files
from pathlib import Path
from unittest import mock

import numpy as np
import pytest

from dreamwalk.bots.fast.layout import sections_of
from dreamwalk.bots.fast.playouts import Playout
from dreamwalk.bots.fast.rows import ONE
from dreamwalk.bots.fast.selfplay import FIRST_TRAINING_SEED, SelfPlay
from dreamwalk.bots.loading import network_for, read_network
from dreamwalk.bots.search import best_actions
from dreamwalk.bots.stages import STAGES
from dreamwalk.engine.base.doors import doors_gained
from dreamwalk.lab.blocks import Run, play_block
from dreamwalk.lab.mixes import mix_of
from dreamwalk.lab.training import shares, trainer
from dreamwalk.lab.training.copying import copied_examples
from dreamwalk.lab.training.examples import Round, play_round
from dreamwalk.lab.training.learner import Learner, first_layers
from dreamwalk.lab.training.precision import RoughNetwork
from dreamwalk.lab.training.returns import later_surprises
from dreamwalk.lab.training.shares import Shares
from dreamwalk.text.rules import MAX_SEED, parse_rules
from tests.cli.running import home, run  # noqa: F401
from tests.walks import ALL_RULES, LATER_RULES

SHIPPED = files("dreamwalk.bots") / "weights"
EVERY_SECTION = [section.name for module in ("base", *STAGES["second-coop"].modules) for section in sections_of(module)]


def weights(path):
    with Path(path).open("rb") as file:
        return read_network(file, str(path))


def curve(path):
    with Path(path).open(newline="") as file:
        return list(csv.DictReader(file))


def doors_a_game(network, games=40):
    running = playouts = [Playout(parse_rules("base"), seed) for seed in range(games)]
    while running := [each for each in running if each.state.result is None]:
        for playout, action in zip(running, best_actions(network, [each.state for each in running]), strict=True):
            playout.play(action)
    return sum(doors_gained(each.state) for each in playouts) / games


def test_a_short_training_from_nothing_learns_to_gain_doors(monkeypatch):
    monkeypatch.setattr(shares, "_FAVORED_ODDS", 1)
    ran = run("train", "first-edition", "--out", "run", "--games", 4000, "--rate", 0.003, "--favor", "base")
    assert (ran.status, "core-minutes" in ran.out) == (0, True)
    trained = weights("run/first-edition.npz")
    untrained = Learner(first_layers(trained.layout.width, None)).network(trained.sections)
    assert doors_a_game(trained) > doors_a_game(untrained) + 1


def test_an_interrupted_training_goes_on_elsewhere_from_its_checkpoint_alone(monkeypatch):
    monkeypatch.setattr(trainer, "_ROUND_GAMES", 10)
    rounds = trainer.Trainer.run

    def interrupted(self, jobs):
        for games in (running := rounds(self, jobs)):
            if games >= 20:
                running.throw(KeyboardInterrupt)
            yield games

    with mock.patch.object(trainer.Trainer, "run", interrupted):
        ran = run("train", "first-edition", "--out", "run", "--games", 45, "--from", SHIPPED / "first-edition.npz")
    assert "The same command goes on from here" in ran.out
    Path("elsewhere").mkdir()
    shutil.copy("run/first-edition.checkpoint", "elsewhere")
    assert "45 games" in run("train", "first-edition", "--out", "elsewhere", "--jobs", 2).out
    rows = curve("elsewhere/first-edition.csv")
    assert [row for row in rows if row["games"] == "20"] == curve("run/first-edition.csv")
    assert Counter(row["games"] for row in rows for _ in range(int(row["played"]))) == {"20": 20, "45": 25}
    assert doors_a_game(weights("elsewhere/first-edition.npz"), 10) > 7


def test_new_inputs_start_with_the_values_of_the_old_weights():
    old = network_for(parse_rules("towers"))
    start = old.with_sections(EVERY_SECTION[::-1])
    widened = Learner(first_layers(start.layout.width, start)).network(start.sections)
    states = [Playout(parse_rules("towers"), seed).state for seed in range(20)]
    assert best_actions(widened, states) == best_actions(old, states)


def test_the_second_edition_trains_from_the_first_and_its_weights_can_be_tried():
    assert run("train", "second", "--out", "run", "--games", 3, "--from", SHIPPED / "first-edition.npz").status == 0
    assert [len(biases) for _, biases in weights("run/second.npz").layers] == [768, 192, 2]
    played = play_block(Run("glyphs dreamcatchers", ("expert",), 2, 0, trials=(Path("run").resolve(), None)), range(2))
    assert played.totals.tallies[0].games == 2


def test_self_play_finishes_games_of_the_second_edition_and_searches_some_of_their_positions():
    network, mixes = network_for(parse_rules("coop")).with_sections(EVERY_SECTION), LATER_RULES[::6]
    plain, searching = (play_round(Round(network, mixes, FIRST_TRAINING_SEED, share)) for share in (0, 0.03))
    assert [mix for mix, _ in plain.results] == mixes
    assert sum(plain.lengths) == len(plain.visited.rows) == len(plain.values)
    assert plain.noiseless == []
    searched = np.concatenate([examples.targets for examples in searching.noiseless])
    assert len(searched) > 0
    assert np.all(np.abs(searched - 0.5) <= 0.5)


def test_a_copy_keeps_only_the_first_layer_of_its_start():
    run("train", "first-edition", "--out", "run", "--games", 2, "--copy", "--from", SHIPPED / "first-edition.npz")
    layers = zip(weights("run/first-edition.npz").layers, network_for(parse_rules("base")).layers, strict=True)
    assert [np.array_equal(new[0], old[0]) for new, old in layers] == [True, False, False]


@pytest.mark.parametrize("mix", ["towers", "glyphs"])
def test_copied_examples_have_the_values_of_the_weights_that_play_their_mix(mix):
    examples = copied_examples(EVERY_SECTION, [mix] * 2, FIRST_TRAINING_SEED)
    rows, targets, _ = map(np.concatenate, zip(*examples, strict=True))
    sums = rows / ONE
    for layer, biases in network_for(parse_rules(mix)).with_sections(EVERY_SECTION).layers:
        sums = np.maximum(sums, 0) @ layer + biases
    assert len(rows) > 100
    assert targets == pytest.approx(0.5 + 0.5 * np.tanh(sums / 2), abs=0.02)


def test_rough_values_are_near_the_exact_ones():
    network = network_for(parse_rules("glyphs"))
    batch = SelfPlay([parse_rules("glyphs")] * 200, FIRST_TRAINING_SEED, network.layout).afterstates()
    assert batch.rows.count > 1024
    assert RoughNetwork(network).values(batch) == pytest.approx(network.values(batch), abs=0.01)


def test_a_surprise_fades_along_its_own_game_down_to_the_share_of_the_end():
    surprises = np.array([[1], [0], [0], [0], [2], [0]], np.float32)  # Two games, each from its last position.
    later = later_surprises(surprises, [4, 0, 2], trace=0.5, end_share=0.2)
    assert later.ravel().tolist() == pytest.approx([0, 0.6, 0.4, 0.3, 0, 1.2])


def test_with_the_whole_end_and_no_luck_every_target_is_the_result():
    played = play_round(Round(network_for(parse_rules("base")), ["base"] * 20, FIRST_TRAINING_SEED, 0))
    next_values = played.visited.targets
    wins = (next_values + later_surprises(next_values - played.values, played.lengths, 0, 1))[:, 0]
    assert np.mean(np.abs(wins - np.rint(wins))) < 0.08  # All but for what the experiments gave up.


@pytest.mark.parametrize("damage", [lambda _: b"not one", lambda whole: whole[:5000]])
def test_a_damaged_checkpoint_is_named_and_left_alone(damage):
    run("train", "first-edition", "--out", "run", "--games", 1)
    damaged = damage(Path("run/first-edition.checkpoint").read_bytes())
    Path("run/first-edition.checkpoint").write_bytes(damaged)
    ran = run("train", "first-edition", "--out", "run")
    assert (ran.status, "first-edition.checkpoint is damaged" in ran.err) == (2, True)
    assert Path("run/first-edition.checkpoint").read_bytes() == damaged


@pytest.mark.parametrize("option", ["--rate", "--search", "--end-share"])
def test_nan_is_no_number(option):
    ran = run("train", "first-edition", "--out", "run", option, "nan")
    assert (ran.status, "is not a number" in ran.err, Path("run").exists()) == (2, True, False)


def test_a_stage_cannot_favor_rules_that_it_does_not_play():
    ran = run("train", "first-edition", "--out", "run", "--favor", "coop")
    assert (ran.status, 'does not play the rules "coop"' in ran.err, Path("run").exists()) == (2, True, False)


def test_without_pytorch_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    monkeypatch.delitem(sys.modules, trainer.__name__)
    ran = run("train", "first-edition", "--out", "run")
    assert (ran.status, 'extra "train"' in ran.err, ran.err.count("\n")) == (2, True, 1)


def drawn(stage, losing, games=4000):
    return Counter(Shares(STAGES[stage], [], losing).draw(games, random.Random(0)))


def test_training_plays_every_mix_and_no_deal_that_a_user_can_ask_for():
    every = {mix_of(mix) for stage in ("first-edition", "second-coop") for mix in drawn(stage, {}, 40_000)}
    assert every >= set(map(mix_of, ALL_RULES))
    assert FIRST_TRAINING_SEED > MAX_SEED


def test_a_mix_that_is_still_lost_is_played_more():
    counts = drawn("first-edition", {"towers": 0.05, "towers dust": 0.4})
    assert counts["towers dust"] > 3 * counts["towers"] > 0
