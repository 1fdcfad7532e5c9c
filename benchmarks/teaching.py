"""What the coach's hints say to a weak player, and whether the expert keeps the runs that they promise.

usage: python -m benchmarks.teaching [--games N] [--read LANG] [RULES ...]
"""

import argparse
from collections import Counter

from dreamwalk import Game, bots
from dreamwalk.bots.threads import on_one_core
from dreamwalk.coach.hints import Hint, hint
from dreamwalk.coach.judging import judge
from dreamwalk.coach.phrases import percent
from dreamwalk.engine.steps import is_one_decision
from dreamwalk.hosts.terminal.coaching import note_of
from dreamwalk.words import LANGUAGES, catalog

RULES = ("base", "book", "towers premonitions", "coop", "glyphs", "crossroads", "dreamcatchers", "oniverse")


def count_game(rules: str, seed: int, counts: Counter[str], lang: str | None) -> None:
    game, bot, last_step = Game(rules, seed), bots.load("greedy"), ""
    while game.result is None:
        is_asked, last_step = not is_one_decision(last_step, game.step), game.step  # The table asks a look only once.
        if is_asked and (advice := hint(game.view())).options[0].chance:
            counts["hints"] += 1
            counts["fine"] += advice.rival is None
            counts["bare"] += bool(advice.rival and not (advice.trade or advice.reason or advice.rival.reason))
            if advice.reason and advice.reason.key == "coach.why.run-in-hand" and game.seats == 1:
                count_promise(game.copy(), advice, counts)
            if lang:
                best, words = advice.options[0], catalog(lang)
                print(f"{best.decision.say(words)}, {percent(best.chance, words)}. {note_of(words, advice)}")
        game.play(bot.choose(game.view()))


def count_promise(game: Game, advice: Hint, counts: Counter[str]) -> None:
    """Whether the run's next card is still a fine move a turn later, where nothing but a draw came between."""
    assert advice.reason
    game.play(advice.options[0].decision.moves[0])
    move = f"play {advice.reason.values['cards'][0]}"
    if game.step == "turn" and move in game.view().legal:
        counts["promised"] += 1
        counts["kept"] += not judge(game.view(), [move]).is_mistake


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rules", nargs="*", default=RULES)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--read", choices=LANGUAGES, help="print every hint in this language")
    options = parser.parse_args()
    print("| Rules | Hints | Say that another move is fine | Name a worse move with no reason | Promised runs kept |")
    print("|---|---|---|---|---|")
    for rules in options.rules:
        counts: Counter[str] = Counter()
        for seed in range(options.games):
            count_game(rules, seed, counts, options.read)
        shares = " | ".join(f"{counts[kind] / counts['hints']:.0%}" for kind in ("fine", "bare"))
        print(f"| `{rules}` | {counts['hints']} | {shares} | {counts['kept']} of {counts['promised']} |", flush=True)


if __name__ == "__main__":
    with on_one_core():
        main()
