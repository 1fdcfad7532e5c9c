import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from dreamwalk.text.record import MAX_BYTES
from tests.app.clients import refused
from tests.server.clients import Browser


@pytest.mark.parametrize("path", ["/", "/games", "/game/0123/replay"])
def test_every_screens_address_serves_the_page_under_a_strict_policy(api, path):
    answer = api.get(path)
    assert answer.text == api.get("/static/index.html").text
    policy = answer.headers["content-security-policy"]
    assert policy.startswith("default-src 'self';")
    assert "unsafe" not in policy


@pytest.mark.parametrize(
    "path", ["/static/index.html", "/static/words/pl.json", "/static/core/router.js", "/static/fonts/figtree.woff2"]
)
def test_files_are_compressed_and_not_sent_twice(api, path):
    first = api.get(path)
    assert first.headers["content-encoding"] == "gzip"
    assert api.get(path, headers={"If-None-Match": first.headers["etag"]}).status_code == 304


@pytest.mark.parametrize(
    "path",
    [
        "/static/%2e%2e/game.py",
        "/static/a%00.js",
        "/static/" + "a" * 300,
        "/static/words/de.json",
        "/static/fonts/x.woff2",
        "/static/%2e%2e/app/progress/daily.json",
        "/static/transport/types.d.ts",
        "/static/main.js/main.js",
    ],
)
def test_nothing_else_is_served(api, path):
    assert api.get(path).status_code == 404


def test_a_device_link_carries_the_player_over(site, host):
    table, link = host.call("new_game"), host.call("link_device")
    assert (link["reach"], link["qr"][:18]) == ("loopback", "data:image/svg+xml")
    with Browser(site.url, link["url"].removeprefix(f"{site.url}/#code=")) as phone:
        assert phone.tap(table)["view"] == host.show(table)["view"]


def test_a_second_tab_hears_of_a_move_and_the_first_does_not(host):
    table = host.call("new_game", seed=1)
    own, second = host.watch(table), host.watch(table, tab="second")
    assert own.table()["view"] == second.table()["view"] == table["view"]
    moved = host.tap(table)
    assert (second.table(), own.drain()) == (moved, [])


def test_a_deleted_game_closes_its_sockets(host):
    table = host.call("new_game")
    socket = host.watch(table)
    socket.table()
    host.act(table, "delete_game")
    assert socket.receive()["code"] == "no-game"
    with pytest.raises(ConnectionClosed, match="4404"):
        socket.receive()


@pytest.mark.parametrize("path", ["/static/main.js", "/api/games"])
def test_there_is_no_other_socket(site, path):
    with pytest.raises(InvalidStatus, match="403"), connect(site.url.replace("http", "ws") + path, proxy=None):
        pass


def test_another_sites_page_cannot_open_the_socket(host):
    with pytest.raises(InvalidStatus, match="403"):
        host.watch(host.call("new_game"), origin="https://elsewhere.example")


def test_an_error_is_said_in_the_pages_language(host):
    table = host.call("new_game")
    host.http.headers["Accept-Language"] = "de, pl-PL;q=0.9"
    with refused("nothing-to-undo", "Nie ma czego"):
        host.undo(table)


def test_the_key_leaves_the_authorization_header_to_a_proxy(site):
    with Browser(site.url, auth=("friend", "password")) as host:
        assert host.tap(host.call("new_game"))["version"] == 2
        host.http.headers["X-Player-Key"] = "from-another-server"
        answer = host.http.post("/list_games", json={})
    # A 401 would make the browser forget the proxy's password.
    assert (answer.status_code, answer.json()["code"]) == (403, "unknown-player")


def test_files_go_up_and_come_down(host, guest):
    record = host.act(host.call("new_game"), "export_record")["text"]
    guest.call("import_record", file=record.encode())
    assert guest.call("import_data", file=host.call("export_data"))["counts"]["added"] == 1
    with refused("file-too-large") as caught:
        guest.call("import_record", file=b"#" * (MAX_BYTES + 1))
    assert (caught.value.status, len(guest.games())) == (413, 2)


@pytest.mark.parametrize(
    ("content", "kind", "code"),
    [(b"{", "json", "bad-json"), (b"[]", "json", "not-an-object"), (b"{}", "xml", "wrong-type")],
)
def test_a_bad_body_names_its_cause(host, content, kind, code):
    answer = host.http.post("/new_game", content=content, headers={"Content-Type": f"application/{kind}"})
    assert (answer.is_client_error, answer.json()["code"]) == (True, code)
