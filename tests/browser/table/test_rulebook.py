"""The expansions' printed rules, one after another, as they show at the table.

Each position is brought in as a record, so the draws after its last move are random, and nothing here depends on them.
"""

from playwright.sync_api import expect

from tests.browser.harness import bring
from tests.browser.table.player import Player, slot_of
from tests.engine.test_book import FIVE, with_discards
from tests.engine.test_premonitions import SEVEN, facing
from tests.engine.test_towers import ALIGNED, suffer_nightmare, with_row
from tests.helpers import SEVEN_DOORS, cards, dealt, drafted, draw, gain, hold, idle, play, refill, unlock


class Reader(Player):
    """Sits down at a position, makes some gestures, and reads the screen."""

    def __init__(self, page, game, *gestures):
        super().__init__(page, bring(page, game))
        for moves in gestures:
            self.answer(self.step(), moves.split(", "))
            self.skip_to(1)

    def goals(self):
        script = """(doors) => doors.sort((one, other) => one.textContent - other.textContent)
            .map((door) => door.dataset.explain.replace(/goal:|-door/g, ""))"""
        return self.page.eval_on_selector_all(".door-slot:has(.goal-number)", script)

    def doors(self):
        return sorted(name.removesuffix("-door") for name in self.each(".door-slot[data-lit]", "data-explain"))

    def towers(self):
        return self.each(".towers-row .card", "data-card")

    def premonitions(self):
        return self.each(".premonition", "data-premonition")

    def texts(self, selector):
        return self.page.locator(selector).all_text_contents()

    def log(self):
        """The lines of the turn in which the gestures were made."""
        self.press(".bar-turn")
        lines = self.texts("dialog .sheet-section:nth-child(-n + 2) .log-text")
        self.page.keyboard.press("Escape")
        return lines


def at_door(game, colors):
    """With all but the last of these Doors gained, and the last just drawn with its Key in hand."""
    *first, last = colors.split()
    return draw(hold(gain(game, " ".join(first)), f"{last}-key"), f"{last}-door")


def test_the_goals(phone):
    table = Reader(phone, at_door(dealt(rules="book"), "red"))
    assert table.goals() == ["red", "red", "blue", "blue", "green", "green", "brown", "brown"]
    table.play("door", ["unlock red-key"])
    assert (table.doors(), table.goals()[:2]) == (["red"], ["red", "blue"])

    table = Reader(phone, at_door(dealt(rules="book"), "blue"))
    table.answer("door", ["unlock blue-key"])
    phone.get_by_role("button", name="Spend it").click()
    table.skip_to(1)
    assert (table.doors(), len(table.goals())) == ([], 8)
    assert "You send a blue Door to Limbo." in table.log()

    table = Reader(phone, draw(gain(dealt(rules="book"), "red red blue"), "nightmare"), "lose red-door")
    assert (table.doors(), table.goals()[:2]) == (["blue", "red"], ["red", "blue"])


def test_the_spells(phone):
    assert Reader(phone, dealt(rules="lost-steps")).texts(".spell-cost") == ["6", "9", "12"]

    table = Reader(phone, with_discards(14), "cast planning, pay auto", "exchange 1 3", "cast planning")
    assert (table.texts(".spell-cost"), table.goals()[:3]) == (["5", "7", "10"], ["blue", "red", "red"])
    table.play("pay", [f"pay {card}" for card in table.table()["view"]["discard"]])
    table.play("planning", ["exchange 1 8"])
    table.press(".pile-discards")
    assert table.texts("dialog h3") == ["Spent on spells · 14"]

    order = ["red-key", "brown-moon", "red-moon", "green-moon", "blue-moon"]
    game = play(with_discards(5), "cast prophecy", "pay auto", cards(FIVE))
    Reader(phone, game, ", ".join(f"put {card}" for card in order)).press(".pile-known")
    assert table.texts("dialog h3") == ["On top · 1", "Beneath · 4"]
    assert table.each("dialog .card", "data-card") == order

    table = Reader(phone, draw(with_discards(9), "nightmare"))
    before = table.hand()
    table.play("nightmare", ["cast punishment", "pay auto"])
    assert all(card in (None, now) for card, now in zip(before, table.hand(), strict=True))


