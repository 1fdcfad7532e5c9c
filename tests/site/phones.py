"""A player on the site who invites, accepts and plays by tapping."""

import json

from playwright.sync_api import expect

from tests.browser.harness import ask, go, table_of
from tests.browser.table.pair import hasty_answer
from tests.browser.table.player import Player
from tests.site.static_server import PATH
from tests.site.visiting import until

SEED = 7_654_321_074  # A short game, and a number that nothing else spells.
NAME = "<i>*Jan*"
SHARE_SHEET = "navigator.share = async ({ url }) => { window.shared = url; }"


class Seated(Player):
    """Already at the table, which must not be opened anew."""

    def __init__(self, page, table):
        self.page, self.id, self.version = page, table["id"], table["version"]


class Phone:
    """A browser profile, with all that it says to relays and hears from them."""

    def __init__(self, visit, address):
        self.page, self.sockets, self.frames = visit(None), [], []
        self.page.context.add_init_script(SHARE_SHEET)
        self.page.on("websocket", self._note)
        self.page.goto(address)

    def _note(self, socket):
        self.sockets.append(socket)
        for way in ("framesent", "framereceived"):
            socket.on(way, lambda frame: self.frames.append(json.loads(frame)))

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def sees(self, words):
        expect(self.page.locator("#screen, #toasts, dialog").get_by_text(words).first).to_be_visible()

    def share(self, name):
        self.press(name)
        return until(
            lambda: self.page.evaluate("() => { const url = window.shared; delete window.shared; return url; }")
        )

    def paste(self, text):
        self.press("Paste a link")
        self.page.get_by_role("textbox", name="An invitation").fill(text)
        self.press("Open")

    def invite_again(self, carrier):
        """Gives the link."""
        go(self.page, f"/game/{ask(self.page, 'new_game', rules='coop', mode='link', names=['Ola'])['id']}/invite")
        self.press(carrier)
        return self.page.get_by_label("Link", exact=True).input_value()

    def delete_latest(self, tells=True):
        go(self.page, "/games")
        self.page.locator(".games-card > button").first.click()
        self.press("Delete")
        self.page.get_by_role("switch", name="Tell my partner").set_checked(tells)
        self.page.locator(".answer.rose").click()
        self.sees("The game is deleted.")

    def kept_farewells(self):
        return json.loads(self.page.evaluate(f"localStorage['dreamwalk.farewells dreamwalk {PATH}']"))

    def await_step(self):
        """Gives the table once the screen asks this player, or shows the end."""
        self.page.wait_for_selector(".table")
        return Seated(self.page, table_of(self.page)).await_own_step()

    def play_turn(self):
        table = self.await_step()
        player = Seated(self.page, table)
        while table["view"]["legal"]:
            player.answer(table["view"]["step"], hasty_answer(table["view"]))
            player.skip_to(1)
            table = player.table()
        return table


def invite(visit, carrier, hands="hidden"):
    host = Phone(visit, f"./#/together?mode=link&rules=base&seed={SEED}&hands={hands}")
    host.page.get_by_label("Your name").fill("Ola")
    host.press("Make the invitation")
    host.sees("Public Nostr relays will carry your sealed turns: 127.0.0.1")
    assert host.sockets == []
    host.press(carrier)
    expect(host.page.locator(".share-qr")).to_be_visible()
    guest = Phone(visit, host.page.get_by_label("Link", exact=True).input_value())
    guest.page.get_by_label("Your name").fill(NAME)
    assert guest.sockets == []
    return host, guest
