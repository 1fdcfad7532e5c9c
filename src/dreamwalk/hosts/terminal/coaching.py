"""The coach's hints and reviews, as the terminal prints them."""

from collections.abc import Mapping
from itertools import takewhile

from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from dreamwalk import Game
from dreamwalk.coach.account import account_of
from dreamwalk.coach.hints import hint
from dreamwalk.coach.judging import Side
from dreamwalk.coach.leaks import ENOUGH_GAMES, habits_in, leaks_of, level_of
from dreamwalk.coach.phrases import percent
from dreamwalk.coach.review import Mistake, Review, Swing
from dreamwalk.hosts.terminal import paint
from dreamwalk.hosts.terminal.choices import choices_of, takes_several
from dreamwalk.hosts.terminal.screen import Screen
from dreamwalk.hosts.terminal.streams import printable

_RUNNERS_UP = 3
_MISTAKES_SHOWN = 3
_CHART_ROWS = 5
_BLOCKS = " ▁▂▃▄▅▆▇█"


def show_hint(screen: Screen, game: Game) -> None:
    advice, words = hint(game.view(game.seat)), screen.words
    best, *others = advice.options
    _print(screen, f"{_capital(best.decision.say(words))}: {percent(best.chance, words)}", "bold")
    notes = [phrase.say(words) for phrase in (advice.reason, advice.afterward) if phrase]
    if advice.rival and advice.rival.reason:
        notes += [words.say("coach.hint.rival", move=advice.rival.decision.say(words)), advice.rival.reason.say(words)]
    if advice.principle:
        notes.append(words.say("coach.hint.principle", name=words.say(f"strategy.{advice.principle}.title")))
    if advice.measure == "cards" and best.spare is not None:
        notes.append(words.say("coach.hint.spare", count=round(best.spare)))
    if notes:
        _print(screen, " ".join(notes), indent=2)
    for other in others[:_RUNNERS_UP] if best.chance else ():
        move, chance = other.decision.say(words), percent(other.chance, words)
        if advice.measure == "cards" and other.spare is not None:
            chance += f" ({words.say('coach.hint.spare-short', cards=round(other.spare))})"
        line = words.say("coach.hint.equal", move=move) if other.is_equal else f"{_capital(move)}: {chance}"
        _print(screen, line, "dim", indent=2)
    screen.say("to-type", "dim", moves=_numbers(game, best.decision.moves))


def _numbers(game: Game, moves: list[str]) -> str:
    """A look's order goes in at once. A spell's later questions have menus of their own."""
    numbers = {choice.text: number for number, choice in enumerate(choices_of(game), 1)}
    at_once = takewhile(numbers.__contains__, moves) if takes_several(game) else moves[:1]
    return " ".join(str(numbers[move]) for move in at_once)


def show_review(
    screen: Screen, game: Game, review: Review, text_lines: Mapping[int, int] | None = None, lists_all: bool = False
) -> None:
    words, account = screen.words, account_of(review, game.result)
    if not review.turns:
        _print(screen, words.say("coach.review.no-decisions"))
        return
    _print(screen, f"{words.say('coach.review.chart')}, {words.say('coach.review.by-turn')}", "bold")
    screen.console.print(Text("\n".join(_chart(review))), width=screen.width, no_wrap=True, overflow="crop")
    _print(screen, f"\n{words.say('coach.review.question')} {account.answer.say(words)}", "bold")
    grid = _figures()
    for place, (name, points) in enumerate(account.terms):
        is_change = 0 < place < len(account.terms) - 1
        grid.add_row(words.say(f"coach.review.sum.{name}"), f"{points:+}" if is_change and points else str(points))
    screen.console.print(Padding(grid, (0, 0, 0, 2), expand=False))
    _print(screen, words.say("coach.review.points"), "dim", indent=2)
    if account.unasked:
        _print(screen, words.say("coach.review.unasked", count=account.unasked), "dim", indent=2)
    heading = "mistakes" if review.mistakes else "only-slips" if review.slips else "clean"
    _print(screen, "\n" + words.say(f"coach.review.{heading}"), "bold")
    listed = review.mistakes + review.slips if lists_all else review.mistakes[:_MISTAKES_SHOWN]
    for rank, mistake in enumerate(listed, 1):
        _show_mistake(screen, rank, mistake, game.seats, text_lines[mistake.line] if text_lines else None)
    if not lists_all and (rest := review.mistakes[_MISTAKES_SHOWN:]):
        _print(screen, words.say("coach.review.more", count=len(rest)), "dim")
    for name, swing in (("luckiest", review.luckiest), ("unluckiest", review.unluckiest)):
        if swing:
            _show_swing(screen, name, swing)


