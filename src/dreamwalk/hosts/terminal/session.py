"""One sitting at the terminal: ask, play, tell what happened, and never leave without saving."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from difflib import get_close_matches
from pathlib import Path

from dreamwalk import DreamwalkError, Game
from dreamwalk.game import playthrough_of
from dreamwalk.hosts.terminal.choices import choices_of, label_of
from dreamwalk.hosts.terminal.keyboard import Keyboard
from dreamwalk.hosts.terminal.save_dialog import SaveDialog
from dreamwalk.hosts.terminal.saving import Saver
from dreamwalk.hosts.terminal.screen import Screen
from dreamwalk.hosts.terminal.streams import printable
from dreamwalk.hosts.terminal.typed import after_typing
from dreamwalk.text.spelling import without_accents
from dreamwalk.words import LANGUAGES, catalog

_COMMANDS = ("help", "hint", "review", "undo", "save", "piles", "log", "rules", "quit")
_SHORT = {"?": "help", "h": "help", "u": "undo", "q": "quit", "exit": "quit"}


class Session:
    def __init__(self, game: Game, lang: str, path: Path | None = None) -> None:
        self.game = game
        self.screen = Screen(lang)
        self.words = self.screen.words
        self.keyboard = Keyboard(self._completions)
        self.dialog = SaveDialog(Saver(path), self.screen, self.keyboard)
        self.viewer = game.seat
        self.first_refusal: DreamwalkError | None = None
        self.commands = _SHORT | {
            spelling: name
            for language in LANGUAGES
            for name in _COMMANDS
            for word in [catalog(language).say(f"terminal.command.{name}")]
            for spelling in (word, without_accents(word))
        }
        rules = playthrough_of(game).state.rules
        self.covers = rules.hidden_hands and self.keyboard.is_person and self.screen.console.is_terminal
        # A resumed game is told from the turn before the one that is waiting.
        self.told = [self._start_of_turn(seat, back=2) if path else 0 for seat in range(game.seats)]

    def run(self) -> None:
        """Play until the player leaves. Piped input with a refused line is bad input, reported once all is saved."""
        try:
            with self._own_screen(), _signals_as_interrupts(), suppress(EOFError, KeyboardInterrupt):
                if self.covers and self._is_under_way() and not self.game.result:
                    self._cover()
                self._greet()
                self._show()
                while True:
                    self._answer(self.keyboard.read("> "))
            if self.covers and self.game.result:  # The alternate screen took the last table with it.
                self.screen.show_position(self.game, self.viewer, with_menu=False)
        except BaseException:
            with suppress(OSError):  # The screen may be gone, but the game is not.
                self.dialog.saver.keep(self.game.to_text())
            raise
        self.dialog.leave(self.game)
        if self.first_refusal:
            raise self.first_refusal

    @contextmanager
    def _own_screen(self) -> Iterator[None]:
        """Hidden hands are played on the alternate screen, which leaves nothing to scroll back to."""
        try:
            if self.covers:
                self.screen.console.set_alt_screen(True)
            yield
        finally:
            if self.covers:
                self.screen.console.set_alt_screen(False)

    def _greet(self) -> None:
        seed = self.game.seed
        self.screen.say("welcome-manual" if seed is None else "welcome-seed", "bold", rules=self.game.rules, seed=seed)
        self.screen.say("welcome", "dim")

    def _show(self) -> None:
        game = self.game
        if game.seat != self.viewer:
            self._hand_over()
        self._tell()
        self.screen.show_position(game, game.seat, with_menu=True)
        if game.result and self.keyboard.is_person:
            self.screen.say("after-end", "dim")

    def _tell(self) -> None:
        events = self.game.events(self.viewer, self.told[self.viewer])
        self.told[self.viewer] += len(events)
        self.screen.show_events(events, self.game.seats)

    def _hand_over(self) -> None:
        is_hidden = self.covers and self._is_under_way()
        has_news = bool(self.game.events(self.viewer, self.told[self.viewer]))
        self._tell()
        if is_hidden:
            if has_news and self.game.turns:
                self._pause("cover.done")
            self._cover()
        if not (is_hidden and self.game.turns):
            self.told[self.game.seat] = self.told[self.viewer]  # Both have just read it.
        self.viewer = self.game.seat

    def _is_under_way(self) -> bool:
        """The set-up is face up, so it needs no cover."""
        return bool(self.game.view(self.game.seat).extra["turn"])

    def _cover(self) -> None:
        self.screen.console.clear()
        self.keyboard.forget()
        self._pause("cover.next")
        self.screen.console.clear()

    def _pause(self, key: str) -> None:
        self.screen.say(key, "bold", player=self.game.seat + 1)
        if self.commands.get(self.keyboard.read("").casefold()) == "quit":
            raise EOFError

    def _answer(self, line: str) -> None:
        is_person = self.keyboard.is_person
        first, rest = [*line.split(maxsplit=1), "", ""][:2]
        command = self.commands.get(first.casefold())
        move = line.partition("#")[0].strip()
        if not (move or is_person):
            return
        if self.game.result and not command and not (move and is_person):
            raise EOFError
        if not is_person:
            self.screen.console.print(f"> {printable(line)}", soft_wrap=True)
        try:
            if command == "save":
                self.dialog.save(self.game, rest)
            elif command and len(move.split()) == 1:
                self._obey(command)
            elif move or self.game.step == "draw":
                self._play(move or "draw")
            else:
                self._show()
        except DreamwalkError as error:
            cause = error.say(self.words.lang)
            self.screen.complain(cause)
            if not (is_person or self.first_refusal):
                self.first_refusal = DreamwalkError("terminal.refused-input", line=self.keyboard.line, cause=cause)

    def _play(self, move: str) -> None:
        try:
            self.game = after_typing(self.game, move, self.words)
        except DreamwalkError:
            if near := get_close_matches(move.casefold(), self.commands, n=1, cutoff=0.75):
                raise DreamwalkError("terminal.near-command", command=near[0]) from None
            raise
        self.screen.console.print()
        self._show()

    def _obey(self, command: str) -> None:
        match command:
            case "quit":
                raise EOFError
            case "undo":
                self._undo()
            case "hint" | "review":
                self._ask_coach(command)
            case "help":
                self.screen.show_help()
            case "rules":
                self.screen.show_rules(self.game)
            case "piles":
                self.screen.show_piles(self.game)
            case "log":
                self.screen.show_events(self.game.events(self.viewer), self.game.seats, headings=True)

    def _ask_coach(self, command: str) -> None:
        from dreamwalk.coach.review import reviewing  # These bring NumPy.
        from dreamwalk.coach.work import finish
        from dreamwalk.hosts.terminal.coaching import show_hint
        from dreamwalk.hosts.terminal.reviewing import show_review

        if command == "hint":
            show_hint(self.screen, self.game)
        elif self.game.result:
            show_review(self.screen, self.game, finish(reviewing(self.game)))
        else:
            raise DreamwalkError("terminal.review-later")

    def _undo(self) -> None:
        earlier = self.game.copy()
        earlier.undo()
        move = playthrough_of(self.game).played[len(playthrough_of(earlier).played)]
        self.game = earlier
        self.told = [min(told, len(earlier.events(seat))) for seat, told in enumerate(self.told)]
        if earlier.seat != self.viewer:
            self._hand_over()  # First, since the move may be the partner's secret.
        self.screen.console.print()
        self.screen.say("undone", move=label_of(move, self.words))
        self._show()

    def _start_of_turn(self, seat: int, back: int) -> int:
        starts = [place for place, event in enumerate(self.game.events(seat)) if event.kind == "turn"]
        return starts[-back] if len(starts) >= back else 0

    def _completions(self) -> list[str]:
        commands = [self.words.say(f"terminal.command.{name}") for name in _COMMANDS]
        return [label_of(choice, self.words).lower() for choice in choices_of(self.game)] + commands


@contextmanager
def _signals_as_interrupts() -> Iterator[None]:
    """A closed window or a `kill` leaves as Ctrl-C does."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    before = [signal.signal(number, signal.default_int_handler) for number in numbers]
    try:
        yield
    finally:
        for number, handler in zip(numbers, before, strict=True):
            signal.signal(number, handler)
