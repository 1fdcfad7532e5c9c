"""The coach at the table, the review and practice."""

import re

from playwright.sync_api import expect

from dreamwalk import Game
from tests.browser.harness import ask, axe, deal, go, move, overflow, resize, small_targets, table_of
from tests.browser.table.fit import misfits
from tests.browser.table.player import Player
from tests.coach.situations import planted_blunder

HINT = '[data-key="hint"]'


def blundering(page, until_blunder=False):
    record, blunder = planted_blunder()
    table = deal(page, seed=Game.from_text(record).seed)
    for line in record.splitlines():
        if line == blunder and until_blunder:
            break
        if line in table["view"]["legal"]:
            table = move(page, table, line)
    return table


def choose_setting(player, name):
    go(player.page, "/settings")
    player.page.get_by_role("switch", name=re.compile(f"^{name}")).check()
    player.page.go_back()
    player.wait()


def follow_hint(player):
    """Asks, and presses the one button that the hint rings. Gives the moves that it sent."""
    player.press(HINT)
    answer = player.page.locator('.actions [data-pointed], .speech [data-key="follow"]')
    moves = answer.get_attribute("data-moves").split(", ")
    assert misfits(player.page) == []
    answer.click()
    player.wait(1)
    return moves


def test_the_coach_is_silent_until_asked_and_its_hint_is_one_tap_from_being_played(visit):
    page = visit("small", "/settings", lang="pl")
    player = Player(page, deal(page, "book towers premonitions", seed=4))
    assert (player.table()["aided"], page.locator(".speech:visible, .choice-label").count()) == (["seed"], 0)
    for _ in range(6):
        best = ask(page, "ask_hint", game=player.id, version=player.version)["options"][0]["decision"]
        shortest = min(len(best["moves"]), len(sent := follow_hint(player)))
        assert sent[:shortest] == best["moves"][:shortest]
    assert "coach" in player.table()["aided"]


def test_a_hint_for_a_look_arranges_the_cards(phone):
    player = Player.at(phone, "prophecy")
    best = ask(phone, "ask_hint", game=player.id, version=player.version)["options"][0]["decision"]
    player.press(HINT)
    expect(phone.locator(".speech")).to_contain_text("As arranged here")
    shown = player.each(".arrange-apart .arrange-card", "data-item") + player.each(".arrange-row > *", "data-item")
    assert shown[: len(best["moves"])] == [line.split()[1] for line in best["moves"]]
    assert axe(phone) == []


def test_a_hints_figures_stand_beside_the_premonitions(visit):
    player = Player.at(visit("small", "/settings"), "happy-dream")
    player.press(HINT)
    expect(player.page.locator(".option-ways .choice-label")).to_have_count(6)
    for way in player.page.locator(".option-ways button").all():
        tile, figure = (way.locator(part).bounding_box() for part in (".marked-tile", ".choice-label"))
        assert tile["x"] + tile["width"] <= figure["x"] + 0.5


def test_the_settings_show_every_chance_and_warn_of_a_blunder(desktop):
    player = Player(desktop, blundering(desktop, until_blunder=True))
    choose_setting(player, "Coach")
    door = desktop.locator(f'.arrange-card[data-item="{planted_blunder()[1].split()[1]}"]').first
    expect(door.locator(".choice-label")).to_have_text("discard 0%")
    expect(door).to_have_attribute("aria-description", "If discarded: chance to win 0%")
    choose_setting(player, "Blunder warning")
    door.click()
    player.press('.actions [data-key="answer"]')
    expect(desktop.get_by_role("dialog")).to_contain_text("to 0%")
    desktop.get_by_role("button", name="Think again").click()
    assert (player.table()["version"], player.table()["aided"]) == (player.version, ["seed", "coach"])


def test_a_missed_puzzle_names_the_players_move_before_what_is_wrong_with_it(phone):
    puzzle = Player(phone, ask(phone, "show_game", game=ask(phone, "try_principle", principle="unlock")["id"]))
    puzzle.answer("door", ["pass"])
    expect(phone.locator(".speech")).to_contain_text(re.compile(r"Not quite\. Let the Door go · \d+%It lets go of"))


def test_from_the_end_screen_to_the_review_a_second_try_the_expert_and_practice(phone):
    lost = blundering(phone)
    player = Player(phone, lost)
    expect(phone.locator(".review-offer")).to_contain_text(re.compile(r"Accuracy \d+%"))
    player.press('[data-key="review"]')
    expect(phone.locator(".lesson.main")).to_contain_text("never comes back")
    assert axe(phone) == []
    for size in ("small", "side", "desktop", "phone"):
        resize(phone, size)
        assert (overflow(phone)[0], small_targets(phone)) == (0, []), size
    phone.tap("#again")
    second = table_of(phone)
    assert (second["allows"]["feature"], planted_blunder()[1] in second["view"]["legal"]) == ("practice", True)
    ask(phone, "ask_hint", game=second["id"], version=second["version"])
    second = move(phone, second, planted_blunder()[1])
    while not second["result"]:
        second = move(phone, second, second["view"]["legal"][0])
    go(phone, f"/game/{second['id']}")
    expect(phone.locator("#announcer")).to_contain_text("You woke")
    assert phone.locator(".ending-aided").count() == 0  # It counts nowhere.
    go(phone, f"/game/{lost['id']}/review")
    expect(phone.locator("#announcer")).to_be_empty()
    phone.tap("#expert")
    expect(phone).to_have_url(re.compile("/replay"))
    expect(phone.locator(".bar-banner")).to_have_text("The expert")
    go(phone, "/practice?theme=spell")
    expect(phone.locator("#theme")).to_have_value("spell")
    expect(phone.locator(".practice-worst")).to_have_count(0)
    go(phone, "/practice")
    expect(phone.locator(".practice-worst")).to_be_visible()
    phone.tap("#start")
    puzzle = Player(phone, table_of(phone))
    expect(phone.locator(".speech")).to_contain_text("You have gone wrong here")
    puzzle.press(HINT)
    puzzle.press(".actions [data-pointed]")
    expect(phone.get_by_role("dialog")).to_contain_text("That's it!")
    assert ask(phone, "show_game", game=lost["id"])["view"] == lost["view"]
