"""A whole game, and one offline, in the two engines that Playwright cannot drive here."""

import os
import subprocess

import pytest
from selenium import webdriver

from tests.browser.harness import MAIN
from tests.site.visiting import IS_INSTALLED, PLAY, until
from tools.machine import FIREFOX_NAMES, need

TAP_PLAY = "() => [...document.querySelectorAll('button.home-play')].map((play) => play.click()).length"


@pytest.fixture
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = need(*FIREFOX_NAMES)
    options.add_argument("--headless")
    options.set_preference("network.proxy.type", 0)
    with webdriver.Firefox(options, webdriver.FirefoxService(need("geckodriver"))) as driver:
        yield driver


@pytest.fixture
def webkit(tmp_path):
    with subprocess.Popen([need("Xvfb"), "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        folders = {f"XDG_{kind}_HOME": str(tmp_path / kind) for kind in ("DATA", "CACHE")}
        settings = {**os.environ, **folders, "DISPLAY": f":{screen.stdout.readline().strip()}"}
        settings["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # There is no graphics card.
        try:
            with webdriver.WebKitGTK(
                service=webdriver.WebKitGTKService(need("WebKitWebDriver"), env=settings)
            ) as driver:
                yield driver
        finally:
            screen.terminate()


def run(driver, function, *arguments):
    return driver.execute_script(f"return ({function})(...arguments)", *arguments)


def ask(driver, command, arguments):
    return run(driver, f"async (...given) => {MAIN}.call(...given)", command, arguments)


def play_a_game(driver):
    until(lambda: run(driver, TAP_PLAY))
    assert run(driver, PLAY) > 10
    return driver.current_url.rpartition("/")[2]


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_a_whole_game_and_one_offline(request, server, engine):
    driver = request.getfixturevalue(engine)
    driver.set_script_timeout(300)
    driver.get(server.url)
    until(lambda: run(driver, "() => Boolean(document.querySelector('.home'))"))
    run(driver, "(settings) => localStorage.setItem('dreamwalk.settings', settings)", '{"reducedMotion": true}')
    driver.refresh()
    first = play_a_game(driver)
    until(lambda: run(driver, IS_INSTALLED))

    server.stop()
    driver.get(f"{server.url}index.html")
    second = play_a_game(driver)
    games = ask(driver, "list_games", {})["games"]
    assert {game["id"]: game["result"] for game in games} == {first: "lost", second: "lost"}
    assert until(lambda: ask(driver, "show_review", {"game": second})["review"])["account"]["lesson"]
    report = run(driver, f"async () => {MAIN}.call('import_data', {{file: await {MAIN}.call('export_data')}})")
    assert report["counts"]["known"] == 2  # The worker reads the file by itself.
