"""`dreamwalk play` with its moves piped in."""

import os
import subprocess
import threading

import pytest

from dreamwalk import Game
from tests.cli.running import COMMAND, home, run, saves, spawn  # noqa: F401
from tests.records.samples import STORED, decisions, head, stored


def test_a_whole_game_is_played_to_a_win(tmp_path):
    ran = run("play", "--seed", 5, typed=decisions("base-won"))
    assert (ran.status, ran.err) == (0, "")
    assert "Gained a red Door!" in ran.prose
    assert "You won in 31 turns." in ran.prose
    assert "\x1b" not in ran.out
    assert saves(tmp_path) == [stored("base-won")]


def test_numbers_play_to_the_end_and_then_stop():
    ran = run("play", "--seed", 1, "--lang", "pl", typed=["1"] * 500)
    assert (ran.status, ran.err) == (0, "")
    assert ran.prose.count("Przegrana w turze") == 1


def test_two_players_need_no_cover_in_a_pipe(tmp_path):
    ran = run("play", "--rules", "coop", "--seed", 5, typed=decisions("coop-won"))
    assert (ran.status, "Player 2: Played" in ran.prose, "keyboard" in ran.out) == (0, True, False)
    assert saves(tmp_path) == [stored("coop-won")]


def test_undo_takes_back_a_decision_even_the_winning_one(tmp_path):
    ran = run("play", STORED / "base-won.dream", typed=["undo"])
    game = Game.from_text(stored("base-won"))
    game.undo()
    assert "Took back: " in ran.out
    assert saves(tmp_path) == [game.to_text()]


def test_a_refused_line_is_explained_and_the_rest_still_played(tmp_path):
    first = decisions("base-won")[0]
    ran = run("play", "--seed", 5, typed=["\ufeff# my moves", "", "undo", "99", "hlep", f"{first}  # fine"])
    assert (ran.status, ran.err) == (2, "dreamwalk: input line 3: there is nothing to undo\n")
    assert "There is no move 99." in ran.out
    assert "Did you mean 'help'?" in ran.out
    assert Game.from_text(saves(tmp_path)[0]).turns == 1


@pytest.mark.parametrize(("encoding", "end"), [("utf-8", "\r"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_a_file_of_moves_may_come_from_any_editor(encoding, end, tmp_path):
    typed = end.join(["zagraj niebieski Księżyc", "odrzuć czerwone Słońce"]).encode(encoding)
    assert run("play", "--seed", 5, "--lang", "pl", typed=typed).status == 0
    assert Game.from_text(saves(tmp_path)[0]).turns == 2


def test_typed_text_is_never_markup_or_an_escape():
    ran = run("play", typed=b"[/bold] \x1b[2J \xff\n")
    assert ran.status == 2
    assert "[/bold]" in ran.out
    assert "\x1b" not in ran.out + ran.err


@pytest.mark.parametrize(
    ("lang", "commands", "expected"),
    [
        ("en", ["help", "rules", "piles", "log"], ["save FILE", "Planning (9 cards)", "Not yet seen", "Turn 1."]),
        ("pl", ["POMOC", "zasady", "piles", "dziennik"], ["zapisz PLIK", "(9 kart)", "Nieodkryte", "Tura 1."]),
    ],
)
def test_the_commands_answer_until_quit(lang, commands, expected):
    ran = run("play", "--rules", "lost-steps", "--lang", lang, typed=[*commands, "quit", "never read"])
    assert ran.status == 0
    assert [text for text in expected if text not in ran.prose] == []


def test_a_record_without_a_seed_asks_for_its_cards_unless_given_one(tmp_path):
    file = tmp_path / "paper.dream"
    file.write_text("dreamwalk 1\nrules: base\n")
    assert "Which card came up?" in run("play", file, typed=["red sun"]).out
    assert file.read_text().endswith("\ncard red-sun\n")
    assert run("play", file, "--seed", 1).out.endswith("paper.dream --seed 1\n")
    assert Game.from_text(file.read_text()).step == "turn"


def test_a_program_is_answered_before_it_sends_its_next_line():
    with subprocess.Popen([*COMMAND, "play", "--seed", "5"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        patience = threading.Timer(30, game.kill)
        patience.start()
        os.write(game.stdin.fileno(), b"1\n")
        is_answered = any(b"Turn 2" in line for line in game.stdout)
        patience.cancel()
        game.kill()
    assert is_answered


def test_piped_lines_are_utf_8_on_a_system_with_an_encoding_of_its_own():
    typed = "zagraj czerwone słońce\n".encode()
    ran = spawn("play", "--seed", 5, "--lang", "pl", input=typed, env={"PYTHONIOENCODING": "cp1250"})
    assert (ran.returncode, "Zagrano czerwone Słońce" in ran.stdout.decode("cp1250")) == (0, True)


def test_a_position_is_played_undone_to_its_start_and_saved_in_its_own_file(home):  # noqa: F811 - the fixture, by its name
    start = head("position-towers-lost") + "\n\n"
    (home / "study.dream").write_text(start)
    ran = run("play", "study.dream", typed=["play red-key", "undo", "undo", "discard blue-moon"])
    assert "There is nothing to undo" in ran.prose
    assert (home / "study.dream").read_text() == start + "discard blue-moon\n"
    assert "Discarded a blue Moon. Drew a Nightmare!" in run("replay", "study.dream", "--log").prose
