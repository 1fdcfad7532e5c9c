/** A long press, a resting mouse or the "?" key explains whatever has `data-explain`. */

import { h, render } from "../../core/dom.js";
import { announce } from "../../ui/toast.js";
import { explanation } from "../explanations.js";

const PRESS_MS = 450;
const HOVER_MS = 900;
const SLACK = 8;
const MARGIN = 10;

/** @param {AbortSignal} signal */
export function explainCards(signal) {
  const tip = Object.assign(document.createElement("div"), {
    className: "explanation",
    role: "tooltip",
    popover: "manual",
  });
  let timer = 0;
  let pressed = { x: 0, y: 0, time: 0 };
  /** @type {Element | null} */
  let hovered = null;
  let heldLong = false;

  const subjectOf = (/** @type {Event} */ { target }) =>
    (target instanceof Element && target.closest("[data-explain]")) || null;

  function hide() {
    clearTimeout(timer);
    tip.remove();
  }

  /** @param {Element} subject */
  function show(subject) {
    if (!subject.isConnected) return;
    const { art, name, text } = explanation(subject.getAttribute("data-explain") ?? "");
    render([art, h("p", null, h("b", { class: "serif" }, name), text)], tip);
    (subject.closest("dialog, main") ?? document.body).append(tip);
    tip.showPopover();
    const box = subject.getBoundingClientRect();
    const left = Math.min(box.x + (box.width - tip.offsetWidth) / 2, innerWidth - tip.offsetWidth - MARGIN);
    const above = box.top - tip.offsetHeight - MARGIN;
    tip.style.left = `${Math.max(MARGIN, left)}px`;
    tip.style.top = `${above >= MARGIN ? above : Math.min(box.bottom + MARGIN, innerHeight - tip.offsetHeight)}px`;
    announce(`${name}. ${text}`);
  }

  /** @type {{[Type in keyof WindowEventMap]?: (event: WindowEventMap[Type]) => void}} */
  const listeners = {
    pointerdown(event) {
      const subject = subjectOf(event);
      hide();
      heldLong = false;
      pressed = { x: event.clientX, y: event.clientY, time: event.timeStamp };
      if (!subject || event.pointerType === "mouse") return;
      timer = setTimeout(() => {
        heldLong = true;
        show(subject);
      }, PRESS_MS);
    },
    pointermove(event) {
      if (event.buttons) {
        if (Math.hypot(event.clientX - pressed.x, event.clientY - pressed.y) > SLACK) hide();
        return;
      }
      const subject = subjectOf(event);
      if (subject === hovered) return;
      hovered = subject;
      hide();
      if (subject) timer = setTimeout(() => show(subject), HOVER_MS);
    },
    pointerup({ timeStamp }) {
      // On a busy device the timer can run before a quick tap's end is heard.
      heldLong &&= timeStamp - pressed.time >= PRESS_MS;
      if (!heldLong) hide();
    },
    pointercancel: () => clearTimeout(timer),
    // A long press is not also a tap, nor a wish for the browser's menu.
    click: (event) => heldLong && event.detail > 0 && event.stopPropagation(),
    contextmenu: (event) => subjectOf(event) && event.preventDefault(),
    keydown(event) {
      hide();
      const subject = event.key === "?" && document.activeElement?.querySelector("[data-explain]");
      if (subject) show(subject);
    },
  };
  for (const [type, listener] of Object.entries(listeners)) {
    addEventListener(type, /** @type {EventListener} */ (listener), { signal, capture: true });
  }
  signal.addEventListener("abort", hide);
}