def show_form(screen: Screen, reviews: Mapping[str, Review]) -> None:
    """The level and the leaks over many games, which are named by their files."""
    words, games = screen.words, [review.all_spent for review in reviews.values()]
    level = level_of([review.deserved for review in reviews.values()])
    shares = {name: round(100 * getattr(level, name)) for name in ("share", "low", "high")}
    _print(screen, words.say("coach.form.level", count=level.games, **shares), "bold")
    if level.games < ENOUGH_GAMES:
        _print(screen, words.say("coach.form.rough"), "dim")
    _print(screen, "\n" + words.say("coach.form.leaks"), "bold")
    grid = _figures()
    for leak in leaks_of(games):
        grid.add_row(words.say(f"coach.kind.{leak.kind}"), f"{100 * leak.cost:.1f}")
    screen.console.print(Padding(grid, (0, 0, 0, 2), expand=False))
    for habit in habits_in(games)[:_MISTAKES_SHOWN]:
        name, times = words.say(f"coach.habit.{habit.name}"), words.say("coach.form.times", count=habit.times)
        points = words.say("coach.form.points", count=round(100 * habit.cost))
        _print(screen, "\n" + words.say("coach.form.habit", habit=name, times=times, points=points))
        cases = ((name, each) for name, review in reviews.items() for each in review.mistakes + review.slips)
        name, worst = max(
            (case for case in cases if case[1].verdict.habit == habit.name), key=lambda case: case[1].verdict.cost
        )
        screen.console.print(Text(f"  {printable(name)}: {words.say('coach.review.turn', turn=worst.turn)}", "dim"))


def _figures() -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column()
    grid.add_column(justify="right")
    return grid


def _chart(review: Review) -> list[str]:
    """A column for each turn and one for the end, with the worst mistakes marked beneath."""
    chances, steps = [*(turn.chance for turn in review.turns), review.end], len(_BLOCKS) - 1
    heights = [round(chance * _CHART_ROWS * steps) for chance in chances]
    labels = {_CHART_ROWS - 1: "100%", 0: "0%"}
    rows = [
        f"{labels.get(row, ''):>4} " + "".join(_BLOCKS[min(max(height - row * steps, 0), steps)] for height in heights)
        for row in reversed(range(_CHART_ROWS))
    ]
    marked = {each.turn for each in review.mistakes[:_MISTAKES_SHOWN]}
    marks = "".join("^" if turn.number in marked else " " for turn in review.turns)
    scale = "1".ljust(9) + "".join(str(number).ljust(10) for number in range(10, len(chances), 10))
    return [row.rstrip() for row in (*rows, *([" " * 5 + marks] if marked else []), " " * 5 + scale)]


def _show_mistake(screen: Screen, rank: int, mistake: Mistake, seats: int, line: int | None) -> None:
    words, verdict = screen.words, mistake.verdict
    where = [words.say("coach.review.turn", turn=mistake.turn)]
    if seats > 1:
        where.append(words.say("coach.review.player", player=mistake.seat + 1))
    if line:
        where.append(words.say("coach.review.line", line=line))
    change = _change(screen, verdict.better.chance, verdict.played.chance)
    if verdict.measure == "cards":
        before, after = (round(side.spare or 0) for side in (verdict.better, verdict.played))
        change = words.say("coach.review.change-in-cards", before=before, after=after)
    _print(screen, f"{rank}. {', '.join(where)}: {change}")
    _show_side(screen, "played", verdict.played)
    _show_side(screen, "better", verdict.better)
    if verdict.plan:
        _print(screen, verdict.plan.say(words), indent=3)
    if verdict.principle:
        _print(
            screen, words.say("coach.hint.principle", name=words.say(f"strategy.{verdict.principle}.title")), indent=3
        )


def _show_side(screen: Screen, name: str, side: Side) -> None:
    words = screen.words
    reason = f" {side.reason.say(words)}" if side.reason else ""
    _print(screen, f"{words.say(f'coach.review.{name}')}: {side.decision.say(words)}.{reason}", indent=3)


def _show_swing(screen: Screen, name: str, swing: Swing) -> None:
    words = screen.words
    _print(screen, "\n" + words.say(f"coach.review.{name}"), "bold")
    turn, cards = words.say("coach.review.turn", turn=swing.turn), swing.cards
    story = words.say(f"coach.review.swing.{swing.kind}", cards=cards)
    _print(screen, f"{turn}: {_change(screen, swing.before, swing.after)}. {story}", indent=2)


def _change(screen: Screen, before: float, after: float) -> str:
    words = screen.words
    return words.say("coach.review.change", before=percent(before, words), after=percent(after, words))


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _print(screen: Screen, text: str, style: str = "", indent: int = 0) -> None:
    sentence = paint.sentence(text, screen.words, style)
    for line in sentence.wrap(screen.console, screen.width - indent):
        line.rstrip()
        screen.console.print(Text(" " * indent) + line, width=screen.width)
