import { h } from "../../core/dom.js";
import { picture } from "../../ui/art.js";

/** Whatever height is spare: the moon, the clouds and the city behind the wall. */
export function sky() {
  const clouds = [1, 2, 3].map((nth) => picture("scenes/cloud", { class: `sky-cloud sky-cloud-${nth}` }));
  const scenery = h("div", { class: "sky-scenery" }, picture("table/moon", { class: "sky-moon" }), clouds);
  return h("div", { class: "sky", "aria-hidden": true }, scenery, h("div", { class: "sky-city" }));
}
