"""Leaks, practice, the strategy guide and scores, as the page gets them."""

import io
import json
import time
from importlib.resources import files
from io import BytesIO

import pytest

from benchmarks.strategy import digest_for
from dreamwalk.app.features import strategy
from dreamwalk.app.features.practice import puzzles
from dreamwalk.coach.hints import hint
from dreamwalk.coach.judging import judge
from dreamwalk.coach.themes import THEMES
from dreamwalk.words import LANGUAGES, catalog
from tests.app.clients import refused
from tests.app.test_coaching import review_of
from tests.coach.situations import played_by
from tests.coach.test_leaks import with_habit

HABIT = ("door", "passes-door")


def match_of(host, table):
    return host.running.app.matches.get(table["id"])


def play(host, game, **options):
    table = host.call("new_game", rules=game.rules, seed=game.seed, **options)
    for move in game.to_text().splitlines()[4:]:
        if move in table["view"]["legal"]:
            table = host.tap(table, move)
    assert table["result"] == game.result
    return table


def answer(host, added, is_right):
    table = host.call("show_game", game=added["id"])
    options = hint(match_of(host, table).game.view()).options
    return host.act(table, "ask_verdict", version=1, moves=options[0 if is_right else -1].decision.moves)


@pytest.fixture
def habitual(host):
    tables = [play(host, with_habit(HABIT, seed)) for seed in range(2)]
    return {table["id"]: review_of(host, table) for table in tables}


def test_the_costliest_habit_is_named_with_examples_a_principle_and_a_drill(host, habitual):
    habit = host.call("show_statistics", aided=True)["habits"]["worst"][0]
    assert (habit["theme"], habit["name"], habit["principle"]) == (*HABIT, "unlock")
    lesson = habitual[habit["example"]["game"]]["account"]["lesson"]
    assert habit["example"]["line"] in [each["line"] for each in lesson["moments"]]
    unaided = host.call("show_statistics", aided=False, rules="book")["habits"]["worst"][0]
    assert habit == unaided == host.call("show_practice")["worst"]
    assert host.call("show_game", game=host.call("new_puzzle")["id"])["view"]["step"] == "door"


def test_an_older_releases_reviews_are_made_again_and_no_puzzle_is_doubled(host, habitual):
    count = "SELECT count(*), count(habit) FROM puzzles"
    before = tuple(host.running.database.row(count))
    host.running.database.run("UPDATE reviews SET accuracy = NULL, graded = NULL")
    host.running.database.run("UPDATE puzzles SET habit = NULL")
    assert host.call("show_statistics", aided=True)["games_to_level"] == 18
    host.running.until(lambda: not host.running.database.row("SELECT 1 FROM reviews WHERE graded IS NULL"))
    seen = host.call("show_statistics", aided=True)
    assert [point["mean"] for point in seen["accuracy"]] == [each["account"]["accuracy"] for each in habitual.values()]
    assert not seen["is_reviewing"]
    assert tuple(host.running.database.row(count)) == before


def test_a_puzzle_comes_back_at_growing_intervals_and_soon_after_a_miss(host, habitual):
    def pass_time(seconds):
        host.running.database.run("UPDATE puzzles SET shown = shown - ?", seconds)
        return host.call("show_practice")["waiting"]

    host.running.database.run("DELETE FROM puzzles WHERE number != (SELECT min(number) FROM puzzles)")
    rests = [puzzles.RESTS[streak] for streak in (1, 2, 0, 1, 2, 3, 4)]
    for rest in rests:
        answer(host, host.call("new_puzzle"), is_right=rest != puzzles.RESTS[0])
        assert (pass_time(rest - 60), pass_time(120)) == (0, 1)
    answer(host, host.call("new_puzzle"), is_right=True)
    assert pass_time(10**8) == 0


def test_a_missed_puzzle_of_the_coachs_comes_back_too(host):
    added = host.call("try_principle", principle="unlock")
    for _ in range(2):
        assert not answer(host, added, is_right=False)["is_good"]
    host.running.database.run("UPDATE puzzles SET shown = shown - 700")
    assert host.call("show_practice")["waiting"] == 1
    views = [host.call("show_game", game=each["id"])["view"] for each in (added, host.call("new_puzzle"))]
    assert views[0] == views[1]


