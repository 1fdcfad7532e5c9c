"""The rules screen: its topics, its search and the cards' pages."""

from playwright.sync_api import expect

from tests.browser.harness import axe, go, overflow, small_targets


def test_the_rules_open_at_the_part_asked_for_and_back_leads_home(visit):
    page = visit("phone", "/rules#nightmare")
    expect(page.get_by_role("heading", name="Nightmares", level=2)).to_be_in_viewport()
    # By key: the strip of links slides as it marks the part in view, and a tap at that moment hits a neighbor.
    page.get_by_role("link", name="Questions").press("Enter")
    expect(page.get_by_role("heading", name="Questions")).to_be_in_viewport()
    page.reload()
    expect(page.get_by_role("heading", name="Questions")).to_be_in_viewport()
    page.get_by_role("button", name="Back").tap()
    expect(page.locator("h1")).to_have_text("Dreamwalk")


def test_every_topic_and_card_has_its_words_and_fits_a_small_phone(visit):
    page = visit("small", "/rules", lang="pl")
    page.wait_for_selector(".rules-gallery")
    paths = page.locator(".rules-shown a").evaluate_all("(links) => links.map((link) => link.getAttribute('href'))")
    paths = [path.removeprefix("#") for path in paths]
    assert len(paths) > 20
    for path in paths:
        go(page, path)
        assert page.locator(".rules-part p").count() > 0, path
        assert (overflow(page)[0], small_targets(page)) == (0, []), path


def test_a_dispute_is_settled_without_accents_and_a_ruling_gives_its_reason(visit):
    page = visit("phone", "/rules", lang="pl")
    first = page.locator(".rules-results a").first
    page.get_by_role("searchbox").fill("czy moge odrzucic drzwi")
    expect(first).to_contain_text("wolno odrzucić Drzwi?")
    expect(first).to_contain_text("Zasada z instrukcji")
    page.get_by_role("searchbox").fill("DLUZSZY rzad wiez, wiecej niz cztery")
    assert axe(page) == []
    first.tap()
    answer = page.locator('[id="ask.long-row"]')
    expect(answer).to_be_in_viewport()
    expect(answer).to_contain_text("Nasze rozstrzygnięcie")
    expect(answer).to_contain_text("Dlaczego:")
    assert axe(page) == []
    page.go_back()
    expect(first).to_contain_text("Czy rząd Wież")
    page.get_by_role("searchbox").fill("<b>(xyz")
    expect(page.get_by_role("status").filter(has_text="nie ma nic takiego")).to_be_visible()


def test_a_cards_page_gathers_the_questions_of_every_expansion(visit):
    page = visit("desktop", "/rules?q=nightmares")
    page.locator(".rules-gallery").get_by_role("link", name="Nightmare").click()
    expect(page.get_by_role("heading", name="Lose a Door")).to_be_visible()
    expect(page.get_by_role("heading", name="False Destruction?")).to_be_visible()
    assert axe(page) == []
