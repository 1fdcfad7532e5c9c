"""Two phones with no server never disagree, whatever becomes of their letters."""

import base64
import gzip
import json
import random
import zlib
from contextlib import suppress
from pathlib import Path

import pytest

from dreamwalk import Game
from dreamwalk.app.features.phones.letters import MOST_BYTES
from tests.app.clients import Failure, refused
from tests.app.phones import Phone, content_of, exchange, new_keys, pair, restored, results, rewritten, with_gestures
from tests.effort import EFFORT

SEED = 7_654_321_987
DEEDS = {"play": 12, "send": 12, "take": 24, "export": 3, "restore": 2, "undo": 2, "quit": 0.2}  # With their weights.
EVERYTHING = "coop book glyphs dreamcatchers towers premonitions crossroads oniverse"


@pytest.mark.parametrize("rules", ["coop", f"{EVERYTHING} open-hands"])
def test_a_whole_game_is_the_same_on_both_phones_and_counts_on_each(ola, jan, rules):
    pair(ola, jan, rules)
    letters = exchange(ola, jan, 1000)
    assert ola.course() == jan.course() and ola.table()["result"]
    assert results(ola) == results(jan) != []
    assert max(len(base64.b64decode(letter["letter"])) for letter in letters) < MOST_BYTES / 2
    assert [seat["name"] for seat in jan.table()["seats"]] == ["Ola", "Jan"]
    with refused("end-is-final"):
        ola.undo(ola.table())


def test_the_guest_has_hints_a_review_and_statistics(ola, jan):
    pair(ola, jan)
    exchange(ola, jan, 7)
    table = jan.table()
    assert jan.act(table, "ask_hint", version=table["version"]) and jan.table()["aided"] == ["seed", "coach"]
    jan.play_turn()
    jan.act(table, "give_up")
    ola.take(jan.write())
    assert results(ola) == results(jan) and ola.table()["gave_up_by"] == 1
    jan.running.until(lambda: jan.running.database.row("SELECT 1 FROM reviews"))
    assert jan.act(table, "show_review")["review"]
    assert jan.call("show_statistics", aided=True)["games"] == 1


def test_the_table_says_where_the_turn_is_and_undo_ends_where_it_was_sent(ola, jan):
    pair(ola, jan)
    exchange(ola, jan, 8)
    start = ola.table()
    assert (start["post"]["delivery"], start["undo"]["possible"]) == ("none", False)
    table = ola.play_turn()
    assert (table["post"]["delivery"], ola.call("show_lead")["waits"]) == ("unsent", "send")
    while table["undo"]["possible"]:
        table = ola.undo(table)
    assert table["view"] == start["view"] and ola.box()["edition"] is None
    ola.play_turn()
    letter = ola.write()
    with refused("turn-sent"):
        ola.undo(ola.table())
    for how, shown in [("shared", "shared"), ("delivered", "delivered"), ("shared", "delivered")]:
        ola.call("note_carried", mailbox=ola.mailbox, edition=ola.box()["edition"], how=how)
        assert ola.table()["post"]["delivery"] == shown
    jan.call("note_carried", mailbox=jan.mailbox, edition=jan.box()["edition"], how="shared")
    solo = jan.call("new_game")
    assert jan.call("show_lead")["id"] == solo["id"]
    jan.take(letter)
    jan.tap(solo)
    assert jan.call("show_lead")["waits"] == "move" and "undo" in jan.table()["aided"]


def test_a_turn_under_way_is_not_sent_and_a_whole_one_shows_as_one_move_in_every_tab(ola, jan):
    pair(ola, jan)
    exchange(ola, jan, 6)
    while not (table := ola.act(ola.table(), "gesture", **discarding(ola.table()), pause=True))["view"]["legal"]:
        jan.take(ola.write())
        exchange(ola, jan, 1)
    assert jan.take(ola.write()) == "known" and ola.table()["undo"]["possible"]
    assert ola.play_turn()["gestures"] > table["gestures"]
    before, tabs = jan.table(), [jan.watch(jan.table()), jan.watch(jan.table(), "another")]
    jan.take(ola.write())
    for tab in tabs:
        heard = tab.drain()[-1]["table"]
        assert heard["change"] == {"kind": "move", "from": before["version"]}
        assert before["event_count"] + len(heard["events"]) == heard["event_count"]


def discarding(table):
    return {"version": table["version"], "moves": [next(m for m in table["view"]["legal"] if m.startswith("discard"))]}


