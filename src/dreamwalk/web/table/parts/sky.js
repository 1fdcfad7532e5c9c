/** Whatever height is spare: the moon on its way, the dawn behind the city, and a moth for each Nightmare to come. */

import { h } from "../../core/dom.js";
import { settings } from "../../core/settings.js";
import { picture } from "../../ui/art.js";

const WALKER_ROOM = 18;
/** Across and down the sky in percent, and a tilt in degrees. The first is the last to go. */
const PERCHES = [
  [57, 34, 12],
  [38, 16, -16],
  [83, 24, 20],
  [22, 42, -8],
  [68, 10, -22],
  [8, 20, 14],
  [47, 52, 24],
  [93, 48, -12],
  [29, 4, 6],
  [75, 50, 8],
];

/**
 * @param {import("../types.js").Scene} scene
 * @param {import("../night.js").Night} night
 */
export function sky({ sizes, controller }, { passed, nightmares, dread }) {
  // It rises a little, and sinks behind the roofs with the last card.
  const down = 0.44 - 1.05 * passed + 1.62 * passed ** 2;
  const moon = picture("table/moon", { class: "sky-moon", style: { "--across": 0.16 + 0.7 * passed, "--down": down } });
  const clouds = [1, 2, 3].map((nth) => picture("scenes/cloud", { class: `sky-cloud sky-cloud-${nth}` }));
  const moths = PERCHES.map(([across, below, tilt], nth) => {
    const style = { left: `${across}%`, top: `${below}%`, rotate: `${tilt}deg` };
    return picture("marks/nightmare", { class: ["sky-moth", nth >= nightmares && "gone"], style });
  });
  // The walker is the wall's, so a container query on the sky cannot reach it.
  const isLow = sizes.sky?.height < WALKER_ROOM;
  return h(
    "div",
    { class: ["sky", isLow && "low"], "aria-hidden": true, "data-size": "sky", ref: controller.measure },
    h("div", { class: "sky-dawn" }, h("div", { style: { "--passed": passed } })),
    h("div", { class: "sky-scenery", style: { "--dread": dread } }, moon, clouds, settings.deckCounter && moths),
    h("div", { class: "sky-city" }),
  );
}
