"""The server on loopback: `python -m benchmarks.server`. Exits with 1 if any request fails."""

import argparse
import asyncio
import json
import math
import os
import random
import shutil
import sqlite3
import time
from contextlib import AsyncExitStack, closing
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright
from websockets.asyncio.client import connect

from dreamwalk.app.store.database import FILE_NAME
from dreamwalk.engine import is_compiled
from tests.server.running import RunningServer
from tools.machine import CHROMIUM_NAMES

RULES = "book towers premonitions"
LIVE_GAMES = 200


class Player:
    """Plays at random, game after game, on one connection. It speaks bare HTTP, to leave the CPU to the server."""

    def __init__(self, port, seed, as_page):
        self.port, self.rng, self.as_page = port, random.Random(seed), as_page
        self.token, self.state, self.timings = "", None, []

    async def sit_down(self, stack):
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        stack.callback(self.writer.close)
        if self.as_page:
            self.token = (await self.post("/api/page/hello"))["key"]
        await self.deal()

    async def open_socket(self, stack):
        socket = await stack.enter_async_context(connect(f"ws://127.0.0.1:{self.port}/api/page/socket", proxy=None))
        await socket.send(json.dumps({"key": self.token, "table": self.state["id"], "tab": "bench"}))
        await socket.recv()

    async def deal(self):
        seed = self.rng.randrange(2**53)
        if self.as_page:
            self.state = await self.post("/api/page/new_game", rules=RULES, seed=seed)
            self.path = "/api/page/gesture"
        else:
            game = await self.post("/api/games", rules=RULES, seed=seed)
            self.token, self.path = game["tokens"][0], f"/api/games/{game['id']}/moves"
            self.state = await self.request("GET", f"/api/games/{game['id']}", b"")

    async def move(self):
        if self.state["view"]["result"]:
            await self.deal()
        move, turn = self.rng.choice(self.state["view"]["legal"]), self.state["view"]["extra"]["turn"]
        fields = {"game": self.state["id"], "moves": [move]} if self.as_page else {"move": move}
        start = time.perf_counter()
        self.state = await self.post(self.path, version=self.state["version"], **fields)
        self.timings.append((turn, 1000 * (time.perf_counter() - start)))

    async def play_until(self, deadline):
        while time.perf_counter() < deadline:
            await self.move()

    async def post(self, path, **body):
        return await self.request("POST", path, json.dumps(body).encode())

    async def request(self, method, path, body):
        key = f"X-Player-Key: {self.token}" if self.as_page else f"Authorization: Bearer {self.token}"
        self.writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{key}\r\nX-Tab: bench\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n".encode()
            + body
        )
        head = await self.reader.readuntil(b"\r\n\r\n")
        answer = await self.reader.readexactly(int(head.partition(b"content-length: ")[2].split()[0]))
        if not head.startswith(b"HTTP/1.1 20"):
            raise SystemExit(f"{path}: {answer.decode()}")
        return json.loads(answer)


class Learner(Player):
    """Asks for a hint before each move, and for the review after each game."""

    def __init__(self, port, seed):
        super().__init__(port, seed, as_page=True)
        self.hints, self.reviews = [], []

    async def move(self):
        start = time.perf_counter()
        if self.state["view"]["result"]:
            while not (await self.post("/api/page/show_review", game=self.state["id"]))["review"]:
                pass
            self.reviews.append(time.perf_counter() - start)
        else:
            await self.post("/api/page/ask_hint", game=self.state["id"], version=self.state["version"])
            self.hints.append(1000 * (time.perf_counter() - start))
        await super().move()

    async def play_out(self):
        while not self.state["view"]["result"]:
            await super().move()


def cpu_seconds(server):
    """Only Linux tells, for a process that is still running."""
    stat = Path(f"/proc/{server.process.pid}/stat")
    if not stat.exists():
        return float("nan")
    return sum(map(int, stat.read_text().rpartition(")")[2].split()[11:13])) / os.sysconf("SC_CLK_TCK")


async def alone(server, moves, as_page):
    async with AsyncExitStack() as stack:
        player = Player(server.port, 0, as_page)
        await player.sit_down(stack)
        cpu = cpu_seconds(server)
        for _ in range(moves):
            await player.move()
    cpu = 1000 * (cpu_seconds(server) - cpu) / moves
    times = [ms for _, ms in player.timings]
    early = median(ms for turn, ms in player.timings if turn <= 5)
    late = median(ms for turn, ms in player.timings if turn >= 25)
    return (
        f"median {median(times):.2f} ms, 99th percentile {quantiles(times, n=100)[98]:.2f} ms; "
        f"turns 1 to 5 {early:.2f} ms, from turn 25 {late:.2f} ms; CPU {cpu:.2f} ms"
    )


async def crowd(server, seconds, as_page):
    async with AsyncExitStack() as stack:
        players = [Player(server.port, seed, as_page) for seed in range(LIVE_GAMES)]
        for player in players:
            await player.sit_down(stack)
            if as_page:
                await player.open_socket(stack)
        cpu, start = cpu_seconds(server), time.perf_counter()
        await asyncio.gather(*(player.play_until(start + seconds) for player in players))
        elapsed, cpu = time.perf_counter() - start, cpu_seconds(server) - cpu
    moves = sum(len(player.timings) for player in players)
    return f"{moves / elapsed:.0f} moves a second, no error; CPU {1000 * cpu / moves:.2f} ms a move"


