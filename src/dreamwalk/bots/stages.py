"""The sets of weights, and which rules each is for. It needs neither NumPy nor the weights."""

from dataclasses import dataclass

from dreamwalk.errors import DreamwalkError
from dreamwalk.text.rules import Rules, parse_rules


@dataclass(frozen=True)
class Stage:
    name: str
    modules: tuple[str, ...]
    needs: tuple[str, ...] = ()  # It serves only rules that have these.
    # A short training underrates the moves that it would not make. This share of their gap in log-odds comes true.
    true_gap: float = 1.0

    def serves(self, rules: Rules) -> bool:
        return set(self.needs) <= {module.name for module in rules.modules} <= set(self.modules)


_FIRST = ("book", "towers", "premonitions")
_BOTH = (*_FIRST, "glyphs", "crossroads", "dreamcatchers", "oniverse")
# Rules are played by the first that serves them.
_STAGES = (
    Stage("first-edition", _FIRST),
    Stage("second", _BOTH, true_gap=0.7),
    Stage("second-coop", (*_BOTH, "coop"), needs=("coop",), true_gap=0.7),
)
STAGES = {stage.name: stage for stage in _STAGES}


def stage_for(rules: Rules) -> Stage | None:
    return next((stage for stage in _STAGES if stage.serves(rules)), None)


def expert_knows(rules: str) -> bool:
    """Whether shipped weights were trained on these rules. The master and the coach know the same."""
    return stage_for(parse_rules(rules)) is not None


def check_expert_knows(rules: str) -> None:
    if not expert_knows(rules):
        raise not_for(parse_rules(rules))


def not_for(rules: Rules) -> DreamwalkError:
    names = [module.name for module in rules.modules]
    return DreamwalkError("bots.not-for-rules", words=[name for name in names if not expert_knows(name)] or names)
