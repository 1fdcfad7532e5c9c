"""When the site's files do not arrive as built, the page mends itself, or names the true cause."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.harness import NAMED_HOST, go
from tests.site.first_release import first_release
from tests.site.releases import next_release
from tests.site.visiting import IS_INSTALLED, play, start_game, stored_game, until
from tools.site.folder import write_site

PORTAL = b"<!DOCTYPE html><title>Hotel</title>Sign in"
DELETE_CACHES = "async () => { for (const name of await caches.keys()) await caches.delete(name); }"
COUNT_CACHED = """async () => {
    const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return kept.flat().length;
}"""


@pytest.fixture(autouse=True)
def failures_are_expected(visitors):
    yield
    assert [fault for fault in visitors.faults if "No words" in fault or "Security Policy" in fault] == []
    visitors.faults.clear()


def test_a_stale_page_or_an_odd_address_leads_to_the_published_site(visit, server, files):
    server.held = (".wasm",)
    server.files = next_release(files) | {"stale.html": files["index.html"]}
    page = visit("./stale.html#/new")
    expect(page.locator("[data-screen=new]")).to_be_visible()
    expect(page).to_have_url(f"{server.url}#/new")

    server.fallback = "index.html"
    for odd, screen in ((f"{server.url[:-1]}#/rules", "rules"), (f"{server.url}game/7/replay", "game/7/replay")):
        page.goto(odd)
        expect(page).to_have_url(f"{server.url}#/{screen}")
        expect(page.locator(".screen")).to_be_attached()

    server.files |= {f"/{name}": content for name, content in server.files.items()}
    page.goto(f"{server.url}/#/rules")
    expect(page).to_have_url(f"{server.url}#/rules")

    server.files["index.html"] = files["index.html"]
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("still its old page")


def test_an_address_that_the_host_will_not_let_end_with_a_slash_is_named(visit, server):
    server.fallback = "index.html"
    page = visit(None)
    # Where such a host's redirect ends, after the page has tried the right address once.
    page.goto(f"{server.url[:-1]}?release={json.loads(server.files['release.json'])['name']}")
    expect(page.get_by_role("alert")).to_contain_text("cannot be found from this address")


def test_each_way_that_a_file_goes_wrong_is_named(visit, server, files, tmp_path):
    server.held = (".wasm",)
    page = visit(None)
    for name, content, cause in (
        ("/main.js", None, "does not have the file main.js"),
        ("/index.css", None, "does not have the file styles/index.css"),
        ("/main.js", PORTAL, "sign in first"),
        ("/en.json", PORTAL, "sign in first"),
        ("/main.js", b"export const cut = (", "has altered the file main.js"),
        ("/art.json", b"{", "has altered the file art.json"),
        ("/worker.js", None, "does not have the file worker.js"),
    ):
        server.files = dict(files)
        path = server.name_of(name)
        server.files = {key: value for key, value in (files | {path: content}).items() if value is not None}
        page.goto("./")
        expect(page.get_by_text(cause)).to_be_visible()

    server.files, server.refused = dict(files), ("/main.js",)
    page.goto("./")
    expect(page.get_by_role("alert")).to_contain_text("would not send the file main.js")

    server.refused = ()
    for suffix in (".js", ".css"):
        usual, server.types[suffix] = server.types[suffix], "text/plain"
        page.goto("./")
        expect(page.get_by_role("alert")).to_contain_text(f"{suffix} with a wrong MIME type")
        server.types[suffix] = usual

    server.go.set()
    wasm = server.name_of(".wasm")
    server.files[wasm] = bytes(8) + files[wasm][8:]
    page.goto("./")
    expect(page.get_by_text("has altered the file python/pyodide.asm.wasm")).to_be_visible()

    write_site(tmp_path, files)
    page.goto((tmp_path / "index.html").as_uri())
    expect(page.get_by_role("alert")).to_contain_text("cannot run from a file")

    server.go.clear()
    page.goto(server.url.replace("127.0.0.1", NAMED_HOST))
    expect(page.get_by_text("not HTTPS, so the game will not work offline")).to_be_visible()


def test_a_portals_page_that_the_browser_has_cached_is_fetched_anew(visit, server, files):
    server.held, server.headers = (".wasm",), {"Cache-Control": "max-age=600"}
    server.files[server.name_of("/main.js")] = PORTAL
    page = visit()
    expect(page.get_by_role("alert")).to_contain_text("sign in first")
    server.files = files
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_text("Find eight Doors")).to_be_visible()


def test_a_page_that_is_open_during_a_deploy_moves_on_when_it_misses_a_file(visit, server, files):
    page = visit()
    expect(page.locator(".home-lead")).to_contain_text("Play")
    until(lambda: any(name.endswith("weights.pack") for name in server.asked), page)
    server.files = next_release(files)
    start_game(page)
    assert play(page, 1) == 1
    go(page, "/")
    expect(page.get_by_text("Seek eight Doors")).to_be_visible()


def test_a_file_that_the_host_has_altered_is_named_as_why_offline_play_is_off(visit, server):
    server.files[server.name_of("/index.css")] += b"/* optimized */"
    page = visit(installs=True)
    expect(page.get_by_text("Offline play is off.")).to_contain_text("index.css")
    start_game(page)


def test_caches_that_another_app_deletes_are_filled_again_and_never_leave_a_blank_page(visit, server, files):
    page = visit(installs=True)
    start_game(page)
    until(lambda: page.evaluate(IS_INSTALLED), page)
    game, whole = stored_game(page)["id"], page.evaluate(COUNT_CACHED)
    page.evaluate(DELETE_CACHES)
    go(page, "/")
    until(lambda: page.evaluate(COUNT_CACHED) == whole, page)

    page.evaluate(DELETE_CACHES)
    server.files = next_release(files)
    page.reload()
    expect(page.get_by_text("Seek eight Doors")).to_be_visible()
    until(lambda: page.evaluate(COUNT_CACHED) == whole, page)
    until(lambda: page.evaluate("async () => !(await navigator.serviceWorker.getRegistration()).waiting"), page)
    until(lambda: page.evaluate(IS_INSTALLED), page)

    server.stop()
    page.reload()
    expect(page.get_by_text("Seek eight Doors")).to_be_visible()
    assert stored_game(page)["id"] == game
    page.evaluate(DELETE_CACHES)
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("this browser has no copy of them")


def test_the_first_releases_blank_page_is_rescued_by_the_next_deploy(visit, server, files):
    server.files = first_release()
    page = visit(installs=True)
    until(lambda: page.evaluate(IS_INSTALLED), page)
    page.evaluate(DELETE_CACHES)
    server.files = next_release(files)
    page.reload()
    expect(page.get_by_text("Seek eight Doors")).to_be_visible()
    expect(page).to_have_url(server.url)
