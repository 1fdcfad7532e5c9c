"""The terminal, the log and the pictures show the example expansion, and the environments refuse it."""

import gymnasium
import pytest

from dreamwalk import DreamwalkError
from dreamwalk.envs import coop_env
from tests.cli.running import home, run  # noqa: F401 - the fixture keeps saves out of the real data folder
from tests.helpers import dealt, draw, play, refill


def hanging():
    return refill(play(draw(dealt(rules="lanterns"), "lantern"), "hang"))


@pytest.mark.parametrize("lang", ["en", "pl"])
def test_a_whole_game_is_played_in_the_terminal(lang):
    ran = run("play", "--rules", "lanterns", "--seed", 1, "--lang", lang, typed=["rules", "piles", *["1"] * 400])
    assert (ran.status, ran.err) == (0, "")
    assert "1 hang" in ran.prose


def test_the_terminal_asks_shows_and_tells_in_its_words(home):  # noqa: F811
    (home / "game.dream").write_text(hanging().to_text())
    ran = run("play", "game.dream", typed=["1", "card nightmare", "shine", "card lantern"])
    assert "Drew a Lantern. Moved a Lantern from the table onto a hook." in ran.prose
    assert "Hanging Lantern" in ran.prose
    assert "Discarded a Lantern." in ran.prose
    assert "First decide whether to hang the Lantern up 1 hang 2 pass" in ran.prose


def test_it_prints_and_is_drawn():
    assert "Hanging       lantern" in str(hanging())
    assert ">lantern</text>" in hanging()._repr_svg_()


def test_the_environments_say_that_they_are_not_for_it():
    with pytest.raises(DreamwalkError, match=r"not for these rules.*lanterns"):
        gymnasium.make("Dreamwalk-v1", rules="lanterns")
    with pytest.raises(DreamwalkError, match=r"not for these rules.*lanterns"):
        coop_env("lanterns coop")
