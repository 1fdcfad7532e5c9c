"""The difficulty table, its estimate, and the command that measures it."""

import json
from math import exp

import pytest

from dreamwalk.app.features import daily, journey
from dreamwalk.lab import surveying
from dreamwalk.lab.difficulty import difficulty_of, estimate, is_measured, shipped, weights_digest
from dreamwalk.lab.mixes import mix_of, mixes_of_size
from dreamwalk.lab.simulate import simulate
from dreamwalk.lab.yardstick import wins_with_slips
from tests.cli.running import home, run  # noqa: F401
from tests.walks import EVERY_KIND_OF_RULES


def test_every_rule_set_has_a_rate_and_slips_only_cost():
    for rules in EVERY_KIND_OF_RULES:
        rates = difficulty_of(rules)
        assert 0 <= rates["yardstick"] <= rates.get("expert", 1) <= 1, rules
        assert ("expert" in rates) == is_measured(rules)


def test_each_level_each_pair_and_the_journey_are_measured():
    listed = [*daily.WEEK, *(stop.rules for stop in journey.DREAMS.values())]
    assert all(map(is_measured, [*mixes_of_size(1), *mixes_of_size(2), *listed]))
    assert not is_measured("book towers premonitions glyphs crossroads dreamcatchers oniverse coop")


def test_the_table_was_measured_with_the_shipped_weights():
    assert shipped()["weights"] == weights_digest(), "run `python -m benchmarks.win_rates`, as docs/bots.md says"


def test_the_yardstick_wins_about_half_of_the_base_game_and_with_no_noise_nearly_all():
    assert 120 <= wins_with_slips("base", shipped()["noise"], 300, seed=77) <= 180
    assert wins_with_slips("base", 0.0, 100, seed=77) >= 85


@pytest.mark.parametrize(
    ("rules", "mix"), [("bottom-prophecy", "book"), ("open-hands dust", "dust coop"), ("base", "base")]
)
def test_variants_that_are_not_levels_use_the_nearest_mix(rules, mix):
    assert mix_of(rules) == mix


def test_effects_that_add_up_are_found_and_carry_over_to_a_mix_left_out():
    def entry(log_odds):
        return {"games": 10**6, "yardstick": round(10**6 / (1 + exp(-log_odds)))}

    effects = surveying.fit({"base": entry(1), "book": entry(2), "dust": entry(0), "coop": entry(0.5)})
    assert estimate(effects, "book dust coop") == pytest.approx(entry(0.5)["yardstick"] / 10**6, abs=0.002)


def test_the_command_writes_what_a_simulation_counts(home, monkeypatch):  # noqa: F811
    monkeypatch.setattr(surveying, "mixes_of_size", lambda size: ["coop"] * (size == 1))
    monkeypatch.setattr(surveying, "larger_mixes", lambda *_: ["towers glyphs coop"])
    monkeypatch.setattr(surveying, "mix_of", lambda _: "base")
    assert run("difficulty", "table.json", "--games", 1, "--seed", 5).status == 0
    table = json.loads((home / "table.json").read_text())
    *_, tally = simulate("coop", "expert", 5, 5)
    assert (table["seed"], table["left_out"]) == (5, ["towers glyphs coop"])
    assert (table["mixes"]["coop"]["games"], table["mixes"]["coop"]["expert"]) == (5, tally.wins)


def test_a_missing_folder_is_refused_before_any_game():
    ran = run("difficulty", "nowhere/table.json")
    assert (ran.status, "the folder nowhere is missing" in ran.err) == (2, True)
