const DOUBLE_TAP_MS = 400;
const NEAR = 24;

/**
 * Keeps the second half of a double tap from pressing whatever the next screen or sheet has in that place.
 * @param {() => unknown} screen Tells which one is on top.
 */
export function ignoreStrayTaps(screen) {
  /** @type {{click: MouseEvent, on: unknown} | undefined} */
  let last;
  let isTouch = false;

  /** A mouse counts its own clicks, but not every phone does. */
  const repeats = (/** @type {MouseEvent} */ first, /** @type {MouseEvent} */ { detail, timeStamp, x, y }) =>
    isTouch ? timeStamp - first.timeStamp < DOUBLE_TAP_MS && Math.hypot(x - first.x, y - first.y) < NEAR : detail > 1;

  /** @param {MouseEvent} click */
  function onClick(click) {
    const isStray = last && click.detail > 0 && last.on !== screen() && repeats(last.click, click);
    last = { click, on: screen() };
    if (!isStray) return;
    click.preventDefault();
    click.stopImmediatePropagation();
  }

  /** @param {PointerEvent} press */
  function onPress({ pointerType }) {
    isTouch = pointerType !== "mouse";
  }

  addEventListener("pointerdown", onPress, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
