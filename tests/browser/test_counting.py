"""What the page says that a game counts for."""

import gzip
import json
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.app.archives import export
from tests.app.positions import Home
from tests.browser.harness import ask, go, move
from tests.browser.table.player import GAMES, Player, gestures


def import_data(page, data):
    go(page, "/data")
    page.set_input_files("input[type=file]", {"name": "data", "mimeType": "text/plain", "buffer": data})
    expect(page.locator(".data-import")).to_contain_text("added: 1.")


@pytest.fixture
def about_to_win(desktop, tmp_path):
    """An unaided dream of the journey, one move from its end."""
    home = Home(tmp_path)
    with closing(home.database):
        match = home.new(seed=GAMES["base"]["seed"])
        for _, moves in gestures("base")[:-1]:
            home.tap(match, *moves)
        home.database.run("UPDATE games SET kind = 'journey', tag = 'shore'")
        data = export(home).replace(b'"seed record"', b'""')
    import_data(desktop, data)
    return ask(desktop, "show_game", game=ask(desktop, "list_games")["games"][0]["id"])


def test_undoing_a_clean_win_asks_first_and_the_win_stands(desktop, about_to_win):
    player = Player(desktop, move(desktop, about_to_win, *gestures("base")[-1][1]))
    expect(desktop.locator(".ending-earned")).to_contain_text("A light on the map")
    player.press("[data-key=undo]")
    desktop.get_by_role("dialog", name="Undo your winning move?").get_by_role("button", name="Cancel").click()
    assert player.table()["aided"] == []
    player.press("[data-key=undo]")
    desktop.get_by_role("dialog").get_by_role("button", name="Undo").click()
    player.wait(1)
    player.press("[data-key=menu]")
    desktop.get_by_role("button", name="Give up").click()
    expect(desktop.get_by_role("dialog")).to_contain_text("Its first result stands")


def test_a_win_after_a_loss_claims_no_light(desktop, about_to_win):
    lost = ask(desktop, "give_up", game=about_to_win["id"])
    resumed = ask(desktop, "undo", game=lost["id"], version=lost["version"])
    Player(desktop, move(desktop, resumed, *gestures("base")[-1][1]))
    expect(desktop.locator(".ending")).to_contain_text("This win lights nothing on the map")
    expect(desktop.locator(".ending")).to_contain_text("The first result stands: this game counts as lost.")


def test_a_daily_lost_with_every_door_does_not_read_like_a_win(desktop):
    played = {"id": "ab" * 8, "rules": "towers", "mode": "solo", "kind": "daily", "tag": "2026-03-04", "aided": ""}
    result = played | {"started": 1, "ending": "refill", "turns": 40, "doors": 8, "ended": 2}
    lines = [{"dreamwalk": {"format": 1, "name": ""}}, {"result": result}, {"end": 2}]
    import_data(desktop, "\n".join(map(json.dumps, lines)).encode())
    go(desktop, "/daily?day=2026-03-04")
    assert desktop.input_value("textarea").splitlines()[2:] == ["●●●●●●●● ✕", "Lost, though all 8 Doors were found"]


def test_statistics_open_on_the_games_that_there_are_and_a_record_has_one_marked_card(visit):
    page = visit("phone", "/settings")
    ask(page, "give_up", game=ask(page, "new_game", seed=1)["id"])
    go(page, "/statistics")
    expect(page.get_by_role("radio", name="Aided", exact=True)).to_be_checked()
    page.locator("#kind-unaided").click()
    expect(page.get_by_role("radio", name="Unaided")).to_be_checked()
    for _ in range(2):
        go(page, "/games")
        record = {"name": "a.dream", "mimeType": "text/plain", "buffer": b"dreamwalk 1\nrules: base\nseed: 2\n"}
        page.locator("[type=file]").set_input_files(record)
        expect(page.locator(".table")).to_be_visible()
    go(page, "/games")
    expect(page.get_by_text("from a record")).to_have_count(1)


def test_practice_announces_only_what_the_chosen_theme_will_bring_and_an_import_names_what_it_left_out(visit):
    page = visit("phone", "/settings")
    lines = gzip.decompress((Path(__file__).parents[1] / "app/stored/7/export.jsonl.gz").read_bytes())
    go(page, "/data")
    damaged = {"name": "data", "mimeType": "text/plain", "buffer": lines.replace(b'"seed":13,', b'"seed":14,')}
    page.set_input_files("input[type=file]", damaged)
    expect(page.get_by_text("Left out as damaged: 1.")).to_contain_text("do not make a legal game")
    unused = next(theme for theme, count in ask(page, "show_practice")["waiting_in"].items() if not count)
    go(page, "/practice")
    expect(page.get_by_text("due for another try")).to_be_visible()
    page.locator("#theme").select_option(unused)
    expect(page.get_by_text("waiting under others")).to_be_visible()
