"""Other releases of the built site, each whole and with its own hashes."""

from dreamwalk.hosts.page import WEB
from tools.site.release import assemble


def _inside(files):
    inside = {path.split("/", 2)[2]: content for path, content in files.items() if path.startswith("releases/")}
    return inside | {"index.html": (WEB / "index.html").read_bytes()}


def rebuilt(files, name, change):
    inside = _inside(files)
    return assemble(inside | {name: change(inside[name])}, relays=[])


def with_relays(files, relays):
    return assemble(_inside(files), relays)


def next_release(files):
    """Its home screen says "Seek eight Doors"."""
    return rebuilt(files, "words/en.json", lambda words: words.replace(b"Find eight Doors b", b"Seek eight Doors b"))
