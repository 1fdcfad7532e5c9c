import time

import pytest

from dreamwalk.app.features import invitations
from dreamwalk.app.match.seating import tidy_name
from dreamwalk.app.store import players
from dreamwalk.app.store.players import DEVICE_CODE_SECONDS
from dreamwalk.errors import DreamwalkError
from tests.app.clients import Client, refused


def test_the_owners_code_gives_the_same_player_until_the_next_start(home):
    code = home.players.owner_code(revoke_others=True)
    (first, first_key), (second, second_key) = (home.players.redeem(code, None, None) for _ in range(2))
    assert first == second == home.players.with_key(second_key)
    assert first.is_owner
    assert home.players.redeem(home.players.owner_code(revoke_others=True), None, None)[0] == first
    with pytest.raises(DreamwalkError, match="expired"):
        home.players.redeem(code, None, None)
    assert home.players.with_key(first_key) == first


def test_the_owners_code_takes_the_browsers_earlier_games_along(home):
    home.play_out(home.new())
    owner, _ = home.players.redeem(home.players.owner_code(revoke_others=True), home.player, home.matches)
    assert (home.players.count_games(owner), home.players.count_games(home.player)) == (1, 0)
    assert home.database.row("SELECT player FROM results")[0] == owner.id


def test_a_device_code_works_once_and_not_for_long(home, monkeypatch):
    used, late = home.players.device_code(home.player), home.players.device_code(home.player)
    assert home.players.redeem(used, None, None)[0] == home.player
    with pytest.raises(DreamwalkError, match="expired"):
        home.players.redeem(used, None, None)
    later = time.time() + DEVICE_CODE_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    with pytest.raises(DreamwalkError, match="expired"):
        home.players.redeem(late, None, None)


@pytest.mark.parametrize("bring", [False, True])
def test_a_device_code_takes_games_only_when_told(home, bring):
    home.new()
    sender, _ = home.players.create()
    code = home.players.device_code(sender)
    home.players.redeem(code, home.player, home.matches if bring else None)
    assert home.players.count_games(sender) == bring


def test_bringing_games_along_never_gives_one_player_both_hidden_hands(home):
    match, (guest, _) = home.new("coop", mode="link"), home.players.create()
    invitations.accept(home.matches, invitations.new_invitation(home.matches, match), guest, "")
    home.players.redeem(home.players.device_code(home.player), guest, home.matches)
    assert home.from_disk(match).seats_of(home.player.id) == [0]


def test_the_first_invitations_outlast_many_later_ones(home, monkeypatch):
    monkeypatch.setattr(invitations, "CODES_KEPT", 3)
    match, (guest, _) = home.new("coop", mode="link"), home.players.create()
    codes = [invitations.new_invitation(home.matches, match) for _ in range(6)]
    assert len(home.database.rows("SELECT * FROM invitations")) == 3
    assert invitations.look(home.matches, codes[0], guest) is invitations.look(home.matches, codes[-1], guest) is match


def test_a_name_stays_text_on_one_line():
    assert tidy_name("  <b>Żo\x00fia</b>\n\u202eK ") == "<b>Żofia</b> K"
    with pytest.raises(DreamwalkError, match="at most 24"):
        tidy_name("a" * 25)


def test_reading_a_device_link_neither_spends_it_nor_changes_the_player(host, guest):
    table, code = host.call("new_game"), host.call("link_device")["url"].partition("=")[2]
    guest.call("new_game")
    assert guest.call("read_code", code=code) == {"kind": "device", "name": "", "has_games": True}
    assert host.call("read_code", code=code)["kind"] == "own"
    with refused("no-game"):
        guest.show(table)
    guest.call("redeem_code", code=code, bring=False)
    assert [game["id"] for game in guest.games()] == [table["id"]]


def test_a_visitor_keeps_only_so_many_games_and_the_owner_any_number(running, host, monkeypatch):
    monkeypatch.setattr(players, "MAX_VISITORS_SEATS", 2)
    owner = Client(running, is_owner=True)
    first, _ = host.call("new_game"), host.call("new_game")
    with refused("games-full"):
        host.call("new_game")
    host.act(host.tap(first), "delete_game")
    for client in (host, owner, owner, owner):
        client.call("new_game")
    assert (len(host.games()), len(owner.games())) == (2, 3)