def test_a_farewell_tells_whether_the_game_may_have_moved_to_another_phone(ola, jan):
    pair(ola, jan)
    exchange(ola, jan, 7)
    ola.call("export_data")
    exchange(ola, jan, 2)
    assert [phone.call("list_farewells", game=None)[0]["was_exported"] for phone in (ola, jan)] == [True, False]


def test_letters_that_are_doubled_or_late_change_nothing(ola, jan):
    pair(ola, jan)
    letters = exchange(ola, jan, 8)
    ola.tap(ola.table())
    before = ola.table(), jan.table()
    assert {phone.take(letter) for letter in reversed(letters) for phone in (ola, jan)} == {"known"}
    assert (ola.table(), jan.table()) == before


def test_a_letter_that_comes_again_needs_no_room(ola, jan):
    pair(ola, jan)
    letters = exchange(ola, jan, 2)
    changes = ola.running.database.changes
    assert [ola.take(letter) for letter in letters] == ["known"] * 2 and ola.running.database.changes == changes


def test_one_letter_mends_the_loss_of_the_deal(ola, jan):
    jan.accept(ola.host())
    ola.take(jan.write())
    ola.write()
    ola.play_turn()
    assert jan.games() == [] and jan.take(ola.write()) == "taken"
    assert ola.course() == jan.course()


def packed(data):
    return base64.b64encode(data).decode()


SPOILED = {
    "cut short": ("letter-damaged", lambda letter: letter | {"letter": letter["letter"][:200]}),
    "not base64": ("letter-damaged", lambda letter: letter | {"letter": "żółć"}),
    "no object": ("letter-damaged", lambda letter: rewritten(letter, [])),
    "a bomb": ("letter-damaged", lambda letter: letter | {"letter": packed(zlib.compress(b" " * 10**6))}),
    "too long": ("letter-too-long", lambda letter: letter | {"letter": packed(bytes(MOST_BYTES + 3))}),
    "newer": ("letter-newer", lambda letter: rewritten(letter, {"format": 2, "unheard": "of"})),
    "sealed for another": ("letter-foreign", lambda letter: letter | {"letter": None}),
    "another's secret": ("letter-foreign", lambda letter: rewritten(letter, content_of(letter) | {"secret": "0" * 32})),
    "a third person's": ("seat-taken", lambda letter: letter | {"sender": new_keys()["public"]}),
    "illegal": ("letter-illegal", lambda letter: with_gestures(letter, 0, lambda all: [*all[:-1], "play nightmare"])),
    "no move": ("letter-illegal", lambda letter: with_gestures(letter, 0, lambda all: [*all[:-1], ""])),
    "misspelled": ("letter-illegal", lambda letter: with_gestures(letter, 0, lambda all: [*all[:-1], all[-1].upper()])),
    "a changed past": ("letter-illegal", lambda letter: with_gestures(letter, 0, lambda all: all[6:])),
}


def test_a_spoiled_letter_is_refused_with_its_cause_and_the_true_one_still_plays(ola, jan):
    pair(ola, jan)
    exchange(ola, jan, 8)
    ola.play_turn()
    letter, before = ola.write(), jan.table()
    for name, (cause, spoil) in SPOILED.items():
        with refused(cause):
            jan.take(spoil(letter))
        assert jan.table() == before, name
    assert jan.take(letter) == "taken" and ola.course() == jan.course()


def test_nobody_moves_or_gives_up_for_the_other_seat(ola, jan):
    pair(ola, jan)
    exchange(ola, jan, 2)
    ola.play_turn()
    letter = ola.write()
    theirs = ola.running.app.matches.get(ola.box()["game"]).game.view(1).legal[0]
    for change in (lambda all: [*all, str(theirs)], lambda all: [*all[:-1], f"{all[-1]} + {theirs}"]):
        with refused("letter-wrong-seat"):
            jan.take(with_gestures(letter, 0, change))
    forged = content_of(letter)
    forged["marks"][1][1] = True
    assert jan.take(rewritten(letter, forged)) == "taken" and jan.table()["result"] is None


def test_a_sent_turn_cannot_be_played_again_in_another_way(ola, jan, new_phone):
    pair(ola, jan)
    again = restored(new_phone, ola.export(), ola)
    ola.play_turn(0)
    jan.take(ola.write())
    before = jan.course()
    again.play_turn(1)
    with refused("letter-behind"):
        jan.take(again.write())
    assert jan.course() == before
    jan.play_turn()
    assert again.take(jan.write()) == "replaced" and again.course() == jan.course()


