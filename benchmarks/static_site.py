"""The static site in Chromium: its size, its start beside bare Pyodide's, its moves, its coach and its memory.

usage: python -m benchmarks.static_site [start] [moves] [coach]

The first two are the default. `coach` plays a whole game with two seconds of thought, which takes some minutes.
"""

import gzip
import re
import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.server import fill
from dreamwalk.app.store.database import FILE_NAME
from tests.browser.harness import launch
from tests.site.static_server import StaticServer
from tests.site.stores import store_of, stored_database, write_store
from tests.site.visiting import IS_INSTALLED, start_game, until
from tools.site import downloads
from tools.site.release import site_files

RULES = "book towers premonitions"
STARTS = 3
AT_ONCE_MS = 100
PLAYER = Path(__file__).with_suffix(".js").read_text("utf-8").partition("\n")[2].strip(";\n")
BARE = {
    "index.html": b"<script>window.started = new Promise((resolve) => {"
    b"new Worker('worker.js', {type: 'module'}).onmessage = () => resolve(performance.now())})</script>",
    "worker.js": b"import {loadPyodide} from './pyodide.mjs'; await loadPyodide(); postMessage(0);",
}
NOTE_PAINT = """new MutationObserver(() => {
    if (document.querySelector(".table[data-version]")) window.painted ??= performance.now();
}).observe(document, {subtree: true, attributes: true})"""


def run(page, name, argument):
    return page.evaluate(f"async (argument) => (await {PLAYER}).{name}(argument)", argument)


def spread(times):
    return f"median {median(times):.1f} ms, nine in ten within {quantiles(times, n=10)[-1]:.1f}, worst {max(times):.0f}"


def memory(browser):
    """Resident, in the largest process that runs pages. Linux only."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    reports = [Path(f"/proc/{each['id']}/status").read_text() for each in processes if each["type"] == "renderer"]
    return f"{max(int(re.search(r'VmRSS:.(.*)kB', report)[1]) for report in reports) / 1000:.0f} MB"


def first_move(page):
    """When the running game is painted, and when it has taken a move."""
    painted = until(lambda: page.evaluate("window.painted"), page)  # First: only one caller gets the last game seen.
    return painted, run(page, "firstMove", page.url.rpartition("/")[2])


def start(browser, server):
    page = browser.new_page()
    page.add_init_script(NOTE_PAINT)
    server.held = ("numpy.pack", "weights.pack", "service-worker.js")
    page.goto(server.url)
    start_game(page)
    first = [server.files[name] for name in set(server.asked) if not name.endswith(server.held)]
    size = sum(len(gzip.compress(content, 6)) for content in first)
    print(f"To the first move: {size / 1e6:.2f} MB compressed, in {len(first)} files; memory {memory(browser)}")
    print(f"In all: {sum(len(gzip.compress(content, 6)) for content in server.files.values()) / 1e6:.2f} MB")
    server.go.set()
    until(lambda: page.evaluate(IS_INSTALLED), page)

    bare = StaticServer(BARE | {file.name: file.read_bytes() for file in downloads.pyodide().iterdir()})
    address, rounds = page.url, []
    for _ in range(STARTS):
        page.goto(bare.url)
        alone = page.evaluate("started")
        page.goto(address, wait_until="domcontentloaded")
        rounds.append((alone, *first_move(page)))
    alone, painted, moved = map(median, zip(*rounds, strict=True))
    print(f"Bare loadPyodide(): {alone:.0f} ms; the game is painted at {painted:.0f} ms", end="")
    print(f" and has taken a move at {moved:.0f} ms, {moved / alone:.2f} times the bare start")
    page.close()
    bare.stop()


def moves(browser, server):
    context = browser.new_context(service_workers="block")
    page = context.new_page()
    page.goto(server.url)
    run(page, "leaveFinishedGame", RULES)
    with TemporaryDirectory() as folder:
        Path(folder, FILE_NAME).write_bytes(stored_database(page))
        fill(Path(folder), 10_000)
        many = Path(folder, FILE_NAME).read_bytes()
    print("A move, stored and answered:", spread(run(page, "moves", {"rules": RULES, "count": 200})))
    print("While the coach thinks:", spread(run(page, "moves", {"rules": RULES, "count": 60, "pause": True})))
    print("Memory with the coach:", memory(browser))

    write_store(page, server.url, store_of(many))
    page = context.new_page()
    context.pages[0].close()
    page.goto(server.url)
    print(f"With 10,000 games ({len(many) / 1e6:.0f} MB): ready at {run(page, 'ready', None):.0f} ms")
    run(page, "leaveFinishedGame", RULES)
    print("A move then:", spread(run(page, "moves", {"rules": RULES, "count": 200})), f"; memory {memory(browser)}")
    context.close()


def coach(browser, server):
    page = browser.new_page(service_workers="block")
    page.goto(server.url)
    game = run(page, "coachedGame", {"rules": RULES, "seed": 1, "thought": 2000})
    hints = game["hints"]
    print(f"{sum(time <= AT_ONCE_MS for time in hints)} of {len(hints)} hints within {AT_ONCE_MS} ms:", spread(hints))
    print(f"The review opens {game['review']:.0f} ms after the end; memory {memory(browser)}")
    page.close()


def main():
    parts = {part.__name__: part for part in (start, moves, coach)}
    files = site_files(relays=[])
    with sync_playwright() as playwright:
        for name in sys.argv[1:] or ["start", "moves"]:
            server, browser = StaticServer(files), launch(playwright)
            parts[name](browser, server)
            browser.close()
            server.stop()


if __name__ == "__main__":
    main()
