import random

import pytest

from dreamwalk import Game

JSON = {"Content-Type": "application/json"}


class Remote:
    def __init__(self, api, rules="base", seed=7):
        answer = api.post("/api/games", json={"rules": rules, "seed": seed})
        assert answer.status_code == 201
        assert answer.json().keys() == {"id", "tokens"}
        self.api, self.path, self.tokens = api, f"/api/games/{answer.json()['id']}", answer.json()["tokens"]

    def get(self, path="", seat=0):
        return self.api.get(self.path + path, headers={"Authorization": f"Bearer {self.tokens[seat]}"})

    def post(self, path, seat=0, **body):
        return self.api.post(self.path + path, json=body, headers={"Authorization": f"Bearer {self.tokens[seat]}"})

    def move(self, seat=0):
        now = self.get(seat=seat).json()
        return self.post("/moves", seat, version=now["version"], move=now["view"]["legal"][0]).json()


@pytest.mark.parametrize("rules", ["book towers premonitions", "coop"])
def test_a_whole_game_is_the_engines_move_for_move(api, rules):
    remote, game, rng = Remote(api, rules), Game(rules, seed=7), random.Random(1)
    assert len(remote.tokens) == game.seats
    version = remote.get().json()["version"]
    while not game.result:
        seat, move = game.seat, rng.choice(game.legal_moves())
        game.play(move)
        answer = remote.post("/moves", seat, version=version, move=str(move)).json()
        assert answer == {"version": version + 1, "view": game.view(seat).to_dict()}
        version += 1
    record = remote.get("/record")
    assert (record.headers["content-type"], record.text) == ("text/plain; charset=utf-8", game.to_text())
    assert remote.post("/moves", 1 % game.seats, version=version, move="pass").status_code == 422


def test_stale_comes_before_the_wrong_seat_and_that_before_illegal(api):
    remote = Remote(api, "coop")
    before = remote.get().json()
    tries = [(1, before["version"] + 1), (1, before["version"]), (0, before["version"])]
    statuses = [remote.post("/moves", seat, version=version, move="fly").status_code for seat, version in tries]
    assert statuses == [409, 403, 422]
    assert remote.get().json() == before


def test_undo_raises_the_version_and_restores_the_view(api):
    remote = Remote(api)
    start = remote.get().json()
    assert remote.post("/undo", version=start["version"]).status_code == 422
    moved = remote.move()
    assert remote.post("/undo", version=start["version"]).status_code == 409
    assert remote.post("/undo", version=moved["version"]).json() == {**start, "version": moved["version"] + 1}


def test_two_players_undo_once_both_have_asked(api):
    remote = Remote(api, "coop")
    start, moved = remote.get(seat=1).json(), remote.move()
    assert [remote.post("/undo", 0, version=moved["version"]).json() for _ in range(2)] == [moved, moved]
    assert remote.post("/undo", 1, version=moved["version"]).json() == {**start, "version": moved["version"] + 1}


def test_a_move_cancels_a_request_to_undo(api):
    remote = Remote(api, "coop")
    remote.post("/undo", 0, version=remote.move()["version"])
    moved = remote.move(1)
    assert remote.post("/undo", 1, version=moved["version"]).json() == moved


@pytest.mark.parametrize(("rules", "status"), [("base", 200), ("coop open-hands", 200), ("coop", 403)])
def test_the_record_waits_while_hands_are_hidden(api, rules, status):
    assert Remote(api, rules).get("/record").status_code == status


def test_a_wrong_token_learns_nothing(api, host):
    remote, other = Remote(api), Remote(api)
    for method, path in [("GET", ""), ("GET", "/record"), ("POST", "/moves"), ("POST", "/undo")]:
        assert api.request(method, remote.path + path).status_code == 401
        answers = {
            (answer.status_code, answer.text)
            for game in (remote.path, "/api/games/0123456789abcdef")
            for token in (other.tokens[0], host.me["key"], "żółć")
            for answer in [api.request(method, game + path, headers={"Authorization": f"Bearer {token}".encode()})]
        }
        assert [status for status, _ in answers] == [404]


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"", 400, "not valid JSON"),
        (b"{", 400, "not valid JSON"),
        (b"\xff\xfe", 400, "not valid JSON"),
        (b"[" * 5000, 400, "not valid JSON"),
        (b'{"rules": "\\ud800"}', 400, "not valid JSON"),
        (b'{"rules": "base", "seed": NaN}', 400, "not valid JSON"),
        (b'{"rules": "base", "game": "a"}', 422, "'game'"),
        (b"[]", 422, "JSON object"),
        (b"{}", 422, "'rules' is missing"),
        (b'{"rules": 5}', 422, "'rules' must be a string"),
        (b'{"rules": "towres"}', 422, "towres"),
        (b'{"rules": "base", "sead": 1}', 422, "'sead'"),
        *[(b'{"rules": "base", "seed": %s}' % seed, 422, "seed") for seed in (b"true", b"1.5", b'"7"', b"-1")],
        (b'{"rules": "base", "seed": 9007199254740992}', 422, "seed"),
        (b'{"rules": "base", "seed": %s}' % (b"9" * 4000), 422, "seed"),
        (b" " * 20_000, 413, "16384 bytes"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_a_bad_body_gets_its_cause(api, body, status, cause):
    answer = api.post("/api/games", content=body, headers=JSON)
    assert answer.status_code == status
    assert cause in answer.json()["detail"]


def test_a_body_of_no_stated_length_is_limited_too(api):
    assert api.post("/api/games", content=iter([b" " * 9000] * 3), headers=JSON).status_code == 413


@pytest.mark.parametrize("headers", [{}, {"Content-Type": "text/plain"}])
def test_only_json_is_taken(api, headers):
    answer = api.post("/api/games", content=b'{"rules": "base"}', headers=headers)
    assert (answer.status_code, answer.json()["detail"]) == (415, "The Content-Type must be application/json.")


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [("GET", "/api/nothing", 404), ("PUT", "/api/games", 405), ("POST", "/", 405), ("GET", "/openapi.json", 404)],
)
def test_every_miss_has_a_detail(api, method, path, status):
    answer = api.request(method, path)
    assert (answer.status_code, bool(answer.json()["detail"])) == (status, True)


@pytest.mark.parametrize("path", ["/", "/api/games/1"])
def test_a_foreign_host_is_refused(api, path):
    answer = api.get(path, headers={"Host": "localhost.example"})
    assert answer.status_code == 400
    assert "Host 'localhost.example'" in answer.json()["detail"]
    assert api.get(path, headers={"Host": "LOCALHOST:1"}).status_code != 400


def test_no_key_token_or_code_is_stored(api, site, host):
    invitation = host.invite(host.call("new_game", rules="coop", mode="link"))
    device = host.call("link_device")["url"].partition("=")[2]
    secrets = [*Remote(api).tokens, host.me["key"], invitation, device]
    stored = "\n".join(site.database._connection.iterdump())
    assert 'INSERT INTO "invitations"' in stored
    assert not [secret for secret in secrets if secret in stored or secret.encode().hex().upper() in stored]
