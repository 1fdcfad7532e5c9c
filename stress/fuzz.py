"""Fuzzes the readers of records, archives and two phones' letters with atheris, until an error that is not a refusal.

usage: python -m stress.fuzz records|archives|letters [SECONDS]
"""

import base64
import gzip
import io
import json
import os
import sys
import zlib
from contextlib import suppress
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

with atheris.instrument_imports(
    include=["dreamwalk"], exclude=["dreamwalk.engine", "dreamwalk.view", "dreamwalk.events"]
):
    from dreamwalk import DreamwalkError, Game, View
    from dreamwalk.app.features import daily, journey, lessons, listing, statistics
    from dreamwalk.app.features.archive import exporting, importing
    from dreamwalk.app.features.archive.erasing import erasing
    from dreamwalk.app.features.phones import letters, moving, sides, taking
    from dreamwalk.app.features.practice import puzzles
    from dreamwalk.app.match import Match, seating
    from dreamwalk.app.match.actions import Change
    from dreamwalk.app.match.table import Viewer, past_table, table_of
    from dreamwalk.app.store.database import Database
    from dreamwalk.app.store.matches import Matches
    from dreamwalk.app.store.players import Player, Players
    from dreamwalk.coach.records import read_marked
    from dreamwalk.coach.work import finish
    from dreamwalk.engine.actions import ACTION_SPELLED
    from dreamwalk.text.positions import every_key
    from dreamwalk.words import LANGUAGES

TESTS = Path(__file__).parent.parent / "tests"
EXPORT = gzip.decompress((TESTS / "app/stored/5/export.jsonl.gz").read_bytes())
PHONES = json.loads((TESTS / "app/stored_phones/1.json").read_bytes())
LIMITS = ["-rss_limit_mb=1024", "-timeout=10", "-max_len=6000", "-print_final_stats=1", "-verbosity=0"]
_HAND = "hand: red-sun red-key blue-moon green-key brown-sun\n"
POSITIONS = [
    f"rules: base\nseed: 7\n{_HAND}labyrinth: blue-sun red-moon\ndoors: red\ntop: nightmare\n\nplay red-key\n",
    f"rules: book towers\n{_HAND}towers: red-tower-5\ndiscard: nightmare\nremoved: red-sun\nbottom: blue-door\n",
    f"rules: premonitions\nseed: 1\n{_HAND}premonitions: two-red\npremonitions-gone: any-pair\n",
    f"rules: dreamcatchers\nseed: 1\n{_HAND}catchers: nightmare / red-door\ncatchers-lost: 1\nfailsafes: 1\n",
]
ODD_VALUES: list[object] = [
    *(None, True, False, 0, 1, 2, -1, 8, 9, 10**9, 2**53, 2**64, 0.5, 1e-320, 2e10, 1e308, "", " ", "\0", "\ud800"),
    *("solo", "device", "link", "computer", "you", "partner", "won", "deal", "gave-up", "base", "coop", "book"),
    *("draw", "pass", "draw + draw", " + ", "discard red-sun", "0" * 32, "0" * 64, [0, True, "0" * 32]),
    *("overload", "glyphs oniverse", 13, 14, "paper", "hand: red-sun"),
    *("daily", "daily-late", "journey", "lesson", "puzzle", "2026-02-30", "9999-12-31", "2026-12-25", [], {}),
]


def show(table: Match, player: Player) -> None:
    viewer = Viewer(player.id, 0)
    json.dumps([table_of(table, viewer, Change(), ()), past_table(table, viewer, 0, ())], allow_nan=False)


def try_record(data: bytes) -> None:
    try:
        game = read_marked(data).game
    except DreamwalkError as error:
        assert all(len(error.say(lang).splitlines()) == 1 for lang in LANGUAGES), error
        return
    view = game.view()
    assert Game.from_text(game.to_text()).view() == view == View.from_dict(view.to_dict())
    player = Player(1, "", False)
    show(seating.from_record(player, data), player)


def edited_export(choices: atheris.FuzzedDataProvider) -> bytes:
    """A few entries of a real export with some values changed, since changed bytes are seldom JSON."""
    header, *entries, _ = map(json.loads, EXPORT.splitlines())
    lines = [header, *(choices.PickValueInList(entries) for _ in range(choices.ConsumeIntInRange(1, 3)))]
    edit(lines, choices)
    return "\n".join(map(json.dumps, [*lines, {"end": len(lines)}])).encode()


def edit(lines: list[object], choices: atheris.FuzzedDataProvider) -> None:
    for _ in range(choices.ConsumeIntInRange(0, 3)):
        holder, place = lines, choices.ConsumeIntInRange(0, len(lines) - 1)
        while (inner := holder[place]) and isinstance(inner, list | dict) and choices.ConsumeIntInRange(0, 9):
            holder, place = (
                inner,
                choices.PickValueInList(list(inner if isinstance(inner, dict) else range(len(inner)))),
            )
        if isinstance(inner, list) and choices.ConsumeBool():
            del inner[choices.ConsumeIntInRange(0, len(inner)) :]
        else:
            holder[place] = json.loads(json.dumps(choices.PickValueInList(ODD_VALUES)))


