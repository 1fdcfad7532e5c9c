"""What `browser/` and `site/` share. The imports are late, since the wheel's environment has no Playwright."""

import os
import re
from pathlib import Path

import pytest

# Optimizing Python's WebAssembly takes a second of processor time at each start, which a short test never wins back.
SHORT_LIVED = "--js-flags=--liftoff-only"


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import expect, sync_playwright

    from tests.browser.harness import launch

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        chromium = launch(playwright, SHORT_LIVED)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def files():
    """The built site's. `DREAMWALK_SITE` names its folder; without that, each process builds its own."""
    from tools.site.folder import read_files
    from tools.site.relays import is_loopback
    from tools.site.release import site_files

    folder = os.environ.get("DREAMWALK_SITE")
    site = read_files(Path(folder)) if folder else site_files(relays=[])
    relays = re.findall(r"wss?://[^\s\";]+", site["index.html"].decode())
    assert all(map(is_loopback, relays)), "No test may contact another host: build the site with --relay none."
    return site


def pytest_collection_modifyitems(items):
    """Whole games in a browser start first, so that no worker is left alone with one at the end."""
    items.sort(key=lambda item: not ("whole_game" in item.name and "browser" in item.fixturenames))
