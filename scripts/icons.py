"""Draws the site's icons from icon.svg, and its picture for chats from the home screen's: `python -m scripts.icons`."""

from base64 import b64encode
from pathlib import Path

from playwright.sync_api import sync_playwright

from dreamwalk.hosts.page import WEB
from tests.browser.harness import launch
from tools.commands import ROOT
from tools.site.preview import PICTURE, TITLE

SIZES = (180, 192, 512)

with sync_playwright() as playwright:
    page = launch(playwright).new_page()
    page.goto(Path(__file__).with_name("icon.svg").resolve().as_uri())
    for size in SIZES:
        page.set_viewport_size({"width": size, "height": size})
        page.screenshot(path=ROOT / "tools" / "site" / "root" / f"icon-{size}.png")

    font, scene = (
        b64encode((WEB / path).read_bytes()).decode() for path in ("fonts/fraunces.woff2", "art/scenes/home.svg")
    )
    page = page.context.browser.new_page(viewport={"width": 1200, "height": 630})
    page.set_content(f"""
        <style>@font-face {{ font-family: Fraunces; src: url(data:font/woff2;base64,{font}) }}</style>
        <body style="margin: 0; height: 630px; background: url(data:image/svg+xml;base64,{scene}) center / cover">
        <div style="padding-top: 46px; color: #f7edd8; font: 500 84px Fraunces; text-align: center">{TITLE}</div>""")
    page.evaluate("document.fonts.ready")
    page.screenshot(path=ROOT / "tools" / "site" / "root" / PICTURE, quality=80)
