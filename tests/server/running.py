"""A real `dreamwalk serve` in a process of its own."""

import os
import re
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

COMMAND = [sys.executable, "-m", "dreamwalk", "serve", "--lang", "en"]


class RunningServer:
    def __init__(self, data, *flags, bot="random", pace=0.0, **popen_options):
        self.data = Path(data)
        self.flags = [*flags, "--partner-bot", bot, "--partner-pace", str(pace)]
        self.popen_options = popen_options
        self.port = 0
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, failure, *_):
        self.kill()
        assert failure or "Traceback" not in self.errors, self.errors

    def start(self):
        """A second start takes the same port. The server listens before it prints."""
        self._stderr = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self.process = subprocess.Popen(
            [*COMMAND, "--no-browser", "--port", str(self.port), "--data", str(self.data), *self.flags],
            stdout=subprocess.PIPE,
            stderr=self._stderr,
            encoding="utf-8",
            env={**os.environ, "PYTHONUTF8": "1"},
            **self.popen_options,
        )
        self.greeting = ""
        for line in self.process.stdout:
            self.greeting += line
            if "Ctrl-C" in line:
                break
        else:
            self._finish()
            raise RuntimeError(f"The server did not start: {self.errors}")
        self.url, self.port = re.search(r"(http://\S+:(\d+))/", self.greeting).groups()
        self.port = int(self.port)
        self.owner_url, self.owner_code = re.search(r"(\S+#code=(\S+))", self.greeting).groups()

    def kill(self):
        """As `kill -9` does."""
        return self.stop(signal.SIGKILL)

    def stop(self, how=signal.SIGINT):
        """As Ctrl-C does. Gives the exit status."""
        if self.process.returncode is None:
            self.process.send_signal(how)
            self._finish()
        return self.process.returncode

    def _finish(self):
        self.farewell, _ = self.process.communicate(timeout=20)
        with self._stderr:
            self._stderr.seek(0)
            self.errors = self._stderr.read()
