"""Writes the page's types from the annotations of the application's commands: `python -m tools.page_types`."""

import inspect
import json
import pkgutil
from collections import abc
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, BinaryIO, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from dreamwalk import View, coach
from dreamwalk.app.core.commands import COMMANDS, parameters_of
from dreamwalk.app.core.subscriptions import Dismissal, Update
from dreamwalk.app.payloads import Fields
from dreamwalk.engine.components import Components
from dreamwalk.engine.module import Module
from dreamwalk.engine.preview.previewer import previewer_of
from dreamwalk.engine.preview.table import Facts, MoveFacts
from dreamwalk.engine.registry import MODULES

WEB = Path(__file__).parents[1] / "src" / "dreamwalk" / "web"
HEADER = "// Written by `python -m tools.page_types` from the Python annotations. Change those, not this file.\n"
_PLAIN: dict[object, str] = {
    **{str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null", None: "null"},
    **{Any: "any", object: "unknown", bytes: "Blob", BinaryIO: "Blob"},
}
_ZONE_SHAPES = {"piles": list[list[str]], "seats": list[list[str]], "number": int}  # Any other is a list of names.

Members = dict[str, tuple[Any, bool]]  # Each key's type, and whether it is always there.


@cache
def _coach_names() -> dict[str, Any]:
    """The application names the coach's classes in quotes, since importing them would bring NumPy."""
    modules = [import_module(f"{coach.__name__}.{each.name}") for each in pkgutil.iter_modules(coach.__path__)]
    modules.append(import_module("dreamwalk.lab.playouts"))
    return {name: kind for module in modules for name, kind in vars(module).items() if is_dataclass(kind)}


def resolve(kind: Any) -> Any:
    """What is sent for it, with the wrappers taken off."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is abc.Generator:
        return resolve(parts[2])
    if origin in (Annotated, Fields):
        return resolve(parts[0])
    return _coach_names()[kind] if isinstance(kind, str) else kind


@cache
def members_of(kind: Any) -> Members:
    # Dataclasses of the coach's own may share a name with the application's, whose module then has the last word.
    hints = get_type_hints(kind, localns=_coach_names() | vars(inspect.getmodule(kind)))
    optional = getattr(kind, "__optional_keys__", ())
    elsewhere = {key for module in MODULES for key in added_by(module)[View]} if kind is View else ()
    return {key: (hint, key not in optional) for key, hint in hints.items() if key[0] != "_" and key not in elsewhere}


@cache
def added_by(module: Module) -> dict[Any, Members]:
    previewer = previewer_of(module)
    zones = [zone for zone in module.zones if not zone.is_extra]
    return {
        View: {zone.key: (_ZONE_SHAPES.get(zone.shape, list[str]), True) for zone in zones},
        Facts: members_of(previewer.table_facts) if previewer.table_facts else {},
        MoveFacts: members_of(previewer.move_facts) if previewer.move_facts else {},
    }


class _Writer:
    def __init__(self, known: dict[str, Any]) -> None:
        self.named = dict(known)
        self.declarations: dict[str, str] = {}

    def spell(self, kind: Any) -> str:
        kind = resolve(kind)
        origin, parts = get_origin(kind), get_args(kind)
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self.spell, parts)))
        if origin is Literal:
            return " | ".join(map(json.dumps, parts)) if isinstance(parts[0], str) else self.spell(type(parts[0]))
        if origin in (list, abc.Sequence) or (origin is tuple and parts[-1] is ...):
            return f"({item})[]" if " | " in (item := self.spell(parts[0])) else f"{item}[]"
        if origin is tuple:
            return f"[{', '.join(map(self.spell, parts))}]"
        if origin in (dict, abc.Mapping):
            return f"Record<string, {self.spell(parts[1])}>"
        return _PLAIN[kind] if kind in _PLAIN else self._declare(kind)

    def body(self, members: Members, indent: str = "") -> str:
        lines = (
            f"{indent}  {key}{'?' * (not always)}: {self.spell(kind)};\n" for key, (kind, always) in members.items()
        )
        return f"{{\n{''.join(lines)}{indent}}}"

    def text(self) -> str:
        return "\n".join(text for _, text in sorted(self.declarations.items()))

    def _declare(self, kind: Any) -> str:
        name = str(kind.__name__)
        if name not in self.named:
            self.named[name] = kind
            if issubclass(kind, Enum):
                self.declarations[name] = f"export type {name} = {' | '.join(json.dumps(e.value) for e in kind)};\n"
            else:
                assert is_typeddict(kind) or is_dataclass(kind), f"{kind} is not JSON"
                # Only an interface can be added to, and only a type passes for a Record.
                head = f"interface {name}" if kind in (View, Facts, MoveFacts) else f"type {name} ="
                self.declarations[name] = f"export {head} {self.body(members_of(kind))}\n"
        assert self.named[name] is kind, f"{kind} and {self.named[name]} have one name"
        return name


def _commands(writer: _Writer) -> str:
    lines = []
    for name, command in sorted(COMMANDS.items()):
        arguments = "; ".join(
            f"{key}{'?' * (parameter.default is not parameter.empty)}: {writer.spell(parameter.annotation)}"
            for key, parameter in parameters_of(command.function).items()
        )
        answer = writer.spell(command.function.__annotations__["return"])
        lines.append(f"  {name}: {{ args: {{ {arguments or '[none: string]: never'} }}; answer: {answer} }};\n")
    return f"export interface Commands {{\n{''.join(lines)}}}\n"


def _module_file(module: Module, shared: _Writer) -> str | None:
    writer = _Writer(shared.named)
    added = [
        f"  interface {kind.__name__} {writer.body(members, '  ')}\n"
        for kind, members in added_by(module).items()
        if members
    ]
    if not added:
        return None
    own = "".join(f"  {line}".rstrip() + "\n" for line in writer.text().replace("export ", "").splitlines())
    about = "// These keys are sure to be there only in a game with this module.\n"
    return f'{HEADER}{about}\nexport {{}};\n\ndeclare module "../../transport/types.js" {{\n{"".join(added)}{own}}}\n'


def page_types() -> dict[Path, str]:
    writer = _Writer({})
    commands = _commands(writer)
    for kind in (Update, Dismissal, Components):
        writer.spell(kind)
    files = {WEB / "transport" / "types.d.ts": f"{HEADER}\n{commands}\n{writer.text()}"}
    for module in MODULES:
        if (WEB / "modules" / module.name).is_dir() and (text := _module_file(module, writer)):
            files[WEB / "modules" / module.name / "types.d.ts"] = text
    return files


if __name__ == "__main__":
    for path, text in page_types().items():
        path.write_text(text, "utf-8", newline="\n")
