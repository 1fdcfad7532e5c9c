"""What a review opens with: the accuracy, the best decision and the lesson."""

import json
from dataclasses import replace
from functools import cache
from statistics import fmean

import pytest

from dreamwalk import Game, bots
from dreamwalk.coach.account import account_of
from dreamwalk.coach.accuracy import Graded, accuracy_of
from dreamwalk.coach.hints import hint
from dreamwalk.coach.leaks import NOTABLE
from dreamwalk.coach.records import marked_text
from dreamwalk.coach.review import Review, reviewing
from dreamwalk.coach.work import finish
from dreamwalk.game import playthrough_of
from tests.cli.running import home, run  # noqa: F401
from tests.coach.situations import planted_blunder, played_by


@cache
def reviewed(name, seed):
    game = played_by(name, "base", seed)
    review = finish(reviewing(game))
    return game, review, account_of(review, game.result)


def test_accuracy_tells_the_players_apart():
    expert, greedy, random = (
        [reviewed(name, seed)[2].accuracy for seed in range(8)] for name in ("expert", "greedy", "random")
    )
    assert min(expert) >= 95 > max(greedy)
    assert 55 <= fmean(greedy) <= 85
    assert fmean(random) <= 45


def test_one_blunder_shows_among_many_right_moves():
    right = [Graded(0, 2)] * 40
    assert (accuracy_of([]), accuracy_of(right)) == (None, 100)
    assert accuracy_of([*right, Graded(30, 30)]) < 95 < 97 < accuracy_of([*right, Graded(0.5, 2)])


def test_moves_made_once_the_game_is_lost_do_not_count():
    game = Game.from_text(planted_blunder()[0])
    review = finish(reviewing(game))
    playthrough_of(game).rewind(review.mistakes[0].line + 4)
    assert finish(reviewing(game)).graded == review.graded


def test_a_game_joined_when_lost_has_no_accuracy_and_no_blame():
    game = Game.from_text(
        "dreamwalk 2\nrules: base\ndiscard: red-door\nseed: 3\nhand: red-sun red-key blue-moon green-key brown-sun"
    )
    while game.result is None:
        game.play(hint(game.view()).options[0].decision.moves[0])
    account = account_of(finish(reviewing(game)), game.result)
    assert (account.accuracy, account.lesson, account.on_luck.key) == (None, None, "coach.review.luck.lost-already")
    assert json.loads(run("review", "-", "--json", typed=game.to_text().splitlines()).out)["accuracy"] is None


def test_a_game_given_up_after_a_few_good_moves_has_no_accuracy():
    game = Game("base", 0)
    while game.turns < 5:
        game.play(hint(game.view()).options[0].decision.moves[0])
    review = finish(reviewing(game))
    account = account_of(review, None, gave_up=True)
    assert review.graded[0]
    assert (account.accuracy, account.on_luck.key) == (None, "coach.review.luck.resigned")


def test_a_win_against_long_odds_had_more_than_a_little_help():
    review = Review(start=0.2, luck=0.9, end=1, given_away=[0.1], graded=[[Graded(1, 2)]])
    assert account_of(review, "won").on_luck.key == "coach.review.luck.won-luck"


def test_the_best_decision_is_the_players_own_where_the_likeliest_move_was_wrong():
    game, _, account = reviewed("expert", 0)
    game, verdict = game.copy(), account.finest.verdict
    assert playthrough_of(game).lines()[account.finest.line] == verdict.better.decision.moves[0]
    playthrough_of(game).rewind(account.finest.line)
    assert str(bots.load("greedy").choose(game.view())) == verdict.played.decision.moves[0]
    assert verdict.grade >= 1


@pytest.mark.parametrize("seed", range(4))
def test_weak_play_is_praised_once_and_each_way_of_going_wrong_is_one_entry(seed):
    _, review, account = reviewed("greedy", seed)
    entries = [account.lesson, *account.others]
    assert account.finest.line not in [moment.line for moment in review.mistakes + review.slips]
    assert len(account.finest.verdict.played.decision.phrases) == 1
    assert len({entry.habit for entry in entries}) == len(entries) < len(review.mistakes + review.slips)
    assert all(any(mistake in entry.moments for entry in entries) for mistake in review.mistakes)


def test_a_lucky_game_of_weak_play_has_a_lesson_though_it_has_no_mistake():
    account = next(
        account for seed in range(30) for _, review, account in [reviewed("greedy", seed)] if not review.mistakes
    )
    assert account.accuracy < 95
    assert not account.lesson.moments[0].verdict.is_mistake


def test_weak_play_has_a_lesson_however_cheap_its_slips_were():
    game, review, _ = reviewed("greedy", 0)
    cheap = [replace(each, verdict=replace(each.verdict, cost=0.001, is_good=True)) for each in review.slips]
    account = account_of(replace(review, mistakes=[], slips=cheap, spent=[]), game.result)
    assert (account.lesson.moments, account.others) == (cheap[:1], [])


def test_a_review_shows_the_example_of_every_habit_that_the_statistics_name():
    game, review, _ = reviewed("greedy", 0)
    cheap = [replace(each, verdict=replace(each.verdict, cost=0.004, is_good=True)) for each in review.slips]
    account = account_of(replace(review, slips=cheap), game.result)
    shown = {moment.line for entry in [account.lesson, *account.others] for moment in entry.moments}
    examples = {each.line for each in review.all_spent if each.habit and each.cost >= NOTABLE}
    assert examples & {each.line for each in cheap}
    assert examples <= shown


def test_no_term_of_the_sum_passes_100_and_luck_keeps_its_sign():
    games = [reviewed(name, seed) for name in ("greedy", "random") for seed in range(8)]
    assert max(review.given_away[0] for _, review, _ in games) > 1
    for _, review, account in games:
        *terms, (_, total) = account.terms
        assert sum(points for _, points in terms) == total
        assert max(abs(points) for _, points in terms) <= 100
        assert dict(terms)["luck"] * review.luck >= -0.02


def test_the_draws_after_a_nightmare_are_not_laid_at_its_door():
    cards = "red-sun blue-sun green-key brown-key red-key blue-moon"
    game = Game.from_text("dreamwalk 2\nrules: base\nhand: red-sun red-moon blue-moon green-sun brown-sun")
    for move in ("discard brown-sun", "card nightmare", "lose deck", *(f"card {card}" for card in cards.split())):
        game.play(move)
    batches = finish(reviewing(game)).unluckiest.batches
    assert [(batch.kind, batch.cards) for batch in batches] == [("deck", cards.split()[:5]), ("draw", ["blue-moon"])]


def test_records_with_no_result_are_left_out_of_the_level(home):  # noqa: F811
    def level():
        return json.loads(run("review", ".", "--json").out)["level"]

    given_up = Game("base", 1)
    given_up.play(given_up.view().legal[0])
    (home / "unplayed.dream").write_text(Game("base", 0).to_text())
    (home / "given-up.dream").write_text(marked_text(given_up, (), gave_up=True))
    assert level() is None
    game, review, _ = reviewed("expert", 0)
    (home / "finished.dream").write_text(game.to_text())
    assert level() == pytest.approx(review.deserved)
    assert "19 more games" in run("review", ".", "--lang", "en").prose