def test_the_first_to_accept_is_the_partner_and_a_third_person_gets_no_game(ola, jan, new_phone):
    invitation, third = pair(ola, jan, seed=SEED), new_phone()
    third.accept(invitation, "Third")
    with refused("seat-taken"):
        ola.take(third.write())
    with refused("invitation-closed"):
        third.take(ola.write() | {"letter": None})
    assert (third.games(), third.call("list_mailboxes")) == ([], []) and str(SEED) not in invitation
    assert ola.table()["seats"][1]["name"] == "Jan"


def test_a_restored_host_that_seated_a_latecomer_gives_the_seat_back(ola, jan, new_phone):
    invitation, third = ola.host(), new_phone()
    again = restored(new_phone, ola.export(), ola)
    jan.accept(invitation)
    ola.take(jan.write())
    jan.take(ola.write())
    last = exchange(ola, jan, 4)[-1]
    third.accept(invitation, "Third")
    again.take(third.write())
    assert again.take(last) == "taken" and again.course() == jan.course()
    assert again.table()["seats"][1]["name"] == "Jan"


@pytest.mark.parametrize("source", [-1, -2], ids=["the partner's letter", "its own letter"])
def test_a_restored_export_that_is_behind_gets_its_own_moves_back(ola, jan, new_phone, source):
    pair(ola, jan)
    exchange(ola, jan, 2)
    export = ola.export()
    letters = exchange(ola, jan, 8)
    again = restored(new_phone, export, ola)
    assert again.take(letters[source]) == "taken" and not again.table()["undo"]["possible"]
    again.take(letters[-1])
    exchange(again, jan, 2)
    assert again.course() == jan.course()
    assert again.restore(export, ola.mailbox) == {"known": 1}
    assert ola.restore(again.export(), ola.mailbox) == {"advanced": 1} and ola.course() == jan.course()


def test_an_export_moves_an_unsent_turn_a_waiting_guest_and_a_finished_game(ola, jan, new_phone):
    jan.accept(ola.host())
    jan = restored(new_phone, jan.export(), jan)
    ola.take(jan.write())
    ola.play_turn()
    moved = restored(new_phone, ola.export(), ola)
    assert moved.table()["undo"]["possible"] and jan.take(moved.write()) == "taken"
    moved.act(moved.table(), "give_up")
    for phone, fate in [(new_phone(), "added"), (ola, "advanced")]:
        counts = phone.restore(moved.export(), ola.mailbox)
        assert (counts[fate], counts["results"]) == (1, 1) and len(phone.games()) == 1
        jan.take(phone.write())
        assert phone.course() == jan.course() and results(phone) == results(jan)


def test_a_server_leaves_a_running_game_in_the_file(ola, jan, host):
    invitation = pair(ola, jan)
    running = ola.export()
    assert Phone.restore(host, running, None) == {"site_only": 1} and host.games() == []
    ola.act(ola.table(), "give_up")
    assert Phone.restore(host, ola.export(), None) == {"added": 1, "results": 1}
    assert Phone.restore(host, running, None) == {"known": 1} and len(host.games()) == 1
    with refused("needs-site"):
        Phone.accept(host, invitation)


def test_a_played_end_stands_before_a_giving_up_that_crossed_it(ola, jan, new_phone):
    pair(ola, jan)
    last = exchange(ola, jan, 1000)
    ender = last[-1]["sender"] == ola.box()["keys"]["public"]
    one, other = new_phone(), new_phone()
    pair(one, other)
    exchange(one, other, len(last) - 1)
    mover, quitter = (one, other) if ender else (other, one)
    mover.play_turn()
    quitter.act(quitter.table(), "give_up")
    letters = mover.write(), quitter.write()
    quitter.take(letters[0])
    mover.take(letters[1])
    assert one.course() == other.course() == ola.course() and results(one) == results(other) == results(ola)


@pytest.mark.parametrize("seed", range(3 * EFFORT))
def test_both_come_to_agree_through_any_post_and_any_restoring(new_phone, seed):
    chance, phones = random.Random(seed), [new_phone(), new_phone()]
    pair(*phones, seed=seed)
    letters, exports = [], [[phone.export()] for phone in phones]
    for _ in range(70):
        seat = chance.randrange(2)
        phone, [deed] = phones[seat], chance.choices(list(DEEDS), list(DEEDS.values()))
        table = phone.table()
        if deed == "play" and table["view"]["legal"]:
            phone.play_turn(chance.randrange(len(table["view"]["legal"])))
        elif deed == "send":
            letters.append(phone.write())
        elif deed == "take" and letters:
            take_unless_behind(phone, chance.choice(letters[-chance.choice([1, 2, 50]) :]))
        elif deed == "export":
            exports[seat].append(phone.export())
        elif deed == "restore":
            phones[seat] = new_phone()
            phones[seat].restore(chance.choice(exports[seat]), phone.mailbox)
        elif deed == "undo" and table["undo"]["possible"]:
            phone.undo(table)
        elif deed == "quit" and not table["result"]:
            phone.act(table, "give_up")
    for seat in (0, 1, 0, 1):
        take_unless_behind(phones[1 - seat], phones[seat].write())
    assert phones[0].course() == phones[1].course()


