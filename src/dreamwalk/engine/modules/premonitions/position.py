"""The Premonitions of a position. Those not named are face down."""

from collections import Counter

from dreamwalk.engine.positions.placer import Impossible, Layout, Placer


class PremonitionsPlacer(Placer):
    def complete(self, layout: Layout) -> None:
        named: Counter[str] = Counter()
        for key in ("premonitions", "premonitions-gone"):
            named.update(layout.words(key))
            for name in named:
                if named[name] > 1:
                    raise Impossible(key, "premonition-twice", name=name)


PLACER = PremonitionsPlacer()
