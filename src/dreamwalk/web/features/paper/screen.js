/** Starting a game beside paper cards: from the deal, from the table as it lies, or from a record. */

import { h } from "../../core/dom.js";
import { keepInAddress, navigate } from "../../core/router.js";
import { say } from "../../core/words.js";
import { call } from "../../transport/index.js";
import { rulesOf } from "../../ui/choice.js";
import { button, switchRow } from "../../ui/controls.js";
import { askForRecord } from "../../ui/pasting.js";
import { enterGame } from "../../ui/starting.js";
import { toast } from "../../ui/toast.js";
import { showEditor } from "../positions/editor.js";
import { showSetup } from "../setup/form.js";

const FOR_TWO = ["coop", "open-hands"];

/** @param {import("../../transport/types.js").Commands["new_paper_game"]["args"]} game */
async function start(game) {
  await enterGame(call("new_paper_game", game), { replace: true });
}

const carryOn = (/** @type {string} */ record) => start({ record });

export const styles = ["features/paper/paper.css"];

/** @type {import("../../core/router.js").Screen["mount"]} */
export async function mount(root, visit) {
  const words = () => ({ title: say("paper.join"), label: say("paper.carry-on") });
  if (visit.query.has("join")) return showEditor(root, visit, { words, start: carryOn });
  showSetup(root, visit, { two: visit.query.has("two") }, ({ two, choice }, update) => ({
    title: say("paper.title"),
    company: two ? FOR_TWO : [],
    first: intro(two, rulesOf(choice)),
    options: switchRow({
      id: "two",
      label: say("paper.two"),
      about: say("paper.two-about"),
      checked: two,
      onchange(on) {
        keepInAddress("two", on ? "1" : "");
        update({ two: on });
      },
    }),
    hasNoDeal: true,
    submit: say("paper.start"),
    start: ({ rules }) => start({ rules }),
  }));
}

/**
 * @param {boolean} two
 * @param {string} rules
 */
function intro(two, rules) {
  function join() {
    if (two) toast(say("paper.join-alone"), { trouble: true });
    else navigate(`/paper?${new URLSearchParams({ join: "1", rules })}`);
  }
  return h(
    "div",
    { class: "paper-intro" },
    h("p", null, say("paper.about")),
    button(say("paper.join"), join, { id: "join" }),
    button(say("paper.paste"), () => askForRecord(carryOn), { id: "paste" }),
  );
}
