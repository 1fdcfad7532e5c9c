"""The one error that bad input raises."""

from dreamwalk.words import catalog

_LONGEST_QUOTE = 60


class DreamwalkError(ValueError):
    """Bad rules, a bad seed, move or record, or an undo of nothing. `str(error)` names the cause in English."""

    def __init__(self, key: str, /, **values: object) -> None:
        """`key` names a message under `errors.` in the catalogs, or anywhere in them if it holds a dot."""
        super().__init__(key)
        self.key = key
        self.values = values

    def say(self, lang: str) -> str:
        """The cause in one of the catalogs' languages."""
        values = {name: _said(value, lang) for name, value in self.values.items()}
        return catalog(lang).say(self.key if "." in self.key else f"errors.{self.key}", **values)

    def __str__(self) -> str:
        return self.say("en")

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"


def _said(value: object, lang: str) -> object:
    if isinstance(value, list):
        return [_said(item, lang) for item in value]
    return value.say(lang) if isinstance(value, DreamwalkError) else value


def literal(value: object) -> str:
    """For a value that should have been a number: text gets quotes, or "not 7" would puzzle whoever gave "7"."""
    return quotable(repr(value) if isinstance(value, str) else value)


def quotable(value: object) -> str:
    """A user's text made fit for a one-line message: short, and with no control characters."""
    try:
        text = str(value)
    except (ValueError, RecursionError):  # Python refuses to spell huge numbers and very deep lists.
        return "…"
    shown = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text[:_LONGEST_QUOTE])
    return shown + "…" if len(text) > _LONGEST_QUOTE else shown