async def coached_crowd(server, seconds):
    """Every tenth player is a learner, and half of those begin with a game to review."""
    async with AsyncExitStack() as stack:
        learners = [Learner(server.port, seed) for seed in range(LIVE_GAMES // 10)]
        players = [*learners, *(Player(server.port, seed, True) for seed in range(len(learners), LIVE_GAMES))]
        for player in players:
            await player.sit_down(stack)
            await player.open_socket(stack)
        for learner in learners[::2]:
            await learner.play_out()
            learner.timings.clear()
        start = time.perf_counter()
        await asyncio.gather(*(player.play_until(start + seconds) for player in players))
    moves = sum(len(player.timings) for player in players)
    hints, reviews = (
        [each for learner in learners for each in getattr(learner, name)] for name in ("hints", "reviews")
    )
    return (
        f"{moves / seconds:.0f} moves a second, no error; {len(hints)} hints, median {median(hints):.0f} ms; "
        f"{len(reviews)} reviews, median {median(reviews):.1f} s"
    )


async def beside_a_learner(server, moves):
    async with AsyncExitStack() as stack:
        learner = Learner(server.port, 1)
        await learner.sit_down(stack)
        learning = asyncio.create_task(learner.play_until(math.inf))
        stack.callback(learning.cancel)
        return await alone(server, moves, as_page=True)


def fill(folder, games):
    """Copy the first game's rows until that many games are stored."""
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        columns = ", ".join(row[1] for row in database.execute("PRAGMA table_info(games)").fetchall()[2:])
        for number in range(database.execute("SELECT max(number) FROM games").fetchone()[0] + 1, games + 1):
            copy = f"INSERT INTO games SELECT ?, lower(hex(randomblob(8))), {columns} FROM games WHERE number = 1"
            database.execute(copy, [number])
            for table, rest in (
                ("gestures", "number, seat, lines, by_hand"),
                ("seats", "seat, holder, player, token, name"),
            ):
                database.execute(f"INSERT INTO {table} SELECT ?, {rest} FROM {table} WHERE game = 1", [number])


NOTE_LOADING = """performance.setResourceTimingBufferSize(1000);
new MutationObserver(() => {
    if (document.querySelector(".home-play, .table")) window.drawn ??= performance.now();
}).observe(document, {subtree: true, childList: true, attributes: true})"""


def first_load(server):
    """What an empty browser fetches for the home screen, and then for a game."""
    count = """() => [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
        .map((entry) => entry.transferSize)"""
    with sync_playwright() as playwright:
        program = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
        browser = playwright.chromium.launch(executable_path=program)
        api = playwright.request.new_context(base_url=server.url)
        key = api.post("/api/page/redeem_code", data={"code": server.owner_code, "bring": False}).json()["key"]
        table = api.post("/api/page/new_game", data={"rules": RULES}, headers={"X-Player-Key": key}).json()
        for name, path in (("the home screen", "/"), ("a game", f"/game/{table['id']}")):
            page = browser.new_page()
            page.add_init_script(NOTE_LOADING)
            page.goto(f"{server.url}{path}#code={server.owner_code}", wait_until="networkidle")
            page.wait_for_selector(".home-play, .table[data-version]")
            sizes = page.evaluate(count)
            print(f"First load of {name}: {sum(sizes) / 1000:.0f} kB in {len(sizes)} requests", end="")
            print(f", drawn after {page.evaluate('drawn'):.0f} ms")
            page.close()
        browser.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=15, help="how long each crowd plays")
    parser.add_argument("--moves", type=int, default=2000, help="how many moves each lone player makes")
    parser.add_argument("--folder", help="where to put the database; it should be a real disk")
    options = parser.parse_args()
    print(f"Engine {'compiled' if is_compiled() else 'not compiled'}; rules: {RULES}")
    with TemporaryDirectory(dir=options.folder) as folder, RunningServer(folder) as server:
        asyncio.run(alone(server, 500, as_page=True))  # Warms up, and leaves a whole game to copy.
        for stored in (1_000, 10_000):
            fill(server.data, stored)
            print(f"Lone move, page, {stored} games stored:", asyncio.run(alone(server, options.moves, as_page=True)))
        print("Lone move, public route:", asyncio.run(alone(server, options.moves, as_page=False)))
        print("Lone move, page, the coach always busy:", asyncio.run(beside_a_learner(server, options.moves)))
        print(f"{LIVE_GAMES} live games, with the coach:", asyncio.run(coached_crowd(server, options.seconds)))
        for name, as_page in (("page", True), ("public route", False)):
            print(f"{LIVE_GAMES} live games, {name}:", asyncio.run(crowd(server, options.seconds, as_page)))
        print(f"Database: {(server.data / FILE_NAME).stat().st_size / 1e6:.0f} MB")
        first_load(server)


if __name__ == "__main__":
    main()