def test_building_and_discarding_towers(phone):
    game = hold(with_row("red-tower-4"), "blue-tower-4 green-tower-4")
    assert Reader(phone, game, "play green-tower-4 right").towers() == ["red-tower-4", "green-tower-4"]
    table = Reader(phone, game, "play blue-tower-4 left")
    assert (table.towers(), table.each(".labyrinth-road .card", "data-card")) == (["blue-tower-4", "red-tower-4"], [])

    Reader(phone, hold(with_row("blue-tower-4"), "blue-tower-3")).press(slot_of("blue-tower-3"))
    expect(phone.locator(".prompt")).to_contain_text("fits neither end")

    for number in (3, 4, 5):
        game = play(hold(dealt(rules="towers"), f"red-tower-{number}"), f"discard red-tower-{number}")
        table = Reader(phone, play(game, cards(FIVE)[:number]))
        assert (table.step(), len(table.texts(".arrange-card"))) == ("order", number)

    game = drafted(
        "red-tower-4 red-sun red-sun", "green-tower-4 red-sun red-sun", "red-moon red-moon", "open-hands towers"
    )
    table = Reader(phone, refill(play(game, "play red-tower-4 right")), "play green-tower-4 right")
    assert table.towers() == ["red-tower-4", "green-tower-4"]


def test_towers_under_a_nightmare_and_the_alignment(phone):
    row = "red-tower-4 green-tower-4 blue-tower-4"
    table = Reader(phone, suffer_nightmare(with_row(row)))
    assert table.each('.pick-item[aria-disabled="true"]', "data-item") == ["green-tower-4"]
    table.play("tower", ["lose red-tower-4"])
    assert table.towers() == row.split()[1:]

    table = Reader(phone, suffer_nightmare(with_row(row)), "spare")
    assert (table.towers(), "You send a Nightmare to Limbo." in table.log()) == (row.split(), True)

    for rules, falls in (("towers", False), ("dust", True)):
        table = Reader(phone, draw(hold(with_row(ALIGNED, rules), "red-key"), "nightmare"), "lose red-key")
        assert (table.step() == "tower") is falls

    game = gain(with_row(ALIGNED.rpartition(" ")[0]), f"{SEVEN_DOORS} brown")
    table = Reader(phone, hold(game, "brown-tower-3"))
    assert (len(table.doors()), table.step()) == (8, "turn")
    table.play("turn", ["play brown-tower-3 right"])
    expect(phone.locator(".panel-heading")).to_have_text("You found the way out.")


def test_the_eight_premonitions(phone):
    def strike(name, colors, *answers, game=None):
        others = [each for each in ("two-green", "two-blue", "two-brown", "two-red") if each != name][:3]
        game = at_door(game or facing(" ".join([name, *others])), colors)
        table = Reader(phone, game, f"unlock {colors.split()[-1]}-key", *answers)
        assert name not in table.premonitions()
        return table

    assert {"The deck loses a red Sun.", "The deck loses a red Moon."} < set(strike("two-red", "red red").log())
    lost = strike("two-blue", "blue blue", "discard red-key, discard green-key").log()
    assert {"The deck loses a red Key.", "The deck loses a green Key."} < set(lost)
    haunted = refill(play(draw(hold(facing(), "red-key"), "nightmare"), "lose red-key"))
    lines = strike("two-green", "green green", game=haunted).log()
    assert "You move a Nightmare from the discard pile to Limbo." in lines
    assert strike("two-brown", "red brown brown", "lose red-door").doors() == ["brown", "brown"]
    assert strike("any-pair", "red blue red").doors() == ["blue", "red"]
    assert strike("all-colors", "red blue green brown").log().count("The deck loses a Happy Dream.") == 4
    lines = strike("three-doors", "red blue green").log()
    assert sum(line.startswith("You discard") for line in lines) >= 4
    assert any(line.startswith("A Premonition turns up") for line in lines)
    assert any(
        line.startswith("Premonitions turn up") for line in strike("five-doors", "red red blue green brown").log()
    )


def test_the_order_of_premonitions_their_levels_and_the_happy_dreams(phone):
    game = unlock(gain(facing("any-pair two-red two-blue two-green"), "red"), "red")
    assert Reader(phone, game, "resolve any-pair").premonitions() == ["two-red", "two-blue", "two-green"]
    six = "two-red two-blue two-green two-brown any-pair all-colors"
    for level, count in (("premonitions", 4), ("premonitions-5", 5), ("premonitions-6", 6)):
        assert len(Reader(phone, facing(six, level)).premonitions()) == count

    assert "two-red" not in Reader(phone, draw(facing(), "happy-dream"), "banish two-red").premonitions()
    gone, kept = ["nightmare", "brown-moon"], ["blue-key", "green-moon", "red-moon", "red-door", "blue-moon"]
    moves = ", ".join([*(f"discard {card}" for card in gone), *(f"put {card}" for card in kept)])
    table = Reader(phone, play(draw(facing(), "happy-dream"), "foresee", cards(SEVEN)), moves)
    assert (table.each(".known-card .card", "data-card"), "blue-key" in table.hand()) == (kept[1:], True)
    table = Reader(phone, draw(idle(facing()), "happy-dream"), "seek", "put brown-key")
    assert "brown-key" in table.hand()
    assert table.each(".pile-discards .card", "data-card")[-1] == "happy-dream"
