/** Dragging by mouse, pen or finger. A press that barely moves stays a click. */

const SLACK = 8;

/**
 * @typedef {{x: number, y: number, dx: number, dy: number, deliberate: boolean}} Drag `deliberate`: not a quick flick.
 *
 * @typedef {object} Handlers
 * @property {() => boolean} start False if it may not be dragged now.
 * @property {(drag: Drag) => void} move
 * @property {(drag: Drag) => unknown} drop The card stays where it was dropped until this is done.
 * @property {() => void} [end]
 */

const FLICK_MS = 400;

/** Whether the latest press became a drag. */
let dragged = false;

/**
 * The listeners of a button whose card follows the pointer.
 * @param {Handlers} handlers
 */
export function draggable(handlers) {
  return {
    onClickCapture: (/** @type {MouseEvent} */ event) =>
      dragged && event.detail > 0 && event.stopImmediatePropagation(),
    // Despite `touch-action`, Chromium takes a quick swipe for a fling, and swallows the tap that follows it.
    ontouchmove: (/** @type {TouchEvent} */ event) => dragged && event.cancelable && event.preventDefault(),
    onpointerdown: (/** @type {PointerEvent} */ press) => follow(press, handlers),
  };
}

/**
 * @param {PointerEvent} press
 * @param {Handlers} handlers
 */
function follow(press, handlers) {
  dragged = false;
  const handle = /** @type {HTMLElement} */ (press.currentTarget);
  const card = /** @type {HTMLElement | null} */ (handle.querySelector(".card"));
  if (!card || press.button !== 0 || !press.isPrimary) return;
  const listening = new AbortController();
  /** @type {(type: "pointermove" | "pointerup" | "pointercancel", listener: (drag: Drag) => void) => void} */
  const listen = (type, listener) =>
    addEventListener(
      type,
      (event) => event.pointerId === press.pointerId && listener(measure(press, event)),
      listening,
    );

  const release = () => {
    handle.classList.remove("dragged");
    card.style.transform = "";
    handlers.end?.();
  };
  listen("pointermove", (drag) => {
    if (!dragged && Math.hypot(drag.dx, drag.dy) < SLACK) return;
    if (!dragged && !handlers.start()) return listening.abort();
    dragged = true;
    handle.classList.add("dragged");
    card.style.transform = `translate(${drag.dx}px, ${drag.dy}px)`;
    handlers.move(drag);
  });
  listen("pointerup", async (drag) => {
    listening.abort();
    if (!dragged) return;
    const dropping = handlers.drop(drag);
    if (dropping instanceof Promise) await dropping;
    release();
  });
  listen("pointercancel", () => {
    listening.abort();
    if (dragged) release();
  });
}

/**
 * @param {PointerEvent} press
 * @param {PointerEvent} now
 * @returns {Drag}
 */
function measure(press, now) {
  const [x, y] = [now.clientX, now.clientY];
  const deliberate = now.pointerType === "mouse" || now.timeStamp - press.timeStamp > FLICK_MS;
  return { x, y, dx: x - press.clientX, dy: y - press.clientY, deliberate };
}

/**
 * @param {Element | null | undefined} element
 * @param {{x: number, y: number}} point
 */
export function isOver(element, { x, y }) {
  const box = element?.getBoundingClientRect();
  return Boolean(box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom);
}
