/** A new game for two: how to sit down, then the same choices as for one. */

import { fill, h } from "../core/dom.js";
import { keepInAddress } from "../core/router.js";
import { say } from "../core/words.js";
import { fieldRow, setupForm } from "../features/setup/form.js";
import { can } from "../transport/index.js";
import { playerNow } from "../transport/player.js";
import { icon } from "../ui/art.js";
import { Choice } from "../ui/choice.js";
import { segmented } from "../ui/controls.js";
import { showPage } from "../ui/page.js";
import { LONGEST_NAME, startGame } from "../ui/starting.js";

const SEATINGS = /** @type {const} */ ([
  { mode: "device", icon: "phone", names: ["first", "second"] },
  { mode: "link", icon: "link", names: ["you"] },
  { mode: "computer", icon: "marks/moon", names: [] },
]);

/** @typedef {(typeof SEATINGS)[number]} Seating */

/** @type {string[]} Kept out of the address, but over a change of language. */
const typedNames = [];

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, { query }) {
  typedNames[0] ??= (await playerNow()).name;
  const offered = SEATINGS.filter(({ mode }) => mode !== "link" || can.links);
  let seating = offered.find(({ mode }) => mode === query.get("mode")) ?? offered[0];
  let hands = query.get("hands") === "open" ? "open" : "hidden";
  const choice = Choice.from(query);
  const names = h("div", { class: "together-names" });
  const handsAbout = h("span", { class: "row-about", "aria-live": "polite" });
  const submit = h("button", { class: "button gold" });

  function describe() {
    choice.company = hands === "open" ? ["coop", "open-hands"] : ["coop"];
    fill(names, seating.names.map(nameRow));
    handsAbout.textContent = say(`shell.together.${hands}-about`);
    submit.textContent = say(seating.mode === "link" ? "shell.together.invite" : "shell.together.start");
  }

  const seatings = offered.map((option) =>
    seatingCard(option, option === seating, () => {
      seating = option;
      keepInAddress("mode", option.mode);
      describe();
    }),
  );
  const handsControl = segmented({
    id: "hands",
    label: say("shell.together.hands"),
    options: ["hidden", "open"].map((value) => ({ value, label: say(`shell.together.${value}`) })),
    value: hands,
    onchange: (value) => {
      hands = value;
      keepInAddress("hands", value);
      describe();
    },
  });
  const handsWords = h(
    "div",
    { class: "row-words" },
    h("span", { class: "row-label" }, say("shell.together.hands")),
    handsAbout,
  );
  describe();
  const form = setupForm(choice, {
    first: [
      h("div", { class: "together-seatings", role: "radiogroup", "aria-label": say("shell.together.how") }, seatings),
      !can.links && h("p", { class: "row-about" }, say("shell.site.no-invitation")),
      h("div", { class: "setup-options" }, h("div", { class: "setup-row" }, handsWords, handsControl), names),
    ],
    seatsExpert: () => seating.mode === "computer",
    submit,
    start: (game) => {
      const seated = seating.names.map((_, seat) => typedNames[seat] ?? "");
      return startGame({ ...game, mode: seating.mode, names: seated }, { replace: true });
    },
  });
  form.classList.add("together");
  showPage(root, say("shell.together.title"), form);
}

/**
 * @param {Seating} seating
 * @param {boolean} checked
 * @param {() => void} onchange
 */
function seatingCard({ mode, icon: name }, checked, onchange) {
  const id = `seating-${mode}`;
  const naming = { "aria-labelledby": `${id}-label`, "aria-describedby": `${id}-about` };
  return h(
    "label",
    { class: "page-panel together-seating" },
    h("input", { type: "radio", name: "seating", id, checked, onchange, ...naming }),
    h("span", { class: "together-mark" }, icon(name)),
    h(
      "span",
      { class: "row-words" },
      h("span", { class: "row-label", id: `${id}-label` }, say(`shell.together.${mode}`)),
      h("span", { class: "row-about", id: `${id}-about` }, say(`shell.together.${mode}-about`)),
    ),
    icon("check"),
  );
}

/**
 * @param {string} who
 * @param {number} seat
 */
function nameRow(who, seat) {
  return fieldRow(`name-${seat}`, say(`shell.together.name-${who}`), say("shell.together.optional"), {
    maxlength: LONGEST_NAME,
    value: typedNames[seat] ?? "",
    oninput: (event) => {
      typedNames[seat] = event.target.value;
    },
  });
}
