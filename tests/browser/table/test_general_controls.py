"""The example expansion has no script, style or drawing on the page, and plays from its facts and words alone."""

import sys
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.harness import axe, bring
from tests.browser.table.fit import misfits
from tests.browser.table.player import Player
from tests.helpers import SUNS, cards
from tests.server import running

LANTERN_DRAWN = [*cards(SUNS), "discard brown-sun", "card lantern"]
NIGHTMARE_DRAWN = [*LANTERN_DRAWN, "hang", "card red-moon", "discard red-moon", "card nightmare"]


@pytest.fixture
def page(visit, tmp_path, monkeypatch):
    """Only the server's process has the example, since no process can be rid of a module again."""
    monkeypatch.setattr(running, "COMMAND", [sys.executable, "-m", "tests.example", *running.COMMAND[3:]])
    with running.RunningServer(tmp_path) as server:
        yield visit("small", "/settings", url=server.url)


def sit(page, moves):
    record = "\n".join(["dreamwalk 1", "rules: lanterns", "", *moves])
    return Player(page, bring(page, SimpleNamespace(to_text=lambda: record)))


def choose(player, label):
    player.press(f'.option-main:has-text("{label}")')
    player.press(f'.actions .gold:has-text("{label}")')
    player.skip_to(1)


@pytest.mark.server
def test_an_unknown_card_step_zone_and_move(page):
    player = sit(page, LANTERN_DRAWN)
    expect(page.get_by_role("heading", name="Hang the Lantern up?")).to_be_visible()
    expect(page.locator(".emblem-card")).to_have_text("Lantern")
    assert (misfits(page), axe(page)) == ([], [])
    choose(player, "Hang it up")
    assert player.each(".zone-row .card", "data-card") == ["lantern"]

    player = sit(page, NIGHTMARE_DRAWN)
    choose(player, "Shine it away")
    assert player.table()["view"]["discard"][-2:] == ["nightmare", "lantern"]
    assert player.each(".zone-row .card", "data-card") == []
