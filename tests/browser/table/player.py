"""Plays gestures on the screen as a person would: by mouse, by finger or by keyboard."""

import json
import re
import time
from pathlib import Path

from tests.browser.harness import ask, deal, go, move

GAMES = json.loads(Path(__file__).with_name("games.json").read_text("utf-8"))
GAMES_FOR_TWO = json.loads(Path(__file__).with_name("games_for_two.json").read_text("utf-8"))
LOOKS = {"prophecy", "order", "foresee", "paradox", "bottom"}
OPTIONS = {"door", "nightmare", "happy-dream", "resolve"}
PATIENCE_SECONDS = 30
MOST_TABS = 60


def gestures(name):
    """A stored game's gestures, each as its step and its moves."""
    lines = (line.split(": ") for line in (GAMES | GAMES_FOR_TWO)[name]["gestures"])
    return [(step, moves.split(", ")) for step, moves in lines]


def advance(page, name, count=0):
    """A stored game after its first `count` gestures, which are made behind the screen's back."""
    table = deal(page, GAMES[name]["rules"], seed=GAMES[name]["seed"])
    for _, moves in gestures(name)[:count]:
        table = move(page, table, *moves)
    return table


def find(step, first_move, among):
    """The stored game, and the number of gestures, that soonest reach a step answered with such a move."""
    found = [
        (at, name)
        for name in among
        for at, (asked, moves) in enumerate(gestures(name))
        if asked == step and moves[0].startswith(first_move)
    ]
    at, name = min(found)
    return name, at


def slot_of(card):
    """The hand slot of a card as a move names it."""
    source, _, name = card.rpartition(" ")
    return f'.hand-slot[data-held="{name}"][data-source="{source or "hand"}"]'


def parts_of(move):
    """A turn's move as its verb, its card, and the end of the Tower row if it names one."""
    return re.fullmatch(r"(\w+) (.+?)(?: (left|right))?", move).groups()


