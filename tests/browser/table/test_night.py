"""The sky, the large moments and the end, as a player sees them."""

from playwright.sync_api import expect

from tests.browser.harness import bring
from tests.browser.table.player import Player, advance, gestures
from tests.browser.table.second_edition import SEVEN, crowded, with_denizens
from tests.helpers import dealt, draw, foretell, hold, lay, refill

SKY = """() => [".sky-moon", ".sky-dawn > div"].map((part) => document.querySelector(part).style.cssText)"""
NOTE_MOMENTS = """() => {
    window.moments = [];
    new MutationObserver((changes) => {
        for (const node of changes.flatMap((change) => [...change.addedNodes]))
            if (node.matches(".flourish"))
                moments.push([node.classList[1], document.querySelector(".prompt").textContent]);
    }).observe(document.querySelector(".flights"), {childList: true});
}"""
COLORS_AT = """async ([picture, points]) => {
    const bitmap = await createImageBitmap(new Blob([new Uint8Array(picture)]));
    const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
    canvas.drawImage(bitmap, 0, 0);
    return points.map(([x, y]) => [...canvas.getImageData(x, y, 1, 1).data]);
}"""


def test_the_sky_follows_the_deck_through_a_reload_and_an_undo(visit):
    page = visit("phone", "/settings")
    player = Player(page, advance(page, "base", 30))
    before, nightmares = page.evaluate(SKY), player.table()["facts"]["counter"]["cards"]["nightmare"]
    expect(page.locator(".sky-moth:not(.gone)")).to_have_count(nightmares)
    page.reload()
    player.wait()
    assert page.evaluate(SKY) == before
    Player(page, advance(page, "base", 0))
    assert page.evaluate(SKY) != before

    player = Player(page, player.table())
    player.play(*gestures("base")[30])
    player.press("[data-key=undo]")
    player.wait(1)
    assert page.evaluate(SKY) == before


def test_the_last_door_opens_with_its_caption_and_the_end_offers_one_next_thing(visit):
    page = visit("phone", "/settings", motion=True)
    *before, last = gestures("base")
    player = Player(page, advance(page, "base", len(before)))
    page.evaluate(NOTE_MOMENTS)
    player.play(*last)
    moments = dict(page.evaluate("moments"))
    assert moments["spill"].startswith("You open a ")
    assert moments["way-out"] == "You find the way out!"
    expect(page.locator(".actions-answers button")).to_have_text(["Home", "Dream again"])
    expect(page.locator(".panel :is(a, button)")).to_have_count(1)


def test_nothing_of_a_crowded_table_is_cut_off(visit):
    page = visit("desktop", "/settings")
    page.set_viewport_size({"width": 1366, "height": 768})
    Player(page, bring(page, foretell(hold(crowded(SEVEN), "red-key"))))
    deck, counter = (page.locator(part).bounding_box() for part in (".pile-deck", ".counter"))
    assert deck["y"] + deck["height"] <= counter["y"] + 1
    assert counter["y"] + counter["height"] <= 768

    page = visit("small", "/settings")
    Player(page, bring(page, with_denizens("squirrel-spies mirror harpoon-hunter hammer-bird architect cyclobot")))
    expect(page.locator(".denizens-more")).to_have_text("+2")
    expect(page.locator(".denizen")).to_have_count(4)


def test_no_earlier_screen_shows_through_behind_the_hand(visit):
    page = visit("phone", "/settings", motion=True)
    Player(page, bring(page, draw(hold(dealt(), "blue-key"), "blue-door")))
    page.wait_for_timeout(900)  # The panel fades in, and then shares a layer.
    # A clipped screenshot would be painted afresh.
    beside_the_hand, under_the_buttons = page.evaluate(COLORS_AT, [list(page.screenshot()), [[388, 700], [388, 842]]])
    assert beside_the_hand == under_the_buttons


def test_the_symbols_that_finish_a_run_read_as_one_sentence(visit):
    page = visit("desktop", "/settings")
    Player(page, bring(page, refill(lay(dealt(rules="glyphs"), "red-sun red-moon"))))
    expect(page.locator(".labyrinth-fits")).to_have_text("A Sun, a Key or a Glyph finishes the run.")
