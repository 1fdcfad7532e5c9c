"""The second edition at the table: every new step by its controls, what it warns of, and the fit on a small phone.

Each position is brought in as a record, so the draws after its last move are random, and nothing here depends on them.
"""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import ask, axe, bring, resize
from tests.browser.table.fit import misfits
from tests.browser.table.player import Player, slot_of
from tests.browser.table.second_edition import (
    SEVEN,
    after_a_run,
    catching,
    crowded,
    dead_ends,
    full_catchers,
    incantation,
    keeping,
    rallied,
    with_denizens,
)
from tests.helpers import GOALS, cards, dealt, drafted, draw, hold, idle, lay, play, refill

HINT = '[data-key="hint"]'


class Sitter(Player):
    def __init__(self, page, game):
        super().__init__(page, bring(page, game))

    def confirm(self, move):
        """Presses the gold button, which must send this move, and gives the view after it."""
        self.press(f'.actions .gold[data-moves="{move}"]')
        self.skip_to(1)
        return self.table()["view"]

    def option(self, move):
        self.press(f'.option-main[data-offers*="{move}"]')
        return self.page.locator(".option[data-chosen]")

    def use(self, denizen):
        self.press(f'.denizen.ready[data-key="{denizen}"]')
        return self.confirm(f"use {denizen}")

    def events(self):
        return ask(self.page, "show_log", game=self.id)["events"]

    def says(self, text):
        expect(self.page.locator(".prompt")).to_contain_text(text)

    def is_sound(self, step):
        assert (self.step(), misfits(self.page), axe(self.page)) == (step, [], [])


@pytest.fixture
def small(visit):
    return visit("small", "/settings")


def test_an_incantation(small):
    table = Sitter(small, dealt("red-glyph red-sun blue-sun green-sun brown-sun", "glyphs"))
    table.press(slot_of("red-glyph"))
    table.says("Incantation: see 5 cards")

    table = Sitter(small, incantation())
    table.is_sound("incantation")
    table.press('.pick-item[data-item="green-door"]')
    assert table.confirm("take green-door")["doors"] == [["green"]]
    beneath = ["nightmare", "blue-door", "red-moon", "blue-key"]
    table.answer("bottom", [f"put {card}" for card in beneath])
    table.skip_to(1)
    assert [event["card"] for event in table.events() if event.get("target") == "bottom"] == beneath
    assert (len(table.each(".door-slot", "data-at")), len(table.each(".door-slot[data-lit]", "data-at"))) == (12, 1)


def test_a_crossroad_and_an_escape(small):
    table = Sitter(small, dead_ends())
    table.press(slot_of("wild-sun"))
    table.says("It completes the run: search for a red Door.")
    table.press(slot_of("dead-end"))
    table.says("An Escape discards 3 useful cards. One is a Key.")
    table.is_sound("turn")
    assert table.confirm("escape")["discard"] == ["blue-key", "green-moon", "wild-sun", "dead-end", "dead-end"]

    table = Sitter(small, dead_ends())
    small.keyboard.press("e")
    assert table.each(".hand-slot", "aria-pressed") == ["true"] * 5
    small.keyboard.press("Enter")
    table.skip_to(1)
    assert len(table.table()["view"]["discard"]) == 5


def test_three_ways_to_empty_a_catcher(small):
    table = Sitter(small, full_catchers())
    expect(small.locator(".catchers-row")).to_contain_text("any card in Limbo overloads them")
    table.press(".catchers-row")
    expect(small.locator(".sheet-catcher").nth(2)).to_contain_text("Lets 2 Lost Dreams go.")
    assert axe(small) == []
    table.press('dialog [data-moves="failsafe 2"]')
    table.wait(1)
    assert (table.each(".catcher[data-holding]", "class"), table.table()["view"]["failsafes"]) == (["catcher"] * 3, 1)

    table = Sitter(small, after_a_run(full_catchers()))
    expect(table.option("reclaim 2 blue-door")).to_contain_text("It empties Catcher 2")
    table.is_sound("search")
    assert table.confirm("reclaim 2 blue-door")["doors"] == [["blue"]]

    table = Sitter(small, play(after_a_run(full_catchers()), "search"))
    expect(table.option("free 1")).to_contain_text("Green Door, Lost Dream. Lets a Lost Dream go.")
    table.is_sound("free")
    table.confirm("free 1")
    assert [event["card"] for event in table.events() if event.get("source") == "catchers"] == [
        "green-door",
        "lost-dream",
    ]


