/** Small charts. Columns and bars are lists, so a screen reader gets their figures too. */

import { h } from "../../core/dom.js";

/** @import {Child} from "../../core/dom.js" */

/**
 * @param {{share: number, label: string, top?: Child, foot?: Child, tone?: string}[]} items `label` is read aloud.
 * @param {number} [places] How many columns the width is divided among.
 */
export function columns(items, places = items.length) {
  const drawn = items.map(({ share, label, top, foot, tone }) =>
    h(
      "li",
      { class: tone, title: label, style: { "--share": String(share) } },
      h("span", { class: "sr-only" }, label),
      h("span", { "aria-hidden": true }, top),
      h("i"),
      h("small", { "aria-hidden": true }, foot),
    ),
  );
  return h("ol", { class: "columns", style: { "--places": String(places) } }, drawn);
}

/** @param {{name: string, figure: string, share: number, mark?: {share: number, label: string}}[]} items */
export function bars(items) {
  const drawn = items.map(({ name, figure, share, mark }) =>
    h(
      "li",
      null,
      h("span", null, name),
      h("b", null, figure),
      h(
        "span",
        { class: "bars-track", style: { "--share": String(share) } },
        mark && h("i", { title: mark.label, style: { "--share": String(mark.share) } }),
        mark && h("span", { class: "sr-only" }, mark.label),
      ),
    ),
  );
  return h("ul", { class: "bars" }, drawn);
}

/**
 * Dots, and a line through their running mean, from a round figure below them up to 100.
 * @param {{dot: number, line: number}[]} points Two or more.
 * @param {string} label
 */
export function trend(points, label) {
  const floor = Math.min(80, 20 * Math.floor(Math.min(...points.flatMap(({ dot, line }) => [dot, line])) / 20));
  const across = (/** @type {number} */ at) => (100 * at) / (points.length - 1);
  const down = (/** @type {number} */ value) => (100 * (100 - value)) / (100 - floor);
  const course = points.map(({ line }, at) => `${across(at)},${down(line)}`).join(" ");
  const area = h(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    h("polygon", { points: `0,100 ${course} 100,100` }),
    h("polyline", { points: course }),
  );
  const dots = points.map(({ dot }, at) => h("i", { style: { left: `${across(at)}%`, top: `${down(dot)}%` } }));
  const scale = [100, (100 + floor) / 2, floor].map((value) => h("span", { style: { top: `${down(value)}%` } }, value));
  return h("div", { class: "trend", role: "img", "aria-label": label }, area, dots, scale);
}

/** @type {(first: string, last: string) => Child} What lies at a chart's two ends. */
export const axis = (first, last) =>
  h("p", { class: "chart-axis", "aria-hidden": true }, h("span", null, first), h("span", null, last));
