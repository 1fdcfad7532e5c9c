"""How far a win rate can be trusted."""

import math

Z_95 = 1.959964  # 95% of a normal distribution lies within this many deviations.


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate, which stays honest near 0 and 1."""
    if not games:
        return 0.0, 1.0
    middle = wins + Z_95**2 / 2
    spread = Z_95 * math.sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    low, high = ((middle + sign * spread) / (games + Z_95**2) for sign in (-1, 1))
    return (0.0 if wins == 0 else low), (1.0 if wins == games else high)