@pytest.mark.parametrize("theme", THEMES)
def test_practice_sets_a_puzzle_of_each_theme(host, theme):
    view = match_of(host, host.call("new_puzzle", theme=theme, level="easy")).game.view()
    assert judge(view, hint(view).options[1].decision.moves).kind == theme
    with refused("field-wrong"):
        host.call("new_puzzle", theme="chess")


def test_each_principle_has_words_a_measured_worth_and_a_position_that_shows_it(host):
    shipped = json.loads((files("dreamwalk.app.features") / strategy.SHIPPED).read_bytes())
    assert [principle["name"] for principle in host.call("show_guide")["principles"]] == list(shipped)
    for name, principle in shipped.items():
        assert principle["weights"] == digest_for(principle["rules"]), f"run `python -m benchmarks.strategy {name}`"
        worth, low, high = principle["worth"]
        assert 0 < low < worth < high
        assert hint(strategy.position_for(name).view()).principle == name
        assert all(catalog(lang).say(f"strategy.{name}.text") for lang in LANGUAGES)


def test_the_expert_explains_its_moves(host):
    table = play(host, with_habit(HABIT, 0))
    experts = host.call("show_game", game=host.act(table, "new_experts_game")["id"])
    sides = [host.act(experts, "explain_move", position=position) for position in range(experts["gestures"] + 1)]
    assert sides[-1] is None
    assert sum(each["side"]["reason"] is not None for each in sides[:-1]) > 0.8 * len(sides)


def test_a_win_has_a_score_and_a_personal_best(host):
    won = [game for seed in range(6) if (game := played_by("expert", "base", seed)).result == "won"]
    low, *_, high = sorted(won, key=lambda game: game.view().deck)
    scores = []
    for game in (low, high, low):
        table = play(host, game)
        host.running.database.run("UPDATE results SET aided = ''")  # The chosen seed was the only aid.
        match_of(host, table).aided = ()
        scores.append(host.act(table, "show_score"))
    cards = [game.view().deck for game in (low, high)]
    assert [(each["own"]["count"], each["best"], each["is_best"]) for each in scores] == [
        (cards[0], None, True),
        (cards[1], cards[0], True),
        (cards[0], cards[1], False),
    ]
    assert host.call("show_statistics")["sets"][0]["best_score"] == cards[1]


def test_a_shared_deal_carries_the_senders_result_and_nothing_else(host, guest):
    game = played_by("greedy", "base", 1)
    challenge = host.act(play(host, game), "export_record")["challenge"]
    score = guest.act(play(guest, game, challenge=challenge), "show_score")
    assert score["sender"] == score["own"]
    for junk in ("<b>won</b>", "won-12345", "won-١٢", "won-3\n"):
        assert guest.call("new_game", seed=1, challenge=junk)["about"] == {}
        assert guest.call("read_deal", seed="1", rules="base", challenge=junk)["sender"] is None


def test_a_deals_link_leads_back_to_the_first_try_while_that_goes_on(host, guest):
    def running(client, rules="base"):
        return client.call("read_deal", rules=rules, seed="1")["running"]

    first, _ = (guest.call("new_game", seed=1, challenge="won-3") for _ in range(2))
    assert (running(guest), running(guest, "towers"), running(host)) == (first["id"], None, None)
    guest.act(first, "give_up")
    assert running(guest) is None


