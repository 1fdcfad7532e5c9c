"""Nothing is lost, whatever happens to a tab, the browser or its storage."""

import gzip
import os
import signal
from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.browser.harness import NAMED_HOST, QUIET_FLAGS, ask, find_chromium, go
from tests.site.stores import FILL_THE_QUOTA, FREE_THE_QUOTA
from tests.site.visiting import (
    expect_version,
    new_tab,
    play,
    start_game,
    stored_game,
    tap_discard,
    until,
    version_shown,
)

SAFARI = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Safari/604.1"
STOP_IN_MID_WRITE = """() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...given) {
        put.apply(this, given);
        console.log("one block is written");
        for (;;);
    };
}"""
BLOCK = "Object.defineProperty(self, '%s', {get() { throw new DOMException('Blocked', 'SecurityError'); }});"


def test_a_tab_killed_in_mid_write_never_showed_the_move_and_loses_no_other(visit):
    page = visit()
    start_game(page)
    version, url = version_shown(page), page.url
    page.workers[0].evaluate(STOP_IN_MID_WRITE)
    with page.expect_console_message(lambda message: message.text == "one block is written"):
        tap_discard(page)
    assert page.locator(f'.table[data-version="{version + 1}"]').count() == 0
    with page.expect_event("crash"), suppress(Error):
        page.goto("chrome://crash")
    again = new_tab(page, url)
    assert stored_game(again)["version"] == version
    assert play(again, 2) == 2


def test_a_killed_browser_keeps_every_move_that_was_shown(browser, server, tmp_path):
    def launch():
        options = {"executable_path": find_chromium(), "args": QUIET_FLAGS, "service_workers": "block"}
        context = browser.browser_type.launch_persistent_context(tmp_path, reduced_motion="reduce", **options)
        context.set_default_timeout(90_000)
        context.pages[0].goto(server.url)
        return context.pages[0]

    page = launch()
    processes = page.context.browser.new_browser_cdp_session()
    start_game(page)
    pids = [process["id"] for process in processes.send("SystemInfo.getProcessInfo")["processInfo"]]
    play(page, 5)
    version = version_shown(page)
    with page.context.expect_event("close"):
        for pid in pids:
            with suppress(ProcessLookupError):
                os.kill(pid, getattr(signal, "SIGKILL", signal.SIGTERM))
    page = launch()
    assert stored_game(page)["version"] == version
    page.context.close()


def test_two_tabs_share_one_python_and_go_on_when_the_leader_freezes_or_closes(visit):
    first = visit()
    start_game(first)
    second = new_tab(first)
    play(second, 1)
    expect_version(first, version_shown(second))
    assert (len(first.workers), len(second.workers)) == (1, 0)

    debugger = first.context.new_cdp_session(first)
    debugger.send("Debugger.enable")
    debugger.send("Debugger.pause")
    play(second, 1)
    debugger.send("Debugger.disable")
    expect_version(first, version_shown(second))
    until(lambda: (len(first.workers), len(second.workers)) == (0, 1), first)

    version = version_shown(second)
    second.close()
    play(first, 1)
    assert stored_game(first)["version"] == version + 1


def test_a_leader_that_was_overtaken_does_not_write_over_the_other(visit, server):
    """Over plain HTTP there are no locks, and these two tabs cannot hear each other."""
    first = visit(None)
    first.context.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    first.context.add_init_script("document.hasFocus = () => false")
    first.goto(server.url.replace("127.0.0.1", NAMED_HOST))
    ask(first, "new_game", rules="base")
    ask(new_tab(first), "new_game", rules="book")
    ask(first, "new_game", rules="towers")
    assert {game["rules"] for game in ask(first, "list_games")["games"]} == {"base", "book", "towers"}


def test_a_full_quota_refuses_the_move_and_keeps_the_rest(visit):
    page = visit()
    start_game(page)
    version = version_shown(page)
    page.workers[0].evaluate(FILL_THE_QUOTA)
    tap_discard(page)
    expect(page.get_by_text("no room left")).to_be_visible()
    assert version_shown(page) == stored_game(page)["version"] == version
    page.workers[0].evaluate(FREE_THE_QUOTA)
    play(page, 1)
    assert stored_game(page)["version"] == version + 1


def test_a_full_quota_stops_no_export_and_its_mark_is_stored_later(visit):
    page = visit()
    start_game(page)
    table = page.url
    page.workers[0].evaluate(FILL_THE_QUOTA)
    go(page, "/data")
    page.locator("#export").click()
    with page.expect_download() as download:
        page.get_by_role("dialog").get_by_role("button", name="Export everything").click()
    assert b'"aided":"record"' in gzip.decompress(download.value.path().read_bytes())
    page.goto(table)
    page.reload()
    play(page, 1)
    assert ask(page, "list_games")["games"][0]["aided"] == ["record"]
    assert ask(page, "new_game")["aided"] == []


def test_a_full_quota_does_not_stop_deleting_everything(visit):
    page = visit()
    start_game(page)
    page.workers[0].evaluate(FILL_THE_QUOTA)
    ask(page, "erase_data")
    page.goto("./")
    assert ask(page, "list_games")["games"] == []


def test_where_storage_is_blocked_the_player_is_told_and_can_play(visit, server):
    worker = server.name_of("/worker.js")
    server.files[worker] = (BLOCK % "indexedDB").encode() + server.files[worker]
    page = visit(None)
    page.add_init_script(BLOCK % "localStorage")
    page.goto("./")
    expect(page.locator(".home").get_by_text("store nothing")).to_be_visible()
    start_game(page)
    assert play(page, 2) == 2


def test_persistent_storage_is_asked_for_and_safaris_users_are_told_once(visit):
    page = visit(None, user_agent=SAFARI)
    page.add_init_script("navigator.storage.persist = async () => { window.asked = true; }")
    page.goto("./")
    start_game(page)
    assert page.evaluate("window.asked")
    go(page, "/")
    expect(page.get_by_role("dialog")).to_contain_text("seven days")
    page.get_by_role("link", name="Export your games").click()
    expect(page.locator("[data-screen=data]")).to_be_visible()
    go(page, "/")
    expect(page.get_by_role("link", name="Continue")).to_contain_text("Turn 1")
    expect(page.get_by_role("dialog")).to_have_count(0)
