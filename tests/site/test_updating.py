"""What the first release left behind, in a browser or in a publisher's folder, becomes today's site."""

import re

from playwright.sync_api import expect

from dreamwalk import Game
from tests.browser.harness import MAIN, ask, go, table_of
from tests.site.first_release import NAME, first_release
from tests.site.visiting import IS_INSTALLED, expect_version, play, until
from tools.site.folder import check_folder, read_files, write_site

HAND = ("red-sun", "red-moon", "red-key", "blue-sun", "green-sun")
POSITION = (
    f"dreamwalk 2\nrules: base\nhand: {' '.join(HAND)}\ntop: blue-moon green-moon nightmare brown-sun brown-key\n"
)
CHOICES = {"dreamwalk.rules": '"towers"'}


def ask_old(page, command, **arguments):
    script = f'async (given) => (await {MAIN}.load("transport/index.js")).call(...given)'
    return page.evaluate(script, [command, arguments])


def advanced(page, table, gestures):
    while gestures and not table["result"]:
        moves, gestures = table["view"]["legal"][:1], gestures - 1
        table = ask_old(page, "gesture", game=table["id"], version=table["version"], moves=moves)
    return table


def standing(table):
    return {name: table[name] for name in ("id", "rules", "mode", "version", "gestures", "result", "aided", "view")}


def test_an_installed_copy_updates_by_itself_with_its_games_whole(visit, server, files):
    server.files = first_release()
    page = visit("./#/settings", installs=True)
    page.get_by_role("switch", name="Sound").uncheck()
    finished = advanced(page, ask_old(page, "new_game", rules="book towers", seed=1), 1000)
    record = ask_old(page, "export_record", game=finished["id"])["text"]
    for_two = advanced(page, ask_old(page, "new_game", rules="open-hands", mode="device", names=["Ola", "Żaneta"]), 3)
    running = advanced(page, ask_old(page, "new_game", rules="base", seed=2), 4)
    until(lambda: page.evaluate(IS_INSTALLED), page)
    page.goto("about:blank")

    server.files = dict(files)
    page.goto("./")
    new_name = re.search(r'data-site="(\w+)"', files["index.html"].decode())[1]
    assert page.get_attribute("html", "data-site") == NAME != new_name
    expect(page.locator("html")).to_have_attribute("data-site", new_name)
    server.stop()
    page.reload()

    for table in (finished, for_two, running):
        assert standing(ask(page, "show_game", game=table["id"])) == standing(table)
    assert [seat["name"] for seat in ask(page, "show_game", game=for_two["id"])["seats"]] == ["Ola", "Żaneta"]
    assert ask(page, "export_record", game=finished["id"])["text"] == record
    assert len(ask(page, "list_games")["games"]) == 3
    page.get_by_role("link", name="Continue").tap()
    expect_version(page, running["version"])
    page.get_by_role("button", name="Hint").tap()
    expect(page.locator(".speech")).to_be_visible()
    assert play(page, 1) == 1
    page.goto("./#/settings")
    expect(page.get_by_role("switch", name="Sound")).not_to_be_checked()
    assert [name for name in page.evaluate("caches.keys()") if NAME in name] == []


def link_of_old(page, module, function, argument):
    """The link that one of that release's sheets hands out."""
    page.evaluate(
        f"async ([path, name, given]) => void (await {MAIN}.load(path))[name](given)", [module, function, argument]
    )
    link = page.get_by_role("textbox", name="Link").input_value()
    page.keyboard.press("Escape")
    page.get_by_role("dialog").wait_for(state="detached")
    return link


def test_that_releases_links_and_local_storage_open_whole(visit, server, files):
    server.files = first_release()
    page = visit("./#/settings")
    finished = advanced(page, ask_old(page, "new_game", rules="book towers", seed=1), 1000)
    board = ask_old(page, "study_record", record=POSITION)["id"]
    challenge = link_of_old(page, "ui/sharing.js", "shareDeal", finished)
    shared_board = link_of_old(page, "study/sharing.js", "shareBoard", board)
    page.goto(f"./#/game/{board}")
    page.locator(".hand-slot").nth(2).tap()
    page.locator(".actions [data-moves^=discard]").tap()  # A Key, so that the look's order can be left half made.
    page.locator(".table:not([data-guarded]) [data-item=brown-key]").tap()
    expect(page.locator(".actions .gold")).to_have_attribute("data-moves", re.compile("^discard brown-key"))
    half_made = page.get_attribute(".actions .gold", "data-moves")
    page.evaluate("(kept) => Object.assign(localStorage, kept)", CHOICES)
    page.goto("about:blank")

    server.files = dict(files)
    page.goto(f"./#/game/{board}")
    expect(page.locator(".actions .gold")).to_have_attribute("data-moves", half_made)
    go(page, "/study")
    expect(page.locator(".editor-tools")).to_contain_text("Towers")

    ask(page, "erase_data")  # So the links open as they do for a friend.
    page.goto(challenge)
    expect(page.get_by_text("woke with 0 of 8 Doors")).to_be_visible()
    page.get_by_role("button", name="Play this deal").tap()
    assert table_of(page)["view"] == Game("book towers", seed=1).view(0).to_dict()
    page.goto(shared_board)
    page.tap("#start")
    assert sorted(table_of(page)["view"]["hand"]) == sorted(HAND)


def test_the_builder_renews_the_folder_of_that_release(files, tmp_path):
    write_site(tmp_path, first_release())
    check_folder(tmp_path)
    write_site(tmp_path, files)
    assert read_files(tmp_path).keys() == files.keys()
