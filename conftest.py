import os
import random
from unittest import mock

import pytest

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Each of the test workers has one core.


@pytest.fixture(autouse=True)
def _same_luck_each_run(request):
    """A game that a test deals without a seed gets one from the test's name, so that a failure can be repeated."""
    random.seed(request.node.nodeid)
    with mock.patch("secrets.randbelow", random.Random(request.node.nodeid).randrange):
        yield


def _failed_if_skipped(report):
    """A test that cannot run has not passed."""
    if report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _failed_if_skipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _failed_if_skipped((yield))
