"""Real Nostr relays on loopback, each a process of its own, so that it can die as one does."""

import asyncio
import socket
import subprocess
import sys

from tools.commands import ROOT


class Relay:
    def __init__(self, posts_a_minute):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        self._limit, self._process = posts_a_minute, None
        self.url = f"ws://127.0.0.1:{self._port}"

    def start(self):
        """It holds nothing, even if it did before."""
        command = [sys.executable, "-m", __name__, str(self._port), str(self._limit)]
        self._process = subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self._process.stdout.readline() == b"listening\n"

    def kill(self):
        if self._process:
            self._process.kill()
            self._process.communicate()
            self._process = None


async def _serve(port, posts_a_minute):
    from nostr_sdk import LocalRelayBuilder, RateLimit

    limit = RateLimit(max_reqs=5, notes_per_minute=posts_a_minute)
    relay = LocalRelayBuilder().addr("127.0.0.1").port(port).rate_limit(limit).build()
    await relay.run()
    print("listening", flush=True)
    await asyncio.to_thread(sys.stdin.read)  # Until the tests have gone.


if __name__ == "__main__":
    asyncio.run(_serve(*map(int, sys.argv[1:])))
