import pytest

from tests.server.clients import Browser, Site, http


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("data")) as site:
        yield site


@pytest.fixture
def api(site):
    with http(site.url) as client:
        yield client


def _browser(site):
    with Browser(site.url) as browser:
        yield browser


host = pytest.fixture(_browser, name="host")
guest = pytest.fixture(_browser, name="guest")
stranger = pytest.fixture(_browser, name="stranger")
