"""Two phones never end up in two rematches, or waiting in one each."""

from types import SimpleNamespace

import pytest

from dreamwalk.app.features import phones as commands
from tests.app.clients import refused
from tests.app.phones import pair


def offer_rematch(phone, same_deal=False):
    """The phone stays at the finished game."""
    finished, table = phone.mailbox, phone.act(phone.table(), "offer_rematch", same_deal=same_deal)
    phone.invite_to(table, by_relay=False)
    rematch, phone.mailbox = phone.mailbox, finished
    return rematch


def test_a_rematch_comes_with_the_last_games_letters_and_has_keys_of_its_own(ola, jan):
    pair(ola, jan)
    jan.act(jan.table(), "give_up")
    rematch, old = offer_rematch(jan, same_deal=True), ola.box()
    ola.take(letter := jan.write())
    finished = ola.table()
    assert finished["gave_up_by"] == 1 and finished["post"]["offer"]["same_deal"]
    ola.accept(finished["post"]["offer"]["invitation"], "Ola")
    jan.mailbox = rematch
    jan.take(ola.write())
    ola.take(jan.write())
    assert ola.course() == jan.course() and ola.table()["aided"] == ["seed"]
    assert ola.box()["by_relay"] and ola.box()["partner"] != old["partner"]
    ola.take(letter)
    assert ola.show(finished)["post"]["offer"] is None and ola.act(finished, "show_rematch")["state"] == "seated"


def test_of_two_offers_that_cross_the_hosts_stands(ola, jan):
    pair(ola, jan)
    jan.act(jan.table(), "give_up")
    ola.take(jan.write())
    offer_rematch(ola), offer_rematch(jan)
    letters = ola.write(), jan.write()
    jan.take(letters[0])
    ola.take(letters[1])
    ola.take(jan.write())
    assert (len(ola.games()), ola.table()["post"]["offer"]) == (2, None)
    assert len(jan.games()) == 1 and jan.table()["post"]["offer"]


def test_an_offer_that_gave_way_stays_closed_once_the_other_is_dealt(ola, jan):
    pair(ola, jan)
    jan.act(jan.table(), "give_up")
    ola.take(jan.write())
    finished, rematch, _ = ola.mailbox, offer_rematch(ola), offer_rematch(jan)
    ola.take(jan.write())
    jan.take(ola.write())
    jan.accept(jan.table()["post"]["offer"]["invitation"])
    ola.mailbox = rematch
    ola.take(jan.write())
    jan.take(ola.write())
    ola.mailbox = jan.mailbox = finished
    ola.take(jan.write())
    assert ola.table()["post"]["offer"] is None


@pytest.mark.parametrize("order", [1, -1])
def test_a_rematch_moves_to_a_new_phone_with_its_offer_open(ola, jan, new_phone, monkeypatch, order):
    """Whichever mailbox's name sorts first."""
    words = iter(["0" * 32, "1" * 32][::order])
    monkeypatch.setattr(commands, "secrets", SimpleNamespace(token_hex=lambda _: next(words)))
    pair(ola, jan)
    ola.act(ola.table(), "give_up")
    offer_rematch(ola)
    moved = new_phone()
    moved.restore(ola.export(), ola.mailbox)
    jan.take(moved.write())
    assert jan.table()["post"]["offer"]


def finish(ola, jan):
    pair(ola, jan)
    jan.act(jan.table(), "give_up")
    ola.take(jan.write())


def link_of(phone, mailbox):
    return phone.call("show_mailbox", mailbox=mailbox)["invitation"]


@pytest.mark.parametrize("is_dealt", [False, True])
def test_of_two_invitations_that_cross_as_links_the_hosts_stands(ola, jan, is_dealt):
    finish(ola, jan)
    hers, his = offer_rematch(ola), link_of(jan, offer_rematch(jan))
    ola.mailbox = hers
    assert jan.call("read_phone_invitation", text=link_of(ola, hers))["rival"] is None
    jan.accept(link_of(ola, hers))
    if is_dealt:
        ola.take(jan.write())
        jan.take(ola.write())
    assert ola.call("read_phone_invitation", text=his)["rival"] == ola.table()["id"]
    with refused("rematch-differs"):
        ola.accept(his)
    assert (len(ola.games()), len(jan.games())) == (2, 1 + is_dealt)


@pytest.mark.parametrize("by_letter", [False, True])
def test_no_rematch_is_offered_beside_the_partners_until_that_one_is_left(ola, jan, by_letter):
    finish(ola, jan)
    finished, invitation = ola.table(), link_of(jan, offer_rematch(jan))
    ola.take(jan.write()) if by_letter else ola.accept(invitation)
    with refused("rematch-waits"):
        ola.act(finished, "offer_rematch")
    ola.accept(invitation)
    ola.call("leave_phone_invitation", mailbox=ola.mailbox)
    assert ola.show(finished)["post"]["offer"] is None and ola.act(finished, "offer_rematch")["is_rematch"]


def test_a_guest_stops_waiting_for_a_rematch_that_is_withdrawn(ola, jan):
    finish(ola, jan)
    rematch, finished = offer_rematch(ola), jan.mailbox
    jan.accept(link_of(ola, rematch))
    ola.call("delete_game", game=ola.call("show_mailbox", mailbox=rematch)["game"])
    jan.take(ola.write())
    assert [box["name"] for box in jan.call("list_mailboxes")] == [finished]
