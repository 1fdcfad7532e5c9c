"""What only the site does. Each test has a static server of its own, which it may spoil."""

import pytest

from tests.browser.harness import Visitors
from tests.site.static_server import StaticServer
from tests.site.visiting import PATIENCE_SECONDS


@pytest.fixture
def server(files):
    running = StaticServer(files)
    yield running
    running.stop()


@pytest.fixture
def visitors(browser, server):
    """Fails the test on any script error, policy violation, missing word or missing file."""
    opened = Visitors(browser, server.url)
    yield opened
    opened.close()
    assert opened.faults == []


@pytest.fixture
def visit(visitors):
    """Only a test that asks has the site installed, since that copies every file."""

    def visit(path="./", *, installs=False, **options):
        page = visitors("phone", None, service_workers="allow" if installs else "block", **options)
        page.context.set_default_timeout(PATIENCE_SECONDS * 1000)
        if path is not None:
            page.goto(path)
        return page

    return visit
