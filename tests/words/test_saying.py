import pytest

from dreamwalk.words import Catalog, catalog, plural_form


def polish(**messages):
    return Catalog("pl", catalog("pl").to_dict() | messages)


@pytest.mark.parametrize(
    ("card", "form", "text"),
    [
        ("red-sun", "acc", "czerwone Słońce"),
        ("blue-key", "ins", "niebieskim Kluczem"),
        ("blue-door", "gen", "niebieskich Drzwi"),
        ("blue-tower-4", "acc", "niebieską Wieżę 4"),
        ("brown-moon", "Nom", "Brązowy Księżyc"),
        ("happy-dream", "loc", "Szczęśliwym Śnie"),
        ("no such term", "acc", "no such term"),
    ],
)
def test_a_term_takes_its_case(card, form, text):
    assert polish(m=f"{{card:{form}}}").say("m", card=card) == text


def test_a_form_left_out_is_the_plain_name():
    assert catalog("en").say("terms.red-sun.acc") == "red Sun"


def test_a_list_is_joined_and_values_are_not_read_again():
    said = polish(m="{cards:acc}; {key}").say("m", cards=["nightmare", "?"], key="{cards}")
    assert said == "Koszmar, zakrytą kartę; {cards}"


def test_polish_counts():
    counts = {"one": [1], "few": [2, 4, 22, 104], "many": [0, 5, 11, 12, 14, 21, 112]}
    for form, numbers in counts.items():
        assert {plural_form("pl", number) for number in numbers} == {form}
    words = polish(**{"m.one": "{count} karta", "m.few": "{count} karty", "m.many": "{count} kart"})
    assert [words.say("m", count=count) for count in (1, 3, 12)] == ["1 karta", "3 karty", "12 kart"]


def test_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match="'de'"):
        catalog("de")


def test_copies_of_a_card_are_counted():
    cards = [{"card": "red-sun", "count": 7}, {"card": "blue-tower-4", "count": 1}]
    assert polish(m="{cards:acc}").say("m", cards=cards) == "czerwone Słońce ×7, niebieską Wieżę 4"