def test_an_overload_and_a_lost_dream_are_warned_of(small):
    table = Sitter(small, draw(hold(full_catchers(), "brown-key"), "brown-door"))
    expect(table.option("pass")).to_contain_text("The Catchers will overload.")

    game = dealt("red-key red-sun blue-sun green-sun brown-sun", "dreamcatchers")
    table = Sitter(small, play(game, "discard red-key", cards("lost-dream red-moon red-moon red-moon red-moon")))
    table.answer("prophecy", ["discard lost-dream", *["put red-moon"] * 4])
    expect(small.get_by_role("dialog", name="Discard a Lost Dream?")).to_be_visible()


def test_the_end_screen_blames_the_last_overload(small):
    game = dealt(rules="dreamcatchers")
    doors = ["red-door", "blue-door", "green-door", "brown-door", "lost-dream"]
    for catchers in (4, 3, 2, 1):
        catching(game, *doors[: catchers + 1])
    Sitter(small, game)
    expect(small.locator(".ending-why")).to_contain_text("your last Catcher was full. Lost Dreams caught: 0 of 4.")


def test_rallying_and_the_powers_of_a_turn(small):
    table = Sitter(small, draw(dealt(rules="oniverse"), "cyclobot"))
    table.press(slot_of("blue-sun"))
    table.is_sound("rally")
    assert table.confirm("discard blue-sun")["denizens"] == [["cyclobot"]]

    table = Sitter(small, with_denizens("cyclobot mirror"))
    assert table.each(".denizen.ready", "data-key") == ["cyclobot"]
    table.use("cyclobot")
    table.press(slot_of("red-sun"))
    table.is_sound("trade")
    table.confirm("discard red-sun")
    table.press('.pick-item[data-item="brown-sun"]')
    table.is_sound("recover")
    assert "brown-sun" in table.confirm("take brown-sun")["hand"]

    table = Sitter(small, refill(lay(with_denizens("architect hammer-bird"), "red-sun")))
    table.press('.denizen[data-key="hammer-bird"]')
    table.says("Discards the last card of your Labyrinth.")
    table.use("architect")
    table.press(slot_of("red-sun"))
    table.is_sound("architect")
    assert table.confirm("play red-sun")["labyrinths"] == [["red-sun", "red-sun"]]


def test_a_kept_card_lies_beside_the_hand(small):
    table = Sitter(small, rallied(hold(dealt(rules="oniverse"), "green-key"), "treasure-keeper"))
    table.use("treasure-keeper")
    table.press(slot_of("green-key"))
    table.is_sound("keep")
    table.confirm("keep green-key")
    assert table.each('.hand-slot[data-source="kept"]', "data-held") == ["green-key"]
    table.act("play kept green-key")
    table.skip_to(1)
    assert (table.table()["view"]["labyrinths"], len(table.hand())) == ([["green-key"]], 5)

    table = Sitter(small, draw(keeping(dealt(rules="oniverse"), "green-key"), "oniverse-door"))
    assert table.confirm("unlock kept green-key")["doors"] == [["oniverse"]]


def test_the_powers_at_a_search_a_door_and_a_nightmare(small):
    table = Sitter(small, after_a_run(with_denizens("chromatic-chaos")))
    expect(table.option("search oniverse-door")).to_contain_text("Oniverse Door")
    table.option("use chromatic-chaos")
    table.confirm("use chromatic-chaos")
    table.option("search green-door")
    table.is_sound("chaos")
    assert table.confirm("search green-door")["doors"] == [["green"]]

    table = Sitter(small, draw(hold(with_denizens("chromatic-chaos"), "red-key blue-key"), "green-door"))
    table.option("use chromatic-chaos")
    table.confirm("use chromatic-chaos")
    table.press(slot_of("red-key"))
    assert table.confirm("unlock red-key")["doors"] == [["green"]]

    table = Sitter(small, draw(with_denizens("mirror"), "nightmare"))
    table.option("use mirror")
    assert table.confirm("use mirror")["discard"].count("mirror") == 1


