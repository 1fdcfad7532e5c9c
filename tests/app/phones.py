"""Phones with no server, each an application of its own. Letters pass between them as the page would hand them over."""

import base64
import io
import json
import secrets
import zlib

from tests.app.clients import Client, RunningApp


def new_keys():
    """The application only compares them: the page does the signing."""
    return {"private": secrets.token_hex(32), "public": secrets.token_hex(32)}


class Phone(Client):
    def __init__(self, folder):
        super().__init__(running := RunningApp(folder, address=None), is_owner=True)
        self.enter_context(running)
        self.mailbox = None

    def host(self, rules="coop", seed=3, by_relay=True):
        """Gives the invitation."""
        return self.invite_to(self.call("new_game", rules=rules, seed=seed, mode="link", names=["Ola"]), by_relay)

    def invite_to(self, table, by_relay=True):
        box = self.act(table, "invite_phone", keys=new_keys(), by_relay=by_relay)
        self.mailbox = box["name"]
        return box["invitation"]

    def accept(self, invitation, name="Jan", by_relay=True):
        box = self.call("accept_phone_invitation", text=invitation, name=name, keys=new_keys(), by_relay=by_relay)
        self.mailbox = box["name"]

    def box(self):
        return self.call("show_mailbox", mailbox=self.mailbox)

    def table(self):
        return self.call("show_game", game=self.box()["game"])

    def write(self):
        letter = self.call("write_letter", mailbox=self.mailbox)["letter"]
        return {"mailbox": self.mailbox, "sender": self.box()["keys"]["public"], "letter": letter}

    def farewells(self, game=None, mailbox=None):
        return [
            {"mailbox": each["mailbox"]["name"], "sender": each["mailbox"]["keys"]["public"], "letter": each["letter"]}
            for each in self.call("list_farewells", game=game, mailbox=mailbox)
        ]

    def take(self, letter):
        return self.call("take_letter", **letter)["fate"]

    def play_turn(self, choice=None):
        """Until the step is the partner's. `choice` is a place among the first step's moves."""
        table = self.table()
        if choice is not None:
            table = self.tap(table, table["view"]["legal"][choice])
        while table["view"]["legal"]:
            table = self.tap(table)
        return table

    def course(self):
        """All that the two phones must agree on."""
        match = self.running.app.matches.get(self.box()["game"])
        return match.game.to_text(), match.gestures, match.ending, match.gave_up_by

    def export(self):
        return self.call("export_data")

    def restore(self, export, mailbox):
        self.mailbox = mailbox
        counts = self.call("import_data", file=io.BytesIO(export))["counts"]
        return {name: count for name, count in counts.items() if count}


def pair(host, guest, rules="coop", seed=3):
    invitation = host.host(rules, seed)
    guest.accept(invitation)
    host.take(guest.write())
    guest.take(host.write())
    return invitation


def exchange(one, other, turns):
    """Gives the letters. It stops early at the game's end."""
    letters = []
    while len(letters) < turns and not one.table()["result"]:
        mover, reader = (one, other) if one.table()["view"]["legal"] else (other, one)
        mover.play_turn()
        letters.append(mover.write())
        assert reader.take(letters[-1]) == "taken"
    return letters


def content_of(letter):
    return json.loads(zlib.decompressobj().decompress(base64.b64decode(letter["letter"])))


def rewritten(letter, content):
    return letter | {"letter": base64.b64encode(zlib.compress(json.dumps(content).encode())).decode()}


def with_gestures(letter, seat, change):
    """As a changed program at that seat could write it."""
    content = content_of(letter)
    content["game"]["gestures"] = change(content["game"]["gestures"])
    content["marks"][seat][0] = len(content["game"]["gestures"])
    return rewritten(letter, content)


def restored(new_phone, export, owner):
    phone = new_phone()
    assert phone.restore(export, owner.mailbox) == {"added": 1}
    return phone


def results(phone):
    return [tuple(row) for row in phone.running.database.rows("SELECT ending, turns, aided FROM results")]
