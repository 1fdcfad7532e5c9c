"""The one list of modules, and the rules that their words stand for."""

import copyreg
from collections.abc import Iterable
from functools import cache

from dreamwalk.engine.actions import spell_new_moves
from dreamwalk.engine.base.module import BASE
from dreamwalk.engine.bits import CARD_NAMED
from dreamwalk.engine.module import Module
from dreamwalk.engine.modules.book import module as book
from dreamwalk.engine.modules.coop import module as coop
from dreamwalk.engine.modules.crossroads import module as crossroads
from dreamwalk.engine.modules.dreamcatchers import module as dreamcatchers
from dreamwalk.engine.modules.glyphs import module as glyphs
from dreamwalk.engine.modules.oniverse import module as oniverse
from dreamwalk.engine.modules.premonitions import module as premonitions
from dreamwalk.engine.modules.towers import module as towers
from dreamwalk.engine.ruleset import Rules

# Every seed's first 92 slots, whatever the rules. Stored games depend on them, so they never change.
_FIRST_SLOTS = """
    red-sun 9    red-moon 4    red-key 3    red-door 2    red-tower-3 1    red-tower-4 1    red-tower-5 1
    blue-sun 8   blue-moon 4   blue-key 3   blue-door 2   blue-tower-3 1   blue-tower-4 1   blue-tower-5 1
    green-sun 7  green-moon 4  green-key 3  green-door 2  green-tower-3 1  green-tower-4 1  green-tower-5 1
    brown-sun 6  brown-moon 4  brown-key 3  brown-door 2  brown-tower-3 1  brown-tower-4 1  brown-tower-5 1
    nightmare 10  happy-dream 4
"""

MODULES: list[Module] = []  # In the order of their words, which is also the order in which they join.
RULE_WORDS: list[str] = ["base"]


def register(module: Module) -> None:
    assert not set(module.words()) & set(RULE_WORDS), f"a word of {module.name} is taken"
    MODULES.append(module)
    RULE_WORDS.extend(module.words())
    spell_new_moves()


register(book.MODULE)
register(towers.MODULE)
register(premonitions.MODULE)
register(glyphs.MODULE)
register(crossroads.MODULE)
register(dreamcatchers.MODULE)
register(oniverse.MODULE)
register(coop.MODULE)


def rules_for(words: Iterable[str]) -> Rules:
    """Takes valid rule words. Any word of a module brings the module along. Equal rules are one object."""
    chosen = set(words)
    modules = [module for module in MODULES if chosen & set(module.words())]
    chosen |= {module.name for module in modules}
    return _rules(tuple(word for word in RULE_WORDS[1:] if word in chosen))


@cache
def _rules(words: tuple[str, ...]) -> Rules:
    slots = _FIRST_SLOTS.split()
    first = [CARD_NAMED[name] for name, copies in zip(slots[::2], slots[1::2], strict=True) for _ in range(int(copies))]
    return Rules(list(words), BASE, [module for module in MODULES if module.name in words], first)


copyreg.pickle(Rules, lambda rules: (rules_for, (rules.words(),)))
