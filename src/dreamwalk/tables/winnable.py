"""Finding out whether a deal can be won, by letting the expert play it."""

from dreamwalk import Game


def expert_wins(rules: str, seed: int) -> bool:
    from dreamwalk import bots  # NumPy is slow to import, and most tables never need it.

    game, expert = Game(rules, seed=seed), bots.load("expert")
    while game.result is None:
        game.play(expert.choose(game.view(game.seat)))
    return game.result == "won"
