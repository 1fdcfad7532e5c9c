"""An export holds a game between two phones even before its host has chosen how the turns travel."""

import gzip
from pathlib import Path

import pytest

from tests.app.phones import Phone, exchange, results

SEED = 7_654_321_987


@pytest.fixture
def table(ola):
    return ola.call("new_game", rules="coop book", seed=SEED, mode="link", names=["Ola"])


def seen(phone, table):
    shown = phone.show(table)
    return [shown[part] for part in ("view", "seats", "aided", "allows", "post")]


def test_it_moves_sealed_with_its_first_pick_and_plays_on(ola, jan, new_phone, host, table):
    dealt, moved = ola.export(), new_phone()
    ola.tap(table)
    picked = ola.export()
    assert not [secret for secret in (str(SEED), "coop") if secret in gzip.decompress(picked).decode()]
    fates = [moved.restore(export, None) for export in (dealt, picked, picked, dealt)]
    assert fates == [{"added": 1}, {"advanced": 1}, {"known": 1}, {"known": 1}]
    assert seen(moved, table) == seen(ola, table)
    assert Phone.restore(host, picked, None) == {"site_only": 1}
    jan.accept(moved.invite_to(table))
    moved.take(jan.write())
    jan.take(moved.write())
    exchange(moved, jan, 4)
    assert moved.restore(picked, moved.mailbox) == {"known": 1}
    assert ola.restore(moved.export(), moved.mailbox) == {"advanced": 1}
    assert ola.course() == jan.course() and len(ola.games()) == 1


def test_deleting_it_is_no_loss_once_it_is_back(ola, table):
    export = ola.export()
    ola.act(table, "delete_game")
    assert ola.restore(export, None) == {"added": 1} and results(ola) == []


def test_two_copies_that_were_each_given_an_invitation_both_go_on(ola, jan, new_phone, table):
    moved = new_phone()
    moved.restore(ola.export(), None)
    moved.invite_to(table)
    jan.accept(ola.invite_to(table))
    ola.take(jan.write())
    jan.take(ola.write())
    assert moved.restore(ola.export(), ola.mailbox) == {"added": 1}
    exchange(moved, jan, 4)
    third = new_phone()
    assert third.restore(moved.export(), ola.mailbox) == {"added": 2} and third.course() == jan.course()


def test_a_stored_export_of_one_opens(ola):
    assert ola.restore(Path(__file__).with_name("uninvited.jsonl.gz").read_bytes(), None) == {"added": 1}
    [game] = ola.games()
    assert (game["rules"], game["waiting_for_guest"], game["your_step"]) == ("book coop", True, False)
