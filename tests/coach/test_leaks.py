"""Grading by risk, and finding a player's level and leaks."""

import json
from functools import cache

import pytest

from dreamwalk import Game, coach
from dreamwalk.coach.account import account_of
from dreamwalk.coach.leaks import games_for_a_win, habits_in, leaks_of, level_of
from dreamwalk.coach.measures import MISTAKE, Loss
from dreamwalk.coach.review import reviewing
from dreamwalk.coach.work import finish
from dreamwalk.words import LANGUAGES, catalog
from tests.cli.running import home, run  # noqa: F401
from tests.coach.situations import played_by
from tests.walks import seeded_game

# Each says which moves a player with the habit prefers, at its step.
PLANTED = {
    ("nightmare", "deck-with-key"): lambda view, move: move == "lose deck" and any("key" in card for card in view.hand),
    ("key", "key-discarded"): lambda view, move: view.step == "turn" and move.startswith("discard") and "key" in move,
    ("door", "passes-door"): lambda view, move: view.step == "door" and move == "pass",
    ("look", "keeps-nightmare"): lambda view, move: view.step == "prophecy" and move.endswith("sun"),
    ("play", "breaks-run"): lambda view, move: move.startswith("play") and "key" not in move,
}


@cache
def with_habit(habit, seed):
    game = Game("base", seed)
    while game.result is None:
        view = game.view()
        advised = [str(advice.move) for advice in coach.advise(view)]
        game.play(next((move for move in advised if PLANTED[habit](view, move)), advised[0]))
    return game


@pytest.mark.parametrize("habit", PLANTED)
def test_a_habit_planted_in_the_expert_is_named_first(habit):
    games = [finish(reviewing(with_habit(habit, seed))).all_spent for seed in range(8)]
    assert (leaks_of(games)[0].kind, habits_in(games)[0].name) == habit


def test_a_fall_near_a_sure_win_is_a_mistake_and_so_are_cards_where_the_chance_is_pinned():
    assert Loss.between((0.98, 0.6), (0.955, 0.6)).grade > MISTAKE > Loss.between((0.6, 0.5), (0.575, 0.5)).grade
    wasteful = Loss.between((0.999, 0.7), (0.998, 0.67))
    assert (wasteful.measure, wasteful.grade > MISTAKE) == ("cards", True)
    assert Loss.between((0.9999, 0.7), (0.999, 0.7)).grade < 0.1


def test_greedys_wins_are_not_praised():
    won = [game for seed in range(16) if (game := played_by("greedy", "base", seed)).result == "won"]
    answers = [account_of(finish(reviewing(game)), "won").on_luck.key for game in won]
    assert len(answers) >= 3
    assert "coach.review.luck.won-clean" not in answers


def test_a_habit_has_a_cost_only_after_a_few_games():
    assert [games_for_a_win(0.25, games) for games in (1, 4, 5)] == [None, None, 4]


def test_a_level_that_the_players_own_wins_rule_out_gives_way_to_them():
    level = level_of([-0.6, 0.2] * 10, wins=9)
    assert (level.share, round(level.low, 2), round(level.high, 2)) == (0.45, 0.26, 0.66)
    assert level_of([-0.6, 0.2] * 10, wins=0).share == 0


def test_a_level_is_held_between_0_and_1_only_after_the_mean():
    assert level_of([-0.5, 0.9], 1).share == pytest.approx(0.2)
    assert level_of([-0.5, 0.1], 0).share == 0
    level = level_of([0.4, 0.6] * 20, 17)
    assert 0.45 < level.low < level.share < level.high < 0.55


@pytest.mark.parametrize("rules", ["book towers premonitions coop", "glyphs crossroads dreamcatchers oniverse"])
def test_every_cost_is_sorted_into_a_kind_and_a_habit_that_have_words(rules):
    review = finish(reviewing(seeded_game(rules, 3)))
    assert sum(each.cost for each in review.all_spent) == pytest.approx(sum(review.given_away))
    for lang in LANGUAGES:
        assert all(catalog(lang).say(f"coach.kind.{each.kind}") for each in review.all_spent)
        assert all(catalog(lang).say(f"coach.habit.{each.habit}") for each in review.all_spent if each.habit)


def test_the_command_reviews_a_folder(home):  # noqa: F811
    habit = ("door", "passes-door")
    (home / "games").mkdir()
    for seed in range(3):
        (home / "games" / f"{seed}.dream").write_text(with_habit(habit, seed).to_text())
    answer = json.loads(run("review", "games", "--json").out)
    assert [game["file"] for game in answer["games"]] == [f"games/{seed}.dream" for seed in range(3)]
    one = json.loads(run("review", "games/0.dream", "--json").out)
    assert {"file": "games/0.dream", **one} == answer["games"][0]
    assert (answer["leaks"][0]["kind"], set(answer["leaks"][0])) == ("door", {"kind", "decisions", "cost"})
    mean_start = sum(game["start"] for game in answer["games"]) / 3
    assert answer["level"] == pytest.approx(max(0, mean_start - sum(leak["cost"] for leak in answer["leaks"])))
    assert "Take a Door when you can" in run("review", "games", "--lang", "en").prose


def test_a_file_name_cannot_steer_the_terminal(home):  # noqa: F811
    for seed in range(3):
        (home / f"\x1b[2J\x9b{seed}.dream").write_text(with_habit(("door", "passes-door"), seed).to_text())
    out = run("review", ".", "--lang", "en").out
    assert "?[2J?" in out
    assert out.replace("\n", "").isprintable()


def test_the_first_bad_file_stops_the_command_by_name(home):  # noqa: F811
    (home / "good.dream").write_text(Game("base", 1).to_text())
    (home / "bad.dream").write_text("dreamwalk 1\nrules: chess\n")
    (home / "empty").mkdir()
    for args, cause in (
        (["good.dream", "bad.dream"], "bad.dream"),
        (["empty"], "no .dream"),
        (["good.dream", "gone"], "gone"),
    ):
        ran = run("review", *args, "--json", "--lang", "en")
        assert (ran.status, ran.out, cause in ran.err) == (2, "", True)
