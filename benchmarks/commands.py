"""Times every command of the application as the page calls it, and every command of `dreamwalk`.

usage: python -m benchmarks.commands [site] [server] [terminal]

Each host is toured in `base` and with all seven expansions, with an empty store and with 10,000 games. A cell gives
the command's slowest call in milliseconds and, after a slash, the longest that it kept another call waiting.
"""

import sqlite3
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

import dreamwalk.app.features  # noqa: F401
from benchmarks.server import fill
from dreamwalk.app.core.commands import COMMANDS
from dreamwalk.app.store.database import FILE_NAME
from dreamwalk.engine.registry import MODULES
from tests.app.phones import new_keys
from tests.browser.harness import Visitors, launch
from tests.server.running import RunningServer
from tests.site.static_server import StaticServer
from tests.site.stores import store_of, stored_database, write_store
from tools.site.release import site_files

RULES = {"base": "base", "seven": " ".join(module.name for module in MODULES if module.name != "coop")}
GAMES = 10_000
SEED = 41
TODAY = "2027-03-24"
TIMED = Path(__file__).with_suffix(".js").read_text("utf-8").partition("\n")[2].strip(";\n")


class Caller:
    """A page that notes what its calls took."""

    def __init__(self, page, column):
        self.page, self.column = page, column

    def __call__(self, command, table=None, **arguments):
        known = {"game": table["id"], "version": table.get("version")} if table else {}
        wanted = COMMANDS[command].function.__annotations__
        arguments = {name: value for name, value in known.items() if name in wanted} | arguments
        timed = self.page.evaluate(TIMED, [command, arguments])
        self.column[command] = tuple(map(max, self.column.get(command, (0, 0)), (timed["time"], timed["stall"])))
        return timed["answer"]

    def move(self, table, pause=False):
        legal = table["view"]["legal"]
        return self("gesture", table, moves=[legal[7 * table["version"] % len(legal)]], pause=pause)


def play_a_game(call, rules):
    call("hello")
    call("show_difficulty", rules=rules)
    call("read_deal", rules=rules, seed=str(SEED))
    table = call("new_game", rules=rules, seed=SEED)
    while not table["result"]:
        if table["version"] % 8 == 3:
            call("ask_hint", table)
            call("ask_verdict", table, moves=table["view"]["legal"][:1])
        table = call.move(table)
    for command in ("show_game", "show_log", "show_score"):
        call(command, table)
    call("show_past", table, position=5)
    return table


def learn_from(call, table, rules):
    record = call("export_record", table)["text"]
    call("import_record", file=record)
    line = call("show_review", table)["review"]["account"]["lesson"]["moments"][0]["line"]
    call("delete_game", call("new_second_try", table, line=line))
    call("explain_move", table, position=0)
    call("new_experts_game", table)
    call("study_record", record=record)
    call("study_deal", rules=rules)
    board = call("show_game", call("study_game", table, position=0))
    for command in ("rank_moves", "look_deeper", "share_board"):
        call(command, board)
    call("play_on", board)
    while not board["chance"]:
        board = call.move(board, pause=True)
    board = call("undo", call("let_chance_choose", board))
    call("show_lines", board)
    call("take_line", board, line=None)
    call("show_position_form", rules=rules)
    call("check_position", rules=rules, entries=[])


def look_around(call, rules):
    for command in ("show_lead", "list_games", "list_lessons", "show_statistics", "show_practice", "survey_data"):
        call(command)
    call("show_calendar", today=TODAY)
    call("new_puzzle")
    call("try_principle", principle=call("show_guide")["principles"][0]["name"])
    lesson = call("start_lesson", lesson="crossroads")
    while lesson["lesson"]["step"] != "end":
        lesson = call("gesture", lesson, moves=lesson["lesson"]["moves"])
    call("continue_lesson", lesson)
    call("start_daily", day=TODAY, today=TODAY)
    call("start_dream", dream=call("show_journey")["next"])
    call("new_paper_game", rules=rules)
    call("give_up", call("new_winnable", rules=rules))


def play_by_link(call, guest, rules):
    """Only a server has invitations and linked devices."""
    table = call("new_game", rules=f"{rules} coop", seed=SEED, mode="link")
    code = call("invite", table)["url"].partition("#")[2]
    guest("hello")
    guest("read_invitation", code=code)
    guest("accept_invitation", code=code)
    table = call("undo", call.move(call("show_game", table)))
    table = call("give_up", guest("answer_undo", table, agrees=True))
    call("offer_rematch", table)
    guest("show_rematch", table)
    guest("join_rematch", table)
    code = call("link_device")["url"].rpartition("=")[2]
    guest("read_code", code=code)
    guest("redeem_code", code=code, bring=True)


