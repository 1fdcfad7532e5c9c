import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.harness import Visitors, launch
from tests.server.running import RunningServer

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests, which stay apart because each page is a new player."""
    with RunningServer(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """For a test that stops the server: `visit(url=own_server.url)`."""
    with RunningServer(tmp_path / "data") as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Opens pages, and fails the test on any script error, policy violation, missing word or missing file."""
    visitors = Visitors(browser, server.url)
    yield visitors
    visitors.close()
    assert visitors.faults == []


@pytest.fixture
def phone(visit):
    return visit("phone")


@pytest.fixture
def desktop(visit):
    return visit("desktop")
