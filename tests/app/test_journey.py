from dreamwalk.app.features import daily, difficulty, journey
from dreamwalk.app.features.difficulty import depth_of
from dreamwalk.coach.work import finish
from dreamwalk.lab.difficulty import difficulty_of
from dreamwalk.lab.mixes import mixes_of_size
from dreamwalk.text.rules import parse_rules
from dreamwalk.words import catalog
from tests.app.test_statistics import add_result


def test_the_first_chapter_and_the_week_stay_as_they_were_released():
    assert [(name, stop.rules) for name, stop in journey.DREAMS.items() if stop.chapter == "night"] == [
        ("shore", "base"),
        ("library", "book"),
        ("lighthouse", "towers"),
        ("attic", "premonitions"),
        ("crossroads", "book towers premonitions"),
        ("cat", "book lost-steps towers"),
        ("glade", "towers premonitions"),
        ("thicket", "book lost-steps towers dust premonitions premonitions-6"),
        ("stag", "towers dust"),
        ("stairs", "premonitions premonitions-6"),
        ("ruins", "towers dust premonitions premonitions-5"),
        ("dawn", "towers dust premonitions premonitions-6"),
    ]
    assert list(daily.WEEK) == [
        "base",
        "book",
        "towers",
        "book lost-steps towers dust premonitions",
        "towers premonitions premonitions-5",
        "towers dust premonitions premonitions-5",
        "towers dust premonitions premonitions-6",
    ]


def test_every_dream_has_a_name_and_rules_of_its_own_spelled_as_results_store_them():
    rules = [stop.rules for stop in journey.DREAMS.values()]
    assert [str(parse_rules(each)) for each in rules] == rules
    assert len(set(rules)) == 24
    assert [name for name in journey.DREAMS if f"progress.journey.dreams.{name}" not in catalog()] == []


def test_depth_spans_the_table():
    assert {depth_of(mix)["depth"] for mix in mixes_of_size(1) + mixes_of_size(2)} == {1, 2, 3, 4, 5}
    estimated = depth_of("book towers premonitions glyphs crossroads dreamcatchers oniverse coop")
    assert (estimated["is_estimate"], estimated["expert"]) == (True, None)
    assert depth_of("bottom-prophecy") == depth_of("book")
    assert depth_of("open-hands")["expert"] == difficulty_of("coop")["expert"]


def test_any_win_lights_its_dream_and_nothing_is_locked(home):
    add_result(home, "won", rules="base", aided="undo")
    add_result(home, "refill", rules="book")
    add_result(home, "won", rules="book", kind="import")
    add_result(home, "won", rules="towers", kind="journey")
    last = home.matches.add(journey.dream_for(home.player, "dawn"))
    seen = finish(journey.overview(home.database, home.player))
    tallies = [(dream["games"], dream["wins"], dream["unaided"]) for dream in seen["dreams"][:4]]
    assert (tallies, seen["next"]) == ([(1, 1, 0), (1, 0, 0), (1, 1, 1), (0, 0, 0)], "library")
    assert (seen["dreams"][11]["running"], last.aided) == (last.id, ())


def test_the_second_chapter_is_played_and_lit_like_the_first(home):
    add_result(home, "won", rules=journey.dream_for(home.player, "belfry").game.rules)
    seen = finish(journey.overview(home.database, home.player))
    assert [(dream["name"], dream["chapter"]) for dream in seen["dreams"] if dream["wins"]] == [("belfry", "beyond")]
    assert seen["next"] == "shore"


def test_rules_that_the_expert_does_not_know_get_no_figures(monkeypatch):
    assert difficulty.describe("book") == {"measured": depth_of("book"), "expert_knows": True}
    monkeypatch.setattr(difficulty, "expert_knows", lambda _: False)
    assert difficulty.describe("book") == {"measured": None, "expert_knows": False}
