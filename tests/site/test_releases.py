"""Building the site, starting it when that goes wrong, and moving from one release to the next."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import go
from tests.site.releases import next_release, rebuilt
from tests.site.test_data import EXPORT
from tests.site.visiting import IS_INSTALLED, new_tab, play, start_game, stored_game, until, version_shown
from tools.commands import Failure
from tools.site.folder import check_folder, write_site

HAS_WAITING = "async () => Boolean((await navigator.serviceWorker.getRegistration()).waiting)"
UPDATE = """async () => {
    const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
    while (installing?.state === "installing") await new Promise((resolve) => setTimeout(resolve, 50));
}"""
HOLD_THE_IMPORT = """() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (order) {
        if (order.command === "import_data") window.goOn = () => post.call(this, order);
        else post.call(this, order);
    };
}"""


def test_a_new_release_arrives_whole_and_waits_for_the_home_screen_of_the_only_tab(visit, server, files):
    page = visit(installs=True)
    start_game(page)
    until(lambda: page.evaluate(IS_INSTALLED), page)
    page.evaluate("window.isOld = true")
    server.files, server.cut = next_release(files), ("words/en.json",)
    server.asked.clear()
    page.evaluate(UPDATE)
    assert not page.evaluate(HAS_WAITING)
    server.cut = ()
    page.evaluate(UPDATE)
    assert page.evaluate(HAS_WAITING)
    assert set(server.asked) - {"release.json"} == {"service-worker.js", server.name_of("words/en.json")}

    server.stop()
    other = new_tab(page, server.url)
    expect(other.get_by_text("Find eight Doors")).to_be_visible()
    play(page, 2)
    assert page.evaluate("window.isOld")
    version = version_shown(page)
    other.close()
    go(page, "/")
    expect(page.get_by_text("Seek eight Doors")).to_be_visible()
    assert stored_game(page)["version"] == version
    assert len(page.evaluate("caches.keys()")) == 1


def test_an_import_outlives_its_screen_and_a_new_release_waits_for_it(visit, server, files):
    page = visit("./#/data", installs=True)
    until(lambda: page.evaluate(IS_INSTALLED), page)
    server.files = next_release(files)
    page.evaluate(UPDATE)
    page.evaluate(HOLD_THE_IMPORT)
    page.set_input_files("[type=file]", EXPORT)
    for path in ("/", "/data", "/"):
        go(page, path)
        expect(page.locator(".data-import .page-waiting")).to_have_count(int(path == "/data"))
    assert page.evaluate(HAS_WAITING)
    page.evaluate("goOn()")
    expect(page.locator("#toasts")).to_contain_text("Games added")
    go(page, "/games")
    go(page, "/")
    expect(page.get_by_text("Seek eight Doors")).to_be_visible()


def test_a_download_cut_halfway_is_named_and_can_be_tried_again(visit, server):
    server.cut = (".wasm",)
    page = visit()
    expect(page.get_by_text("Some of the game")).to_be_visible()
    server.cut = ("numpy.pack",)
    page.get_by_role("button", name="Try again").click()
    start_game(page)
    page.get_by_role("button", name="Hint").click()
    expect(page.get_by_text("has not been downloaded yet")).to_be_visible()
    server.cut = ()
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".speech")).to_be_visible()


@pytest.mark.parametrize(
    ("name", "spoil", "cause"),
    [("worker.js", b"delete self.WebAssembly;", "needs WebAssembly"), ("main.js", b"syntax of the future;", "too old")],
)
def test_a_browser_that_cannot_start_says_why(visit, visitors, server, files, name, spoil, cause):
    server.files = rebuilt(files, name, lambda content: spoil + content)
    expect(visit().get_by_text(cause)).to_be_visible()
    visitors.faults.clear()


def test_the_site_has_its_manifest_its_policy_and_its_licenses(files):
    manifest = json.loads(files["manifest.json"])
    for icon in manifest["icons"]:
        width = int.from_bytes(files[icon["src"]][16:20])
        assert icon["sizes"] == f"{width}x{width}"
    page = files["index.html"].decode()
    assert "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' 'sha256-" in page
    assert [path for path in re.findall(r'(?:src|href)="([^"]+)"', page) if path not in files] == []
    texts = dict(re.findall(r"===== (\w+) =====\s+(.{200})", files["licenses.txt"].decode(), re.DOTALL))
    assert {"dreamwalk", "pyodide", "python", "numpy", "librt", "webencodings", "figtree", "fraunces"} <= texts.keys()


def test_a_folder_with_an_earlier_site_is_renewed_and_any_other_is_left_alone(files, tmp_path):
    write_site(tmp_path, files)
    (tmp_path / "CNAME").write_text("mine")
    check_folder(tmp_path)
    write_site(tmp_path, next_release(files))
    assert (len(list((tmp_path / "releases").iterdir())), (tmp_path / "CNAME").read_text()) == (1, "mine")
    for other in (tmp_path / "releases", tmp_path / "CNAME"):
        with pytest.raises(Failure, match=other.name):
            check_folder(other)
