"""Three stores play, undo, delete, export and import in any order, beside a model that remembers every act."""

import io
import random
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from itertools import count

import pytest

from dreamwalk.coach import review as coach
from dreamwalk.coach.work import finish
from dreamwalk.game import playthrough_of
from tests.app.clients import Client, RunningApp
from tests.app.test_coaching import review_of
from tests.effort import EFFORT

GAVE_UP = ("gave up",)


@dataclass(frozen=True)
class Copy:
    game: str
    course: tuple[str, ...]
    last: int  # The act that left it so.
    seen: frozenset[int]  # Every act that it has been through.


@dataclass(frozen=True, order=True)
class End:
    act: int
    game: str
    turns: int


@dataclass
class Known:
    """What one store, or one export, should hold."""

    copies: list[Copy] = field(default_factory=list)
    ends: set[End] = field(default_factory=set)
    undone: set[int] = field(default_factory=set)  # Of the ends on paper.
    forfeits: dict[str, int] = field(default_factory=dict)  # The turns of games that were deleted while running.

    def of(self, game):
        return [copy for copy in self.copies if copy.game == game]

    def take(self, other, on_paper):
        self.ends, self.undone = self.ends | other.ends, self.undone | other.undone
        for copy in other.copies:
            self.forfeits.pop(copy.game, None)
            if not (copy.game in on_paper and copy.last in self.undone):
                self._take_copy(copy)
        for game, turns in other.forfeits.items():
            if not self.of(game):
                self.forfeits.setdefault(game, turns)

    def _take_copy(self, new):
        ours = self.of(new.game)
        if any(new.last in old.seen and new.last != old.last for old in ours):
            return
        left = [old for old in ours if old.last in new.seen and old.last != new.last]
        longer = [old for old in ours if old not in left and begins(old.course, new.course)]
        left += [old for old in ours if old not in left + longer and begins(new.course, old.course)]
        seen = new.seen.union(*(old.seen for old in left))
        kept = [replace(each, seen=each.seen | seen) for each in longer or [new]]
        self.copies = [copy for copy in self.copies if copy not in left + longer] + kept


def begins(course, start):
    return course[: len(start)] == start


class Store:
    def __init__(self, running, world):
        self.client, self.app, self.world, self.known = Client(running, is_owner=True), running.app, world, Known()

    def course(self, game):
        match = self.app.matches.get(game)
        return (*playthrough_of(match.game).lines(), *GAVE_UP * match.gave_up)

    def played(self, game):
        return self.app.matches.get(game).played

    def note(self, game, act, seen):
        """Two copies may come to have one course, so the time of its last act tells a copy apart."""
        self.world.times[act] = self.played(game)
        self.known.copies.append(Copy(game[:16], self.course(game), act, seen | {act}))

    def copies_in_order(self):
        """As an export has them. A game that two of them go on from is absorbed by the first."""
        times = [row["played"] for row in self.app.database.rows("SELECT played FROM games ORDER BY number")]
        return sorted(self.known.copies, key=lambda copy: times.index(self.world.times[copy.last]))

    def start(self, rng):
        table = self.client.call(rng.choice(["new_game", "new_paper_game"]))
        self.world.on_paper |= {table["id"]} if table["allows"]["names_draws"] else set()
        self.note(table["id"], next(self.world.acts), frozenset())

    def act(self, rng, what):
        if not (games := self.client.games()):
            return
        games.sort(key=lambda game: (game["started"], self.course(game["id"]), self.played(game["id"])))
        table = self.client.show(rng.choice(games))
        name, act = table["id"][:16], next(self.world.acts)
        [copy] = (copy for copy in self.known.of(name) if self.world.times[copy.last] == self.played(table["id"]))
        turns, is_paper = self.app.matches.get(table["id"]).game.turns, name in self.world.on_paper
        if what == "delete":
            self.client.act(table, "delete_game")
            self.known.copies.remove(copy)
            if not (table["result"] or is_paper or self.known.of(name)):
                self.known.forfeits[name] = turns
            return
        if what == "undo" and table["undo"]["possible"]:
            self.client.undo(table)
            self.known.undone |= {copy.last} if is_paper and table["result"] else set()
        elif table["result"]:
            return self.check_review(table)
        elif what == "give up":
            self.client.act(table, "give_up")
            self.known.ends.add(End(act, name, turns))
        else:
            moves = [draw["move"] for draw in table["chance"]["draws"]] if table["chance"] else table["view"]["legal"]
            self.client.tap(table, rng.choice(moves))
        self.known.copies.remove(copy)
        self.note(table["id"], act, copy.seen)

    def check_review(self, table):
        match = self.app.matches.get(table["id"])
        own = finish(coach.reviewing(match.game.copy(), match.automatic_lines()))
        shown = review_of(self.client, table)["turns"]
        assert [turn["chance"] for turn in shown] == pytest.approx([turn.chance for turn in own.turns], abs=1e-4)

    def check(self):
        held = sorted((game["id"][:16], self.course(game["id"])) for game in self.client.games())
        assert held == sorted((copy.game, copy.course) for copy in self.known.copies)
        rows = self.app.database.rows("SELECT substr(game_id, 1, 16), turns FROM results")
        results, known = dict(map(tuple, rows)), self.known
        assert len(results) == len(rows)
        for game in {*results, *known.forfeits, *(end.game for end in known.ends)}:
            ends = sorted(end for end in known.ends if end.game == game and end.act not in known.undone)
            if game not in self.world.on_paper:
                assert results.get(game) == (ends[0].turns if ends else known.forfeits.get(game))
            elif game in results:
                assert results[game] in [end.turns for end in ends]
            else:
                assert not any(copy.last == end.act for copy in known.of(game) for end in ends)


@dataclass
class World:
    acts: count = field(default_factory=count)
    on_paper: set[str] = field(default_factory=set)
    times: dict[int, float] = field(default_factory=dict)  # By act.


@pytest.mark.parametrize("seed", range(6 * EFFORT))
def test_no_play_is_lost_or_doubled_and_each_game_has_its_true_result(tmp_path_factory, seed):
    rng, world, exports = random.Random(seed), World(), []
    with ExitStack() as stack:
        stores = [Store(stack.enter_context(RunningApp(tmp_path_factory.mktemp("store"))), world) for _ in range(3)]
        stores[0].start(rng)
        chances = {"play": 24, "undo": 14, "give up": 9, "delete": 4, "export": 20, "import": 26, "erase": 1, "new": 2}
        for what in rng.choices(list(chances), list(chances.values()), k=150):
            store = rng.choice(stores)
            if what == "export":
                known = store.known
                saved = Known(store.copies_in_order(), known.ends.copy(), known.undone.copy(), known.forfeits.copy())
                exports += [(store.client.call("export_data"), saved)] if known != Known() else []
            elif what == "import" and exports:
                data, saved = rng.choice(exports[-rng.choice([1, 3, 100]) :])
                store.client.call("import_data", file=io.BytesIO(data))
                store.known.take(saved, world.on_paper)
            elif what == "erase":
                store.client.call("erase_data")
                store.known = Known()
            elif what == "new":
                store.start(rng)
            elif what != "import":
                store.act(rng, what)
            store.check()
