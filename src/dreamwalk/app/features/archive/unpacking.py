"""An archive's bytes as numbered lines, a small piece at a time."""

import os
import zlib
from collections.abc import Iterator
from typing import BinaryIO

from dreamwalk.errors import DreamwalkError

MAX_FILE_BYTES = 400_000_000
MAX_UNPACKED_BYTES = 3_000_000_000
# A small file may not unpack to that much. Real ones grow about tenfold.
ALWAYS_UNPACKED_BYTES, MOST_GROWTH = 200_000_000, 50
MAX_LINE_BYTES = 1_000_000
GZIP_MARK = b"\x1f\x8b"
GZIP_WINDOW = 16 + zlib.MAX_WBITS
_PIECE_BYTES = 1024  # It may unpack to a thousand times as much.


def weight_of(line: bytes) -> int:
    """A short line costs more than its bytes, so a file of line ends cannot keep us busy."""
    return max(len(line), 200)


class Lines:
    """Each loop over it reads the file anew. Blank lines come too, so that the next item is never far off."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._size = file.seek(0, os.SEEK_END)
        if self._size > MAX_FILE_BYTES:
            raise _too_large(MAX_FILE_BYTES)

    @property
    def share_read(self) -> float:
        return self._file.tell() / max(self._size, 1)

    def __iter__(self) -> Iterator[tuple[int, bytes]]:
        number, weight, unfinished = 1, 0, b""
        most = min(max(ALWAYS_UNPACKED_BYTES, MOST_GROWTH * self._size), MAX_UNPACKED_BYTES)
        for piece in self._pieces():
            *lines, unfinished = (unfinished + piece).split(b"\n")
            for line in lines:
                weight += weight_of(line)
                if weight > most:
                    raise _too_large(most)
                yield number, line.strip()
                number += 1
            if len(unfinished) > MAX_LINE_BYTES:
                yield number, unfinished  # If it is the first, its reader can say better what kind of file this is.
                raise DreamwalkError("app.archive-bad-line", line=number)
            yield number, b""
        yield number, unfinished.strip()

    def _pieces(self) -> Iterator[bytes]:
        """Some browsers unzip what they download, so plain text is read too."""
        self._file.seek(0)
        is_packed = self._file.read(len(GZIP_MARK)) == GZIP_MARK
        self._file.seek(0)
        pieces = iter(lambda: self._file.read(_PIECE_BYTES), b"")
        return _unpacked(pieces) if is_packed else pieces


def _unpacked(pieces: Iterator[bytes]) -> Iterator[bytes]:
    # Not `gzip.GzipFile`, one call of which can run through any amount of padding.
    unpacker = zlib.decompressobj(GZIP_WINDOW)
    try:
        for piece in pieces:
            while piece := piece.lstrip(b"\0") if unpacker.eof else piece:
                if unpacker.eof:
                    unpacker = zlib.decompressobj(GZIP_WINDOW)
                yield unpacker.decompress(piece)
                piece = unpacker.unused_data
            yield b""
    except zlib.error:
        raise DreamwalkError("app.archive-scrambled") from None
    if not unpacker.eof:
        raise DreamwalkError("app.archive-incomplete")


def _too_large(most: int) -> DreamwalkError:
    return DreamwalkError("app.archive-too-large", most=most // 10**6)