def play_by_phones(call, guest, rules):
    """Only the site has two phones. Their letters go from hand to hand here, and so are not sealed."""
    table, hosts, guests = call("new_game", rules=f"{rules} coop", seed=SEED, mode="link"), new_keys(), new_keys()
    box = call("invite_phone", table, keys=hosts, by_relay=False)
    mailbox, joining = box["name"], {"text": box["invitation"], "name": "", "keys": guests, "by_relay": False}
    guest("read_phone_invitation", text=box["invitation"])
    guest("accept_phone_invitation", **joining)
    guest("leave_phone_invitation", mailbox=mailbox)
    guest("accept_phone_invitation", **joining)
    for writer, keys, reader in [(guest, guests, call), (call, hosts, guest)] * 12:
        written = writer("write_letter", mailbox=mailbox)
        writer("note_carried", mailbox=mailbox, edition=written["edition"], how="shared")
        game = reader("take_letter", mailbox=mailbox, sender=keys["public"], letter=written["letter"])["game"]
        table = reader("show_game", game=game)
        while table["view"]["legal"]:
            table = reader.move(table)
    call("show_mailbox", mailbox=mailbox)
    call("list_mailboxes")
    call("list_farewells", game=None)


def move_everything(call):
    call("export_data")
    call("erase_data")
    print("Imported:", call("import_data", file="export")["counts"], file=sys.stderr)


def fill_with_results(folder):
    """The first game stands for all, with its result and its review."""
    fill(folder, GAMES)
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        for table in ("results", "reviews"):
            columns = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            copied = ", ".join("games.id" if name == "game_id" else f"first.{name}" for name in columns)
            first = f"SELECT * FROM {table} WHERE game_id = (SELECT id FROM games WHERE number = 1)"
            database.execute(f"INSERT OR IGNORE INTO {table} SELECT {copied} FROM games, ({first}) first")


def tour(call, rules, play_for_two, guest):
    learn_from(call, play_a_game(call, rules), rules)
    look_around(call, rules)
    play_for_two(call, guest, rules)


def site(browser, columns):
    server = StaticServer(site_files([]))
    for name, rules in RULES.items():
        visit = Visitors(browser, server.url)
        page = visit(path="/rules")
        Caller(page, {})("new_puzzle")  # Python and the coach start once, which static_site.py times.
        Caller(page, {})("erase_data")
        guest = visit(path="/rules")
        Caller(guest, {})("hello")
        column = columns[f"site {name} empty"]
        tour(call := Caller(page, column), rules, play_by_phones, Caller(guest, column))
        with TemporaryDirectory() as folder:
            Path(folder, FILE_NAME).write_bytes(stored_database(page))
            fill_with_results(Path(folder))
            many = Path(folder, FILE_NAME).read_bytes()
        move_everything(call)
        page = visit(path=None)
        write_store(page, server.url, store_of(many))
        visit.load(page, "/rules")
        Caller(page, {})("new_puzzle")
        column = columns[f"site {name} full"]
        tour(call := Caller(page, column), rules, play_by_phones, Caller(guest, column))
        if name == "base":  # It takes minutes.
            move_everything(call)
        visit.close()
    server.stop()


def server(browser, columns):
    for name, rules in RULES.items():
        for store in ("empty", "full"):
            with TemporaryDirectory() as folder, RunningServer(folder) as running:
                visit, column = Visitors(browser, running.url), columns[f"server {name} {store}"]
                page = visit(path=f"/rules#code={running.owner_code}")
                page.wait_for_selector(".screen")
                if store == "full":
                    play_a_game(Caller(page, {}), rules)
                    fill_with_results(running.data)
                tour(call := Caller(page, column), rules, play_by_link, Caller(visit(path="/rules"), column))
                if store == "empty" or name == "base":
                    move_everything(call)
                visit.close()


def terminal(_, columns):
    for name, rules in RULES.items():
        with TemporaryDirectory() as folder:
            deal = ["--rules", rules, "--seed", str(SEED)]
            for arguments in (
                ["--version"],
                ["simulate", *deal, "--games", "1", "--bot", "greedy", "--records", "games"],
                ["replay", "RECORD"],
                ["review", "RECORD"],
                ["play", *deal],
            ):
                record = str(next(Path(folder).glob("games/*.dream"), ""))
                line = [
                    sys.executable,
                    "-m",
                    "dreamwalk",
                    *(record if word == "RECORD" else word for word in arguments),
                ]
                began = time.perf_counter()
                subprocess.run(line, cwd=folder, input=b"", capture_output=True, check=True)
                columns[f"terminal {name}"][f"dreamwalk {arguments[0]}"] = (1000 * (time.perf_counter() - began), 0)


def report(columns):
    commands = {command for column in columns.values() for command in column}
    print("| Command |", " | ".join(columns), "|")
    for command in sorted(commands, key=lambda name: -max(each.get(name, (0, 0))[0] for each in columns.values())):
        cells = (column.get(command) for column in columns.values())
        print(f"| {command} |", " | ".join(f"{cell[0]:.0f} / {cell[1]:.0f}" if cell else "" for cell in cells), "|")
    print("Not timed:", ", ".join(sorted(COMMANDS.keys() - commands)))


def main():
    parts = {part.__name__: part for part in (site, server, terminal)}
    columns = defaultdict(dict)
    with sync_playwright() as playwright:
        browser = launch(playwright)
        try:
            for name in sys.argv[1:] or parts:
                parts[name](browser, columns)
        finally:
            report(columns)


if __name__ == "__main__":
    main()
