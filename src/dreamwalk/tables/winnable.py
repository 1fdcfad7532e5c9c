"""Finding out whether a deal can be won, by letting the expert play it."""

from dreamwalk.coach.exercises import expert_playing
from dreamwalk.coach.review import finish


def expert_wins(rules: str, seed: int) -> bool:
    return finish(expert_playing(rules, seed)).result == "won"
