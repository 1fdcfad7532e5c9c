"""Two browser profiles play whole games with no server. tests/app/test_phones.py has the protocol's cases."""

import json
import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.harness import ask, axe, go, table_of
from tests.site.phones import NAME, SEED, invite
from tests.site.relays import Relay
from tests.site.releases import with_relays
from tests.site.static_server import StaticServer
from tests.site.stores import FILL_THE_QUOTA, FREE_THE_QUOTA
from tests.site.visiting import new_tab, until


@pytest.fixture
def relays():
    """The first is so strict that it soon refuses."""
    with ExitStack() as stack:
        started = [Relay(posts_a_minute) for posts_a_minute in (1, 60, 60)]
        for relay in started:
            stack.callback(relay.kill)
            relay.start()
        yield started


@pytest.fixture
def server(files, relays):
    running = StaticServer(with_relays(files, [relay.url for relay in relays]))
    yield running
    running.stop()


def assert_same_end(host, guest):
    ends = [phone.await_step() for phone in (host, guest)]
    records = [
        ask(phone.page, "export_record", game=end["id"])["text"] for phone, end in zip((host, guest), ends, strict=True)
    ]
    assert records[0] == records[1] and ends[0]["result"] == ends[1]["result"] == "lost"


def test_a_whole_game_through_relays_that_refuse_and_die(visit, relays):
    host, guest = invite(visit, "Use the relays")
    guest.sees("Public Nostr relays will carry")
    guest.press("Join the dream")
    host.sees(f"{NAME} has joined.")
    host.play_turn()
    host.sees(f"Your turn is delivered. {NAME} is next.")
    assert axe(host.page) == []
    guest.play_turn()
    guest.sees("Your turn is delivered.")

    # A phone sleeps, and finds the turn on its home screen.
    address = guest.page.url
    guest.page.goto("about:blank")
    host.play_turn()
    host.sees("Your turn is delivered.")
    guest.page.goto(address.partition("#")[0])
    guest.page.get_by_role("link", name=re.compile("Your turn.*Ola")).click()
    guest.play_turn()

    relays[1].kill()
    second_tab = new_tab(guest.page)
    host.play_turn()
    expect(second_tab.locator(".bar-status")).to_have_text("Your turn")
    second_tab.close()
    guest.play_turn()
    host.await_step()

    # With no relay left a link plays on, and a turn that waits goes out by itself when one is back.
    for relay in relays:
        relay.kill()
    host.play_turn()
    host.sees("No relay takes it just now.")
    guest.paste(host.share("Send your turn"))
    guest.play_turn()
    guest.sees("Your turn is waiting to be sent.")
    relays[2].start()
    for phone in (host, guest):
        phone.page.evaluate("dispatchEvent(new Event('online'))")
    guest.sees("Your turn is delivered.")
    mover, other = host, guest
    while not mover.play_turn()["result"]:
        mover, other = other, mover
    assert_same_end(host, guest)

    host.press("Dream again")
    guest.press("Join in")
    guest.press("Join the dream")
    host.sees(f"{NAME} has joined.")
    host.play_turn()
    assert guest.await_step()["is_rematch"]

    frames = host.frames + guest.frames
    assert any(frame[0] == "OK" and not frame[2] and "rate" in frame[3] for frame in frames)
    posted = [frame[1] for frame in frames if frame[0] == "EVENT" and len(frame) == 2]
    assert max(len(json.dumps(event)) for event in posted) < 8000
    assert {json.dumps([event["kind"], [tag[0] for tag in event["tags"]]]) for event in posted} == {'[37451, ["d"]]'}
    assert not re.search(rf"\b(Ola|coop)\b|red-sun|\*Jan|{SEED}", json.dumps(frames))
    go(guest.page, "/data")
    ask(guest.page, "erase_data")
    until(lambda: all(socket.is_closed() for socket in guest.sockets[-3:]), guest.page)


