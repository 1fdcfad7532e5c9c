"""The Premonitions of a position. Those not named are face down."""

from collections import Counter

from dreamwalk.engine.positions.placer import Impossible, Placement, Placer


class PremonitionsPlacer(Placer):
    def complete(self, placement: Placement) -> None:
        named: Counter[str] = Counter()
        for key in ("premonitions", "premonitions-gone"):
            named.update(placement.words(key))
            for name in named:
                if named[name] > 1:
                    raise Impossible(key, "premonition-twice", name=name)


PLACER = PremonitionsPlacer()
