"""The player's data moves between a server and the site."""

import gzip
import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.harness import ask

STORED = Path(__file__).parents[1] / "app" / "stored"
EXPORT = max(STORED.iterdir(), key=lambda folder: int(folder.name)) / "export.jsonl.gz"
FIRST_FORMAT = STORED / "3" / "export.jsonl.gz"


def gestures_in(export):
    entries = map(json.loads, gzip.decompress(export.read_bytes()).splitlines())
    return {entry["game"]["id"]: entry["game"]["gestures"] for entry in entries if "game" in entry}


def test_a_servers_export_comes_in_goes_out_whole_and_is_deleted(visit):
    page = visit("./#/data")
    page.set_input_files("input[type=file]", EXPORT)
    expect(page.locator(".data-import")).to_contain_text("Lessons carried over: 2.")
    with page.expect_download() as download:
        page.tap("#export")
    assert gzip.decompress(download.value.path().read_bytes()) == gzip.decompress(EXPORT.read_bytes())
    page.tap("#erase")
    page.get_by_role("dialog").get_by_role("button", name="Delete everything").tap()
    expect(page.locator(".data-erase")).to_contain_text("Everything is deleted.")
    page.reload()
    assert ask(page, "list_games")["games"] == []

    page.set_input_files("input[type=file]", FIRST_FORMAT)
    expect(page.locator(".data-import")).to_contain_text("Lessons carried over")
    with page.expect_download() as download:
        page.tap("#export")
    assert gestures_in(download.value.path()) == gestures_in(FIRST_FORMAT) != {}


def test_a_huge_or_vanished_file_is_refused_unread(visit, tmp_path):
    page = visit("./#/data")
    film = tmp_path / "film.mp4"
    with film.open("wb") as file:
        file.truncate(3_000_000_000)
    page.locator("[type=file]").set_input_files(film)
    expect(page.locator(".data-import")).to_contain_text("400 MB")

    film.write_bytes(b"soon gone")
    page.evaluate("""() => addEventListener("change", (event) => event.isTrusted && event.stopPropagation(), true)""")
    page.locator("[type=file]").set_input_files(film)
    page.evaluate("document.querySelector('[type=file]').files[0].size")
    film.unlink()
    page.locator("[type=file]").dispatch_event("change")
    expect(page.locator(".data-import")).to_contain_text("could not read this file")
