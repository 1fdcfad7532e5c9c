import { findAll, isShown } from "../../core/dom.js";
import { pace, settings } from "../../core/settings.js";

const HELD_UP = '.card:is([data-place="looking"], [data-place="drawn"])';
const GLIDE_MS = 240;

/**
 * Makes a change, and lets the cards that are held up glide from where they were to where they are now.
 * @param {HTMLElement} root
 * @param {() => void} change
 */
export function carry(root, change) {
  const held = () => findAll(root, HELD_UP).filter(isShown);
  const before = held().map((node) => ({
    card: node.dataset.card,
    at: node.dataset.at,
    box: node.getBoundingClientRect(),
  }));
  for (const node of held()) node.style.transform = ""; // One that was dragged goes on from where it was dropped.
  change();
  if (settings.reducedMotion) return;
  for (const node of held()) {
    const { card, at: place } = node.dataset;
    const same = before.findIndex((old) => old.card === card && old.at === place);
    const at = same >= 0 ? same : before.findIndex((old) => old.card === card);
    if (at < 0) continue;
    const [{ box }] = before.splice(at, 1);
    for (const earlier of node.getAnimations()) earlier.cancel();
    const now = node.getBoundingClientRect();
    const shift = `${box.x + box.width / 2 - now.x - now.width / 2}px ${box.y + box.height / 2 - now.y - now.height / 2}px`;
    const frames = { translate: [shift, "0 0"], scale: [box.width / now.width, 1] };
    node.animate(frames, { duration: GLIDE_MS * pace(), easing: getComputedStyle(node).getPropertyValue("--ease") });
  }
}
