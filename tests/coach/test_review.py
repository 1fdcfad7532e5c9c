import json

import pytest

from dreamwalk import Game, bots
from dreamwalk.coach.account import account_of
from dreamwalk.coach.exercises import choosing, composing
from dreamwalk.coach.hints import hint
from dreamwalk.coach.measures import log_odds
from dreamwalk.coach.options import weigh, weighing_all
from dreamwalk.coach.phrases import percent
from dreamwalk.coach.records import marked_text, read_marked
from dreamwalk.coach.review import pondering, reviewing
from dreamwalk.coach.work import finish
from dreamwalk.game import playthrough_of
from dreamwalk.words import catalog
from tests.cli.running import home, run  # noqa: F401
from tests.coach.situations import planted_blunder, played_by
from tests.walks import seeded_game


def review_of(game, **given):
    return finish(reviewing(game, **given))


@pytest.mark.parametrize("rules", ["base", "lost-steps dust premonitions-6", "coop", "open-hands book towers"])
def test_the_start_plus_luck_less_what_was_given_away_is_the_result(rules):
    game = played_by("greedy", rules, 5)
    review = review_of(game)
    result = {"won": 1, "lost": 0}[game.result]
    assert review.start + review.luck - review.mistaken - review.slipped == pytest.approx(result)
    *terms, (last, total) = account_of(review, game.result).terms
    assert (last, sum(points for _, points in terms)) == (game.result, total)
    grades = [mistake.verdict.grade for mistake in review.mistakes]
    assert grades == sorted(grades, reverse=True)
    assert [turn.number for turn in review.turns] == list(range(1, len(review.turns) + 1))


@pytest.mark.parametrize("rules", ["base", "book towers premonitions", "dust premonitions-6", "coop"])
def test_the_experts_own_games_come_out_nearly_clean(rules):
    reviews = [review_of(played_by("expert", rules, seed)) for seed in range(3)]
    assert sum(len(review.mistakes) for review in reviews) <= 2


@pytest.mark.parametrize("rules", ["glyphs", "coop"])
def test_a_short_trainings_gaps_are_narrowed_in_log_odds_and_no_move_changes_its_place(rules):
    state = playthrough_of(Game(rules, 2)).state
    narrowed, [plain] = weigh(state), finish(weighing_all([state]))
    assert [each.action for each in narrowed] == [each.action for each in plain]
    told, seen = ([log_odds(menu[0].chance) - log_odds(each.chance) for each in menu] for menu in (narrowed, plain))
    assert told == pytest.approx([0.7 * gap for gap in seen]) and told[-1] > 0


def test_a_planted_blunder_comes_first():
    record, blunder = planted_blunder()
    first = review_of(Game.from_text(record)).mistakes[0].verdict
    assert (first.played.decision.moves[0], first.played.chance) == (blunder, 0)
    assert first.cost > 0.3


def test_in_a_game_that_is_all_but_lost_only_a_certain_loss_is_a_mistake():
    reviews = [review_of(played_by("random", "base", seed)) for seed in range(3)]
    mistakes, slips = (
        [each.verdict for review in reviews for each in getattr(review, name) if each.verdict.better.chance < 0.05]
        for name in ("mistakes", "slips")
    )
    assert any(slip.grade >= 1 for slip in slips)
    assert all(mistake.played.chance == 0 for mistake in mistakes)


def test_what_came_later_changes_no_verdict():
    whole, begun = (seeded_game("towers", 2, decisions) for decisions in (2000, 15))
    early = [mistake for mistake in review_of(whole).mistakes if mistake.line < len(playthrough_of(begun).lines()) - 4]
    assert early
    assert all(mistake in review_of(begun).mistakes for mistake in early)


def test_a_move_that_the_table_made_is_never_a_mistake_nor_given_away():
    game = Game.from_text(planted_blunder()[0])
    first = review_of(game).mistakes[0]
    marked = read_marked(marked_text(game, {first.line}))
    review = review_of(marked.game, table_made=marked.table_made)
    assert first.line not in [mistake.line for mistake in review.mistakes]
    assert review.unasked == pytest.approx(first.verdict.cost)
    assert review.given_away[0] < 0.2


