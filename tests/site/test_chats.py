"""A link's way through chats and mail, and the browsers that it opens in."""

import re
from urllib.parse import quote, urlencode

from playwright.sync_api import expect

from dreamwalk import Game
from tests.browser.harness import ask, deal, go
from tests.site.visiting import stored_game, until

MESSENGER = "Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 Chrome/130.0 Mobile Safari/537.36 [FB_IAB/Orca]"
AS_WEBKIT_DOES = """
    window.locks = [];
    addEventListener("pointerup", () => { window.wasTapped = true; }, true);
    navigator.wakeLock.request = async () => {
        if (!window.wasTapped) throw new DOMException("Permission was denied", "NotAllowedError");
        locks.push({released: false, release() { this.released = true; }});
        return locks.at(-1);
    };
"""


def follow(page, link):
    go(page, "/rules")
    page.goto(link)


def link_shown(page):
    return page.get_by_role("textbox", name="Link").input_value()


def test_links_old_and_new_open_after_what_chats_and_mail_do_to_them(visit, server):
    game = Game("book towers", seed=7)
    page = visit("./index.html?fbclid=mine#/rules")
    go(page, f"/game/{ask(page, 'study_record', record=game.to_text())['id']}")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Share the position").click()
    link, record = link_shown(page), page.locator("#record").input_value()
    assert re.fullmatch(rf"{server.url}#/study\?board=[A-Za-z0-9]+", link)

    old = urlencode({"record": record})
    for travelled in (
        f"{link}.",
        f"{link[:-9]}%20{link[-9:]}%22).",
        f"{link}?fbclid=theirs",
        f"{server.url}#/study#{old}",
        f"{server.url}#/study%23{old}.",
        f"{server.url}#{quote(f'/study#{old}', safe='')}",
    ):
        follow(page, travelled)
        page.get_by_role("button", name="Study").click()
        page.wait_for_selector(".table[data-version]")
        assert ask(page, "share_board", game=page.url.rpartition("/")[2])["record"] == record
    follow(page, link[:-9])
    expect(page.get_by_text("cut short")).to_be_visible()

    ask(page, "give_up", game=deal(page, game.rules, seed=7)["id"])
    go(page, "/games")
    page.get_by_role("button", name="More").first.click()
    page.get_by_text("Share the deal").click()
    link = link_shown(page)
    assert link == f"{server.url}#/deal?rules=book-towers&seed=7"
    for travelled in (f"{link}.", f"{server.url}#/deal?rules=book%2Btowers&amp;seed=7!"):
        follow(page, travelled)
        page.get_by_role("button", name="Play it again").click()
        page.wait_for_selector(".table[data-version]")
        assert ask(page, "show_game", game=page.url.rpartition("/")[2])["view"] == game.view(0).to_dict()


def test_a_messengers_browser_is_named_and_an_export_there_is_not_called_saved(visit):
    page = visit("./#/deal?rules=base&seed=7", user_agent=MESSENGER)
    expect(page.get_by_text("games played here stay in it")).to_be_visible()
    page.get_by_role("button", name="Play this deal").click()
    page.wait_for_selector(".table[data-version]")
    ask(page, "give_up", game=stored_game(page)["id"])
    go(page, "/")
    expect(page.get_by_text("games played here stay in it")).to_be_visible()
    go(page, "/data")
    page.tap("#export")
    expect(page.get_by_role("dialog")).to_contain_text("often drops downloads")
    expect(page.locator(".data-export")).to_contain_text("there is no copy")
    go(page, "/games")
    page.get_by_role("button", name="More").first.click()
    page.get_by_text("Export as a .dream file").click()
    assert Game.from_text(page.locator("#record").input_value()).view(0) == Game("base", seed=7).view(0)


def test_a_paper_game_that_was_refused_its_wake_lock_gets_one_at_the_next_tap(visit):
    page = visit(None)
    page.add_init_script(AS_WEBKIT_DOES)
    page.goto("./")
    go(page, f"/game/{ask(page, 'new_paper_game')['id']}")
    page.wait_for_selector('.table[data-step="card"]')
    held = "locks.filter((lock) => !lock.released).length"
    assert page.evaluate(held) == 0
    page.locator('.tile[data-word="nightmare"]').tap()
    until(lambda: page.evaluate(held) == 1, page)
    go(page, "/")
    assert page.evaluate(held) == 0
