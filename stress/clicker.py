"""Lets a random clicker play whole games in Chromium, with reloads and undo.

usage: python -m stress.clicker [--site] [GAMES [FIRST]]

It stops at a script error, a dead end, or a screen that differs from the application's table. Game N has the seed N,
and an odd one has the second edition. By link both players click at once. Nobody looks, so nothing is painted.
"""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from dreamwalk.text.rules import parse_rules
from tests.browser.harness import SCREENS, Visitors, deal, go, launch, resize
from tests.browser.table.pair import seat_guest
from tests.server.running import RunningServer
from tests.site.static_server import StaticServer
from tests.walks import ALL_RULES, LATER_RULES
from tools.site.release import site_files

SCRIPT = Path(__file__).with_suffix(".js").read_text("utf-8").replace("export ", "")
START = f"""(order) => {{ {SCRIPT}
    window.outcome = null;
    clickAtRandom(order).catch((error) => ({{ error: error.stack }})).then((outcome) => (window.outcome = outcome));
}}"""
MOST_TAPS_BETWEEN_RELOADS = 700
GAMES_PER_PROFILE = 10


def sit_down(pages: list[Page], number: int, rng: random.Random) -> tuple[str, str, list[Page]]:
    """A new game's id and mode, and the pages that play it."""
    rules = rng.choice(LATER_RULES if number % 2 else ALL_RULES)
    mode = rng.choice(["device", "computer", "link"][: 1 + len(pages)]) if parse_rules(rules).coop else "solo"
    table = deal(pages[0], rules, seed=number, mode=mode)
    if mode == "link":
        seat_guest(*pages, table)
    players = pages if mode == "link" else pages[:1]
    for page in players:
        resize(page, rng.choice(["small", "small", "phone", *SCREENS]))
        go(page, f"/game/{table['id']}")
    return table["id"], mode, players


def play(pages: list[Page], number: int) -> Counter[str]:
    rng = random.Random(number)
    game, mode, players = sit_down(pages, number, rng)
    tally = Counter([f"mode {mode}"])

    def set_going(page: Page) -> None:
        order = {"id": game, "seed": rng.randrange(2**32), "taps": rng.randrange(MOST_TAPS_BETWEEN_RELOADS)}
        # A hidden page skips the cards' travels, which take most of the time.
        page.evaluate(START, order | {"hidden": number % 7 != 0, "undoesTheEnd": mode != "link"})

    for page in players:
        set_going(page)
    while players:
        players[0].wait_for_timeout(250)
        for page, done in [(page, done) for page in players if (done := page.evaluate("outcome"))]:
            assert "error" not in done, (number, mode, done["error"])
            tally.update({name: done[name] for name in ("taps", "undos", "checks")})
            tally.update(f"step {step}" for step in done["steps"])
            if done["over"]:
                players = [other for other in players if other is not page]
            else:
                page.reload()
                tally["reloads"] += 1
                set_going(page)
    return tally


@contextmanager
def hosted(is_site: bool) -> Iterator[str]:
    if is_site:
        site = StaticServer(site_files(relays=[]))
        yield site.url
        site.stop()
    else:
        with TemporaryDirectory() as folder, RunningServer(folder) as server:
            yield server.url


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", type=int, nargs="?", default=200)
    parser.add_argument("first", type=int, nargs="?", default=0)
    parser.add_argument("--site", action="store_true", help="on the static site, and not on a server")
    options = parser.parse_args()
    tally: Counter[str] = Counter()
    with hosted(options.site) as url, sync_playwright() as playwright:
        visit = Visitors(launch(playwright, "--blink-settings=imagesEnabled=false"), url)
        for number in range(options.first, options.first + options.games):
            if number == options.first or number % GAMES_PER_PROFILE == 0:
                visit.close()
                looks = {"motion": number % (10 * GAMES_PER_PROFILE) == 0, "device_scale_factor": 0.25}
                pages = [visit("small", "./", **looks) for _ in range(1 if options.site else 2)]
            tally += play(pages, number)
            print(f"Game {number}: {tally['taps']} taps and {tally['checks']} checks so far", file=sys.stderr)
            assert visit.faults == [], (number, visit.faults)
    print(f"{options.games} games:", ", ".join(f"{name} {count}" for name, count in sorted(tally.items())))


if __name__ == "__main__":
    main()
