import gzip

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dreamwalk import DreamwalkError, Game
from dreamwalk.coach.records import read_marked
from dreamwalk.game import without_seed
from dreamwalk.text.record import MAX_BYTES, Record, format_record, parse_record
from tests.records.samples import NAMES, stored

TEXT = stored("lost-steps-bottom-prophecy-lost")
COMMENTED = TEXT.replace("\n\n", "\n# Zażółć gęślą jaźń… „Słońce”\n\n")
HEAD = "dreamwalk 1\nrules: base\n"

QUOTED = "".join(f"> {line}".strip() + "\n" for line in TEXT.splitlines())
SIGNATURE = "-- \nSent from my phone: sorry\n"

SAME_GAME = {
    "windows line ends": COMMENTED.replace("\n", "\r\n"),
    "old mac line ends": COMMENTED.replace("\n", "\r"),
    "twice translated line ends": COMMENTED.replace("\n", "\r\r\n"),
    "unicode line ends": COMMENTED.replace("\n", "\u2028"),
    "no last line end": TEXT.rstrip(),
    "dos end mark": TEXT + "\x1a",
    "upper case": TEXT.upper(),
    "spaces for hyphens": TEXT.replace("-", " "),
    "underscores": TEXT.replace("-", "_"),
    "dashes": TEXT.replace("-", "–"),
    "commas": TEXT.replace("book lost-steps ", "book, lost-steps,"),
    "extra spaces": "  " + TEXT.replace(" ", " \t ").replace(":", " :").replace("\n", "  \n\n  "),
    "no-break spaces": TEXT.replace(" ", "\xa0"),
    "no space after the colon": TEXT.replace(": ", ":"),
    "a title": "Sunday's game: lost\n=====\n" + TEXT,
    "a title like a header": "Dreamwalk 2025\n" + TEXT,
    "a title like a field": "Rules: the hard ones\n" + TEXT,
    "seed before rules": TEXT.replace("seed: 11\n", "").replace("rules:", "seed: 011\nrules:"),
    "comments after moves": TEXT.replace("\n", " # a\u2028b\n"),
    "a mark left in text": "\ufeff" + TEXT,
    **{name: COMMENTED.encode(name) for name in ("utf-8-sig", "utf-16", "cp1250")},
    "marked big-endian": ("\ufeff" + COMMENTED).encode("utf-16-be"),
    "windows-1250 dashes and no-break spaces": COMMENTED.replace("-", "–").replace(" ", "\xa0").encode("cp1250"),
    "a bytearray": bytearray(COMMENTED.encode("utf-16")),
    "a mark before windows-1250": b"\xef\xbb\xbf" + COMMENTED.encode("cp1250"),
    "a mark before windows-1250 dashes": b"\xef\xbb\xbf" + TEXT.replace("-", "–").encode("cp1250"),
    "a comment in another code page": ("# Моя игра\n" + TEXT.replace(" ", "\xa0")).encode("cp1251"),
    "a fence": f"Look at this:\n```text\n{TEXT}```\nWhat went wrong?\n```\nplay\n```",
    "a fence of tildes": f"~~~\n{TEXT}~~~\nThanks",
    "a fence that touches": f"```{TEXT.strip()} # the end```\nThanks",
    "a closing fence alone": TEXT + "```",
    "a fence around the moves": TEXT.replace("\n\n", "\n```\n") + "```",
    "a sender's name": f"[12:03] Ann: {TEXT}",
    "a sender's name and a fence": f"Ann: ```{TEXT}```\nBob: bad luck",
    "words before the header": f"Zobacz {TEXT}",
    "words and a fence before the header": f"Zobacz ```{TEXT}```\npass",
    "a number sign before the header": f"Game #3, {TEXT}",
    "a title like a header, and words before the real one": f"Dreamwalk 2025\nHere: {TEXT}",
    "words after the end": TEXT + "Co myślisz?\nSeed był trudny: pass\nrules are rules\npass",
    "words on the last line": TEXT.rstrip() + ", co myślisz?",
    "wide letters": TEXT.replace("card", "ｃａｒｄ"),
    "quoted": "On Sunday, Ann wrote:\n" + QUOTED,
    "quoted twice": QUOTED.replace(">", ">>") + "> -- \n> Ann",
    "a quoted fence": f"> ```\n{QUOTED}> ```\n\nBad luck",
    "a signature": TEXT + SIGNATURE + QUOTED,
    "a trimmed signature": TEXT + "--\nAnn",
    "wrapped rules": TEXT.replace("lost-steps ", "lost-steps\n"),
}


@pytest.mark.parametrize("form", SAME_GAME)
def test_every_ordinary_form_reads_alike(form):
    assert Game.from_text(SAME_GAME[form]).to_text() == TEXT


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_lines_are_numbered_as_an_editor_shows_them(end):
    text = end.join(["Title", "dreamwalk 1", "", "rules: book", "seed: 0", "# note", "play  red-sun # why"])
    assert parse_record(text) == Record("book", 4, 0, [(7, "play red-sun")], {7: "why"})


