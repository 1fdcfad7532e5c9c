"""From what a player typed to the move that they meant."""

import re
from collections.abc import Iterator
from functools import cache

from dreamwalk import DreamwalkError, Game
from dreamwalk.engine.actions import ACTION_SPELLED, Action
from dreamwalk.engine.card import NO_CARD
from dreamwalk.hosts.terminal.choices import choices_of, label_of, takes_several
from dreamwalk.text.spelling import without_accents
from dreamwalk.words import Catalog

_NUMBERS = re.compile(r"[0-9]{1,9}([ ,]+[0-9]{1,9})*\.?")


def bare_words(text: str) -> list[str]:
    """Text without its case, accents and punctuation."""
    return re.findall(r"[^\W_]+", without_accents(text).casefold())


def after_typing(game: Game, text: str, words: Catalog) -> Game:
    """A copy of the game with the typed move or moves played. The game itself stays as it was, whatever happens."""
    choices, played = choices_of(game), game.copy()
    if not choices or not _NUMBERS.fullmatch(text):
        played.play(_spelling(text, choices, words))
        return played
    numbers = [int(number) for number in re.findall("[0-9]+", text)]
    if len(numbers) > 1 and all(len(choice.numbers) == len(numbers) for choice in choices):
        played.play(" ".join([choices[0].verb, *map(str, sorted(numbers))]))  # They are the move's own numbers.
        return played
    if len(numbers) > 1 and not takes_several(game):
        raise DreamwalkError("terminal.one-number")
    for number in numbers:
        if not 1 <= number <= len(choices):
            raise DreamwalkError("terminal.no-number", number=number, last=len(choices))
        if played.step == game.step:  # The engine lays the last card by itself, whether or not it was named.
            played.play(choices[number - 1].text)
    return played


def _spelling(text: str, choices: list[Action], words: Catalog) -> str:
    """What matches nothing on offer goes to the engine, which knows why it cannot be played."""
    typed = bare_words(text)
    for choice in choices:
        if typed in (bare_words(choice.text), bare_words(label_of(choice, words))):
            return choice.text
    if named := _moves_by_name(words).get(tuple(typed)):
        return named
    fitting = [choice for choice in choices if any(_abbreviates(typed, name) for name in _names(choice, words))]
    if len(fitting) > 1:
        raise DreamwalkError("terminal.ambiguous", moves=[label_of(choice, words) for choice in fitting])
    return fitting[0].text if fitting else text


def _names(choice: Action, words: Catalog) -> Iterator[str]:
    yield label_of(choice, words)
    yield choice.text
    if choice.card is not NO_CARD and choice.other is NO_CARD:
        yield words.term(choice.card.name)
        yield choice.card.name


def _abbreviates(typed: list[str], name: str) -> bool:
    full = bare_words(name)
    return len(typed) == len(full) and all(word.startswith(start) for start, word in zip(typed, full, strict=True))


@cache
def _moves_by_name(words: Catalog) -> dict[tuple[str, ...], str]:
    """Also those that are not on offer, so that a Polish one is refused for its real cause too."""
    moves = [action for action in ACTION_SPELLED.values() if action.other is NO_CARD]
    return {tuple(bare_words(label_of(action, words))): action.text for action in moves}