def test_a_first_try_at_a_friends_deal_is_unaided_and_the_answer_meets_the_senders_own_result(host, guest):
    game = played_by("greedy", "base", 1)
    sent = host.act(play(host, game), "export_record")
    first, again = (play(guest, game, challenge=f"{sent['challenge']} <Ola> Nowak") for _ in range(2))
    assert (first["aided"], again["aided"]) == ([], ["seed"])
    assert guest.act(first, "show_score")["sender"] == sent["outcome"] | {"name": "<Ola> Nowak"}
    answered = host.call("read_deal", rules="base", seed="1", challenge="lost-99 " + "x" * 99)
    assert answered["own"] == sent["outcome"]
    assert answered["sender"] == {"won": False, "count": 8, "needed": 8, "aided": False, "name": ""}

    host.call("import_data", file=BytesIO(guest.call("export_data")))
    assert host.act(host.games()[0], "show_score")["sender"]["name"] == "<Ola> Nowak"
    guest.act(first, "delete_game")
    assert not guest.running.database.rows("SELECT 1 FROM results WHERE tag LIKE '%Ola%'")


def test_a_link_is_known_for_ones_own_by_its_game_and_never_by_its_result(host, guest):
    game = played_by("greedy", "base", 1)
    sent = play(host, game)
    challenge = host.act(sent, "export_record")["challenge"]
    answer = play(guest, game, challenge=challenge)  # A true tie.

    def is_own(client, table):
        return client.call("read_deal", rules="base", seed="1", challenge=challenge, by=table["id"][:6])["is_own"]

    assert [is_own(client, table) for client in (host, guest) for table in (sent, answer)] == [True, False, False, True]
    guest.act(answer, "delete_game")
    assert (is_own(guest, answer), is_own(guest, {"id": ""})) == (True, False)


def test_only_the_first_win_under_a_dreams_rules_lights_it(host):
    game = next(game for seed in range(20) if (game := played_by("greedy", "base", seed)).result == "won")
    assert [host.act(play(host, game), "show_score")["lights"] for _ in range(2)] == ["shore", None]


def test_only_a_first_try_at_a_deal_is_shared_as_unaided(host):
    game = played_by("greedy", "base", 1)
    first, again = play(host, game), play(host, game)
    line = review_of(host, first)["turns"][-1]["line"]
    second_try = host.show(host.act(first, "new_second_try", version=first["version"], line=line))
    while not second_try["result"]:
        second_try = host.tap(second_try)
    shared = [host.act(table, "export_record")["challenge"] for table in (first, again, second_try)]
    assert shared[1:] == [f"{shared[0]}-aided", None]


def test_a_game_given_up_with_a_real_chance_does_not_raise_the_level(host):
    table = host.call("new_game", seed=1)
    while table["view"]["extra"]["turn"] <= 11:
        table = host.tap(table, *hint(match_of(host, table).game.view()).options[0].decision.moves)
    review_of(host, host.act(table, "give_up"))
    assert host.call("show_statistics", aided=True)["games_to_level"] == 20


def test_an_example_goes_when_its_game_is_undone(host, habitual):
    for game in habitual:
        table = host.undo(host.call("show_game", game=game))
        while not table["result"]:
            table = host.tap(table)
    assert host.call("show_statistics", aided=True)["habits"]["worst"][0]["example"] is None


def test_an_older_export_does_not_erase_a_later_miss(host, habitual):
    database = host.running.database
    database.run("UPDATE puzzles SET solved = 1, streak = 1, tries = 1, shown = 5")
    export = host.call("export_data")
    database.run("UPDATE puzzles SET solved = 0, streak = 0, shown = 9")
    host.call("import_data", file=io.BytesIO(export))
    assert host.call("show_practice")["solved"] == 0


def test_a_puzzle_solved_by_the_hint_comes_back_under_its_theme(host, monkeypatch):
    principle = host.call("show_guide")["principles"][0]
    table = host.show(host.call("try_principle", principle=principle["name"]))
    host.act(table, "ask_hint", version=1)
    best = hint(match_of(host, table).game.view()).options[0].decision.moves
    assert host.act(table, "ask_verdict", version=1, moves=list(best))["is_good"]
    later = time.time() + puzzles.RESTS[0] + 1
    monkeypatch.setattr(time, "time", lambda: later)
    waiting = host.call("show_practice")["waiting_in"]
    assert {theme for theme, count in waiting.items() if count} == {principle["theme"]}
    assert host.show(host.call("new_puzzle", theme=principle["theme"]))["view"] == table["view"]