def test_a_spell_is_not_chosen_for_a_run_that_gains_its_own_door(small):
    game = idle(dealt(rules="book oniverse", goals=f"{GOALS} oniverse"), 7)
    table = Sitter(small, lay(game, "red-sun red-moon red-sun"))
    expect(small.locator(".options")).to_contain_text("Another Door, with a spell")
    view = table.confirm("search")
    assert (view["doors"], view["removed"]) == ([["red"]], [])


def test_a_hint_names_the_door_to_take_and_brings_its_option_into_sight(visit):
    page = visit("short", "/settings")
    Sitter(page, incantation()).press(HINT)
    expect(page.locator(".speech")).to_contain_text(re.compile(r"Take the \w+ Door"))

    for scrolled in (0, 1000):
        table = Sitter(page, draw(hold(crowded(SEVEN), "red-key"), "nightmare"))
        page.locator(".panel-body").evaluate("(body, down) => body.scrollTo(0, down)", scrolled)
        table.press(HINT)
        expect(page.locator(".option[data-chosen] .option-title")).to_be_in_viewport(ratio=1)


def test_what_the_table_does_unasked_is_said(small):
    table = Sitter(small, refill(lay(hold(with_denizens("architect"), "red-key blue-key"), "red-key")))
    table.press(".denizen.ready")
    table.says("Plays the blue Key.")
    assert table.each('.hand-slot[aria-pressed="true"]', "data-held") == ["blue-key"]

    game = dealt("red-glyph red-sun blue-sun green-sun brown-sun", "glyphs")
    Sitter(small, play(game, "discard red-glyph", cards("blue-sun nightmare red-moon green-key blue-key")))
    expect(small.locator(".panel-heading")).to_contain_text("No Door.")

    table = Sitter(small, dealt("dead-end " * 5, "crossroads"))
    assert table.confirm("escape")["discard"] == ["dead-end"] * 5


def test_a_drawn_door_names_the_chosen_key_and_where_it_would_go(small):
    table = Sitter(small, draw(hold(dealt(rules="crossroads dreamcatchers"), "red-key wild-key"), "red-door"))
    table.press('[data-way="unlock wild-key"]')
    expect(small.locator(".actions .gold")).to_contain_text("Crossroad")
    expect(table.option("pass")).to_contain_text("then to a Catcher")


def test_two_players_see_what_the_other_has_rallied_and_kept(small):
    rules = "glyphs oniverse coop open-hands"
    game = drafted("red-sun blue-sun green-sun", "red-moon blue-moon green-moon", "brown-sun red-sun", rules)
    table = Sitter(small, refill(lay(rallied(keeping(game, "green-key"), "mirror"), "red-sun")))
    assert table.each(".denizens-others .card", "data-card") == ["mirror", "green-key"]
    assert len(table.each(".own .side-door", "data-explain")) == 9  # Two of each color, and the one of none.
    table.is_sound("turn")


def test_the_fullest_tables_fit(visit):
    page = visit("small", "/settings", lang="pl")
    fullest_threes = ["towers dreamcatchers oniverse", "premonitions-6 dreamcatchers oniverse coop open-hands"]
    for rules in [*fullest_threes, SEVEN, f"{SEVEN} coop open-hands"]:
        Sitter(page, crowded(rules)).press(".hand-slot")
        for screen in ["side", "desktop", "small"]:
            resize(page, screen)
            assert misfits(page) == [], (rules, screen)
        for part in (".hand", ".doors-row, .own .side-doors", ".labyrinth-road"):
            expect(page.locator(part).filter(visible=True).last).to_be_in_viewport(ratio=0.99)