def take_unless_behind(phone, letter):
    try:
        phone.take(letter)
    except Failure as failure:
        assert failure.code == "letter-behind"


def test_a_name_stays_one_line_of_text(ola, jan):
    jan.accept(ola.host())
    letter = jan.write()
    with refused("letter-damaged"):
        ola.take(rewritten(letter, content_of(letter) | {"name": "x" * 25}))
    ola.take(rewritten(letter, content_of(letter) | {"name": "<b>\u202eJan\n*{name}*"}))
    assert ola.table()["seats"][1]["name"] == "<b>Jan *{name}*"


def test_an_invitation_is_refused_with_its_cause(ola, jan):
    sound = json.loads(ola.host())
    for cause, change in [
        ("letter-newer", {"format": 2}),
        ("letter-newer", {"rules": "coop moonbeams"}),
        ("bad-invitation", {"rules": "base"}),
        ("bad-invitation", {"relays": ["wss://elsewhere.invalid"]}),
    ]:
        with refused(cause):
            jan.accept(json.dumps(sound | change))


def test_relays_are_used_only_if_both_agree(ola, jan, new_phone):
    jan.accept(ola.host(), by_relay=False)
    ola.take(jan.write())
    other = new_phone()
    other.accept(new_phone().host(by_relay=False))
    assert [phone.box()["by_relay"] for phone in (ola, jan, other)] == [False] * 3


@pytest.mark.parametrize("rules", ["coop", "coop open-hands"])
def test_nothing_shown_or_saved_tells_a_running_games_seed(ola, jan, rules):
    pair(ola, jan, rules, SEED)
    exchange(ola, jan, 8)
    jan.heard.clear()
    table = jan.table()
    assert not {"share", "export"} & set(table["allows"]["menu"])
    with refused("record-hidden" if rules == "coop" else "record-travels"):
        jan.act(table, "export_record")
    with suppress(Failure):
        jan.call("share_board", game=jan.act(table, "study_game")["id"])
    jan.act(table, "show_log"), jan.games(), jan.call("list_mailboxes"), jan.call("show_lead")
    assert str(SEED) not in "".join(jan.heard)
    export = gzip.decompress(jan.export()).decode()
    cards = {card for card in Game(rules, seed=SEED).to_text().split() if "-" in card}
    assert cards and not [secret for secret in (str(SEED), "coop", "Ola", *cards) if secret in export]
    assert jan.call("survey_data") == {"secret": 0, "spoiled": 0} and "record" not in jan.table()["aided"]


def test_a_phone_shows_each_seat_just_what_a_server_would(ola, jan, host, guest):
    pair(ola, jan)
    exchange(ola, jan, 10)
    served = host.call("new_game", rules="coop", seed=3, mode="link")
    guest.call("accept_invitation", code=host.invite(served))
    while served["gestures"] < jan.table()["gestures"]:
        mover = (host, guest)[served["view"]["seat"]]
        table = mover.show(served)
        served = mover.tap(table, next_move(ola, table["gestures"]))
    for phone, player in [(ola, host), (jan, guest)]:
        assert [phone.table()[part] for part in ("view", "facts", "missed")] == [
            player.show(served)[part] for part in ("view", "facts", "missed")
        ]


def next_move(phone, count):
    return content_of(phone.write())["game"]["gestures"][count].partition(" + ")[0]


@pytest.mark.parametrize(
    "stored", sorted(Path(__file__).with_name("stored_phones").iterdir()), ids=lambda file: file.name
)
def test_what_a_release_sent_and_exported_still_plays(jan, stored):
    """Each file is named by its format, and never changes. tests/page/sealing.test.js opens its links."""
    sample = json.loads(stored.read_text("utf-8"))
    del sample["turn"]["link"]
    assert jan.restore(sample["guest"]["export"].encode(), sample["turn"]["mailbox"]) == {"added": 1}
    assert jan.call("read_phone_invitation", text=sample["invitation"]["text"])["known"] == jan.box()
    assert jan.take(sample["turn"]) == "taken" and jan.course()[0] == sample["record"]
    spoiled = sample["guest"]["export"].replace('"message":"', '"message":"AAAA').encode()
    assert jan.restore(spoiled, jan.mailbox) == {"damaged": 1}
