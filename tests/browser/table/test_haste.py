"""Players who tap faster than the cards travel."""

from playwright.sync_api import expect

from tests.browser.harness import ask, deal, go
from tests.browser.table.player import Player, advance, gestures

TAP_AT = """(node, time) => {
    node.dispatchEvent(new PointerEvent("pointerdown", {pointerType: "touch"}));
    const click = new MouseEvent("click", {detail: 1, bubbles: true, cancelable: true});
    node.dispatchEvent(Object.defineProperty(click, "timeStamp", {value: time}));
}"""


def assert_true_state(player):
    view = player.table()["view"]
    page = player.page
    assert sorted(filter(None, player.hand())) == sorted(view["hand"])
    assert player.each(".labyrinth .card", "data-card") == view["labyrinths"][0]
    assert page.locator(".door-slot[data-lit]").count() == len(view["doors"][0])
    assert page.locator(".pile-deck .count-badge").text_content() == str(view["deck"])
    assert page.locator(".flight, .awaiting").count() == 0
    assert player.step() == view["step"]


def test_a_double_tap_never_answers_the_next_question(visit):
    """The turn brings a Door whose gold button, ready to press, lies where Play was."""
    page = visit("phone", "/settings", motion=True)
    script = gestures("base")
    at = next(at for at, (_, moves) in enumerate(script) if moves[0].startswith("play") and script[at + 1][0] == "door")
    player = Player(page, advance(page, "base", at))
    player.press(f'.hand-slot[data-held="{script[at][1][0].split()[1]}"]')
    spot = player.middle(".actions .gold")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))

    page.touchscreen.tap(*spot)
    page.wait_for_selector(".table:not([data-step])")
    for _ in range(2):
        page.touchscreen.tap(*spot)
    page.locator(".actions .gold").press("Enter")
    assert (player.step(), player.table()["gestures"]) == ("door", at + 1)

    page.clock.run_for(1000)
    page.touchscreen.tap(*spot)
    player.wait(2)


def test_rapid_undo_takes_back_one_gesture_a_press(visit):
    page = visit("desktop", "/settings", motion=True)
    player = Player(page, advance(page, "base", 12))
    page.get_by_role("button", name="Undo").click(click_count=7)
    player.wait(7)
    assert player.table()["gestures"] == 5
    assert_true_state(player)
    for _ in range(8):
        page.keyboard.press("u")
    player.wait(5)
    assert_true_state(player)
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    assert "undo" in player.table()["aided"]


def test_an_undo_pressed_while_a_move_is_on_its_way_takes_that_move_back(desktop):
    player = Player(desktop, advance(desktop, "base", 1))
    player.press(".hand-slot[data-offers*=play]")
    desktop.evaluate("for (const key of ['play', 'undo']) document.querySelector(`[data-key=${key}]`).click()")
    player.wait(2)
    assert player.table()["gestures"] == 1


def test_a_tap_ends_any_animation_on_the_true_state(visit):
    page = visit("phone", "/settings", motion=True)
    player = Player(page, advance(page, "base"))
    for step, moves in gestures("base")[:8]:
        player.answer(step, moves)
        page.wait_for_selector(".flight", state="attached")
        page.touchscreen.tap(195, 70)
        assert page.get_attribute(".table", "data-version") == str(player.version + 1)
        player.wait(1)
        assert_true_state(player)


def test_every_card_travels_and_undo_plays_it_backwards(visit):
    page = visit("phone", "/settings", motion=True)
    player = Player.at(page, "nightmare", "lose deck")
    page.evaluate("""() => {
        window.flown = [];
        const note = (ghost) => flown.push(...[...ghost.children].map((side) => side.dataset.card));
        const watcher = new MutationObserver((changes) => changes.forEach((change) => change.addedNodes.forEach(note)));
        watcher.observe(document.querySelector(".flights"), {childList: true});
    }""")
    before = player.table()["event_count"]
    player.play("nightmare", player.moves)
    events = ask(page, "show_log", game=player.id)["events"][before:]
    moved = {event.get("card") for event in events if event["kind"] == "card"}
    assert set(page.evaluate("flown.splice(0)")) - {"?"} == moved
    assert_true_state(player)
    page.keyboard.press("u")
    player.wait(1)
    assert set(page.evaluate("flown")) - {"?"} == moved


def test_the_second_half_of_a_double_click_presses_nothing_on_the_next_screen(desktop):
    go(desktop, "/lessons")
    desktop.locator(".lesson-way").first.click()
    desktop.wait_for_selector("[data-screen=rules] h1")
    back = desktop.get_by_label("Back")
    back.evaluate("(node) => node.addEventListener('click', () => (self.wasPressed = true))")
    back.dispatch_event("click", {"detail": 2})
    assert desktop.evaluate("self.wasPressed") is None
    back.click()
    desktop.wait_for_url("**/lessons")


def test_a_quick_second_tap_neither_answers_nor_dismisses_the_sheet_that_the_first_one_opened(phone):
    game = deal(phone)["id"]
    go(phone, "/games")
    phone.locator(f"#more-{game}").evaluate(TAP_AT, 0)
    phone.get_by_role("dialog").evaluate(TAP_AT, 200)  # Its backdrop.
    phone.locator(".menu-item.costly").evaluate(TAP_AT, 1000)
    confirm = phone.locator("dialog[open] .button.rose")
    confirm.evaluate(TAP_AT, 1200)
    expect(confirm).to_be_visible()
    confirm.evaluate(TAP_AT, 2000)
    expect(phone.locator(".games-card")).to_have_count(0)


def test_a_quick_second_tap_presses_nothing_on_the_next_screen(phone):
    go(phone, "/lessons")
    phone.locator(".lesson-way").first.evaluate(TAP_AT, 0)
    phone.wait_for_selector("[data-screen=rules] h1")
    back = phone.get_by_label("Back")
    back.evaluate("(node) => node.addEventListener('click', () => (self.wasPressed = true))")
    back.evaluate(TAP_AT, 200)
    assert phone.evaluate("self.wasPressed") is None
    back.evaluate(TAP_AT, 1000)
    phone.wait_for_url("**/lessons")
