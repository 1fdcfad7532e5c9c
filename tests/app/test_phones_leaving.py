"""Whoever leaves a game between two phones has a last letter for the one who would wait."""

import pytest

from dreamwalk.app.features.phones.sides import MOST_FOLLOWED
from tests.app.clients import refused
from tests.app.phones import exchange, pair, restored, results


@pytest.mark.parametrize("command", ["delete_game", "erase_data"])
def test_deleting_forgets_the_keys(ola, jan, new_phone, command):
    pair(ola, jan)
    key, letter, game = jan.box()["keys"]["private"], ola.write(), jan.box()["game"]
    if command == "erase_data":
        jan.accept(new_phone().host())
    jan.call(command, **({"game": game} if command == "delete_game" else {}))
    assert jan.call("list_mailboxes") == []
    with refused("no-mailbox"):
        jan.take(letter)
    assert key not in "".join(jan.running.database._connection.iterdump())


@pytest.mark.parametrize("turns", [0, 8, 9])
@pytest.mark.parametrize("is_crossed", [False, True])
def test_the_last_letter_gives_a_running_game_up(ola, jan, turns, is_crossed):
    pair(ola, jan)
    exchange(ola, jan, turns)
    if is_crossed:
        ola.play_turn(), jan.play_turn()
    before = jan.table()
    [farewell] = jan.farewells(game=before["id"])
    assert jan.table() == before and jan.farewells() == [farewell]
    assert ola.take(farewell) == "taken" and ola.table()["gave_up_by"] == 1
    assert [ending for ending, _, _ in results(ola)] == ["gave-up"] and ola.farewells() == []


def test_an_end_is_owed_until_it_has_been_sent(ola, jan):
    pair(ola, jan)
    exchange(ola, jan, 4)
    ola.act(ola.table(), "give_up")
    assert ola.farewells() == [ola.write()]
    ola.call("note_carried", mailbox=ola.mailbox, edition=ola.box()["edition"], how="shared")
    assert ola.farewells() == []


@pytest.mark.parametrize("by_relay", [True, False])
def test_an_end_that_never_left_the_phone_still_goes_to_the_relays_after_weeks(ola, jan, by_relay):
    jan.accept(ola.host(by_relay=by_relay))
    ola.take(jan.write())
    ola.act(ola.table(), "give_up")
    ola.running.database.run("UPDATE games SET played = played - 3e6")
    ola.running.app.matches.forget_all()
    assert len(ola.call("list_mailboxes")) == len(ola.farewells()) == by_relay
    ola.call("note_carried", mailbox=ola.mailbox, edition=ola.box()["edition"], how="delivered")
    assert ola.call("list_mailboxes") == []


def test_a_game_that_has_moved_goes_on_when_its_old_copy_is_deleted_in_silence(ola, jan, new_phone):
    pair(ola, jan)
    moved = restored(new_phone, ola.export(), ola)
    ola.call("erase_data")
    assert len(exchange(moved, jan, 4)) == 4


def test_everything_includes_the_games_that_no_relay_is_asked_about(ola):
    for _ in range(MOST_FOLLOWED + 1):
        ola.host()
    assert len(ola.farewells()) == len(ola.call("list_mailboxes")) + 1


@pytest.mark.parametrize("by_relay", [True, False])
def test_a_withdrawn_invitation_has_a_letter_that_turns_its_guest_away(ola, jan, by_relay):
    jan.accept(ola.host(by_relay=by_relay))
    assert ola.box()["edition"] is None and len(ola.farewells()) == 1
    ola.act(ola.table(), "give_up")
    assert [bool(box["edition"]) for box in ola.call("list_mailboxes")] == [by_relay]
    assert ola.take(ola.write()) == "known" and ola.call("show_lead") is None
    with refused("withdrawn"):
        ola.take(jan.write())
    with refused("invitation-closed"):
        jan.take(ola.write() | {"letter": None})
    assert jan.call("list_mailboxes") == []


def test_a_guest_who_leaves_before_the_deal_ends_the_game_only_if_seated(ola, jan, new_phone):
    invitation, other = ola.host(by_relay=False), new_phone()
    other.accept(invitation)
    assert other.farewells() == []  # Their answer has not gone out.
    other.call("note_carried", mailbox=other.mailbox, edition=other.box()["edition"], how="shared")
    with refused("guest-left"):
        ola.take(*other.farewells(mailbox=other.mailbox))
    jan.accept(invitation)
    jan.call("note_carried", mailbox=jan.mailbox, edition=jan.box()["edition"], how="shared")
    ola.take(answer := jan.write())
    ola.play_turn()
    assert [ola.take(letter) for letter in (*jan.farewells() * 2, answer)] == ["taken", "known", "known"]
    assert ola.table()["gave_up_by"] == 1 and ola.box()["delivery"] == "none"


def test_a_copy_that_never_got_the_deal_cannot_end_a_game_under_way(ola, jan, new_phone):
    jan.accept(ola.host())
    behind = restored(new_phone, jan.export(), jan)
    ola.take(jan.write())
    jan.take(ola.write())
    exchange(ola, jan, 2)
    assert ola.take(*behind.farewells()) == "known" and not ola.table()["result"]
