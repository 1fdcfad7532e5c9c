import secrets

import pytest

from dreamwalk import Game
from dreamwalk.app.features import statistics
from dreamwalk.app.match import actions, seating
from dreamwalk.coach.work import finish


def add_result(home, ending, rules="base", aided="", kind="free", tag="", doors=8, turns=30, accuracy=None):
    key, when = (home.player.id, secrets.token_hex(8)), len(home.results())
    sql = "INSERT INTO results VALUES (?, ?, ?, 'solo', ?, ?, ?, ?, ?, ?, ?, ?, NULL, 0, NULL)"
    home.database.run(sql, *key, rules, kind, tag, ending, aided, turns, doors, when, when)
    if accuracy is not None:
        home.database.run("INSERT INTO reviews VALUES (?, ?, 0.9, 0, 0.5, 1, NULL, ?, 30)", *key, accuracy)


def figures(home, rules=None, aided=False):
    return finish(statistics.counting(home.database, home.player, rules, aided))


def test_the_figures_of_one_rule_set(home):
    for ending, doors in [("won", 8)] * 3 + [("refill", 7), ("deal", 7), ("gave-up", 2)] + [("won", 8)] * 2:
        add_result(home, ending, doors=doors)
        add_result(home, "refill", rules="book", doors=1)
    add_result(home, "refill", aided="undo")
    seen = figures(home, "base")
    assert [seen[name] for name in ("games", "wins", "streak", "best_streak")] == [8, 5, 2, 3]
    assert seen["losses"] == {"refill": 1, "deal": 1, "gave-up": 1}
    assert seen["doors_at_loss"] == [0, 0, 1, 0, 0, 0, 0, 2, 0]
    assert (figures(home)["games"], figures(home)["streak"], figures(home, aided=True)["games"]) == (16, 0, 1)
    assert [tuple(each.values())[:4] for each in seen["sets"]] == [
        ("base", False, 8, 5),
        ("book", False, 8, 0),
        ("base", True, 1, 0),
    ]


def test_the_last_twenty_games_keep_moving(home):
    for ending in ["refill"] * 10 + ["won"] * 15:
        add_result(home, ending)
    assert [game["ending"] for game in figures(home)["recent"]] == ["refill"] * 5 + ["won"] * 15


def test_the_accuracy_passes_over_games_with_no_review(home):
    for accuracy in (60, None, 80):
        add_result(home, "won", accuracy=accuracy)
    assert figures(home)["accuracy"] == [
        {"game": 1, "mean": 60, "smooth": 60, "over": 1},
        {"game": 2, "mean": 80, "smooth": 70, "over": 2},
    ]


def test_the_level_appears_at_twenty_games(home):
    for ending in ["refill"] * 13 + ["won"] * 6:
        add_result(home, ending, accuracy=70)
    assert (figures(home)["level"], figures(home)["games_to_level"]) == (None, 1)
    add_result(home, "won", accuracy=70)
    assert (round(figures(home)["level"]["share"], 3), figures(home)["games_to_level"]) == (0.4, 0)


@pytest.mark.parametrize(("start", "given_away", "turns", "counts"), [(0.9, 0.9, 3, True), (0.15, 0, 12, False)])
def test_a_game_given_up_tells_the_level_only_once_its_chance_was_gone(home, start, given_away, turns, counts):
    add_result(home, "gave-up", turns=turns, accuracy=70)
    home.database.run("UPDATE reviews SET start = ?, given_away = ?", start, given_away)
    assert figures(home)["games_to_level"] == 20 - counts


def test_a_long_trend_is_cut_into_equal_stretches_up_to_the_last_game():
    points = statistics.trend([1.0] * 9_751 + [0.0] * 251)
    assert (len(points), points[-2]["mean"], points[-1]) == (
        40,
        1,
        {"game": 10_002, "mean": 0, "smooth": 0, "over": 251},
    )


def test_giving_up_and_deleting_are_losses_and_the_first_result_stands(home):
    undone, deleted = home.new(seed=None), home.new(seed=None)
    actions.give_up(home.matches, undone, None)
    home.undo(undone)
    home.play_out(undone)
    for match in (undone, deleted):
        actions.delete(home.matches, match.id, home.player.id)
    assert (figures(home)["losses"]["gave-up"], figures(home)["games"], figures(home, aided=True)["games"]) == (2, 2, 0)


def test_aided_games_stand_apart(home):
    seeded, undone, fetched = home.new(seed=5), home.new(seed=None), home.new(seed=None)
    home.tap(undone, undone.game.view().legal[-1])
    home.undo(undone)
    actions.reveal_record(home.matches, fetched)
    for match in (seeded, undone, fetched):
        actions.give_up(home.matches, match, None)
    assert (figures(home)["games"], figures(home, aided=True)["games"]) == (0, 3)


def test_a_game_opened_from_its_record_is_not_counted_again(home):
    match = home.play_out(home.new())
    home.bring(Game.from_text(match.game.to_text()))
    assert figures(home, aided=True)["games"] == 1


def test_a_game_for_two_on_one_device_counts_once(home):
    actions.give_up(home.matches, home.matches.add(seating.for_player(home.player, "coop", None, "device", ())), None)
    assert figures(home, "coop")["games"] == 1


def test_the_later_of_two_first_attempts_at_a_day_is_aided(home):
    for ending in ("refill", "won"):
        add_result(home, ending, kind="daily", tag="2027-03-22")
    assert (figures(home)["wins"], figures(home, aided=True)["wins"]) == (0, 1)


def test_a_game_given_up_at_once_is_not_perfect_play(home):
    for ending, turns, accuracy in [("refill", 30, 40), ("gave-up", 0, 100), ("gave-up", 1, 100), ("gave-up", 25, 60)]:
        add_result(home, ending, turns=turns, accuracy=accuracy)
    assert [point["mean"] for point in figures(home)["accuracy"]] == [40, 60]


def test_rules_that_nothing_here_knows_are_counted_all_the_same(home):
    add_result(home, "won", rules="moonbeams")
    assert figures(home)["sets"] == [
        {"rules": "moonbeams", "aided": False, "games": 1, "wins": 1, "best_score": None, "expert": None}
    ]


def test_the_page_is_told_what_ending_a_game_would_count_for(running, host):
    table, lesson = host.call("new_game"), host.call("start_lesson", lesson="base")
    assert (table["counting"], host.games()[0]["counting"], lesson["counting"]) == ("open", "open", "never")
    undone = host.undo(host.act(table, "give_up"))
    running.app.matches.forget_all()
    for seen in (undone, host.show(table)):
        assert (seen["counting"], seen["first_result"]) == ("settled", {"ending": "gave-up", "aided": False})
    assert host.games()[0]["counting"] == "settled"


def test_the_statistics_open_on_a_group_that_has_games(host):
    def opened(**asked):
        shown = host.call("show_statistics", **asked)
        return shown["group"], shown["games"]

    assert opened() == ("unaided", 0)
    host.act(host.call("new_paper_game"), "give_up")
    assert opened() == ("paper", 1)
    host.act(host.call("new_game", seed=1), "give_up")
    assert (opened(), opened(aided=False)) == (("aided", 1), ("unaided", 0))
    host.act(host.call("new_game"), "give_up")
    assert opened() == ("unaided", 1)
