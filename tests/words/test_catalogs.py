"""The two catalogs must stay twins, whoever adds to them."""

from collections import defaultdict

import pytest

from dreamwalk.words import LANGUAGES, PLACEHOLDER, PLURAL_FORMS, catalog


def messages(lang):
    """Each key with its texts by plural form; a plain message has the form None."""
    found = defaultdict(dict)
    texts = catalog(lang).to_dict()
    for key, text in texts.items():
        stem, _, last = key.rpartition(".")
        if last in PLURAL_FORMS and f"{stem}.one" in texts:
            found[stem][last] = text
        else:
            found[key][None] = text
    return found


@pytest.fixture(scope="module")
def both():
    return messages("en"), messages("pl")


def placeholders(forms):
    names = {name for text in forms.values() for name, _ in PLACEHOLDER.findall(text)}
    return names if None in forms else names | {"count"}


def test_both_languages_have_the_same_keys(both):
    english, polish = both
    assert sorted(english.keys() ^ polish.keys()) == []


def test_both_languages_take_the_same_values(both):
    english, polish = both
    assert [key for key in english if key in polish and placeholders(english[key]) != placeholders(polish[key])] == []


def test_whatever_is_said_of_a_partner_has_a_form_for_the_player_too(both):
    """Or the page would take the player's own deed for the partner's. Only a partner's cards can be hidden."""
    deeds = [key for key in both[0] if key.startswith("log.partner.") and not key.endswith("-hidden")]
    assert deeds
    assert [key for key in deeds if key.replace("partner.", "you.", 1) not in both[0]] == ["log.partner.nightmares"]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_partners_deeds_can_be_joined_into_one_sentence(lang):
    deeds = [text for key, text in catalog(lang).to_dict().items() if key.startswith("log.partner.")]
    assert [text for text in deeds if not (text.startswith("{who} ") and text.endswith((".", "!")))] == []


def test_a_counted_message_has_every_plural_form_of_its_language(both):
    for found, needed in zip(both, [{"one", "other"}, {"one", "few", "many"}], strict=True):
        assert [key for key, forms in found.items() if None not in forms and not needed <= forms.keys()] == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_message_is_text_and_asks_only_for_forms_that_exist(lang):
    texts = catalog(lang).to_dict()
    assert [key for key, text in texts.items() if not isinstance(text, str) or not text] == []
    known = {key.rpartition(".")[2] for key in texts if key.startswith("terms.")} | {""}
    asked = [(key, form) for key, text in texts.items() for _, form in PLACEHOLDER.findall(text)]
    assert [(key, form) for key, form in asked if form.lower() not in known] == []
