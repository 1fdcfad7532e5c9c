"""Whether the table fits its screen."""

from tests.browser.harness import overflow, small_targets, spills

# A control that is off the screen or under another cannot be tapped. A row that pans may hold more than shows.
OUT_OF_REACH = """() => [...document.querySelectorAll(".table :is(button, input)")]
    .filter((control) => control.checkVisibility({visibilityProperty: true}))
    .filter((control) => getComputedStyle(control).pointerEvents !== "none")
    .filter((control) => {
        const pan = control.closest(".folded, .towers-pan, .panel-body:has(.many, .ending)");
        if (pan && (pan.scrollWidth > pan.clientWidth || pan.scrollHeight > pan.clientHeight)) return false;
        const box = control.getBoundingClientRect();
        const outside = box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
        return outside || !control.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
    })
    .map((control) => control.outerHTML.slice(0, 100))"""


SCROLLING = """() => [...document.querySelectorAll(".table :is(.land, .panel-body:not(:has(.many, .ending)))")]
    .filter((box) => box.checkVisibility({visibilityProperty: true}) && box.scrollHeight > box.clientHeight + 2)
    .map((box) => `${box.className} scrolls by ${box.scrollHeight - box.clientHeight}`)"""


# Its gold ring is 4 px wide.
LIFTED_TOO_HIGH = """() => [...document.querySelectorAll(".hand-slot[aria-pressed=true]")]
    .filter((slot) => slot.getBoundingClientRect().top - 4 < slot.parentElement.getBoundingClientRect().top)
    .map((slot) => `${slot.dataset.held} is lifted into the prompt`)"""


def misfits(page):
    page.evaluate("new Promise((drawn) => requestAnimationFrame(drawn))")
    too_much = [*(pixels for pixels in overflow(page) if pixels), *page.evaluate(SCROLLING), *spills(page)]
    return [*too_much, *small_targets(page), *page.evaluate(OUT_OF_REACH), *page.evaluate(LIFTED_TOO_HIGH)]
