"""The page's sources, and the files that it fetches from Python's side. The server and the site's builder use both."""

import json
import re
from pathlib import Path
from urllib.parse import quote

from dreamwalk.engine.components import components
from dreamwalk.words import LANGUAGES, catalog

WEB = Path(__file__).parents[1] / "web"
# Polish print never leaves a word of one letter at the end of a line.
_LONE_LETTER = re.compile(r"(?<![^\s(„*])([aiouwz]) ", re.IGNORECASE)


def data_files() -> dict[str, bytes]:
    """By their paths beside the sources."""
    art = WEB / "art"
    pictures = {file.relative_to(art).with_suffix("").as_posix(): _url(file) for file in sorted(art.rglob("*.svg"))}
    return {
        "art.json": _json(pictures),
        "components.json": _json(components()),
        **{f"words/{lang}.json": _json(_messages(lang)) for lang in LANGUAGES},
    }


def _url(picture: Path) -> str:
    """Not base64, which would compress badly."""
    return "data:image/svg+xml," + quote(" ".join(picture.read_text("utf-8").split()), safe=" /=:;,<>()'")


def _messages(lang: str) -> dict[str, str]:
    messages = {key: text for key, text in catalog(lang).to_dict().items() if not key.startswith("terminal.")}
    if lang == "pl":
        return {key: _LONE_LETTER.sub("\\1\N{NO-BREAK SPACE}", text) for key, text in messages.items()}
    return messages


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
