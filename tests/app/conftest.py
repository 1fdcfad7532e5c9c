from contextlib import ExitStack

import pytest

from dreamwalk.app.core import scheduler
from tests.app.clients import Client, RunningApp
from tests.app.phones import Phone
from tests.app.positions import Home


@pytest.fixture
def home(tmp_path):
    home = Home(tmp_path)
    yield home
    home.database.close()


@pytest.fixture
def away(tmp_path_factory):
    """Another machine."""
    away = Home(tmp_path_factory.mktemp("away"))
    yield away
    away.database.close()


@pytest.fixture
def short_steps(monkeypatch):
    monkeypatch.setattr(scheduler, "STEP_SECONDS", 0)


@pytest.fixture
def running(tmp_path_factory):
    with RunningApp(tmp_path_factory.mktemp("data")) as running:
        yield running


def _client(running):
    return Client(running)


host = pytest.fixture(_client, name="host")
guest = pytest.fixture(_client, name="guest")
stranger = pytest.fixture(_client, name="stranger")


@pytest.fixture
def new_phone(tmp_path_factory):
    with ExitStack() as stack:
        yield lambda: stack.enter_context(Phone(tmp_path_factory.mktemp("phone")))


@pytest.fixture
def ola(new_phone):
    return new_phone()


@pytest.fixture
def jan(new_phone):
    return new_phone()
