"""Holding Ctrl-C back."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Ctrl-C waits until the block is left. A process that is started inside it never hears Ctrl-C."""
    heard: list[int] = []
    with ExitStack() as undo:
        if threading.current_thread() is threading.main_thread():
            handler = signal.signal(signal.SIGINT, lambda number, _: heard.append(number))
            undo.callback(signal.signal, signal.SIGINT, handler)
        if sys.platform != "win32":
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        yield
    if heard:
        signal.raise_signal(signal.SIGINT)
