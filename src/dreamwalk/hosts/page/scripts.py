"""Joins JavaScript modules into one, so that the page is one request and still needs no build step and no Node.

Each module becomes a function that runs when it is first imported. This relies on Biome's layout and on the forms
that the page uses: `import {}`, `import * as`, `import()`, and `export` before a function, a class or a constant.
Any other form, and a cycle of imports, is refused by name.
"""

import posixpath
import re
from collections.abc import Iterable
from graphlib import TopologicalSorter
from pathlib import Path

_IMPORT = re.compile(r'^import (?:(?:\* as (\w+)|(\{[^}]*\})) from )?"(\.[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export (?:(?=(?:async function|function\*?|class|const) ([\w$]+))|\{\};)", re.MULTILINE)
_EXPORT_LIST = re.compile(r"\bexport ?\{([^}]+)\};")
_OTHER_FORM = re.compile(r"^(?:import|export) .*", re.MULTILINE)
_LOADER = """
const running = new Map();

/** A module's exports, by its path among the sources. */
function importModule(name) {
  if (!running.has(name)) running.set(name, MODULES[name]());
  return running.get(name);
}

async function importFrom(importer, path) {
  return path.startsWith(".") ? importModule(new URL(path, `file:///${importer}`).pathname.slice(1)) : import(path);
}

export { importModule as load };
"""


def link(folder: Path, entry: str, others: Iterable[str] = ()) -> str:
    """A module that runs `entry`. `others` are those that it may reach only through `import()`."""
    bodies: dict[str, str] = {}
    imports: dict[str, list[str]] = {}
    waiting = [*others, entry]
    while waiting:
        name = waiting.pop()
        if name not in bodies:
            bodies[name], imports[name] = _as_function(name, (folder / name).read_text("utf-8"))
            waiting += imports[name]
    TopologicalSorter(imports).prepare()
    functions = "".join(f'async "{name}"() {{\n{bodies[name]}\n}},\n' for name in sorted(bodies))
    return f'const MODULES = {{\n{functions}}};\n{_LOADER}\nimportModule("{entry}");\n'


def _as_function(name: str, source: str) -> tuple[str, list[str]]:
    imported = []

    def awaiting(found: re.Match[str]) -> str:
        imported.append(posixpath.normpath(posixpath.join(posixpath.dirname(name), found[3])))
        return f'const {found[1] or (found[2] or "{}").replace(" as ", ": ")} = await importModule("{imported[-1]}");'

    exported = [export for export in _EXPORT.findall(source) if export]
    for names in _EXPORT_LIST.findall(source):
        exported += [": ".join(reversed(one.split(" as "))) for one in names.split(",")]
    body = _EXPORT.sub("", _IMPORT.sub(awaiting, _EXPORT_LIST.sub("", source))) + "\n"
    if other := _OTHER_FORM.search(body):
        raise ValueError(f"{name} cannot be joined to the page, because of the form of: {other[0]}")
    body = re.sub(r"(?<![\w.])import\(", f'importFrom("{name}", ', body)
    body = body.replace("import.meta.url", f'new URL("{name}", import.meta.url).href')
    return f"{body}return {{ {', '.join(exported)} }};", imported
