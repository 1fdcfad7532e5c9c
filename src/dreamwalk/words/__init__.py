"""Every word that a player reads, in English and Polish.

**Files.** `en/` and `pl/` hold one TOML file for each topic, and in `modules/` one for each module. A catalog is
their flat merge. A key is a topic and a path of tables, joined by dots: `table.turn.play` is `play` under `[turn]` in
`table.toml`, or under `[table.turn]` in a module's file. It may be defined only once. `Catalog.to_dict()` is that
flat mapping of keys to strings, and it is all that the page's twin of `Catalog.say` needs.

**Saying a key.**

1. Take the message under `KEY`. If there is none, the key holds plural forms: take `KEY.FORM`, where FORM is the
   CLDR category of the value `count` (`Intl.PluralRules`): `one` or `other` in English; `one`, `few` or `many`
   in Polish. A missing category falls back to `KEY.other`.
2. Replace each match of `PLACEHOLDER` once; what is inserted is never read again.
   - `{name}` is the value as text.
   - `{name:form}` is the message under `terms.VALUE.form`, or the value itself if there is no such term.
   - `{name:Form}` is the same with its first letter in upper case.
   - A list gives each of its items in that way, joined by ", ".
   - An item `{"card": CARD, "count": N}` is that card, or for several copies the message `log.copies`.

**Terms.** A term is named as the engine spells it (`red-sun`, `two-red`, `limbo`, `dust`, `?`). Each has all of
`GRAMMAR_FORMS`, because the loader fills those that a file leaves out from `nom`: the Polish cases `nom gen acc ins
loc`, the nominative `plural`, and `a` (English with its article: "a red Sun"). Some have more: `about` (rule words,
spells), `when` and `penalty` (Premonitions), `from`, `to` and `in` (places, with the preposition).

Cards differ in gender and Drzwi is plural, so a Polish sentence should not make a variable card its subject.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

LANGUAGES = ("en", "pl")
GRAMMAR_FORMS = ("nom", "gen", "acc", "ins", "loc", "plural", "a")
PLURAL_FORMS = ("one", "few", "many", "other")
PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")

_folders = [Path(__file__).parent]


class Catalog:
    """The messages of one language."""

    def __init__(self, lang: str, messages: Mapping[str, str]) -> None:
        self.lang = lang
        self._messages = messages

    def __contains__(self, key: str) -> bool:
        return key in self._messages or f"{key}.one" in self._messages

    def say(self, key: str, /, **values: object) -> str:
        """The message under `key` with its placeholders filled. A missing key or value is a KeyError."""
        message = self._message(key, values.get("count"))
        return PLACEHOLDER.sub(lambda found: self._spell(values[found[1]], found[2]), message)

    def term(self, name: str, form: str = "nom") -> str:
        """One form of a term, as `{name:form}` gives it."""
        text = self._messages.get(f"terms.{name}.{form.lower()}", name)
        return text[:1].upper() + text[1:] if form[0].isupper() else text

    def to_dict(self) -> dict[str, str]:
        return dict(self._messages)

    def _message(self, key: str, count: object) -> str:
        if key in self._messages or not isinstance(count, int):
            return self._messages[key]
        return self._messages.get(f"{key}.{plural_form(self.lang, count)}") or self._messages[f"{key}.other"]

    def _spell(self, value: object, form: str | None) -> str:
        items = value if isinstance(value, list | tuple) else [value]
        return ", ".join(self._spell_item(item, form) for item in items)

    def _spell_item(self, item: object, form: str | None) -> str:
        if isinstance(item, dict):
            return self.say("log.copies", **item) if item["count"] > 1 else self._spell_item(item["card"], form)
        return self.term(str(item), form) if form else str(item)


def plural_form(lang: str, count: int) -> str:
    """The CLDR plural category of a whole number."""
    if count == 1:
        return "one"
    if lang != "pl":
        return "other"
    return "few" if count % 10 in (2, 3, 4) and count % 100 not in (12, 13, 14) else "many"


@cache
def catalog(lang: str = "en") -> Catalog:
    """The catalog of one of `LANGUAGES`."""
    if lang not in LANGUAGES:
        raise ValueError(f"no catalog for the language {lang!r}")
    messages: dict[str, str] = {}
    for file in (file for folder in _folders for file in sorted((folder / lang).rglob("*.toml"))):
        prefix = "" if file.parent.name == "modules" else f"{file.stem}."
        for key, message in _flatten(prefix, tomllib.loads(file.read_text("utf-8"))):
            if key in messages:
                raise ValueError(f"{file} defines {key} a second time")
            messages[key] = message
    for key in [key for key in messages if key.startswith("terms.") and key.endswith(".nom")]:
        for form in GRAMMAR_FORMS:
            messages.setdefault(key.removesuffix("nom") + form, messages[key])
    return Catalog(lang, messages)


def add_folder(folder: Path) -> None:
    """Merge in the words of a module from outside the package: `folder/LANG/modules/NAME.toml`."""
    if folder not in _folders:
        _folders.append(folder)
        catalog.cache_clear()


def _flatten(prefix: str, table: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for name, entry in table.items():
        if isinstance(entry, dict):
            yield from _flatten(f"{prefix}{name}.", entry)
        else:
            yield prefix + name, entry
