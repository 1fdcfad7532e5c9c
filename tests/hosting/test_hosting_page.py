"""docs/hosting.md, run as it is written. It needs nginx, openssl and sqlite3 on PATH."""

import re
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from dreamwalk.hosts.server.limits import PLAYERS
from tests.app.clients import refused, seated
from tests.browser.harness import Visitors, launch, move, table_of
from tests.server.clients import Browser, http
from tests.server.running import RunningServer

PAGE = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text("utf-8")


def block(language, holding):
    return next(text for text in re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL) if holding in text)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def nginx(folder, port, upstream, more=""):
    """Gives a TLS context that trusts it."""
    certificate = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*certificate.split(), "-keyout", "privkey.pem", "-out", "fullchain.pem"], cwd=folder, check=True)
    site = block("nginx", "server").replace("/etc/letsencrypt/live/dream.example.org", str(folder))
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace("8642", str(upstream))
    paths = "".join(f"{name}_temp_path {folder};" for name in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    # As root, nginx looks up its user, and conda-forge's default is not on every machine.
    main = f"daemon off; master_process off; pid nginx.pid; user {folder.owner()} {folder.group()}; events {{}}"
    (folder / "nginx.conf").write_text(f"{main} http {{ access_log off; {more} {paths} {site} }}")
    with subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            while not (folder / "nginx.pid").exists():
                assert process.poll() is None
                time.sleep(0.05)
            yield ssl.create_default_context(cafile=folder / "fullchain.pem")
        finally:
            process.terminate()


def test_two_play_through_the_proxy(tmp_path):
    port = free_port()
    url = f"https://127.0.0.1:{port}"
    with (
        RunningServer(tmp_path / "data", "--public-url", url) as server,
        nginx(tmp_path, port, server.port) as tls,
        Browser(url, server.owner_code, verify=tls) as host,
        Browser(url, verify=tls) as guest,
        http(url, verify=tls) as visitor,
    ):
        assert f"wss://127.0.0.1:{port}" in visitor.get("/").headers["content-security-policy"]
        assert host.call("link_device")["url"].startswith(f"{url}/#code=")
        ours, theirs = seated(host, guest)
        watching = guest.watch(theirs, ssl=tls, origin=url)
        watching.table()
        assert host.tap(ours)["version"] == watching.table()["version"]
        with refused("file-too-large"):
            host.call("import_record", file=b"#" * 1_100_000)
        claims = [{"X-Forwarded-For": f"client-{number}"} for number in range(PLAYERS.burst)]
        assert [visitor.post("/api/page/hello", json={}, headers=claim) for claim in claims][-1].status_code == 429


def test_a_browser_plays_behind_the_proxys_password(tmp_path):
    port = free_port()
    url = f"https://127.0.0.1:{port}"
    (tmp_path / "passwords").write_text("friend:{PLAIN}moon")
    guard = f"auth_basic Dreamwalk; auth_basic_user_file {tmp_path / 'passwords'};"
    with (
        RunningServer(tmp_path / "data", "--public-url", url) as server,
        nginx(tmp_path, port, server.port, guard),
        sync_playwright() as playwright,
    ):
        visit = Visitors(launch(playwright), url)
        page = visit(ignore_https_errors=True, http_credentials={"username": "friend", "password": "moon"})
        page.get_by_role("button", name="Play").first.tap()
        table = table_of(page)
        other_tab = page.context.new_page()
        other_tab.goto("/settings")
        move(other_tab, table, table["view"]["legal"][0])
        expect(page.locator(".table")).to_have_attribute("data-version", "2", timeout=15_000)


def test_a_backup_of_a_running_server_restores(tmp_path):
    def run(holding):
        script = block("sh", holding).replace("/var/lib/dreamwalk", str(tmp_path / "data"))
        subprocess.run(["sh", "-ec", script], cwd=tmp_path, check=True)

    with RunningServer(tmp_path / "data") as server, Browser(server.url) as player:
        saved = player.tap(player.call("new_game"))
        run("VACUUM")
        player.tap(saved)
        server.kill()
        run("mkdir")
        server.start()
        assert player.show(saved)["view"] == saved["view"]