def test_a_whole_game_by_links_alone(visit):
    host, guest = invite(visit, "Use links alone", hands="open")
    guest.sees("You will send each other your turns as links")
    guest.press("Join the dream")
    answer = guest.share("Send your answer")
    assert axe(guest.page) == []
    host.paste(answer[:-20])
    host.sees("This link is cut short or changed.")
    host.page.keyboard.press("Escape")
    host.paste(f"Here it is: {answer[:200]}\n{answer[200:]} see you soon!")
    mover, other, is_over = host, guest, False
    while not is_over:
        is_over = mover.play_turn()["result"]
        mover.sees("waiting to be sent")
        other.page.goto(link := mover.share("Send your turn"))
        mover, other = other, mover
    assert_same_end(host, guest)
    other.sees("sees the end on opening your link")
    mover.page.goto(link)
    mover.sees("You have that turn already.")
    ask(mover.page, "delete_game", game=table_of(mover.page)["id"])
    mover.page.goto(link)
    mover.sees("This game is not in this browser")
    assert host.sockets == guest.sockets == []


def test_whoever_deletes_tells_the_one_who_would_wait(visit, relays):
    host, guest = invite(visit, "Use the relays")
    host.delete_latest()
    guest.press("Join the dream")
    guest.sees("This invitation is closed")

    for tells in (False, True):
        guest.page.goto(host.invite_again("Use the relays"))
        guest.press("Join the dream")
        guest.sees("It is Ola’s turn.")
        go(guest.page, "/games")
        host.delete_latest(tells)
    expect(guest.page.locator(".games-card.lost")).to_have_count(1)
    assert len(ask(guest.page, "list_games", status="running")["games"]) == 1

    guest.page.goto(host.invite_again("Use the relays"))
    guest.press("Join the dream")
    guest.sees("It is Ola’s turn.")
    for relay in relays:
        relay.kill()
    go(host.page, "/data")
    host.press("Delete everything")
    assert axe(host.page) == []
    host.page.locator(".answer.rose").click()
    host.sees(f"{NAME} has not been told")
    guest.paste(host.share("Send"))
    guest.sees("Ola let this dream go.")


def test_a_last_letter_waits_for_a_relay_unless_its_game_comes_back(visit, relays):
    host, guest = invite(visit, "Use the relays")
    guest.press("Join the dream")
    guest.sees("It is Ola’s turn.")
    go(host.page, "/data")
    with host.page.expect_download() as download:
        host.press("Export everything")
    for relay in relays:
        relay.kill()

    host.delete_latest()
    host.sees("will try the relays again")
    host.page.keyboard.press("Escape")
    assert len(host.kept_farewells()) == 1
    go(host.page, "/data")
    host.page.set_input_files("[type=file]", download.value.path())
    host.sees("Games added: 1.")
    host.page.evaluate("dispatchEvent(new Event('online'))")
    until(lambda: not host.kept_farewells(), host.page)

    host.delete_latest()
    host.sees("will try the relays again")
    address = host.page.url
    host.page.goto("about:blank")
    relays[2].start()
    host.page.goto(address)
    guest.page.evaluate("dispatchEvent(new Event('online'))")
    guest.sees("Ola let this dream go.")
    until(lambda: not host.kept_farewells(), host.page)


def test_with_no_room_a_turn_waits_quietly_and_travels_once_there_is_some(visit, relays):
    host, guest = invite(visit, "Use the relays")
    guest.press("Join the dream")
    guest.sees("It is Ola’s turn.")
    [worker] = guest.page.workers

    def make_room():
        guest.sees("no room left")
        guest.page.wait_for_timeout(1000)
        assert worker.evaluate("refusals") <= len(relays)  # Each may have brought a letter at the same moment.
        worker.evaluate(FREE_THE_QUOTA)
        ask(guest.page, "new_game")

    worker.evaluate(FILL_THE_QUOTA)
    host.play_turn()
    make_room()
    guest.await_step()
    for relay in relays:
        relay.kill()
    guest.play_turn()
    guest.sees("No relay takes it just now.")
    worker.evaluate(FILL_THE_QUOTA)
    relays[2].start()
    guest.page.evaluate("dispatchEvent(new Event('online'))")
    make_room()
    guest.sees("Your turn is delivered.")
