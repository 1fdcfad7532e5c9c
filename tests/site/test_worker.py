"""The worker and its store, when the browser takes them away."""

from playwright.sync_api import expect

from tests.browser.harness import ask, go
from tests.site.releases import rebuilt
from tests.site.visiting import expect_version, new_tab, play, start_game, stored_game, tap_discard, version_shown

IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"
BLOCK = "Object.defineProperty(%s, '%s', {get() { throw new DOMException('Blocked', 'SecurityError'); }});"
# As WebKit fails when its storage process has died.
LOSE_STORE = """
    self.isLost = %s;
    for (const [{prototype}, name] of [[IDBFactory, "open"], [IDBDatabase, "transaction"]]) {
        const plain = prototype[name];
        prototype[name] = function (...given) {
            if (self.isLost) throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
            return plain.apply(this, given);
        };
    }
"""
DIE_IN_PLACE_OF_A_DEAL = """() => {
    const post = postMessage;
    let isDead = false;
    self.postMessage = (message) => {
        isDead ||= String(message.content).includes('"kind": "deal"');
        if (isDead) close();
        else post(message);
    };
}"""
NOTE_TINY_MODULES = b"""{
    self.tinyExports = [];
    const {compile, Module} = WebAssembly;
    const noted = (module, bytes) => {
        if (bytes.byteLength < 4096) tinyExports.push(...Module.exports(module).map(({name}) => name));
        return module;
    };
    WebAssembly.compile = async (bytes) => noted(await compile(bytes), bytes);
    WebAssembly.Module = new Proxy(Module, {construct: (_, [bytes]) => noted(new Module(bytes), bytes)});
}"""


def before_worker(files, script):
    return rebuilt(files, "worker.js", lambda worker: script + worker)


def kill_worker(page):
    [worker] = page.workers
    with worker.expect_event("close"):
        worker.evaluate("() => void setTimeout(close)")


def test_a_worker_that_the_browser_kills_is_started_again_for_every_tab(visit):
    leader = visit()
    start_game(leader)
    other = new_tab(leader)
    version = version_shown(leader)
    expect_version(other, version)
    kill_worker(leader)
    assert play(other, 1) == 1
    expect_version(leader, version + 1)
    assert stored_game(leader)["version"] == version + 1
    expect(other.locator(".toast")).to_have_count(0)


def test_a_worker_that_dies_between_storing_and_answering_deals_once(visit):
    page = visit()
    ask(page, "hello")
    [worker] = page.workers
    worker.evaluate(DIE_IN_PLACE_OF_A_DEAL)
    start_game(page)
    assert page.workers != [worker]
    assert page.url.endswith(stored_game(page)["id"])


def test_with_storage_blocked_a_game_outlives_a_second_tab_and_its_worker(visit, server, files):
    no_locks = BLOCK % ("navigator", "locks")
    server.files = before_worker(files, (BLOCK % ("self", "indexedDB") + no_locks).encode())
    page = visit(None)
    page.context.add_init_script(BLOCK % ("self", "localStorage") + no_locks)
    page.clock.install()
    page.goto("./")
    start_game(page)
    version = version_shown(page)
    second = new_tab(page, server.url)
    expect(second.locator(".home").get_by_text("store nothing")).to_be_visible()
    assert play(page, 1) == 1
    second.close()
    kill_worker(page)
    page.clock.run_for(22_000)
    assert play(page, 1) == 1
    assert stored_game(page)["version"] == version + 2


def test_a_store_that_is_lost_for_a_while_is_waited_for_and_not_called_blocked(visit, server, files):
    page = visit()
    start_game(page)
    version = version_shown(page)
    page.workers[0].evaluate(f"() => {{ {LOSE_STORE % 'true'} }}")
    tap_discard(page)
    expect(page.get_by_role("alert")).to_contain_text("have not been deleted")
    page.workers[0].evaluate("self.isLost = false")
    expect_version(page, version + 1)
    expect(page.locator("[role=alert], .toast")).to_have_count(0)

    go(page, "/")
    server.files = before_worker(files, (LOSE_STORE % "true").encode())
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("have not been deleted")
    expect(page.locator(".home-lead")).to_contain_text("Continue")
    page.get_by_role("button", name="Play without them").click()
    expect(page.locator(".home").get_by_text("without your stored games")).to_be_visible()
    assert ask(page, "list_games")["games"] == []
    ask(page, "export_data")
    go(page, "/data")
    page.locator("#erase").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete everything").click()
    expect(page.locator(".data-erase")).to_contain_text("still out of reach, and remain")

    server.files = files
    page.reload()
    assert stored_game(page)["version"] == version + 1
    assert ask(page, "give_up", game=stored_game(page)["id"])["aided"] == []  # That export did not hold it.


def test_an_ipad_that_says_it_is_a_mac_compiles_no_wasm_gc(visit, server, files):
    server.files = before_worker(files, NOTE_TINY_MODULES)
    page = visit(None, user_agent=IPAD)
    page.add_init_script("Object.defineProperty(navigator, 'maxTouchPoints', {value: 5})")
    page.goto("./")
    start_game(page)
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".speech")).to_be_visible()
    # Emscripten's wrappers of functions export "f", and have no GC. Any other name needs a look.
    assert set(page.workers[0].evaluate("tinyExports")) == {"f"}
