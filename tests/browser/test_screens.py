"""The screens around the table: their addresses, their fit, their words and what axe says of them."""

import json

import pytest
from playwright.sync_api import expect

from dreamwalk.words import PLACEHOLDER, Catalog, catalog
from tests.browser.harness import ask, axe, call_source, deal, go, overflow, resize, small_targets


def heading(page):
    return page.get_by_role("heading", level=1)


def unbound(text):
    return text.replace("\N{NO-BREAK SPACE}", " ")


def invitation_from_a_stranger(page):
    """With the longest name and the longest rules there are."""

    def post(path, key="", **body):
        headers = {"X-Player-Key": key, "Content-Type": "application/json"}
        return page.request.post(f"/api/page{path}", data=json.dumps(body), headers=headers).json()

    key = post("/hello")["key"]
    rules = "coop open-hands lost-steps bottom-prophecy dust premonitions-6"
    table = post("/new_game", key, rules=rules, mode="link", names=["W" * 24])
    return post("/invite", key, game=table["id"])["url"]


def assert_sound(page, screen, paths):
    for path in paths:
        go(page, path)
        assert axe(page) == [], path
        for size in ["side", "small"] if screen == "small" else ["tablet", "desktop"]:
            resize(page, size)
            assert (overflow(page)[0], small_targets(page)) == (0, []), (path, size)
            assert path != "/" or overflow(page) == (0, 0), size


@pytest.mark.parametrize(("screen", "lang"), [("small", "pl"), ("desktop", "en")])
def test_every_screen_fits_and_passes_axe(visit, screen, lang):
    page = visit(screen, "/settings", lang=lang)
    ask(page, "give_up", game=deal(page)["id"])
    deal(page, "coop book towers premonitions", mode="device")
    paths = ["/", "/new?rules=book", "/together", "/games", "/rules", "/settings", "/deal?rules=dust&seed=7"]
    assert_sound(page, screen, [*paths, "/practice", "/paper", "/nowhere"])


@pytest.mark.server
@pytest.mark.parametrize(("screen", "lang"), [("small", "pl"), ("desktop", "en")])
def test_the_screens_with_invitations_fit_and_pass_axe(visit, screen, lang):
    page = visit(screen, "/settings", lang=lang)
    hosted = deal(page, "coop book towers premonitions", mode="link")
    paths = ["/", "/together", "/games", "/settings", f"/game/{hosted['id']}/invite"]
    assert_sound(page, screen, [*paths, invitation_from_a_stranger(page)])


def test_back_and_reload_work_and_the_focus_follows(desktop):
    for link, title in [("New dream", "New dream"), ("Your dreams", "Your dreams"), ("Settings", "Settings")]:
        desktop.locator(".home-more").press("Enter")
        desktop.get_by_role("link", name=link).press("Enter")
        expect(heading(desktop)).to_have_text(title)
        expect(heading(desktop)).to_be_focused()
        desktop.go_back()
        expect(heading(desktop)).to_have_text("Dreamwalk")
    desktop.go_forward()
    desktop.reload()
    expect(desktop).to_have_title("Settings · Dreamwalk")
    desktop.get_by_role("button", name="Back").click()
    expect(heading(desktop)).to_have_text("Dreamwalk")


def test_the_language_follows_the_browser_until_one_is_chosen(visit):
    page = visit("desktop", "/settings", lang="pl-PL")
    expect(heading(page)).to_have_text("Ustawienia")
    page.get_by_role("switch", name="Dźwięk").uncheck()
    page.get_by_role("radio", name="Polski").press("ArrowRight")
    expect(heading(page)).to_have_text("Settings")
    expect(page.get_by_role("radio", name="English")).to_be_focused()
    page.reload()
    expect(page.get_by_role("switch", name="Sound")).not_to_be_checked()
    expect(page.locator("html")).to_have_attribute("lang", "en")


@pytest.mark.parametrize(
    "storage",
    [
        'localStorage[\'dreamwalk.settings\'] = \'{"language": "xx", "speed": [], "sound": 3}\';'
        "localStorage['dreamwalk.key'] = '\"żółć\\\\n\"'; localStorage['dreamwalk.text.rules'] = '{broken'",
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked'); }})",
    ],
    ids=["damaged", "blocked"],
)
@pytest.mark.server
def test_a_game_starts_whatever_the_browser_has_stored(visit, storage):
    page = visit(path=None)
    page.add_init_script(storage)
    page.goto("/")
    with page.expect_response("**/new_game") as dealt:
        page.get_by_role("button", name="Play Base game").tap()
    assert dealt.value.ok


@pytest.mark.server
def test_the_page_says_every_message_as_python_does(visit):
    page = visit("small", "/nowhere", lang="pl")
    expect(heading(page)).to_have_text("Zagubione w Otchłani")
    texts = page.request.get("/static/words/pl.json").json()
    written = {key: text for key, text in catalog("pl").to_dict().items() if not key.startswith("terminal.")}
    assert {key: unbound(text) for key, text in texts.items()} == written
    words = Catalog("pl", texts)
    calls = []
    for key, text in texts.items():
        values = {name: ["red-key", "{odd} $& name"] for name, _ in PLACEHOLDER.findall(text)}
        calls.append((key, values))
        if key.endswith(".one"):
            stem = key.removesuffix(".one")
            every = " ".join(texts[f"{stem}.{form}"] for form in ("one", "few", "many"))
            values = {name: "nightmare" for name, _ in PLACEHOLDER.findall(every)}
            calls += [(stem, {**values, "count": count}) for count in (0, 1, 3, 5, 12, 22)]
    script = """async (calls) => {
        const {say} = await import("/static/core/words.js");
        return JSON.parse(calls).map((call) => say(...call));
    }"""
    assert page.evaluate(script, json.dumps(calls)) == [words.say(key, **values) for key, values in calls]


@pytest.mark.server
def test_polish_binds_a_word_of_one_letter_to_the_next_but_leaves_a_name_alone(visit):
    page = visit("phone", "/settings", lang="pl")
    page.wait_for_selector(".settings")
    said = call_source(page, "core/words.js", "say", "shell.games.partner", {"name": "a b"})
    assert said.endswith("a b")
    assert "\N{NO-BREAK SPACE}" in page.text_content(".settings-look h2")
