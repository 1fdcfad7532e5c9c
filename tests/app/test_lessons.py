import pytest

from dreamwalk import DreamwalkError, Game
from dreamwalk.app.features import lessons
from dreamwalk.app.features.lessons.script import LESSONS, record_of, script_of
from dreamwalk.app.features.listing import page_of_games
from dreamwalk.engine.components import components
from dreamwalk.game import playthrough_of
from dreamwalk.words import LANGUAGES, catalog

LONGEST_BUBBLE = 110  # What fits above the hand on a small phone.


def tap(home, match, *moves):
    return lessons.gesture(home.matches, match, match.game.seat, match.version, moves, True)


def follow(home, match, steps=99):
    """Does what is asked, and pays and orders the other cards as the record does."""
    record = playthrough_of(Game.from_text(record_of(match.about["lesson"]))).lines()
    while steps and (progress := lessons.lesson_progress(match))["step"] != "end":
        rest = record[len(playthrough_of(match.game).lines()) + len(progress["moves"]) :]
        free = next((place for place, line in enumerate(rest) if not line.startswith(("put", "pay"))), len(rest))
        tap(home, match, *progress["moves"], *rest[:free])
        steps -= 1
    return match


def step(match):
    return lessons.lesson_progress(match)["step"]


def start(home, lesson="base"):
    return lessons.start(home.matches, home.player, lesson)


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_at_the_table_plays_its_record_line_by_line(home, lesson):
    match = follow(home, start(home, lesson))
    assert (
        playthrough_of(match.game).lines()
        == playthrough_of(home.from_disk(match).game).lines()
        == playthrough_of(Game.from_text(record_of(lesson))).lines()
    )
    assert len(match.gestures) - 1 == len(script_of(lesson).numbers)
    assert [each["name"] for each in lessons.overview(home.matches, home.player) if each["finished"]] == [lesson]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("lesson", LESSONS)
def test_every_step_has_its_words_and_they_are_short(lesson, lang):
    prefix, steps = f"lessons.{lesson}.", script_of(lesson).numbers
    words = {key.removeprefix(prefix): text for key, text in catalog(lang).to_dict().items() if key.startswith(prefix)}
    needed = {"title", "about", "heading", "end", *(f"{name}.{part}" for name in steps for part in ("say", "why"))}
    assert {key for key in words if not key.startswith("aside.")} == needed | {
        f"{name}.before" for name in script_of(lesson).sights
    }
    assert [key for key, text in words.items() if key != "end" and len(text.replace("*", "")) > LONGEST_BUBBLE] == []


def test_every_printed_expansion_has_a_lesson():
    assert {module["name"] for module in components()["modules"] if module["edition"]} < set(LESSONS)


def test_the_base_lesson_meets_every_part_of_the_game(home):
    events = follow(home, start(home)).game.events()
    moves = [event for event in events if event.kind == "move"]
    assert {"turn", "search", "door", "nightmare", "prophecy", "order"} == {event.step for event in moves}
    assert [event.card for event in events if event.target == "limbo"] == ["blue-door"]


@pytest.mark.parametrize("moves", [["play red-moon"], ["discard red-sun"], ["play red-sun", "discard brown-key"]])
def test_another_move_is_refused_and_changes_nothing(home, moves):
    match = start(home)
    with pytest.raises(DreamwalkError, match="shows another one first"):
        tap(home, match, *moves)
    assert (match.version, step(match)) == (1, "first")


def test_only_the_first_card_of_the_prophecy_is_prescribed(home):
    match = follow(home, start(home), 8)
    with pytest.raises(DreamwalkError):
        tap(home, match, "discard nightmare", "put brown-sun", "put red-door", "put red-moon")
    with pytest.raises(DreamwalkError):
        tap(home, match, "discard nightmare", "put red-door", "put red-key")
    match = home.matches.get(match.id)
    tap(home, match, "discard nightmare", "put red-door", "put brown-sun", "put green-sun", "put red-moon")
    assert (step(match), match.game.view().top) == ("reward", ("brown-sun", "green-sun", "red-moon"))


@pytest.mark.parametrize("lesson", LESSONS)
def test_no_lesson_asks_to_move_a_card_to_where_it_lies(home, lesson):
    match = start(home, lesson)
    while step(match) != "end":
        moves = [move.split() for move in lessons.lesson_progress(match)["moves"]]
        left = [card for card in match.game.view().looking if ["discard", card] not in moves]
        assert not left or ["put", left[0]] not in moves
        follow(home, match, 1)


def test_a_spell_may_be_paid_for_by_hand(home):
    match = follow(home, start(home, "book"), 2)
    tap(home, match, "cast planning")
    tap(home, match, "pay red-sun", "pay auto")
    tap(home, match, "exchange 1 2")
    tap(home, match, "unlock green-key")
    assert (step(match), match.game.view().doors) == ("end", (("red", "green"),))


def test_a_lesson_resumes_after_a_restart_and_an_undo(home):
    match = follow(home, start(home), 4)
    home.matches.forget_all()
    resumed = start(home)
    assert (resumed.id, step(resumed)) == (match.id, "unlock")
    home.undo(resumed)
    assert step(resumed) == "discard"
    assert (
        playthrough_of(follow(home, resumed).game).lines() == playthrough_of(Game.from_text(record_of("base"))).lines()
    )


def test_no_undo_reaches_into_the_opening(home):
    with pytest.raises(DreamwalkError, match="nothing to undo"):
        home.undo(start(home, "book"))


def test_the_game_goes_on_freely_and_is_neither_listed_nor_counted(home):
    match = follow(home, start(home))
    while not match.is_over:
        tap(home, match, match.game.view().legal[0])
    assert (step(match), home.from_disk(match).game.result) == (None, "lost")
    assert (home.results(), page_of_games(home.database, home.player, None, None, 9)["games"]) == ([], [])
    again = start(home)
    assert (step(again), len(home.database.rows("SELECT 1 FROM games"))) == ("first", 1)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_first_lesson_pays_a_nightmare_from_the_deck_but_recommends_a_key(lang):
    """Its moves are fixed, and that one is the habit which the coach warns of most."""
    words = catalog(lang)
    key = words.term("red-key").split()[-1]
    assert key in words.say("lessons.base.key.before")
    assert key in words.say("lessons.base.end").partition(words.term("nightmare"))[2]
