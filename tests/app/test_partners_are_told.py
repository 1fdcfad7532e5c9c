"""Each of two players learns what the other did, even after a time away."""

import io

import pytest

from tests.app.clients import refused, seated


@pytest.fixture
def asked(host, guest):
    """The host has taken a card and asked to undo it. The guest is to move."""
    ours, _ = seated(host, guest)
    return host.undo(host.tap(ours))


def answer(player, table, agrees):
    return player.act(table, "answer_undo", version=table["version"], agrees=agrees)


def outcomes(running, table, *players):
    running.app.matches.forget_all()  # As after a restart.
    return [player.show(table)["undo"]["outcome"] for player in players]


def test_a_second_yes_asks_for_nothing(host, guest):
    table = guest.tap(guest.show(host.tap(seated(host, guest)[0])))
    guest.undo(table)
    first = answer(host, table, True)
    for again in (answer(host, table, True), answer(host, first, True)):
        assert (again["version"], again["undo"]["asked_by"]) == (table["version"] + 1, None)


def test_nobody_grants_their_own_request(host, asked):
    assert answer(host, asked, True)["undo"] == asked["undo"]


@pytest.mark.parametrize(("agrees", "outcome"), [(True, "granted"), (False, "declined")])
def test_an_answer_waits_for_whoever_asked(running, host, guest, asked, agrees, outcome):
    answer(guest, asked, agrees)
    answer(host, asked, False)  # A withdrawal that comes too late.
    assert outcomes(running, asked, host, guest) == [outcome, None]


def test_a_withdrawn_request_is_not_a_refusal_and_cannot_be_granted(running, host, guest, asked):
    answer(host, asked, False)
    assert answer(guest, asked, True)["version"] == asked["version"]
    assert outcomes(running, asked, host, guest) == [None, "withdrawn"]


def test_an_overtaken_request_is_told_until_the_asker_has_moved(running, host, guest, asked):
    guest.tap(guest.show(asked))
    assert outcomes(running, asked, host, guest) == ["overtaken", None]
    host.tap(host.show(asked))
    assert outcomes(running, asked, host, guest) == [None, None]


@pytest.mark.parametrize("command", ["give_up", "delete_game"])
def test_the_partner_is_told_who_ended_the_game(running, host, guest, command):
    ours, theirs = seated(host, guest)
    guest.act(theirs, command)
    running.app.matches.forget_all()
    ended = host.show(ours)
    assert (ended["gave_up_by"], ended["seats"][1]["left"]) == (1, command == "delete_game")


@pytest.mark.parametrize("accepting", ["join_rematch", "offer_rematch"])
def test_a_rematch_seats_the_same_two_at_one_table(host, guest, stranger, accepting):
    ours, theirs = seated(host, guest, "book coop")
    with refused("no-rematch"):
        guest.act(theirs, "offer_rematch")
    host.act(ours, "give_up")
    watch = host.watch(ours)
    watch.drain()
    offered = guest.act(theirs, "offer_rematch", same_deal=True)
    assert watch.table()["rematch"] == offered["id"] == guest.act(theirs, "offer_rematch")["id"]
    assert [each.act(ours, "show_rematch")["state"] for each in (host, guest)] == ["offered", "seated"]
    assert len(host.games()) == 1
    with refused("no-game"):
        stranger.act(ours, accepting)
    joined = host.act(ours, accepting)
    assert (joined["id"], joined["rules"], joined["aided"]) == (offered["id"], "book coop", ["seed"])
    assert [(seat["name"], seat["kind"]) for seat in joined["seats"]] == [("Jan", "partner"), ("Ola", "you")]


def test_an_offer_goes_with_its_game(host, guest):
    ours, theirs = seated(host, guest)
    host.act(ours, "give_up")
    offered = host.act(ours, "offer_rematch")
    with refused("rematch-differs"):
        guest.act(theirs, "offer_rematch", same_deal=True)
    host.act(offered, "delete_game")
    assert guest.act(theirs, "show_rematch")["state"] == "none"
    with refused("rematch-gone"):
        guest.act(theirs, "join_rematch")
    host.act(ours, "delete_game")
    with refused("no-rematch"):
        guest.act(theirs, "offer_rematch")


def test_a_game_with_the_computer_leaves_the_remembered_name(host):
    host.call("new_game", rules="coop", mode="link", names=["Ola"])
    host.call("new_game", rules="coop", mode="computer", names=[""])
    assert host.call("hello")["name"] == "Ola"


@pytest.mark.parametrize("withdraws", ["give_up", "delete_game"])
def test_a_withdrawn_rematch_is_off_the_partners_table(host, guest, withdraws):
    finished = host.act(seated(host, guest)[0], "give_up")
    offered, watch = host.act(finished, "offer_rematch"), guest.watch(finished)
    assert watch.table()["rematch"] == offered["id"]
    withdrawn = host.act(offered, withdraws)
    assert watch.table()["rematch"] is None
    assert withdrawn is None or not withdrawn["undo"]["possible"]
    assert guest.act(finished, "offer_rematch")["id"] == host.act(withdrawn or finished, "offer_rematch")["id"]


def test_another_device_hears_of_a_game_that_an_import_carried_further(host, guest):
    table = host.call("new_game")
    guest.call("import_data", file=io.BytesIO(host.call("export_data")))
    further, watch = guest.tap(guest.show(guest.games()[0])), host.watch(table, tab="other")
    watch.drain()
    host.call("import_data", file=io.BytesIO(guest.call("export_data")))
    assert watch.table()["view"] == further["view"]
