"""How smoothly a whole game runs on the site, on a phone's screen with the processor slowed four times.

usage: python -m benchmarks.frames

Every animation is watched to its end. Then the table is left alone, and the browser's processor time is read.
"""

import time
from statistics import quantiles

from playwright.sync_api import sync_playwright

from tests.browser.harness import Visitors, launch
from tests.browser.table.player import Player, advance, gestures
from tests.site.static_server import StaticServer
from tools.site.release import site_files

SLOWER = 4
SMOOTH_MS = 20
FALLS_SILENT_SECONDS = 20
ALONE_SECONDS = 10
COUNT_FRAMES = """() => {
    window.gaps = [];
    let last;
    const note = (now) => {
        if (last) gaps.push(now - last);
        last = now;
        requestAnimationFrame(note);
    };
    requestAnimationFrame(note);
}"""
FIND_STILL = """async (selector) => {
    for (let last; ; await new Promise(requestAnimationFrame)) {
        const node = document.querySelector(selector);
        if (!node || node.matches("[data-guarded] .answer")) continue;
        const {x, y, width, height} = node.getBoundingClientRect(), middle = [x + width / 2, y + height / 2];
        if (String(middle) === last) return middle;
        last = String(middle);
    }
}"""


class Finger(Player):
    """Taps by position, since Playwright's own checks would run in the slowed page and be timed with it."""

    def press(self, selector):
        self.page.touchscreen.tap(*self.page.evaluate(FIND_STILL, selector))


def processor_seconds(browser):
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return sum(process["cpuTime"] for process in processes)


def tap_through(player, played):
    for step, moves in played:
        player.answer(step, moves)
        player.version += 1
        player.page.evaluate(
            """(version) => new Promise((resolve) => {
                const table = document.querySelector(".table");
                const look = () => table.dataset.version === version && resolve();
                new MutationObserver(look).observe(table, {attributeFilter: ["data-version"]});
                look();
            })""",
            str(player.version),
        )


def main():
    server = StaticServer(site_files(relays=[]))
    with sync_playwright() as playwright:
        browser = launch(playwright)
        visit = Visitors(browser, server.url)
        page = visit("phone", "/settings", motion=True)
        player = Finger(page, advance(page, "base"))
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
        page.evaluate(COUNT_FRAMES)
        tap_through(player, gestures("base"))
        gaps = page.evaluate("gaps")
        smooth = sum(gap <= SMOOTH_MS for gap in gaps) / len(gaps)
        print(f"{len(gaps)} frames: {smooth:.1%} within {SMOOTH_MS} ms", end="")
        print(f", 99 in 100 within {quantiles(gaps, n=100)[-1]:.0f}, worst {max(gaps):.0f}")
        visit.close()

        page = visit("phone", "/settings", motion=True)
        tap_through(Player(page, advance(page, "base")), gestures("base")[:3])
        time.sleep(FALLS_SILENT_SECONDS)
        before = processor_seconds(browser)
        time.sleep(ALONE_SECONDS)
        print(f"Left alone: {(processor_seconds(browser) - before) / ALONE_SECONDS:.1%} of one processor")
    server.stop()


if __name__ == "__main__":
    main()
