import re

import pytest

from dreamwalk import Game
from dreamwalk.text.narration import narrate
from dreamwalk.text.sentences import said_of
from dreamwalk.words import LANGUAGES, catalog
from tests.records.samples import NAMES, stored
from tests.terminal.positions import opened

HAND = ("red-key", "red-sun", "red-sun", "green-sun", "brown-sun")


def told(game, lang="en", seat=0, since=0):
    return [sentence.text for sentence in narrate(game.events(seat, since), catalog(lang), game.seats)]


def test_a_deal_is_told_in_one_breath():
    game = opened("red-key", "nightmare", "red-sun", "blue-door", "red-sun", "green-sun", "brown-sun")
    assert told(game) == [
        "Drew a red Key, 2 red Suns, a green Sun and a brown Sun.",
        "Set a Nightmare and a blue Door aside in Limbo.",
        "Shuffled 2 cards from Limbo into the deck.",
        "Turn 1",
    ]


def test_polish_cards_take_their_cases():
    game = opened(*HAND, rules="towers")
    since = len(game.events())
    for move in ("play red-sun", "card blue-door", "card red-door", "unlock red-key", "card blue-tower-4"):
        game.play(move)
    assert told(game, "pl", since=since) == [
        "Zagrano czerwone Słońce.",
        "Dociągnięto i odłożono do Otchłani niebieskie Drzwi.",
        "Dociągnięto czerwone Drzwi.",
        "Odrzucono czerwony Klucz.",
        "Zdobyto czerwone Drzwi!",
        "Dociągnięto niebieską Wieżę 4.",
    ]


def test_the_partner_hears_only_how_many_cards_went_back():
    draft = ["take red-key", "take green-sun", "take brown-sun"]
    look = ["nightmare", "blue-moon", "red-moon", "red-moon", "red-moon", "discard nightmare", "put blue-moon"]
    game = opened(
        "red-key", "green-sun", "brown-sun", *["red-sun"] * 5, *draft, "discard red-key", "pass", *look, rules="coop"
    )
    assert "Put on top of the deck: blue Moon, red Moon, red Moon, red Moon." in told(game, seat=0)
    assert "Put 4 hidden cards on top of the deck." in told(game, seat=1)
    assert "Na wierzch stosu odłożono 4 zakryte karty." in told(game, "pl", seat=1)
    assert not any("Moon" in text for text in told(game, seat=1))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_stored_game_is_told_in_words_with_a_heading_for_each_turn(lang):
    for name in NAMES:
        game = Game.from_text(stored(name))
        sentences = narrate(game.events(0), catalog(lang), game.seats)
        assert [s.text for s in sentences if re.search(r"[{}?]|None|[a-z]-[a-z]", s.text)] == []
        assert sum(s.tone == "heading" for s in sentences) == game.turns


def test_each_event_has_its_own_message_for_the_page():
    game = opened(*HAND[:4], "nightmare", "blue-door", "red-key")
    said = [(each.key, each.values) for each in said_of(game.events()) if each]
    assert said[-4:] == [
        ("log.told.deck-to-limbo", {"count": 1, "items": ["nightmare"]}),
        ("log.told.deck-to-limbo", {"count": 1, "items": ["blue-door"]}),
        ("log.told.deck-to-hand", {"count": 1, "items": ["red-key"]}),
        ("log.told.limbo-to-deck", {"count": 2, "list": ["blue-door", "nightmare"]}),
    ]


def test_the_draft_keeps_the_players_cards_apart():
    game = opened("red-key", "green-sun", "brown-sun", *["red-sun"] * 5, "take red-key", "take green-sun", rules="coop")
    assert told(game)[-2:] == ["Took a red Key.", "Took a green Sun."]
