"""A file that the player chose, read piece by piece, since it may be a film of a gigabyte."""

import io
from collections.abc import Callable
from typing import Any

from dreamwalk.errors import DreamwalkError

Read = Callable[[int, int], Any]  # Gives the bytes between two places as a Uint8Array, or None if it cannot.
_BYTES_AT_ONCE = 256_000


def open_file(size: int, read: Read) -> io.BufferedReader:
    return io.BufferedReader(_Blob(size, read), _BYTES_AT_ONCE)


class _Blob(io.RawIOBase):
    def __init__(self, size: int, read: Read) -> None:
        self._size, self._read, self._at = size, read, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._at = offset + (0, self._at, self._size)[whence]
        return self._at

    def readinto(self, buffer: Any) -> int:
        if (piece := self._read(self._at, self._at + len(buffer))) is None:
            raise DreamwalkError("app.file-unreadable")
        buffer[: len(piece)] = piece.to_bytes()
        self._at += len(piece)
        return len(piece)
