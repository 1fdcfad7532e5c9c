"""What a chat shows for a link to the site. Its crawler runs no script, so one preview serves every link."""

import argparse
from html import escape
from urllib.parse import urlsplit

PICTURE = "preview.jpg"
TITLE = "Dreamwalk"
DESCRIPTION = "Find eight Doors before the night runs out. An unofficial version of Shadi Torbey's card game Onirim."


def site_address(text: str) -> str:
    """The folder that `--url` names, ending with its slash."""
    parts = urlsplit(text.strip())
    if parts.scheme not in ("http", "https") or not parts.netloc or parts.query or parts.fragment:
        raise argparse.ArgumentTypeError(f"{text!r} is not the address of a folder, such as https://example.org/dream/")
    return parts.geturl().removesuffix("index.html").rstrip("/") + "/"


def with_preview(page: bytes, address: str | None) -> bytes:
    """A picture's address must be whole, so without the site's there is none. `og:url` would replace a link's "#"."""
    properties = {"og:type": "website", "og:title": TITLE, "og:description": DESCRIPTION}
    if address:
        properties |= {"og:image": address + PICTURE, "og:image:width": "1200", "og:image:height": "630"}
    tags = [f'<meta property="{name}" content="{escape(content)}">' for name, content in properties.items()]
    tags.append(f'<meta name="twitter:card" content="{"summary_large_image" if address else "summary"}">')
    return page.replace(b"<title>", "\n    ".join([*tags, "<title>"]).encode(), 1)
