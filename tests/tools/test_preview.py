"""The site's preview in chats."""

import argparse

import pytest

from dreamwalk.hosts.page import WEB
from tools.commands import ROOT
from tools.site.preview import PICTURE, site_address, with_preview

PAGE = (WEB / "index.html").read_bytes()


@pytest.mark.parametrize("typed", ["https://a.example/d", " https://a.example/d/ ", "https://a.example/d/index.html"])
def test_the_picture_has_a_whole_address_however_the_sites_was_typed(typed):
    assert b'"og:image" content="https://a.example/d/preview.jpg"' in with_preview(PAGE, site_address(typed))
    assert (ROOT / "tools" / "site" / "root" / PICTURE).is_file()


def test_without_an_address_there_are_words_and_no_picture():
    page = with_preview(PAGE, None)
    assert (b"og:title" in page, b"og:image" in page) == (True, False)


@pytest.mark.parametrize("typed", ["a.example/d", "ftp://a.example", "https://a.example/#/daily", ""])
def test_what_is_no_folder_on_the_web_is_refused(typed):
    with pytest.raises(argparse.ArgumentTypeError, match="such as https://"):
        site_address(typed)
