"""Starting games, and keeping them: the list, files and shared deals."""

import re

import pytest
from playwright.sync_api import expect

from dreamwalk import Game
from tests.browser.harness import ask, axe, deal, go, move, table_of


def choose(page, expansion, level):
    page.get_by_role("radiogroup", name=expansion).get_by_role("radio", name=level, exact=True).check()


def act_on_first_game(page, action):
    page.get_by_role("button", name="More").first.click()
    page.get_by_role("dialog").get_by_text(action).click()


def test_a_first_visit_is_one_tap_from_a_game_and_a_double_tap_starts_one(phone):
    phone.get_by_role("button", name="Play Base game").evaluate("(play) => { play.click(); play.click(); }")
    table = table_of(phone)
    assert (table["rules"], table["aided"]) == ("base", [])
    assert len(ask(phone, "list_games")["games"]) == 1
    phone.go_back()
    phone.get_by_role("link", name="Continue").tap()
    assert table_of(phone)["id"] == table["id"]


def test_a_new_game_has_the_chosen_rules_and_seed_even_after_a_reload(visit):
    page = visit("phone", "/new")
    expect(page.get_by_role("switch", name="Prophecy from the bottom")).to_be_hidden()
    choose(page, "The Book of Steps", "Lost Steps")
    choose(page, "The Towers", "Turn to Dust")
    choose(page, "Premonitions", "Five")
    page.get_by_role("switch", name="Prophecy from the bottom").check()
    page.get_by_label("Seed").fill("seven")
    page.get_by_role("button", name="Fall asleep").tap()
    expect(page.get_by_role("alert")).to_contain_text("whole number")
    page.get_by_label("Seed").fill(" 7 ")
    page.reload()
    page.get_by_role("button", name="Fall asleep").tap()
    game = Game("lost-steps bottom-prophecy dust premonitions-5", seed=7)
    assert table_of(page)["view"] == game.view(0).to_dict()
    go(page, "/new")
    expect(page.get_by_role("radio", name="Turn to Dust")).to_be_checked()
    expect(page.get_by_label("Seed")).to_have_value("")


def test_second_edition_levels_are_dealt(visit):
    page = visit("phone", "/new?rules=glyphs&seed=7")
    choose(page, "Crossroads", "Intersections")
    choose(page, "The Oniverse", "Oniverse")
    page.get_by_role("button", name="Fall asleep").tap()
    assert table_of(page)["view"] == Game("glyphs intersections oniverse", seed=7).view(0).to_dict()


@pytest.mark.server
def test_what_needs_the_expert_is_withdrawn_for_rules_that_it_does_not_know(visit):
    page = visit("phone", None)
    page.route("**/show_difficulty", lambda route: route.fulfill(json={"measured": None, "expert_knows": False}))
    page.goto("/together?mode=computer&winnable=1")
    expect(page.get_by_role("alert")).to_contain_text("cannot play these rules")
    expect(page.get_by_role("button", name="Fall asleep together")).to_be_disabled()
    expect(page.get_by_role("switch", name="A winnable deal")).to_be_hidden()
    page.get_by_role("radio", name="On one device").check()
    page.get_by_role("button", name="Fall asleep together").tap()
    assert table_of(page)["aided"] == []


def test_a_game_is_exported_deleted_and_imported_again(visit, tmp_path):
    page = visit("phone", "/settings")
    table = deal(page, "towers")
    table = move(page, table, table["view"]["legal"][-1])
    go(page, "/games")
    act_on_first_game(page, "Export")
    expect(page.get_by_role("dialog", name="This game is not over")).to_contain_text("marked as aided")
    assert axe(page) == []
    with page.expect_download() as download:
        page.get_by_role("button", name="Export", exact=True).click()
    file = tmp_path / download.value.suggested_filename
    download.value.save_as(file)
    assert file.suffix == ".dream"
    expect(page.get_by_role("listitem")).to_contain_text("aided")

    act_on_first_game(page, "Delete")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert len(ask(page, "list_games")["games"]) == 1
    act_on_first_game(page, "Delete")
    page.get_by_role("dialog", name="Delete this game?").get_by_role("button", name="Delete").click()
    expect(page.get_by_text("No dreams yet")).to_be_visible()

    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Import").click()
    chooser.value.set_files(file)
    assert table_of(page)["view"] == table["view"]
    go(page, f"/game/{table['id']}")
    expect(page.get_by_text("There is no such game")).to_be_visible()


def test_a_bad_file_is_refused_with_its_cause_as_text(visit):
    page = visit("phone", "/games")
    for content, cause in [
        (b"dreamwalk 1\nrules: base\nseed: 1\n\nplay <b>x</b>", "ine 5"),
        (b"#" * 1_100_000, "large"),
    ]:
        page.locator("[type=file]").set_input_files(
            {"name": "<i>a</i>.dream", "mimeType": "text/plain", "buffer": content}
        )
        sheet = page.get_by_role("dialog", name="The file was not imported")
        expect(sheet).to_contain_text(cause)
        expect(sheet).to_contain_text("<i>a</i>.dream")
        sheet.get_by_role("button", name="Close").tap()
    assert ask(page, "list_games")["games"] == []


def test_a_shared_deal_gives_someone_else_the_same_cards(visit):
    page = visit("phone", "/settings")
    table = deal(page, "book premonitions")
    ask(page, "give_up", game=table["id"])
    go(page, "/games")
    act_on_first_game(page, "Share the deal")
    friend = visit("phone", page.get_by_role("textbox", name="Link").input_value())
    friend.get_by_role("button", name="Play this deal").tap()
    theirs = table_of(friend)
    assert theirs["view"] == table["view"]
    assert theirs["id"] != table["id"]


def test_a_long_list_comes_a_page_at_a_time(visit):
    page = visit("phone", "/settings")
    ids = [deal(page)["id"] for _ in range(31)]
    go(page, "/games")
    page.get_by_role("button", name="Show older games").click()
    expect(page.get_by_role("listitem")).to_have_count(31)
    expect(page.locator(":focus")).to_have_attribute("href", re.compile(ids[0]))
    expect(page.get_by_role("button", name="Show older games")).to_be_hidden()


def test_a_record_opens_as_notepad_and_powershell_save_it(visit):
    page, game = visit("phone", "/settings"), Game("lost-steps", seed=3)
    text = f"Niedzielna gra – „Słońce”\n{game.to_text()}# Zażółć gęślą jaźń\n".replace("\n", "\r\n")
    forms = [text.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1250")]
    forms += [f"\ufeff{text}".encode("utf-16-be"), text.replace("-", "–").replace(" ", "\xa0").encode("cp1250")]
    for form in forms:
        go(page, "/games")
        page.set_input_files("[type=file]", {"name": "gra.txt", "mimeType": "text/plain", "buffer": form})
        assert table_of(page)["view"] == game.view(0).to_dict(), form[:30]


@pytest.mark.server
def test_a_guest_whose_browser_blocks_storage_is_told_and_can_play(visit):
    page = visit("phone", None)
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error('Blocked'); }})")
    page.goto("/")
    expect(page.locator(".home").get_by_text("store nothing")).to_be_visible()
    page.get_by_role("button", name="Play Base game").tap()
    assert table_of(page)["view"]["legal"]
