/** A new game for two: how to sit down, then the same choices as for one. */

import { IS_SITE } from "../core/address.js";
import { h } from "../core/dom.js";
import { keepInAddress } from "../core/router.js";
import { say } from "../core/words.js";
import { findAccepted, invitedRow } from "../features/phones/joining.js";
import { fieldRow, showSetup } from "../features/setup/form.js";
import { playerNow } from "../transport/player.js";
import { icon } from "../ui/art.js";
import { segmented } from "../ui/controls.js";
import { LONGEST_NAME, startGame } from "../ui/starting.js";

const SEATINGS = /** @type {const} */ ([
  { mode: "device", icon: "phone", names: ["first", "second"] },
  { mode: "link", icon: "link", names: ["you"] },
  { mode: "computer", icon: "marks/moon", names: [] },
]);

/** @typedef {(typeof SEATINGS)[number]} Seating */
/** @typedef {{seating: Seating, hands: string, names: string[]}} Company The names stay out of the address. */

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, visit) {
  const { query } = visit;
  /** @type {Company} */
  const company = {
    seating: SEATINGS.find(({ mode }) => mode === query.get("mode")) ?? SEATINGS[0],
    hands: query.get("hands") === "open" ? "open" : "hidden",
    names: [(await playerNow()).name, ""],
  };
  const accepted = IS_SITE && (await findAccepted());
  showSetup(root, visit, company, ({ seating, hands, names }, update) => ({
    title: say("shell.together.title"),
    class: "together",
    company: hands === "open" ? ["coop", "open-hands"] : ["coop"],
    first: [accepted && invitedRow(accepted), companyRows({ seating, hands, names }, update)],
    seatsExpert: seating.mode === "computer",
    submit: say(seating.mode === "link" ? "shell.together.invite" : "shell.together.start"),
    start: (game) =>
      startGame({ ...game, mode: seating.mode, names: names.slice(0, seating.names.length) }, { replace: true }),
  }));
}

/** @type {import("../core/view.js").View<Company>} */
function companyRows({ seating, hands, names }, update) {
  const seatings = SEATINGS.map((option) =>
    seatingCard(option, option === seating, () => {
      keepInAddress("mode", option.mode);
      update({ seating: option });
    }),
  );
  const nameRows = seating.names.map((who, seat) =>
    fieldRow(`name-${seat}`, say(`shell.together.name-${who}`), say("shell.together.optional"), {
      maxlength: LONGEST_NAME,
      value: names[seat],
      oninput: (event) => update({ names: names.with(seat, event.target.value) }),
    }),
  );
  const chosenHands = handsRow(hands, (value) => {
    keepInAddress("hands", value);
    update({ hands: value });
  });
  return [
    h("div", { class: "together-seatings", role: "radiogroup", "aria-label": say("shell.together.how") }, seatings),
    h("div", { class: "setup-options" }, chosenHands, h("div", { class: "together-names" }, nameRows)),
  ];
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
 * @param {string} hands
 * @param {(hands: string) => void} onchange
 */
function handsRow(hands, onchange) {
  const label = say("shell.together.hands");
  const about = h("span", { class: "row-about", "aria-live": "polite" }, say(`shell.together.${hands}-about`));
  const options = ["hidden", "open"].map((value) => ({ value, label: say(`shell.together.${value}`) }));
  return h(
    "div",
    { class: "setup-row" },
    h("div", { class: "row-words" }, h("span", { class: "row-label" }, label), about),
    segmented({ id: "hands", label, options, value: hands, onchange }),
  );
}
