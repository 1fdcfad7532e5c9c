"""The buffer that features are written to: one row of bytes per position."""

from typing import Final

from librt.vecs import extend, vec
from mypy_extensions import i64, mypyc_attr, u8

ONE: Final[i64] = 64  # The byte that stands for 1, so a feature runs from 0 to nearly 4.
_ONE_BYTE: Final[u8] = 64  # Converting `ONE` instead would cost the site a call at each write.


@mypyc_attr(acyclic=True)
class Rows:
    """Rows start as zeros, so a writer may skip. The site runs this uncompiled, so it spares every call."""

    def __init__(self, width: i64, capacity: i64) -> None:
        self.width = width
        self.count: i64 = 0
        self.at: i64 = 0
        self.bytes = vec[u8]([0] * (width * capacity))

    def begin_row(self) -> None:
        self.at = self.count * self.width
        self.count += 1
        if self.at + self.width > len(self.bytes):
            self.bytes = extend(self.bytes, vec[u8]([0] * (self.at + self.width)))

    def skip(self, features: i64) -> None:
        self.at += features

    def flag(self, holds: bool) -> None:
        if holds:
            self.bytes[self.at] = _ONE_BYTE
        self.at += 1

    def ratio(self, amount: i64, unit: i64) -> None:
        if amount > 0 and unit > 0:
            size = (amount * ONE + (unit >> 1)) // unit
            self.bytes[self.at] = int(size) if size < 255 else 255
        self.at += 1

    def steps(self, count: i64, features: i64) -> None:
        """A small count as thresholds: at least 1, at least 2, and so on."""
        start = self.at
        self.at = start + features
        end, written = start + count if count < features else self.at, self.bytes
        while start < end:
            written[start] = _ONE_BYTE
            start += 1

    def ramps(self, amount: i64, unit: i64, features: i64) -> None:
        """A larger count as soft thresholds: each feature rises from 0 to 1 over `unit`."""
        end = self.at + features
        while amount >= unit and self.at < end:
            self.bytes[self.at] = _ONE_BYTE
            self.at += 1
            amount -= unit
        if self.at < end:
            self.ratio(amount, unit)
        self.at = end

    def one_of(self, choice: i64, features: i64) -> None:
        """A choice outside the range sets none."""
        if 0 <= choice < features:
            self.bytes[self.at + choice] = _ONE_BYTE
        self.at += features
