"""Retakes the pictures in docs/images from the real page: `python -m scripts.screenshots`."""

import base64
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from dreamwalk import Game, bots
from tests.browser.harness import Visitors, launch
from tests.server.running import RunningServer

IMAGES = Path(__file__).parents[1] / "docs" / "images"
RULES = "book towers premonitions"
SEEDS = range(2000)
QUALITY = 82

View = dict[str, Any]


def find_position(rules: str, wanted: Callable[[View], bool]) -> Game:
    """The first position of the simple computer player's games that looks as wanted."""
    for seed in SEEDS:
        game, bot = Game(rules, seed=seed), bots.load("greedy", seed=seed)
        while game.result is None:
            view = game.view(game.seat)
            if wanted(view.to_dict()):
                return game
            game.play(bot.choose(view))
    raise SystemExit(f"No game of {rules} reached the position to photograph.")


def run_finishers(view: View) -> list[str]:
    """The playable cards that would earn the next Goal's Door."""
    color = view["goals"][0]
    if not view["labyrinths"][0][-1].startswith(color) or view["extra"]["runs"][0] % 3 != 2:
        return []
    return [card for card in view["hand"] if card.startswith(color) and f"play {card}" in view["legal"]]


def is_full_table(view: View) -> bool:
    crowded = len(view["labyrinths"][0]) >= 9 and len(view["towers"]) >= 2 and len(view["premonitions"]) >= 3
    return crowded and len(set(view["doors"][0])) >= 3 and len(view["top"]) >= 1 and bool(run_finishers(view))


def is_hard_nightmare(view: View) -> bool:
    holds_key = any(card.endswith("key") for card in view["hand"])
    return view["step"] == "nightmare" and len(view["doors"][0]) >= 3 and holds_key


def show(page: Page, game: Game) -> None:
    page.goto("/games")
    page.locator("[type=file]").set_input_files(
        {"name": "game.dream", "mimeType": "text/plain", "buffer": game.to_text().encode()}
    )
    page.wait_for_selector("[data-step]")
    view = game.view(0).to_dict()
    if view["step"] == "turn":
        page.keyboard.press(str(view["hand"].index(run_finishers(view)[0]) + 1))
    settle(page)


def settle(page: Page) -> None:
    page.wait_for_load_state("networkidle")
    page.evaluate("async () => { document.activeElement.blur(); await document.fonts.ready; }")
    page.wait_for_timeout(1000)


def save(page: Page, name: str) -> None:
    """As WebP, which Playwright's own screenshots lack and which is a fraction of a PNG's size."""
    shot = page.context.new_cdp_session(page).send("Page.captureScreenshot", {"format": "webp", "quality": QUALITY})
    size = (IMAGES / name).write_bytes(base64.b64decode(shot["data"]))
    print(f"docs/images/{name}: {size // 1000} kB")


def side_by_side(browser: Browser, shots: list[bytes]) -> Page:
    page = browser.new_page(viewport={"width": 24 + 414 * len(shots), "height": 892})
    frame = "border-radius: 28px; outline: 1px solid #414b91"
    phones = "".join(f'<img style="{frame}" src="data:image/png;base64,{base64.b64encode(s).decode()}">' for s in shots)
    page.set_content(f'<body style="display: flex; gap: 24px; margin: 24px; background: #05030f">{phones}')
    return page


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    table, nightmare = find_position(RULES, is_full_table), find_position("base", is_hard_nightmare)
    with tempfile.TemporaryDirectory() as data, RunningServer(data) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        visit = Visitors(browser, server.url)
        desktop = visit("desktop")
        show(desktop, table)
        save(desktop, "table.webp")

        phone = visit("phone")
        settle(phone)
        shots = [phone.screenshot()]
        for game in (table, nightmare):
            show(phone, game)
            shots.append(phone.screenshot())
        save(side_by_side(browser, shots), "phones.webp")
        if visit.faults:
            raise SystemExit(f"The page reported faults: {visit.faults}")


if __name__ == "__main__":
    main()