class Player:
    """At a table by mouse."""

    def __init__(self, page, table):
        self.page = page
        self.id = table["id"]
        self.version = table["version"]
        go(page, f"/game/{self.id}")
        self.wait()

    @classmethod
    def at(cls, page, step, first_move="", among=GAMES):
        """Sits down at a step. `.moves` is how the stored game answers it."""
        name, count = find(step, first_move, among)
        player = cls(page, advance(page, name, count))
        player.moves = gestures(name)[count][1]
        return player

    def table(self):
        return ask(self.page, "show_game", game=self.id)

    def wait(self, changes=0):
        """Until the screen shows the state that many changes on, and asks its question."""
        self.version += changes
        self.page.wait_for_selector(f'.table[data-version="{self.version}"]')

    def skip_to(self, changes):
        """`wait`, pressing a key that ends each animation."""
        self.version += changes
        script = """() => {
            dispatchEvent(new KeyboardEvent("keydown", {key: "Shift"}));
            return document.querySelector(".table")?.dataset.version;
        }"""
        # Not `wait_for_function`, which can hang under a strict policy.
        deadline = time.monotonic() + PATIENCE_SECONDS
        while (shown := self.page.evaluate(script)) != str(self.version):
            assert time.monotonic() < deadline, (
                f"version {shown} is shown, {self.table()['version']} stored and {self.version} awaited: "
                + self.page.inner_text("body")
            )
            self.page.wait_for_timeout(10)

    def await_own_step(self):
        """Skips through the partner's moves, and gives the table once it is the player's step or the end."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (table := self.table())["result"] and not table["view"]["legal"]:
            assert time.monotonic() < deadline, "the partner's turn never ended"
            self.page.wait_for_timeout(20)
        self.version = table["version"]
        self.skip_to(0)
        return table

    def step(self):
        return self.page.get_attribute(".table", "data-step")

    def hand(self):
        return self.each(".hand-slot", "data-held")

    def each(self, selector, attribute):
        script = "(nodes, name) => nodes.map((node) => node.getAttribute(name))"
        return self.page.eval_on_selector_all(selector, script, attribute)

    def press(self, selector):
        self.page.locator(selector).first.click()

    def play(self, step, moves):
        self.answer(step, moves)
        self.wait(1)

    def answer(self, step, moves):
        verb, _, subject = moves[0].partition(" ")
        if verb == "cast":
            self.cast(subject, by_hand=len(moves) == 1)
        elif step == "turn":
            self.act(moves[0])
        elif verb == "swap":
            own, shared = subject.split()
            self.press(slot_of(own))
            self.press(slot_of(f"shared {shared}"))
        elif step in LOOKS:
            self.arrange(step, moves)
        else:
            self.choose(step, moves)
            self.press(f'.actions [data-moves="{", ".join(moves)}"]')

    def act(self, move):
        self.press(slot_of(parts_of(move)[1]))
        self.press(f'.actions [data-moves="{move}"]')

    def choose(self, step, moves):
        if step in OPTIONS:
            self.press(f'.option-main[data-offers*="{moves[0]}"]')
            if self.page.locator(f'[data-way="{moves[0]}"]').count():
                self.press(f'[data-way="{moves[0]}"]')
        elif moves != ["pay auto"]:
            subjects = [spelling.partition(" ")[2] for spelling in moves]
            for item in subjects[0].split() if step == "planning" else filter(None, subjects):
                self.press(f':is(.pick-item, .pool-slot)[data-item="{item}"]')

    def cast(self, spell, by_hand):
        if by_hand:  # The page sends a spell with its payment, so only a game saved between them is at step `pay`.
            move(self.page, self.table(), f"cast {spell}")
            self.page.reload()
            return
        self.press(".spells-list:visible, .actions [data-key=spells]")
        self.press(f'[data-spell="{spell}"]')

    def arrange(self, step, moves):
        cards = [move.split()[1] for move in moves]
        apart = 1 if step in {"prophecy", "paradox"} else sum(move.startswith("discard") for move in moves)
        for card in cards[:apart]:
            self.press(f'.arrange-row [data-item="{card}"]')
            if step == "foresee":
                self.press(".arrange-words")
        for place, card in enumerate(cards[apart:]):
            found = self.each(".arrange-row .arrange-card", "data-item").index(card, place)
            if found != place:
                self.swap(found, place)
        self.press(f'.actions [data-moves="{", ".join(moves)}"]')

    def swap(self, one, other):
        for place in (one, other):
            self.press(f".arrange-row > :nth-child({place + 1})")

    def middle(self, selector):
        box = self.page.locator(selector).first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=2)
        self.page.mouse.up()


class TouchPlayer(Player):
    """Swipes hand cards, and taps the rest."""

    def __init__(self, page, table):
        super().__init__(page, table)
        self._devtools = page.context.new_cdp_session(page)

    def press(self, selector):
        self.page.locator(selector).first.tap()

    def act(self, move):
        verb, card, end = parts_of(move)
        x, y = self.middle(slot_of(card))
        sideways = {"left": -20, "right": 20, None: 0}[end]
        self.drag((x, y), (x + sideways, y + (-70 if verb == "play" else 60)))

    def drag(self, start, end):
        self.touch("touchStart", start)
        self.touch("touchMove", end)
        self.touch("touchEnd")

    def touch(self, kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


class KeyboardPlayer(Player):
    """Uses the shortcuts in a turn, and elsewhere only Tab, Space and Enter."""

    def press(self, selector):
        control = self.page.locator(selector).first.element_handle()
        if control.evaluate("(node) => node.matches('.actions .answer')"):
            self.page.wait_for_selector(".table:not([data-guarded])")
        way = """(node) => {
            const passed = node.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING;
            return node === document.activeElement ? null : passed ? "Shift+Tab" : "Tab";
        }"""
        for _ in range(MOST_TABS):
            key = control.evaluate(way)
            self.page.keyboard.press(key or control.evaluate("(node) => (node.href ? 'Enter' : 'Space')"))
            if not key:
                return
        raise AssertionError(f"Tab never reaches {selector}")

    def act(self, move):
        verb, card, end = parts_of(move)
        self.page.keyboard.press(str(int(self.each(slot_of(card), "data-slot")[0]) + 1))
        self.page.keyboard.press((end or verb)[0])
