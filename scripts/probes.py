"""Picks the positions over which a module's inputs are fingerprinted: few, and such that every input varies.

Run it for a new module or a new section. New probes change the fingerprints of the module's older sections too, so
it then stamps the shipped weights anew; they must load before it starts.

usage: python -m scripts.probes MODULE [MODULE ...]
"""

import json
import random
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from dreamwalk import Game, bots
from dreamwalk.bots import fingerprints
from dreamwalk.bots.fast.layout import sections_of
from dreamwalk.bots.fingerprints import Position, ProbeGame, after_move, in_order, written
from dreamwalk.bots.loading import file_of, read_network
from dreamwalk.bots.stages import STAGES, expert_knows
from dreamwalk.engine.registry import MODULES
from dreamwalk.game import playthrough_of

FOLDER = Path(__file__).parent.parent / "src" / "dreamwalk" / "bots"
GAMES = 200
MORE_EVERY = 25  # Probes beyond the needed ones, which catch changes that leave an input's range alone.


def some_rules(module: str, rng: random.Random) -> str:
    """From the oldest stage that has the module, so that a newer expansion cannot move its fingerprints."""
    stages = [stage for stage in STAGES.values() if module in (*stage.modules, "base")]
    names = {*stages[0].modules, "coop"}
    chosen = [each for each in MODULES if each.name == module or (each.name in names and rng.random() < 0.4)]
    return " ".join(rng.choice(each.words()) for each in chosen) or "base"


def played(rules: str, seed: int) -> tuple[list[int], list[Position]]:
    """A good player, with a share of odd moves. It may hoard one symbol, to reach the rare hands."""
    game, rng, moves, positions = Game(rules, seed), random.Random(seed), [], []
    bot = bots.load("expert" if expert_knows(rules) else "greedy")
    oddness, hoarded = rng.choice([0, 0.1, 0.3, 1]), rng.choice(["key", "tower", "glyph", "denizen", "", "", "", ""])
    while game.result is None:
        state = playthrough_of(game).state
        actions, liked = in_order(state), str(bot.choose(game.view()))
        allowed = [action for action in actions if not hoarded or action.card.symbol != hoarded or action.verb == "put"]
        best = [action for action in allowed if action.text == liked and rng.random() >= oddness]
        action = rng.choice(best or allowed or actions)
        moves.append(actions.index(action))
        positions.append(after_move(state, action))
        game.play(action.text)
    return moves, positions


def shown(module: str, positions: list[Position]) -> NDArray[np.bool_]:
    """By position: which inputs it shows below their half, and which above."""
    blocks = [
        np.frombuffer(written(each, positions), np.uint8).reshape(len(positions), -1, each.width)
        for each in sections_of(module)
    ]
    rows = np.concatenate(blocks, axis=2)
    return np.concatenate([rows.min(axis=1) < 32, rows.max(axis=1) >= 32], axis=1)


def picked(module: str) -> Iterator[ProbeGame]:
    rng, games = random.Random(module), []
    for seed in range(GAMES):
        rules = some_rules(module, rng)
        moves, positions = played(rules, seed)
        games.append((rules, seed, moves, shown(module, positions)))
    wanted = np.any([shows.any(axis=0) for *_, shows in games], axis=0)
    while wanted.any():
        rules, seed, moves, shows = max(
            games, key=lambda game: (game[3].any(axis=0) & wanted).sum() / (50 + len(game[2]))
        )
        probed = set()
        while (gains := (shows & wanted).sum(axis=1)).any():
            probed.add(int(gains.argmax()))
            wanted &= ~shows[gains.argmax()]
        end = max(probed) + 1
        yield {
            "rules": rules,
            "seed": seed,
            "moves": moves[:end],
            "probed": sorted({*probed, *range(MORE_EVERY, end, MORE_EVERY)}),
        }


def main(modules: list[str]) -> None:
    networks = {}
    for path in (FOLDER / "weights").glob("*.npz"):
        with path.open("rb") as file:
            networks[path] = read_network(file, path.name)
    texts = {
        module: ",\n".join(json.dumps(game, separators=(",", ":")) for game in picked(module)) for module in modules
    }
    for module, text in texts.items():
        (FOLDER / "probes" / f"{module}.json").write_text(f"[\n{text}\n]\n", encoding="utf-8")
    fingerprints.PROBES = FOLDER / "probes"  # An installed copy still has the old ones.
    fingerprints.fingerprints_of.cache_clear()
    for path, network in networks.items():
        path.write_bytes(file_of(network))


if __name__ == "__main__":
    main(sys.argv[1:]) if sys.argv[1:] else sys.exit(__doc__)
