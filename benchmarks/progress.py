"""How long the statistics, the journey and the calendar take with 10,000 games stored.

usage: python -m benchmarks.progress
"""

import random
import secrets
import statistics
import time
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from dreamwalk.app.store.database import Database
from dreamwalk.lab.mixes import mixes_of_size
from tests.server.clients import Browser, Site

GAMES = 10_000
TODAY = date(2026, 6, 1)
REQUESTS = {
    "statistics": ("show_statistics", {}),
    "statistics of base": ("show_statistics", {"rules": "base"}),
    "journey": ("show_journey", {}),
    "calendar": ("show_calendar", {"today": str(TODAY)}),
}


def store_results(database: Database) -> None:
    """One player's. Every tenth is a daily dream, and each has its review."""
    rng, player = random.Random(0), database.rows("SELECT max(id) FROM players")[0][0]
    with database.transaction():
        for number in range(GAMES):
            key, rules, ending = secrets.token_hex(8), rng.choice(mixes_of_size(1)[:12]), rng.choice(["won", "refill"])
            kind, tag = ("free", "") if number % 10 else ("daily", str(TODAY - timedelta(number // 10)))
            own = {"player": player, "game_id": key}
            played = {"rules": rules, "mode": "solo", "kind": kind, "tag": tag, "aided": "", "started": number}
            database.insert("results", own | played | {"ending": ending, "turns": 40, "doors": 7, "ended": number})
            database.insert("reviews", own | {"start": 0.9, "luck": 0, "given_away": rng.random(), "mistakes": 1})


def main() -> None:
    with TemporaryDirectory() as folder, Site(Path(folder)) as site, Browser(site.url) as browser:
        store_results(site.database)
        for name, (command, arguments) in REQUESTS.items():
            times = []
            for _ in range(15):
                began = time.perf_counter()
                browser.call(command, **arguments)
                times.append(1000 * (time.perf_counter() - began))
            print(f"{name:>18}: median {statistics.median(times):.0f} ms")


if __name__ == "__main__":
    main()