@pytest.mark.parametrize("rules", ["base", "dust premonitions"])
def test_a_composed_puzzle_has_one_clearly_best_move(rules):
    best, second, *_ = hint(finish(composing(rules, 4)).view()).options
    assert best.chance - second.chance >= 0.03 or log_odds(best.chance) - log_odds(second.chance) >= 0.4


def test_the_command_names_the_blunders_line_even_without_the_chance_lines():
    record, blunder = planted_blunder()
    lines = [line for line in record.splitlines() if not line.startswith("card ")]
    status, out, _ = run("review", "-", "--json", typed=lines)
    first, *_ = mistakes = json.loads(out)["mistakes"]
    assert mistakes == sorted(mistakes, key=lambda each: -each["cost"])
    assert (status, lines[first["line"] - 1], first["played"]) == (0, blunder, blunder)
    assert first["better"] in Game.from_text("\n".join(lines[: first["line"] - 1])).view().legal
    assert 0.3 < first["cost"] <= 1


@pytest.mark.parametrize(("lang", "words"), [("en", "never comes back"), ("pl", "Drzwi")])
def test_the_command_prints_the_review(lang, words):
    ran = run("review", "-", "--lang", lang, typed=planted_blunder()[0].splitlines())
    assert (ran.status, ran.err) == (0, "")
    assert words in ran.prose
    assert max(map(len, ran.out.splitlines())) <= 80


def test_a_record_with_no_decision_has_no_mistakes_and_a_fair_chance():
    review = json.loads(run("review", "-", "--json", typed=["dreamwalk 1", "rules: coop"]).out)
    assert review["mistakes"] == []
    assert 0.2 < review["start"] == review["end"] < 1


def test_hint_at_the_terminal_tells_the_move_and_its_chance():
    best = hint(Game("base", 7).view()).options[0]
    prose = run("play", "--seed", 7, "--lang", "en", typed=["hint"]).prose
    assert percent(best.chance, catalog("en")) in prose
    assert best.decision.moves[0].split()[1].replace("-", " ") in prose.lower()


def test_what_was_judged_during_the_game_serves_its_review_and_an_undo_spoils_nothing():
    game, judged = seeded_game("towers", 2, 12), {}
    finish(pondering(game, judged))
    tried = game.copy()
    for _ in range(3):
        game.undo()
    game.play(next(move for move in game.legal_moves() if not tried.to_text().startswith(f"{game.to_text()}{move}\n")))
    assert review_of(game, judged=judged) == review_of(game)
    assert list(pondering(game, judged)) == []


def test_the_expert_chooses_the_same_in_short_steps():
    game = Game("book premonitions coop", 3)
    for _ in range(60):
        move = finish(choosing(game.view()))
        assert move == bots.load("expert").choose(game.view())
        game.play(move)


@pytest.mark.parametrize(
    "position",
    [
        "rules: premonitions\ndoors: red red blue\npremonitions: two-red three-doors",
        "rules: base\ndiscard: red-door",
    ],
    ids=["Premonitions that are met", "hopeless"],
)
def test_a_game_from_a_position_is_reviewed(position):
    game = Game.from_text(f"dreamwalk 2\n{position}\nseed: 3\nhand: red-sun red-key blue-moon green-key brown-sun")
    doors_at_first = len(game.view().doors[0])
    while game.result is None:
        game.play(bots.load("greedy").choose(game.view()))
    review = review_of(read_marked(marked_text(game, ())).game)
    assert review.start + review.luck - review.mistaken - review.slipped == pytest.approx(review.end)
    assert (review.start == 0, review.turns[0].doors) == (doors_at_first == 0, [])


def test_a_partners_moves_are_not_laid_at_the_players_door():
    game, players = Game("coop", 1), [bots.load("expert"), bots.load("random", 1)]
    while game.result is None:
        game.play(players[game.seat].choose(game.view()))
    account = account_of(review_of(game), game.result, seats=[0])
    terms = dict(account.terms)
    assert (account.on_luck.key, account.lesson, account.accuracy > 95) == (
        "coach.review.luck.lost-partner",
        None,
        True,
    )
    assert terms["partner"] < -50
    assert sum(terms.values()) == 0
