"""Lines of input, from a person or from a pipe."""

import io
import sys
from collections.abc import Callable, Iterator
from types import ModuleType

import webencodings


class Keyboard:
    def __init__(self, completions: Callable[[], list[str]]) -> None:
        self.is_person = sys.stdin.isatty()
        self.line = 0
        self._piped = _piped_lines()
        self._completions = completions
        self._readline = self._set_up_editing() if self.is_person else None

    def read(self, prompt: str) -> str:
        """The next line, trimmed. Raises EOFError at the end."""
        if self.is_person:
            return input(prompt).strip()
        sys.stdout.flush()  # A program that drives us reads the question before it answers.
        text = next(self._piped, None)
        if text is None:
            raise EOFError
        self.line += 1
        return text.strip()

    def forget(self) -> None:
        """Keep the arrow keys from showing a player what their partner typed."""
        if self._readline:
            self._readline.clear_history()

    def _set_up_editing(self) -> ModuleType | None:
        if sys.platform == "win32":  # Its console edits lines by itself.
            return None
        try:
            import readline
        except ImportError:
            return None
        readline.set_completer_delims("")
        readline.set_completer(self._complete)
        readline.parse_and_bind("bind ^I rl_complete" if "libedit" in (readline.__doc__ or "") else "tab: complete")
        return readline

    def _complete(self, start: str, index: int) -> str | None:
        fitting = [text for text in self._completions() if text.startswith(start.lower())]
        return fitting[index] if index < len(fitting) else None


def _piped_lines() -> Iterator[str]:
    """Each as soon as it has come, read as a record's file is."""
    decoder = io.IncrementalNewlineDecoder(webencodings.IncrementalDecoder("utf-8"), translate=True)
    begun: list[str] = []
    while data := sys.stdin.buffer.read1():  # type: ignore[union-attr]
        # The decoder would wait for a third byte, while a program that sent "1\n" waits for us.
        *ended, rest = decoder.decode(data, final=len(data) < 3 and data.endswith(b"\n")).split("\n")
        for end in ended:
            yield "".join([*begun, end])
            begun.clear()
        begun.append(rest)
    yield "".join([*begun, decoder.decode(b"", final=True)])
