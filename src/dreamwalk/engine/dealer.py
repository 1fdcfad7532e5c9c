"""Seeds. A seed stands for endless streams of numbers, one for each kind of chance. Their values must never change."""

from typing import Final

from mypy_extensions import i64, mypyc_attr, u64

MAX_SEED: Final = (1 << 53) - 1
BOTS_STREAM: Final[i64] = 3
# Stream 4 of a seed would be stream 0 of the next, so further streams are numbered from beyond every seed.
FURTHER_STREAMS: Final[i64] = 1 << 56
WORD: Final[u64] = 0xFFFFFFFFFFFFFFFF
GAMMA: Final[u64] = 0x9E3779B97F4A7C15


def mix(value: u64) -> u64:
    """SplitMix64's finalizer. The masks make plain Python wrap as compiled code does."""
    value = ((value ^ (value >> 30)) * 0xBF58476D1CE4E5B9) & WORD
    value = ((value ^ (value >> 27)) * 0x94D049BB133111EB) & WORD
    return value ^ (value >> 31)


@mypyc_attr(acyclic=True)
class Stream:
    def __init__(self, position: u64) -> None:
        self.position = position

    def copy(self) -> "Stream":
        return Stream(self.position)

    def bits(self, count: u64) -> i64:
        """The top bits of the next value, at most 63."""
        self.position = (self.position + GAMMA) & WORD
        return i64(mix(self.position) >> (64 - count))

    def below(self, bound: i64) -> i64:
        """For bots, not for deals: uniform to one part in 2**40 / bound."""
        return (self.bits(40) * bound) >> 40

    def fraction(self) -> float:
        """Strictly between 0 and 1."""
        return (float(self.bits(40)) + 0.5) / 1099511627776.0


def stream_of(seed: i64, number: i64) -> Stream:
    assert 0 <= number <= BOTS_STREAM or number >= FURTHER_STREAMS
    return Stream(mix((u64(4 * seed + number) + GAMMA) & WORD))


@mypyc_attr(acyclic=True)
class Dealer:
    """Plays the chance steps. It is kept apart from the state, so whoever holds a state knows no future draw."""

    def __init__(self, seed: i64, cards: Stream) -> None:
        self._seed = seed
        self.cards = cards  # Stream 0.
        self._others: dict[int, Stream] = {}

    def copy(self) -> "Dealer":
        twin = Dealer(self._seed, self.cards.copy())
        if self._others:
            twin._others = {number: stream.copy() for number, stream in self._others.items()}
        return twin

    def stream(self, number: i64) -> Stream:
        """A module's own stream, so that its draws move no card."""
        if number not in self._others:
            self._others[number] = stream_of(self._seed, number)
        return self._others[number]


def dealer_for(seed: i64) -> Dealer:
    return Dealer(seed, stream_of(seed, 0))
