"""Three stored games, played to their end by mouse, by finger and by keyboard. One is the server's."""

import pytest
from playwright.sync_api import expect

from dreamwalk import Game
from tests.browser.harness import ask
from tests.browser.table.player import GAMES, KeyboardPlayer, Player, TouchPlayer, advance, gestures

# `bottom` is answered together with `paradox`.
SOLO_STEPS = {
    *("turn", "search", "prophecy", "order", "draw", "door", "nightmare"),
    *("pay", "paradox", "planning", "tower", "resolve", "keys", "forfeit", "happy-dream", "foresee", "seek"),
}


def test_the_stored_games_reach_every_solo_step():
    assert {step for name in GAMES for step, _ in gestures(name)} == SOLO_STEPS


@pytest.mark.parametrize(
    ("name", "screen", "hands", "heading"),
    [
        pytest.param("base", "desktop", Player, "You found the way out.", marks=pytest.mark.server),
        ("book", "small", TouchPlayer, "short."),
        ("towers", "side", KeyboardPlayer, "short."),
    ],
)
def test_a_whole_game(visit, name, screen, hands, heading):
    page = visit(screen, "/settings")
    player = hands(page, advance(page, name))
    for step, moves in gestures(name):
        player.answer(step, moves)
        player.skip_to(1)

    expect(page.locator(".panel-heading")).to_contain_text(heading)
    record = ask(page, "export_record", game=player.id)["text"]
    assert Game.from_text(record).result == GAMES[name]["result"]
    assert player.table()["gestures"] == len(gestures(name))
