"""What a release stored opens whole. Each folder in `stored` is named by its database's version, and never changes."""

import json
import shutil
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from dreamwalk.app.features import daily, lessons, statistics
from dreamwalk.app.features.archive.merging import importing
from dreamwalk.app.features.practice import puzzles
from dreamwalk.app.store.database import FILE_NAME, Database, migrations
from dreamwalk.app.store.matches import Matches
from dreamwalk.app.store.players import Players
from dreamwalk.coach.leaks import ENOUGH_GAMES
from dreamwalk.coach.work import finish

RELEASES = sorted(Path(__file__).with_name("stored").iterdir())
DAY = date(2026, 12, 25)


def holdings(matches, player):
    """What a player would miss, in terms that do not depend on the tables' layout."""
    database = matches.database
    ids = [row[0] for row in database.rows("SELECT id FROM games WHERE kind != 'lesson' ORDER BY started, number")]
    made = [matches.get(match_id) for match_id in ids]
    counted = [finish(statistics.counting(database, player, None, aided)) for aided in (False, True)]
    return {
        "games": [[each.mode, each.kind.name, each.ending, list(each.aided), each.game.to_text()] for each in made],
        "counted": [[each["games"], each["wins"], ENOUGH_GAMES - each["games_to_level"]] for each in counted],
        "streak": finish(daily.reading_calendar(database, player, DAY))["streak"],
        "lessons": [lesson["name"] for lesson in lessons.overview(matches, player) if lesson["finished"]],
        "puzzles": puzzles.standing(database, player.id)["waiting"],
    }


def test_the_current_version_has_its_folder():
    assert str(len(migrations())) in [release.name for release in RELEASES]


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_a_released_database_opens_whole_and_plays_on(release, tmp_path):
    expected = json.loads((release / "expected.json").read_text("utf-8"))
    shutil.copy(release / FILE_NAME, tmp_path)
    with closing(Database(tmp_path)) as database:
        matches, player = Matches(database), Players(database).with_key(expected["key"])
        assert holdings(matches, player) == expected["holdings"]
        begun = lessons.start(matches, player, "towers")
        progress = lessons.lesson_progress(begun)
        lessons.gesture(matches, begun, 0, begun.version, progress["moves"], False)
        assert (progress["number"], lessons.lesson_progress(Matches(database).get(begun.id))["number"]) == (2, 3)


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_a_released_export_is_imported_whole(release, home):
    with (release / "export.jsonl.gz").open("rb") as file:
        finish(importing(home.matches, home.player, file))
    assert holdings(home.matches, home.player) == json.loads((release / "expected.json").read_text("utf-8"))["holdings"]
    if int(release.name) >= 4:  # Earlier exports left a lesson under way out.
        assert lessons.lesson_progress(lessons.start(home.matches, home.player, "towers"))["number"] == 2