def try_archive(data: bytes, matches: Matches, player: Player) -> None:
    """What is taken in must show on every screen, and go out again as an archive that reads."""
    data = edited_export(atheris.FuzzedDataProvider(data[1:])) if data[:1] > b"{" else data
    try:
        finish(importing(matches, player, io.BytesIO(data)))
    except DreamwalkError as error:
        assert all(error.say(lang) for lang in LANGUAGES)
        return
    database = matches.database
    assert_nothing_new(matches, player, io.BytesIO(data), "damaged")
    for game in listing.page_of_games(database, player, None, None, 10)["games"]:
        show(matches.get(game["id"]), player)
    screens = [finish(statistics.counting(database, player, None, aided)) for aided in (False, True)]
    screens += [
        finish(statistics.counting(database, player, None, False, on_paper=True)),
        finish(daily.reading_calendar(database, player, date(2026, 12, 25))),
        finish(journey.overview(database, player)),
    ]
    json.dumps([*screens, lessons.overview(matches, player)], allow_nan=False)
    with suppress(DreamwalkError):
        if puzzle := puzzles.due(database, player.id, None, None):
            show(puzzle, player)
    finish(exporting(matches, player, exported := io.BytesIO()))
    assert_nothing_new(matches, player, exported)
    finish(erasing(matches, player, lambda *_: None))


def assert_nothing_new(matches: Matches, player: Player, file: io.BytesIO, *excused: str) -> None:
    counts = finish(importing(matches, player, file)).counts
    assert not any(count for name, count in counts.items() if name not in ("known", *excused)), counts


def try_letter(data: bytes, matches: Matches, player: Player) -> None:
    """A guest's exported game, the host's next letter and the invitation, with some values changed or as mere bytes."""
    [entry] = [line["sealed"] for line in map(json.loads, PHONES["guest"]["export"].splitlines()) if "sealed" in line]
    packed = [
        moving._masked(entry["key"], base64.b64decode(entry["message"])),
        base64.b64decode(PHONES["turn"]["letter"]),
    ]
    parts = [*(json.loads(letters.unpacked(each)) for each in packed), json.loads(PHONES["invitation"]["text"])]
    choices, sender = atheris.FuzzedDataProvider(data[1:]), PHONES["turn"]["sender"]
    if choices.ConsumeBool():  # The seats change places: a host reads a guest's answer.
        pairing, host = parts[0]["pairing"], sender
        sender, pairing["keys"]["public"] = pairing["keys"]["public"], host
        pairing.update(partner=choices.PickValueInList([sender, None]), mark=None)
        parts[1].update(game=None, marks=[None, choices.PickValueInList([None, [0, True, "0" * 32]])])
    edit(parts, choices)
    game, letter = (zlib.compress(json.dumps(part).encode()) for part in parts[:2])
    with suppress(DreamwalkError):
        json.dumps(letters.read_invitation(json.dumps(parts[2])), ensure_ascii=False).encode()
    moving.take_sealed(
        matches, player.id, entry | {"message": base64.b64encode(moving._masked(entry["key"], game)).decode()}, True
    )
    for side in sides.lively(matches, player.id):
        before = side.letter()
        try:
            read = letters.read_letter(base64.b64encode(letter if data[:1] > b"{" else data).decode())
            taking.take_letter(matches, side, sender, read)
            assert taking.take_letter(matches, side, sender, read)[0] == "known"
        except DreamwalkError as error:
            assert all(error.say(lang) for lang in LANGUAGES)
            assert side.letter() == before
        matches.forget_all()
        [stored] = sides.lively(matches, player.id)
        assert letters.packed(stored.letter(is_last=True)) == letters.packed(side.letter(is_last=True))
        if stored.match:
            show(stored.match, player)
        assert moving.take_sealed(matches, player.id, moving.sealed(stored), True) in ("known", None)
    finish(erasing(matches, player, lambda *_: None))


def main() -> None:
    target, seconds = sys.argv[1], sys.argv[2] if len(sys.argv) > 2 else "120"
    with TemporaryDirectory() as name:
        corpus, words = Path(name, "corpus"), Path(name, "words")
        corpus.mkdir()
        lines = [*(f"{move}\\x0a" for move in ACTION_SPELLED), *(f"{key}: " for key in every_key())]
        words.write_text("".join(f'"\\x0a{line}"\n' for line in lines), "utf-8")
        flags = [sys.argv[0], str(corpus), f"-max_total_time={seconds}", *LIMITS]
        if target == "records":
            for record in TESTS.glob("records/stored/*.dream"):
                (corpus / record.name).write_bytes(record.read_bytes()[:600].rpartition(b"\n")[0])
            for number, position in enumerate(POSITIONS):
                (corpus / f"position-{number}").write_text(f"dreamwalk 2\n{position}", "utf-8")
            atheris.Setup([*flags, f"-dict={words}"], try_record)
        else:
            samples = [EXPORT[:2000], gzip.compress(EXPORT[:300]), *(b"~" + os.urandom(60) for _ in range(50))]
            for number, sample in enumerate(samples):
                (corpus / str(number)).write_bytes(sample)
            matches = Matches(Database(Path(name)))
            matches.database.rows("PRAGMA synchronous = OFF")
            players = Players(matches.database)
            _, key = players.create()
            attempt = {"archives": try_archive, "letters": try_letter}[target]
            atheris.Setup(flags, lambda data: attempt(data, matches, players.with_key(key)))
        atheris.Fuzz()


if __name__ == "__main__":
    main()
