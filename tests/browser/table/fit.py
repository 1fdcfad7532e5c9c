"""Whether the table fits its screen."""

from tests.browser.harness import overflow, small_targets

# A control that is off the screen or under another cannot be tapped. A row that pans may hold more than shows.
OUT_OF_REACH = """() => [...document.querySelectorAll(".table :is(button, input)")]
    .filter((control) => control.checkVisibility({visibilityProperty: true}))
    .filter((control) => getComputedStyle(control).pointerEvents !== "none")
    .filter((control) => {
        const pan = control.closest(".premonitions-row, .towers-pan, .panel-body:has(.many, .ending)");
        if (pan && (pan.scrollWidth > pan.clientWidth || pan.scrollHeight > pan.clientHeight)) return false;
        const box = control.getBoundingClientRect();
        const outside = box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
        return outside || !control.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
    })
    .map((control) => control.outerHTML.slice(0, 100))"""


def misfits(page):
    page.evaluate("new Promise((drawn) => requestAnimationFrame(drawn))")
    return [*(pixels for pixels in overflow(page) if pixels), *small_targets(page), *page.evaluate(OUT_OF_REACH)]
