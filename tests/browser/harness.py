"""Real Chromium on the built site or a real server. `DREAMWALK_CHROMIUM` names the browser if it is not on PATH."""

import os
import re
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from tools.machine import CHROMIUM_NAMES, find

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
QUIET_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]

# Browsers trust loopback as they do HTTPS. Under this name the same server is plain HTTP, as it is to a phone.
NAMED_HOST = "dreamwalk.test"
NAMED_HOST_FLAGS = ["--no-proxy-server", f"--host-resolver-rules=MAP {NAMED_HOST} 127.0.0.1"]

# The tests' only way into the page: what `main.js` exports.
MAIN = '(await import(document.querySelector("script[type=module]").src))'

# A test taps faster than a finger, and two taps on one spot of two screens would pass for a double tap.
UNHURRIED = """{
    let clicks = 0;
    addEventListener("click", (click) => {
        if (click.isTrusted) Object.defineProperty(click, "timeStamp", {value: 1000 * ++clicks});
    }, {capture: true});
}"""

# Width, height, and whether it is a touch screen.
SCREENS = {
    "small": (360, 640, True),
    "phone": (390, 844, True),
    "tiny": (320, 568, True),
    "short": (375, 553, True),
    "tiny-side": (640, 360, True),
    "side": (844, 390, True),
    "tablet": (820, 1180, True),
    "desktop": (1440, 900, False),
}


def find_chromium():
    return os.environ.get("DREAMWALK_CHROMIUM") or find(*CHROMIUM_NAMES)


def launch(playwright, *flags):
    return playwright.chromium.launch(executable_path=find_chromium(), args=[*QUIET_FLAGS, *NAMED_HOST_FLAGS, *flags])


class Visitors:
    """Opens pages, each in an empty browser profile and so as a new player, and collects their faults."""

    def __init__(self, browser, url):
        """A site's `url` ends with its folder's "/", and a server's with its port."""
        self.browser = browser
        self.url = url
        self.faults = []
        self._contexts = []

    def __call__(self, screen="phone", path="/", *, lang="en", motion=False, url=None, **options):
        width, height, touch = SCREENS[screen]
        context = self.browser.new_context(
            base_url=url or self.url,
            viewport={"width": width, "height": height},
            has_touch=touch,
            is_mobile=touch,
            locale=lang,
            reduced_motion="no-preference" if motion else "reduce",
            **{"service_workers": "block", **options},  # Installing the site copies every file.
        )
        self._contexts.append(context)
        context.set_default_timeout(30_000)
        context.add_init_script(UNHURRIED)
        context.on("weberror", lambda failure: self.faults.append(failure.error.stack or failure.error.message))
        context.on("console", self._note_message)
        page = context.new_page()
        if path is not None:
            self.load(page, path)
        return page

    def load(self, page, path):
        """Opens a screen's path on either host, or a whole link."""
        page.goto(f"./#{path}" if self.url.endswith("/") and path.startswith("/") else path)

    def close(self):
        while self._contexts:
            self._contexts.pop().close()

    def _note_message(self, message):
        """Policy violations and missing words or files come this way. A refusal or a stopped server is no fault."""
        if message.type != "error" or message.text.startswith("WebSocket connection to"):
            return
        if not message.text.startswith("Failed to load resource"):
            self.faults.append(message.text)
        elif status := re.search(r"status of (\d+)", message.text):
            url = message.location["url"]
            # Full Chromium asks the host's root for an icon when it shows a file that is not a page.
            if int(status[1]) >= 500 or not ("/api/" in url or urlsplit(url).path == "/favicon.ico"):
                self.faults.append(f"{status[1]} for {url}")


def resize(page, screen):
    width, height, _ = SCREENS[screen]
    page.set_viewport_size({"width": width, "height": height})


def call_source(page, module, function, *arguments):
    """Calls a function of one of the page's modules, named by its path under `web/`. Only a server has them apart."""
    script = "async ([module, name, given]) => (await import(`/static/${module}`))[name](...given)"
    return page.evaluate(script, [module, function, list(arguments)])


def go(page, path):
    """Changes screen without loading the page again, and waits until it is drawn."""
    page.wait_for_selector(".screen", state="attached")  # The router has started.
    page.evaluate(f"async (path) => {{ await {MAIN}.navigate(path); }}", path)


def ask(page, command, **arguments):
    """One of the application's commands, as the page's player. It counts as that tab's own, so the tab is not told."""
    return page.evaluate(f"async (given) => {MAIN}.call(...given)", [command, arguments])


def deal(page, rules="base", **game):
    """A new table (`seed`, `mode` and `names` may be given). The page stays where it is."""
    return ask(page, "new_game", rules=rules, **game)


def bring(page, game):
    """A new table where this game stands."""
    script = f'async (text) => {MAIN}.call("import_record", {{file: new Blob([text])}})'
    return page.evaluate(script, game.to_text())


def move(page, table, *moves):
    """The table after one gesture, made behind the screen's back."""
    return ask(page, "gesture", game=table["id"], version=table["version"], moves=list(moves))


def table_of(page):
    """Waits until the page is at a table, and gives that table as the application has it."""
    address = re.compile(r"/game/([\w-]+)$")
    page.wait_for_url(address)
    return ask(page, "show_game", game=address.search(page.url)[1])


@cache
def _axe_source():
    assert AXE.exists(), "axe-core is missing: run `npm ci`"
    return AXE.read_text("utf-8")


def axe(page):
    """What axe-core finds wrong with the page as it stands, one line each."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {_axe_source()} }}")
    script = """async () => {
        const ending = document.getAnimations().filter((one) => one.effect.getComputedTiming().endTime < 5000);
        await Promise.allSettled(ending.map((one) => one.finished));
        return (await axe.run({resultTypes: ["violations"], preload: false})).violations;
    }"""
    found = page.evaluate(script)
    return [f"{rule['id']}: {node['html'][:120]}: {node['failureSummary']}" for rule in found for node in rule["nodes"]]


def overflow(page):
    """How far the page scrolls sideways and down, in pixels."""
    size = page.viewport_size
    width, height = page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]")
    return max(0, width - size["width"]), max(0, height - size["height"])


def spills(page):
    """The words that leave the screen or their button, or lie over other words."""
    return page.evaluate(Path(__file__).with_name("spills.js").read_text("utf-8"))


def small_targets(page):
    """The visible controls under 44 px either way. A label counts for the input inside it."""
    return page.evaluate("""() => [...document.querySelectorAll("a, button, input")]
        .filter((control) => control.checkVisibility({visibilityProperty: true}))
        .filter((control) => {
            const {width, height} = (control.closest("label") ?? control).getBoundingClientRect();
            return Math.min(width, height) < 43.5;
        })
        .map((control) => control.outerHTML.slice(0, 120))""")


def from_the_rest(page, name):
    """Takes one of the ways on in the home screen's sheet."""
    page.locator(".home-more").click()
    page.get_by_role("dialog").get_by_role("link", name=name).click()


def speak_polish(page):
    """As if another tab had changed the setting."""
    page.evaluate("""() => {
        const key = "dreamwalk.settings";
        localStorage[key] = JSON.stringify({...JSON.parse(localStorage[key] ?? "{}"), language: "pl"});
        dispatchEvent(new StorageEvent("storage", {key}));
    }""")
