"""The coach's reviews, as the terminal prints them: the page's sentences, in the page's order."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from dreamwalk import Game
from dreamwalk.coach.account import Account, Takeaway, account_of
from dreamwalk.coach.accuracy import accuracy_of
from dreamwalk.coach.leaks import ENOUGH_GAMES, games_for_a_win, level_in, worst_habits
from dreamwalk.coach.phrases import percent
from dreamwalk.coach.review import Moment, Review
from dreamwalk.hosts.terminal.coaching import principle_of, print_wrapped, sentences
from dreamwalk.hosts.terminal.screen import Screen
from dreamwalk.hosts.terminal.streams import printable

_CHART_ROWS = 5
_BLOCKS = " ▁▂▃▄▅▆▇█"


def show_review(
    screen: Screen,
    game: Game,
    review: Review,
    text_lines: Mapping[int, int] | None = None,
    lists_all: bool = False,
    gave_up: bool = False,
) -> None:
    words, account = screen.words, account_of(review, game.result, gave_up)
    if not review.turns:
        print_wrapped(screen, words.say("coach.review.no-decisions"))
        return
    shown = _Moments(screen, game.seats, text_lines or {})
    if account.accuracy is not None:
        _show_accuracy(screen, account.accuracy)
    print_wrapped(screen, account.on_luck.say(words))
    if account.finest:
        _heading(screen, words.say("coach.review.finest"))
        shown.finest(account.finest)
    if account.lesson:
        _heading(screen, words.say("coach.review.lesson"))
        shown.lesson(account.lesson, lists_all)
    elif account.accuracy is not None:
        print_wrapped(screen, "\n" + words.say("coach.review.clean"))
    _heading(screen, f"{words.say('coach.review.chart')}, {words.say('coach.review.by-turn')}")
    screen.console.print(Text("\n".join(_chart(review, account))), width=screen.width, no_wrap=True, overflow="crop")
    if not lists_all:
        print_wrapped(screen, "\n" + words.say("coach.review.folded"), "dim")
        return
    if account.others:
        _heading(screen, words.say("coach.review.others"))
    for lesson in account.others:
        shown.lesson(lesson, lists_all)
    _show_luck(screen, review, account)


def show_form(screen: Screen, reviews: Mapping[str, Review], finished: Sequence[Review]) -> None:
    """Over many games, which are named by their files. Only the finished ones tell a level."""
    words, accuracies = screen.words, [accuracy_of(review.graded_of((0, 1))) for review in finished]
    if known := [accuracy for accuracy in accuracies if accuracy is not None]:
        _show_accuracy(screen, fmean(known))
    if len(finished) < ENOUGH_GAMES:
        print_wrapped(screen, words.say("coach.form.to-go", count=ENOUGH_GAMES - len(finished)))
    else:
        level = level_in(finished)
        shares = {name: int(100 * getattr(level, name) + 0.5) for name in ("share", "low", "high")}
        said = (words.say(f"coach.form.{key}", count=level.games, **shares) for key in ("level", "interval"))
        print_wrapped(screen, " ".join(said))
    if not finished:
        return
    _heading(screen, words.say("coach.form.habits"))
    habits = worst_habits([review.all_spent for review in finished])
    if not habits:
        print_wrapped(screen, words.say("coach.form.no-habit"))
    for habit in habits:
        print_wrapped(screen, words.say(f"coach.habit.{habit.name}"))
        if count := games_for_a_win(habit.cost, len(finished)):
            print_wrapped(screen, words.say("coach.form.cost", count=count), indent=2)
        cases = ((name, each) for name, review in reviews.items() for each in review.mistakes + review.slips)
        name, worst = max(
            (case for case in cases if case[1].verdict.habit == habit.name), key=lambda case: case[1].verdict.cost
        )
        screen.console.print(Text(f"  {printable(name)}: {words.say('coach.review.turn', turn=worst.turn)}", "dim"))


class _Moments:
    def __init__(self, screen: Screen, seats: int, text_lines: Mapping[int, int]) -> None:
        self._screen, self._words, self._seats, self._text_lines = screen, screen.words, seats, text_lines

    def finest(self, moment: Moment) -> None:
        words, own, avoided = self._words, moment.verdict.better, moment.verdict.played
        self._print(f"{self._where(moment)}: {own.decision.say(words)}, {percent(own.chance, words)}.")
        rival = words.say("coach.hint.rival", move=avoided.decision.say(words), chance=percent(avoided.chance, words))
        self._print(sentences(words, moment.verdict.trade, own.reason, rival, avoided.reason))

    def lesson(self, lesson: Takeaway, lists_all: bool) -> None:
        first, *repeats = lesson.moments
        print_wrapped(self._screen, self._words.say(f"coach.habit.{lesson.habit}"))
        for moment in lesson.moments if lists_all else [first]:
            self._mistake(moment)
        if not lists_all and (turns := sorted({moment.turn for moment in repeats} - {first.turn})):
            self._print(self._words.say("coach.review.also-in", count=len(turns), turns=turns))

    def _mistake(self, moment: Moment) -> None:
        words, verdict = self._words, moment.verdict
        self._print(self._where(moment), "dim")
        for name, side, why in (
            ("played", verdict.played, [verdict.played.reason]),
            ("better", verdict.better, [verdict.trade, verdict.better.reason, verdict.plan]),
        ):
            head = f"{words.say(f'coach.review.{name}')}: {side.decision.say(words)}, {percent(side.chance, words)}."
            self._print(sentences(words, head, *why))
        if verdict.principle:
            self._print(principle_of(words, verdict.principle))

    def _where(self, moment: Moment) -> str:
        where = [self._words.say("coach.review.turn", turn=moment.turn)]
        if self._seats > 1:
            where.append(self._words.say("coach.review.player", player=moment.seat + 1))
        if moment.line in self._text_lines:
            where.append(self._words.say("coach.review.line", line=self._text_lines[moment.line]))
        return ", ".join(where)

    def _print(self, text: str, style: str = "") -> None:
        print_wrapped(self._screen, text, style, indent=2)


def _heading(screen: Screen, text: str) -> None:
    print_wrapped(screen, "\n" + text, "bold")


def _show_accuracy(screen: Screen, accuracy: float) -> None:
    print_wrapped(screen, screen.words.say("coach.review.accuracy-of", accuracy=int(accuracy + 0.5)), "bold")


def _chart(review: Review, account: Account) -> list[str]:
    """A column for each turn and one for the end, with the lesson's turns marked beneath."""
    chances, steps = [*(turn.chance for turn in review.turns), review.end], len(_BLOCKS) - 1
    heights = [round(chance * _CHART_ROWS * steps) for chance in chances]
    labels = {_CHART_ROWS - 1: "100%", 0: "0%"}
    rows = [
        f"{labels.get(row, ''):>4} " + "".join(_BLOCKS[min(max(height - row * steps, 0), steps)] for height in heights)
        for row in reversed(range(_CHART_ROWS))
    ]
    marked = {each.turn for each in account.lesson.moments} if account.lesson else set()
    marks = "".join("^" if turn.number in marked else " " for turn in review.turns)
    scale = "1".ljust(9) + "".join(str(number).ljust(10) for number in range(10, len(chances), 10))
    return [row.rstrip() for row in (*rows, *([" " * 5 + marks] if marked else []), " " * 5 + scale)]


