"""The coach's hints, as the terminal prints them."""

from itertools import takewhile

from rich.text import Text

from dreamwalk import Game
from dreamwalk.coach.hints import Hint, hint
from dreamwalk.coach.phrases import Phrase, percent
from dreamwalk.hosts.terminal import paint
from dreamwalk.hosts.terminal.choices import choices_of, takes_several
from dreamwalk.hosts.terminal.screen import Screen
from dreamwalk.words import Catalog


def show_hint(screen: Screen, game: Game) -> None:
    advice, words = hint(game.view(game.seat)), screen.words
    best = advice.options[0]
    move = best.decision.say(words)
    print_wrapped(screen, f"{move[:1].upper()}{move[1:]}: {percent(best.chance, words)}", "bold")
    if note := note_of(words, advice):
        print_wrapped(screen, note, indent=2)
    screen.say("to-type", "dim", moves=_numbers(game, best.decision.moves))


def note_of(words: Catalog, advice: Hint) -> str:
    also = words.say("coach.hint.also", move=advice.also.say(words)) if advice.also else None
    note, rival = sentences(words, also, advice.trade, advice.reason, advice.afterward), advice.rival
    if rival is None:
        return note
    worse = words.say("coach.hint.rival", move=rival.decision.say(words), chance=percent(rival.chance, words))
    return sentences(words, note, worse, rival.reason, advice.principle and principle_of(words, advice.principle))


def principle_of(words: Catalog, principle: str) -> str:
    return words.say("coach.hint.principle", name=words.say(f"strategy.{principle}.title"))


def sentences(words: Catalog, *parts: Phrase | str | None) -> str:
    return " ".join(part if isinstance(part, str) else part.say(words) for part in parts if part)


def print_wrapped(screen: Screen, text: str, style: str = "", indent: int = 0) -> None:
    sentence = paint.sentence(text, screen.words, style)
    for line in sentence.wrap(screen.console, screen.width - indent):
        line.rstrip()
        screen.console.print(Text(" " * indent) + line, width=screen.width)


def _numbers(game: Game, moves: list[str]) -> str:
    """A look's order goes in at once. A spell's later questions have menus of their own."""
    numbers = {choice.text: number for number, choice in enumerate(choices_of(game), 1)}
    at_once = takewhile(numbers.__contains__, moves) if takes_several(game) else moves[:1]
    return " ".join(str(numbers[move]) for move in at_once)
