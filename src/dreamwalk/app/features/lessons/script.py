"""A lesson's record, read as a script.

It is an ordinary manual record. The lines above the first `## STEP` are played before the learner sits down. Below,
the learner makes every decision that is not marked `# not asked`, and the chance lines say what is drawn.
`## STEP: SIGHT` names a part of the table that the guide talks about before it asks for the move. `## +STEP` is not
counted, because the table offers it in one gesture with the step before.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from dreamwalk.engine.registry import MODULES
from dreamwalk.text.moves import is_chance, parse_move
from dreamwalk.text.record import parse_record

_FOLDER = files(__package__)
LESSONS = tuple(
    name for name in ("base", *(module.name for module in MODULES)) if _FOLDER.joinpath(f"{name}.dream").is_file()
)
_STEP = "## "
_NOT_ASKED = "# not asked"


class Asked(NamedTuple):
    step: str
    move: str


@dataclass(frozen=True)
class Script:
    opening: str
    opening_lines: int
    asked: Sequence[Asked]
    chance: Sequence[str]
    sights: Mapping[str, str]
    numbers: Mapping[str, int]  # By step.
    free_verbs: frozenset[str]  # Of the decisions that the learner may make in any way.

    @property
    def length(self) -> int:
        return max(self.numbers.values())

    def still_asked(self, lines: Sequence[str]) -> Sequence[Asked]:
        """What is left to do in a game with these lines."""
        done = 0
        for line in lines[self.opening_lines :]:
            done += done < len(self.asked) and line == self.asked[done].move
        return self.asked[done:]

    def still_to_draw(self, lines: Sequence[str]) -> list[str]:
        return list(self.chance[sum(map(is_chance, lines[self.opening_lines :])) :])

    def allows(self, lines: Sequence[str], moves: Iterable[str]) -> bool:
        left = list(self.still_asked(lines))
        for move in (parse_move(move).text for move in moves):
            if left and move == left[0].move:
                del left[0]
            elif left and (_verb(move) not in self.free_verbs or _verb(move) == _verb(left[0].move)):
                return False
        return True


def record_of(lesson: str) -> str:
    return _FOLDER.joinpath(f"{lesson}.dream").read_text("utf-8")


@cache
def script_of(lesson: str) -> Script:
    opening, *steps = record_of(lesson).split(f"\n{_STEP}")
    asked, chance, sights, free_verbs = [], [], {}, set()
    numbers: dict[str, int] = {}
    for heading, *lines in (text.splitlines() for text in steps):
        step, _, sight = heading.removeprefix("+").partition(": ")
        numbers[step] = max(numbers.values(), default=0) + (not heading.startswith("+"))
        if sight:
            sights[step] = sight
        for line in filter(None, lines):
            if line.endswith(_NOT_ASKED):
                free_verbs.add(_verb(line))
            elif is_chance(line):
                chance.append(line)
            else:
                asked.append(Asked(step, line))
    return Script(opening, len(parse_record(opening).moves), asked, chance, sights, numbers, frozenset(free_verbs))


def _verb(move: str) -> str:
    return move.partition(" ")[0]
