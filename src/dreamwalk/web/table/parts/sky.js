import { h } from "../../core/dom.js";
import { picture } from "../../ui/art.js";

const WALKER_ROOM = 18;

/** Whatever height is spare: the moon, the clouds and the city behind the wall. */
export function sky() {
  const clouds = [1, 2, 3].map((nth) => picture("scenes/cloud", { class: `sky-cloud sky-cloud-${nth}` }));
  const scenery = h("div", { class: "sky-scenery" }, picture("table/moon", { class: "sky-moon" }), clouds);
  const element = h("div", { class: "sky", "aria-hidden": true }, scenery, h("div", { class: "sky-city" }));
  // The walker is the wall's, so a container query on the sky cannot reach it.
  new ResizeObserver(([{ contentRect }]) => element.classList.toggle("low", contentRect.height < WALKER_ROOM)).observe(
    element,
  );
  return element;
}
