"""Small screens, large text, forced colors, a notch, and Safari's ways."""

import re
from importlib.resources import files

import pytest
from playwright.sync_api import expect

from tests.browser.harness import call_source, go, overflow, resize, spills
from tests.browser.table.fit import misfits
from tests.browser.table.pair import link
from tests.browser.table.player import Player, advance

FULL_NIGHTMARE = ("book", 70)
FULL_TURN = ("book", 22)


def devtools(page, method, **arguments):
    page.context.new_cdp_session(page).send(method, arguments)


def style(page, selector, name):
    return page.locator(selector).first.evaluate("(node, name) => getComputedStyle(node)[name]", name)


def bottom(page, selector):
    box = page.locator(selector).first.bounding_box()
    return box["y"] + box["height"]


@pytest.mark.parametrize("gestures", [1, 13], ids=["draft", "swap"])
@pytest.mark.server
def test_a_table_for_two_with_three_expansions_fits_the_smallest_phones(visit, gestures):
    pages = [visit("short", "/settings", lang="pl") for _ in range(2)]
    table = link(*pages, "two-book", gestures)
    page = Player(pages[table["view"]["seat"]], table).page
    for screen in ["short", "tiny", "small", "tiny-side"]:
        resize(page, screen)
        assert misfits(page) == [], screen
        tiles = page.locator(".land .tile:visible")
        expect(tiles).to_have_count(6)
        for tile in tiles.all():
            expect(tile).to_be_in_viewport(ratio=0.99)


def test_large_text_grows_the_explanations_and_spills_nowhere(visit):
    page = visit("small", "/settings", lang="pl")
    devtools(page, "Page.setFontSizes", fontSizes={"standard": 24})
    for path in ["/", "/new", "/settings", "/daily"]:
        go(page, path)
        assert (overflow(page)[0], spills(page)) == (0, []), path
    Player(page, advance(page, *FULL_TURN)).press(".hand-slot")
    assert misfits(page) == []
    assert float(style(page, ".prompt-note", "fontSize").removesuffix("px")) > 16
    Player(page, advance(page, *FULL_NIGHTMARE)).press(".option-main")
    assert (spills(page), style(page, ".option-note", "fontSize")) == ([], "18px")


def test_forced_colors_outline_the_chosen_penalty(visit):
    page = visit("phone", "/settings", forced_colors="active")
    Player.at(page, "nightmare", among=["base"]).press(".option-main")
    assert style(page, ".option[data-chosen]", "outlineStyle") == "solid"
    assert style(page, ".option:not([data-chosen])", "outlineStyle") == "none"


def test_the_table_keeps_clear_of_a_notch_and_a_home_bar(visit):
    page = visit("side", "/settings")
    devtools(page, "Emulation.setSafeAreaInsetsOverride", insets={"left": 47, "right": 47, "bottom": 21})
    Player(page, advance(page, *FULL_TURN))
    boxes = [control.bounding_box() for control in page.locator(".table button:visible, .thread").all()]
    assert min(box["x"] for box in boxes) >= 47
    assert max(box["x"] + box["width"] for box in boxes) <= 844 - 47
    assert max(box["y"] + box["height"] for box in boxes) <= 390 - 21


def test_a_hints_chance_leaves_discard_only_readable_and_a_desktop_folds_nothing(visit):
    page = visit("desktop", "/settings")
    Player(page, advance(page, *FULL_TURN))
    page.keyboard.press("h")
    label = ".hand-slot:has(.shaded) .choice-label"
    assert bottom(page, label) <= page.locator(".shaded .hand-tag").first.bounding_box()["y"]
    expect(page.locator("[data-folded]")).to_have_count(0)


@pytest.mark.server
def test_sound_comes_back_after_an_interruption(visit):
    page = visit("phone", "/settings")
    page.evaluate("""() => {
        Object.defineProperty(AudioContext.prototype, "state", {get: () => "interrupted"});
        AudioContext.prototype.resume = async () => { window.resumed = true; };
    }""")
    page.touchscreen.tap(195, 20)
    call_source(page, "table/sound/player.js", "sound", "lift")
    assert page.evaluate("window.resumed")


@pytest.mark.parametrize("name", ["user-select", "text-size-adjust"])
def test_safari_gets_its_own_form_of_a_property(name):
    styles = "".join(sheet.read_text("utf-8") for sheet in (files("dreamwalk") / "web").rglob("*.css"))
    plain = re.findall(rf"\s{name}: (.+);", styles)
    assert plain
    assert re.findall(rf"-webkit-{name}: (.+);", styles) == plain
