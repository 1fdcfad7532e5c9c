"""Times a turn between two phones, from the tap to the partner's screen, through relays on loopback.

usage: python -m benchmarks.two_phones [FOLDER]    (a site built with `--relay none`; without one it builds its own)
"""

import statistics
import sys
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.harness import Visitors, launch
from tests.site.phones import invite
from tests.site.relays import Relay
from tests.site.releases import with_relays
from tests.site.static_server import StaticServer
from tools.site.folder import read_files
from tools.site.release import site_files

TURNS = 20
# While cards travel the table has no version, so the first change of it is the first sign of a turn.
NOTE_TIMES = """() => {
    addEventListener("click", () => { window.tapped = Date.now(); window.changed = null; }, true);
    const note = () => { window.changed ??= Date.now(); };
    new MutationObserver(note).observe(document.querySelector(".table"), { attributeFilter: ["data-version"] });
}"""


def main() -> None:
    files = read_files(Path(sys.argv[1])) if sys.argv[1:] else site_files(relays=[])
    with ExitStack() as stack:
        relays = [Relay(posts_a_minute=60) for _ in range(3)]
        for relay in relays:
            stack.callback(relay.kill)
            relay.start()
        server = StaticServer(with_relays(files, [relay.url for relay in relays]))
        stack.callback(server.stop)
        visitors = Visitors(launch(stack.enter_context(sync_playwright())), server.url)
        mover, other = invite(lambda path: visitors("phone", path), "Use the relays")
        other.press("Join the dream")
        for phone in (mover, other):
            phone.page.wait_for_selector(".table[data-version]")
            phone.page.evaluate(NOTE_TIMES)
        times = []
        for _ in range(TURNS):
            other.page.evaluate("window.changed = null")
            mover.play_turn()
            other.await_step()
            times.append(other.page.evaluate("window.changed") - mover.page.evaluate("window.tapped"))
            mover, other = other, mover
    print(f"{TURNS} turns: median {statistics.median(times):.0f} ms, slowest {max(times)} ms")


if __name__ == "__main__":
    main()
