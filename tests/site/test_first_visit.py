"""Whatever a visitor does first must work, though nothing has been loaded for it by an earlier act."""

from playwright.sync_api import expect

from tests.browser.harness import ask

WAYS_OUT = ".home :is(a, .home-actions button)"
TROUBLE = ".toast, .page-error, [role=alert]"


def test_every_way_out_of_home_works_as_a_first_act(visit, visitors, server):
    counter = visit()
    ask(counter, "hello")
    names = counter.locator(WAYS_OUT).evaluate_all("(ways) => ways.map((way) => way.ariaLabel ?? way.innerText)")
    assert len(names) >= 14, names
    server.held = (".wasm",)
    for at, name in enumerate(names):
        visitors.close()
        server.go.clear()
        page = visit()
        page.locator(WAYS_OUT).nth(at).tap()
        server.go.set()
        expect(page.locator(".screen:not(.home) h1").first, name).to_be_attached()
        ask(page, "hello")  # Python has started, and has had the screen's requests.
        expect(page.locator("h1").first, name).not_to_have_text("Something went wrong")
        assert (page.locator(TROUBLE).filter(visible=True).all_inner_texts(), visitors.faults) == ([], []), name
