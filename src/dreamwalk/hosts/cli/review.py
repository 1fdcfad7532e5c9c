"""`dreamwalk review`."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from dreamwalk.bots.stages import check_expert_knows
from dreamwalk.coach.accuracy import accuracy_of
from dreamwalk.coach.leaks import habits_in, leaks_of, level_in
from dreamwalk.coach.records import read_marked
from dreamwalk.errors import DreamwalkError
from dreamwalk.hosts.cli.options import lang_option, read_record
from dreamwalk.hosts.cli.progress import progress_bar
from dreamwalk.words import Catalog, catalog

if TYPE_CHECKING:
    from dreamwalk.coach.review import Moment, Review


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print the review as JSON, with every mistake.")
@click.option("--slips", is_flag=True, help="Add every mistake and slip of one game, and its luck.")
@lang_option
def command(files: tuple[str, ...], as_json: bool, slips: bool, lang: str) -> None:
    """Review .dream records: accuracy, lessons, level and habits.

    FILE may be a folder of records, or - for standard input.
    """
    words, is_one = catalog(lang), len(files) == 1 and not Path(files[0]).is_dir()
    names = [name for file in files for name in _records_in(file)]
    contents = [_checked(name, by_name=not is_one) for name in names]  # A bad file stops it before the long work.
    from dreamwalk.coach.review import reviewing
    from dreamwalk.coach.work import finish

    answers, reviews, finished = [], [], []
    with progress_bar(words.say("coach.review.title"), len(names)) as show:
        for done, record in enumerate(map(read_marked, contents), 1):
            review = finish(reviewing(record.game, record.table_made))
            with_result = [review] if record.game.result else []
            answers.append({**_plain(review, record.text_lines, words), **_form([review], with_result)})
            reviews.append(review)
            finished += with_result
            show(done, "")
    if as_json:
        games = [{"file": name, **answer} for name, answer in zip(names, answers, strict=True)]
        click.echo(json.dumps(answers[0] if is_one else {"games": games, **_form(reviews, finished)}))
        return
    from dreamwalk.hosts.terminal.reviewing import show_form, show_review
    from dreamwalk.hosts.terminal.screen import Screen

    if is_one:
        show_review(Screen(lang), record.game, review, record.text_lines, slips, record.gave_up)
    else:
        show_form(Screen(lang), dict(zip(names, reviews, strict=True)), finished)


def _records_in(file: str) -> list[str]:
    if not Path(file).is_dir():
        return [file]
    found = sorted(str(path) for path in Path(file).iterdir() if path.suffix.lower() == ".dream" and path.is_file())
    if not found:
        raise DreamwalkError("coach.no-records", folder=file)
    return found


def _checked(name: str, by_name: bool) -> bytes:
    content = read_record(name)
    try:
        check_expert_knows(read_marked(content).game.rules)
    except DreamwalkError as error:
        raise DreamwalkError("coach.in-file", file=name, cause=error) if by_name else error from None
    return content


def _form(reviews: "list[Review]", finished: "list[Review]") -> dict[str, object]:
    """The moves that an unfinished game never came to gave nothing away, so it would raise the level."""
    games = [review.all_spent for review in reviews]
    return {
        "level": level_in(finished).share if finished else None,
        "leaks": [asdict(leak) for leak in leaks_of(games)],
        "habits": [asdict(habit) for habit in habits_in(games)],
    }


def _plain(review: "Review", text_lines: Mapping[int, int], words: Catalog) -> dict[str, object]:
    def listed(mistakes: "list[Moment]") -> list[dict[str, object]]:
        costliest_first = sorted(mistakes, key=lambda each: (-each.verdict.cost, each.line))
        return [_plain_mistake(each, text_lines, words) for each in costliest_first]

    return {
        "accuracy": accuracy_of(review.graded_of((0, 1))),
        "mistakes": listed(review.mistakes),
        "slips": listed(review.slips),
        "start": review.start,
        "luck": review.luck,
        "mistaken": review.mistaken,
        "slipped": review.slipped,
        "end": review.end,
        "chances": [turn.chance for turn in review.turns],
        "luckiest": review.luckiest and asdict(review.luckiest),
        "unluckiest": review.unluckiest and asdict(review.unluckiest),
    }


def _plain_mistake(mistake: "Moment", text_lines: Mapping[int, int], words: Catalog) -> dict[str, object]:
    """A decision of several moves is reported at the first one that differs, so `better` is legal at `line`."""
    verdict = mistake.verdict
    pairs = list(zip(verdict.played.decision.moves, verdict.better.decision.moves, strict=False))
    place = next((place for place, (played, better) in enumerate(pairs) if played != better), 0)
    return {
        "line": text_lines[mistake.line + place],
        "played": pairs[place][0],
        "better": pairs[place][1],
        "cost": verdict.cost,
        "kind": verdict.kind,
        "turn": mistake.turn,
        "seat": mistake.seat,
        "why": " ".join(
            part.say(words) for part in (verdict.played.reason, verdict.trade, verdict.better.reason) if part
        ),
    }
