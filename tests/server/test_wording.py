import re
from pathlib import Path

import dreamwalk
from dreamwalk.app.features.archive.merging import MAX_IMPORTED_BYTES
from dreamwalk.app.features.archive.unpacking import MAX_FILE_BYTES
from dreamwalk.app.match.seating import MAX_NAME_LENGTH
from dreamwalk.app.store.players import MAX_VISITORS_SEATS
from dreamwalk.hosts.server import errors, limits
from dreamwalk.words import catalog

SOURCE = Path(dreamwalk.__file__).parent


def test_every_error_has_its_words():
    code = "".join(
        path.read_text("utf-8") for part in ("app", "hosts/server") for path in (SOURCE / part).rglob("*.py")
    )
    raised = set(re.findall(r'"((?:app|server)\.[a-z]+-[a-z-]+)"', code))
    assert len(raised) > 40
    assert [key for key in raised if key not in catalog("en")] == []
    assert [
        code for code in errors._STATUS if f"app.{code}" not in catalog("en") and f"server.{code}" not in catalog("en")
    ] == []


def test_the_manual_states_the_limits_that_hold():
    page = (Path(__file__).parents[2] / "docs" / "server.md").read_text("utf-8")
    stated = [
        f"| A JSON body | {limits.MAX_JSON_BYTES // 1024} KiB",
        f"| A name | {MAX_NAME_LENGTH} characters",
        f"`/api` | {limits.REQUESTS.burst} | {1 / limits.REQUESTS.seconds:.0f} a second",
        f"games | {limits.GAMES.burst} |",
        f"players | {limits.PLAYERS.burst} |",
        f"sockets | {limits.MAX_SOCKETS_PER_NETWORK} |",
        f"data | {limits.ARCHIVES.burst} |",
        f"| Open connections | {limits.MAX_CONNECTIONS:,},",
        f"| Uploads | {limits.MAX_UPLOADS_PER_NETWORK}, and {limits.MAX_UPLOADS} of",
        f"twice | {MAX_VISITORS_SEATS:,}.",
        f"in all | {MAX_IMPORTED_BYTES // 10**6} MB",
        f"| {MAX_FILE_BYTES // 10**6} MB |",
    ]
    assert [line for line in stated if line not in page] == []
