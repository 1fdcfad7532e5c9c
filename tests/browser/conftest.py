"""A test plays on the built site, unless it is marked `server` for what only a server does.

With `DREAMWALK_HOST=server` every test plays on a server, which serves the sources as they are and needs no build.
"""

import os

import pytest

from tests.browser.harness import Visitors
from tests.server.running import RunningServer
from tests.site.static_server import StaticServer


@pytest.fixture(scope="session")
def site(files):
    running = StaticServer(files)
    yield running
    running.stop()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests, which stay apart because each page is a new player."""
    with RunningServer(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """For a test marked `server` that stops it: `visit(url=own_server.url)`."""
    with RunningServer(tmp_path / "data") as running:
        yield running


@pytest.fixture
def visit(request, browser):
    """Opens pages, and fails the test on any script error, policy violation, missing word or missing file."""
    is_served = request.node.get_closest_marker("server") or os.environ.get("DREAMWALK_HOST") == "server"
    visitors = Visitors(browser, request.getfixturevalue("server" if is_served else "site").url)
    yield visitors
    visitors.close()
    assert visitors.faults == []


@pytest.fixture
def phone(visit):
    return visit("phone")


@pytest.fixture
def desktop(visit):
    return visit("desktop")
