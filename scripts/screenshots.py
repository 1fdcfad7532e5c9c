"""Retakes the pictures in docs/images from the real page: `python -m scripts.screenshots`."""

import base64
import io
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from dreamwalk import Game, bots
from tests.browser.harness import Visitors, launch
from tests.server.running import RunningServer

IMAGES = Path(__file__).parents[1] / "docs" / "images"
RULES = "book towers premonitions"
SEEDS = range(2000)
QUALITY = 82
FILM_QUALITY = 70
FRAME_MS = 40
MOST_FILM_BYTES = 1_500_000

# Moves every animation on by so many milliseconds, and tells whether any but the endless ones is still running.
STEP_ANIMATIONS = """async (ms) => {
    const running = () => document.getAnimations().filter((one) => one.playState === "running");
    const end = (one) => one.effect.getComputedTiming().endTime;
    for (const one of running()) {
        if (one.currentTime + ms >= end(one)) one.finish();
        else one.currentTime += ms;
    }
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    await Promise.all([...document.images].map((image) => image.decode().catch(() => {})));
    return running().some((one) => end(one) < Infinity);
}"""

View = dict[str, Any]


def find_position(rules: str, wanted: Callable[[Game], object]) -> Game:
    """The first position of the simple computer player's games that looks as wanted."""
    for seed in SEEDS:
        game, bot = Game(rules, seed=seed), bots.load("greedy", seed=seed)
        while game.result is None:
            if wanted(game):
                return game
            game.play(bot.choose(game.view()))
    raise SystemExit(f"No game of {rules} reached the position to photograph.")


def run_finishers(view: View) -> list[str]:
    """The playable cards that would earn the next Goal's Door."""
    color = view["goals"][0]
    if not view["labyrinths"][0][-1].startswith(color) or view["extra"]["runs"][0] % 3 != 2:
        return []
    return [card for card in view["hand"] if card.startswith(color) and f"play {card}" in view["legal"]]


def is_full_table(game: Game) -> bool:
    view = game.view().to_dict()
    crowded = len(view["labyrinths"][0]) >= 9 and len(view["towers"]) >= 2 and len(view["premonitions"]) >= 3
    return crowded and len(set(view["doors"][0])) >= 3 and len(view["top"]) >= 1 and bool(run_finishers(view))


def is_hard_nightmare(game: Game) -> bool:
    view = game.view().to_dict()
    holds_key = any(card.endswith("key") for card in view["hand"])
    return view["step"] == "nightmare" and len(view["doors"][0]) >= 3 and holds_key


def cards_to_film(game: Game) -> list[str]:
    """Two cards that open a Door when played one after the other, with a Nightmare drawn next."""
    view = game.view()
    if view.step != "turn" or len(view.doors[0]) < 3 or view.top:
        return []
    trial, cards = game.copy(), []
    for next_step in ("turn", "search"):
        color = trial.view().labyrinths[0][-1].split("-")[0]
        plays = [move for move in trial.legal_moves() if str(move).startswith(f"play {color}")]
        if not plays:
            return []
        trial.play(plays[0])
        cards.append(str(plays[0].card))
        if trial.step != next_step:
            return []
    trial.play("search")
    return cards if is_hard_nightmare(trial) and len(trial.view().doors[0]) > len(view.doors[0]) else []


def open_game(page: Page, game: Game) -> None:
    page.goto("/games")
    page.locator("[type=file]").set_input_files(
        {"name": "game.dream", "mimeType": "text/plain", "buffer": game.to_text().encode()}
    )
    page.wait_for_selector("[data-step]")


def show(page: Page, game: Game) -> None:
    open_game(page, game)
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


class Film:
    """The page's own clock is stopped and moved on frame by frame, so a busy machine makes the same film."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._frames: list[Image.Image] = []
        self._durations: list[int] = []
        page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})

    def run(self, rest_ms: int) -> None:
        """Films until all stands still, and stays on that picture."""
        while self._page.evaluate(STEP_ANIMATIONS, FRAME_MS):
            self._shoot(FRAME_MS)
        self._shoot(rest_ms)

    def save(self, name: str) -> None:
        first, *rest = self._frames
        timing = {"append_images": rest, "duration": self._durations, "loop": 0}
        first.save(IMAGES / name, save_all=True, quality=FILM_QUALITY, minimize_size=True, **timing)
        size = (IMAGES / name).stat().st_size
        print(f"docs/images/{name}: {size // 1000} kB, {sum(self._durations) / 1000} s")
        if size > MOST_FILM_BYTES:
            raise SystemExit("The film is too large for the README's first screen.")

    def _shoot(self, duration_ms: int) -> None:
        self._frames.append(Image.open(io.BytesIO(self._page.screenshot())))
        self._durations.append(duration_ms)


def film_a_door(page: Page) -> None:
    game = find_position("base", cards_to_film)
    open_game(page, game)
    settle(page)
    film = Film(page)
    film.run(rest_ms=900)
    for card, rest_ms in zip(cards_to_film(game), (300, 2200), strict=True):
        page.locator(f'.hand-slot[data-held="{card}"]').first.tap()
        film.run(rest_ms=900)
        page.locator(".actions .gold").tap()
        page.wait_for_selector(".flight", state="attached")
        film.run(rest_ms)
    film.save("playing.webp")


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

        film_a_door(visit("phone", motion=True))
        if visit.faults:
            raise SystemExit(f"The page reported faults: {visit.faults}")


if __name__ == "__main__":
    main()
