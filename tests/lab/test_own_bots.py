"""A user's bot: how it is found, what it is shown, and what happens when it is at fault."""

import pytest

from dreamwalk import Game
from tests.cli.running import run
from tests.lab.running import DICE, PICKY, refusal, totals

FORMS = """
from dreamwalk import bots

def function(view):
    return str(bots.load("greedy").choose(view)).upper()

class Plain:
    def choose(self, view):
        print("thinking")
        return function(view)

class Seeded:
    def __init__(self, seed):
        self.choose = bots.load("greedy", seed).choose
    def choose(self, view): ...

ready = Plain()
"""


@pytest.mark.parametrize("name", ["function", "Plain", "Seeded", "ready"])
def test_a_bot_is_a_class_an_object_or_a_function(name, write_bot):
    write_bot(FORMS)
    assert totals("--bot", f"mybot:{name}", "--games", 3) | {"bot": "greedy"} == totals("--bot", "greedy", "--games", 3)


def test_each_seat_of_each_game_has_its_own_bot_and_sees_only_its_view(write_bot):
    write_bot("""
from dreamwalk import View
made = []

class Bot:
    def __init__(self):
        self.seats = set()
        made.append(self)

    def choose(self, view):
        assert type(view) is View and set(view.partner) <= {"?"}
        self.seats.add(view.seat)
        return view.legal[0]
""")
    totals("--bot", "mybot:Bot", "--rules", "coop", "--games", 2)
    assert [bot.seats for bot in __import__("mybot").made] == [{0}, {1}, {0}, {1}]


def test_a_bot_that_rolls_dice_plays_a_deal_the_same_way_in_any_run(write_bot):
    write_bot(DICE)
    alone = [totals("--bot", "mybot:Bot", "--games", 1, seed=seed)["turns"] for seed in range(5)]
    assert totals("--bot", "mybot:Bot", "--games", 5, seed=0)["turns"] == sum(alone)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("return {}['red']", "raised KeyError: 'red' (mybot.py:5)"),
        ("raise SystemExit(0)", "raised SystemExit"),
        ("raise ValueError('two\\nlines')", "raised ValueError: two lines"),
        ("return self.choose(view)", "raised RecursionError"),
        ("return 'seek'", 'illegal move: "seek" is not allowed'),
        ("return 'card red-sun'", 'illegal move: "card red-sun"'),
        ("return 'fly away'", "fly away"),
        ("return None", "None"),
    ],
)
def test_a_bot_at_fault_is_reported_with_the_record_up_to_its_fault(fault, cause, write_bot, tmp_path):
    write_bot(PICKY.format(fault=fault))
    err = refusal("--bot", "mybot:Bot", "--seed", 9)
    assert cause in err
    assert "failed-9.dream" in err
    record = (tmp_path / "failed-9.dream").read_text()
    assert cause in record
    game = Game.from_text(record)
    assert (game.seed, game.result, len(game.view().discard) > 3) == (9, None, True)
    game.undo()
    assert len(game.view().discard) <= 3


def test_a_record_that_cannot_be_saved_is_printed(write_bot, monkeypatch):
    def full_disk(*_):
        raise OSError

    write_bot(PICKY.format(fault="return 'seek'"))
    monkeypatch.setattr("dreamwalk.lab.saving.save_record", full_disk)
    status, out, err = run("simulate", "--bot", "mybot:Bot", "--seed", 9)
    assert (status, Game.from_text(out).seed, "so it was printed" in err) == (2, 9, True)


@pytest.mark.parametrize(
    ("source", "name", "cause"),
    [
        ("", "nobody:Bot", 'no module "nobody"'),
        ("", "mybot:Bot", 'no "Bot" in'),
        ("", "mybot:", "package.module:Name"),
        ("", "mybot.py:Bot", 'that is "mybot:Bot"'),
        ("class Bot: ...", "mybot:Bot", "no method choose"),
        ("import nobody", "mybot:Bot", "raised ModuleNotFoundError: No module named 'nobody' (mybot.py:1)"),
        ("def broken(:", "mybot:Bot", "SyntaxError"),
        ("class Bot:\n def __init__(self, depth): ...\n def choose(self, view): ...", "mybot:Bot", "'depth'"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_named_with_the_cause(source, name, cause, write_bot):
    write_bot(source)
    assert cause in refusal("--bot", name)
