"""Whatever a visitor does first must work, though nothing has been loaded for it by an earlier act."""

from playwright.sync_api import expect

from tests.browser.harness import ask

WAYS_OUT = ".home-actions :is(a, button):not(.home-more), dialog a"
TROUBLE = ".toast, .page-error, [role=alert]"


def test_every_way_out_of_home_works_as_a_first_act(visit, visitors, server):
    counter = visit()
    ask(counter, "hello")
    counter.locator(".home-more").tap()
    expect(counter.get_by_role("dialog")).to_be_visible()
    assert counter.locator(".home-actions :is(a, button)").count() == 6
    names = counter.locator(WAYS_OUT).evaluate_all("(ways) => ways.map((way) => way.ariaLabel ?? way.innerText)")
    assert len(names) == 11, names
    server.held = (".wasm",)
    for at, name in enumerate(names):
        visitors.close()
        server.go.clear()
        page = visit()
        if at >= 5:
            page.locator(".home-more").tap()
        page.locator(WAYS_OUT).nth(at).tap()
        server.go.set()
        assert_it_works(page, visitors, name)


def test_every_way_out_of_the_place_to_learn_works_as_a_first_act(visit, visitors):
    for at in range(3):
        visitors.close()
        page = visit("./#/lessons")
        page.locator(".lesson-way").nth(at).tap()
        assert_it_works(page, visitors, at, left="[data-screen=lessons]")


def assert_it_works(page, visitors, name, left=".home"):
    expect(page.locator(f".screen:not({left}) h1").first, str(name)).to_be_attached()
    ask(page, "hello")  # Python has started, and has had the screen's requests.
    expect(page.locator("h1").first, str(name)).not_to_have_text("Something went wrong")
    assert (page.locator(TROUBLE).filter(visible=True).all_inner_texts(), visitors.faults) == ([], []), name