def test_a_record_is_written_as_the_manual_shows():
    assert format_record("base", 0, ["card red-sun"]) == HEAD + "seed: 0\n\ncard red-sun\n"
    assert format_record("base", None, []) == HEAD + "\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "the record is empty"),
        (None, "not NoneType"),
        ("\nrules: base\n", "line 2: this is not a Dreamwalk record"),
        ("\x1b[2J", "line 1: this is not a Dreamwalk record"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x1b[2J", "this file is not text"),
        (gzip.compress(b"{}", mtime=0), "an export of all your data"),
        pytest.param('{"dreamwalk":{"format":1}}\n' * 50_000, "an export of all your data", id="unpacked export"),
        ("```\n```", "the record is empty"),
        (f"```\n{HEAD}card red-snu\n```", 'line 4: .*did you mean "card red-sun"'),
        (f"{HEAD}card red-snu\n{SIGNATURE}", 'line 3: .*did you mean "card red-sun"'),
        (f"{HEAD}card red-snu\nBest wishes", 'line 3: .*did you mean "card red-sun"'),
        (f"{HEAD}Best wishes\ncard red-sun", 'line 3: unknown move "Best wishes"'),
        pytest.param(HEAD + "Best wishes\n" * 101, 'line 3: unknown move "Best wishes"', id="endless talk"),
        *[
            (HEAD + last, "line 3: ")
            for last in (
                *("crad red-snu", "serach", "pas", "play it", "red-sun", "paly red-sun?", "1. card red-sun", "towres"),
                *("zagraj czerwone słońce", "odrzuc zielony ksiezyc", "ziarno: 5", "card red-sun, card blue-moon"),
                "play red-sun or discard it?",
            )
        ],
        (TEXT + "pass", "the game is over"),
        pytest.param(HEAD + "book\n" * 4000, "line 2: rules: .*longer than 5000", id="endless wrapped rules"),
        pytest.param("dreamwalk 1\nrules: " + "book " * 4000, "line 2: .*longer than 1000", id="endless rules"),
        (f"```\n{HEAD}```\n```\n{HEAD}```", "line 6: a second record"),
        ("dreamwalk 3\nrules: base\nlevel: 3", "line 1: the record has format 3.*update Dreamwalk"),
        ("dreamwalk 0\nrules: base", "line 1: there is no record format 0"),
        ("dreamwalk 1\ncard red-sun", "line 1: the header must be followed by the rules"),
        (HEAD + "rules: book", 'line 3: "rules:" was already given in line 2'),
        (HEAD + "card red-sun\nseed: 1", 'line 4: "seed:" belongs between'),
        ("seed: 1\n" + HEAD, 'line 1: "seed:" belongs between'),
        (HEAD + "sead: 1", 'line 3: "sead: 1" has none of the keys rules, seed;'),
        (HEAD + HEAD, "line 3: a second record"),
        *[(HEAD + f"seed: {seed}", "line 3: the seed must be") for seed in ("", "-1", "1.5", "1,000", 2**53)],
        pytest.param(HEAD + "seed: " + "9" * 5000, "line 3: the seed must be", id="endless seed"),
        ("dreamwalk 1\n\nrules: towres", 'line 3: .*did you mean "towers"'),
        (HEAD + "\ncard red-snu", 'line 4: .*did you mean "card red-sun"'),
        (HEAD + "seed: 5\ncard happy-dream", "line 4: .*disagrees with the seed"),
    ],
)
def test_the_rest_gets_the_line_and_the_cause(text, cause):
    with pytest.raises(DreamwalkError, match=cause) as refused:
        Game.from_text(text)
    assert str(refused.value).isprintable()
    assert refused.value.say("pl") != str(refused.value)


@pytest.mark.parametrize("words", [" Co myślisz?", "\nCo myślisz?\npass"])
@pytest.mark.parametrize("name", [name for name in NAMES if "unfinished" not in name][::5])
def test_words_after_the_end_change_nothing_for_a_review(name, words):
    game = Game.from_text(stored(name))
    for text in (game.to_text(), without_seed(game).to_text()):
        clean, chatty = read_marked(text), read_marked(text.rstrip() + words)
        assert (chatty.game.to_text(), chatty.text_lines) == (text, clean.text_lines)


@pytest.mark.parametrize(
    "words",
    [
        "\nCo myślisz?",
        "\n\nWhat would you play here?\nRed or blue?\n\nBest wishes,\nAnn",
        "\nco teraz :)",
        "\n[12:03, 2.01.2027] Ola: nie wiem, co zagrać",
        "\n🤔",
        "\nSent from my iPhone",
    ],
)
@pytest.mark.parametrize(
    "text",
    [
        Game("base", 5).to_text(),
        HEAD + "\ncard red-sun\n",
        "dreamwalk 2\nrules: base\nhand: red-sun red-key blue-moon green-key brown-sun\n",
        *[stored(name) for name in NAMES if "unfinished" in name],
    ],
    ids=lambda text: f"{len(text)} letters",
)
def test_words_after_an_unfinished_record_are_left_out(text, words):
    assert parse_record(text.rstrip() + words) == parse_record(text)


@pytest.mark.parametrize("words", [" co myślisz?", ", and now I am stuck", " 🤔", "."])
def test_words_may_follow_a_last_draw_on_its_line(words):
    text = Game("base", 5).to_text()
    assert Game.from_text(text.rstrip() + words).to_text() == text


def test_a_game_that_was_given_up_stays_so_with_words_after_it():
    assert read_marked(Game("base", 5).to_text().rstrip() + "  # given up\nToo hard for me").gave_up


def test_the_size_limit_counts_bytes():
    largest = HEAD + "#" * (MAX_BYTES - len(HEAD))
    assert parse_record(largest).rules == parse_record(largest.encode()).rules == "base"
    for text in (largest + "#", largest.encode() + b"#", largest[:-1] + "ł"):
        with pytest.raises(DreamwalkError, match="larger than 1 MB"):
            parse_record(text)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.integers(0, 80), st.integers(0, 5), st.binary(max_size=12))
def test_a_damaged_record_opens_or_is_refused_in_one_line(start, length, junk):
    data = TEXT.encode()[:200]
    try:
        said = Game.from_text(data[:start] + junk + data[start + length :]).rules
    except DreamwalkError as error:
        said = str(error)
    assert said.isprintable()