def _show_luck(screen: Screen, review: Review, account: Account) -> None:
    words, grid = screen.words, Table.grid(padding=(0, 2))
    _heading(screen, words.say("coach.review.question"))
    grid.add_column()
    grid.add_column(justify="right")
    for place, (name, points) in enumerate(account.terms):
        is_change = 0 < place < len(account.terms) - 1
        grid.add_row(words.say(f"coach.review.sum.{name}"), f"{points:+}" if is_change and points else str(points))
    screen.console.print(Padding(grid, (0, 0, 0, 2), expand=False))
    notes = ["points", *["unasked"] * ("table" in dict(account.terms))]
    print_wrapped(screen, " ".join(words.say(f"coach.review.{note}") for note in notes), "dim", indent=2)
    for name, swing in (("luckiest", review.luckiest), ("unluckiest", review.unluckiest)):
        if swing:
            _heading(screen, words.say(f"coach.review.{name}"))
            turn = words.say("coach.review.turn", turn=swing.turn)
            change = words.say(
                "coach.review.change", before=percent(swing.before, words), after=percent(swing.after, words)
            )
            story = (words.say(f"coach.review.swing.{batch.kind}", cards=batch.cards) for batch in swing.batches)
            print_wrapped(screen, " ".join([f"{turn}: {change}.", *story]), indent=2)
