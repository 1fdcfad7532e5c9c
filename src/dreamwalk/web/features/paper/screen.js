/** Starting a game beside paper cards: from the deal, from the table as it lies, or from a record. */

import { h } from "../../core/dom.js";
import { keepInAddress, navigate } from "../../core/router.js";
import { loadStyles } from "../../core/styles.js";
import { say } from "../../core/words.js";
import { call } from "../../transport/index.js";
import { Choice } from "../../ui/choice.js";
import { button, switchRow } from "../../ui/controls.js";
import { showPage } from "../../ui/page.js";
import { askForRecord } from "../../ui/pasting.js";
import { enterGame } from "../../ui/starting.js";
import { toast } from "../../ui/toast.js";
import { positionEditor } from "../positions/editor.js";
import { setupForm } from "../setup/form.js";

const FOR_TWO = ["coop", "open-hands"];

/** @param {import("../../transport/types.js").Commands["new_paper_game"]["args"]} game */
async function start(game) {
  await enterGame(call("new_paper_game", game), { replace: true });
}

/** @type {import("../../core/router.js").Screen["mount"]} */
export async function mount(root, { query }) {
  const carryOn = (/** @type {string} */ record) => start({ record });
  if (query.has("join"))
    return void showPage(
      root,
      say("paper.join"),
      await positionEditor({ label: say("paper.carry-on"), start: carryOn }),
    );
  await loadStyles("/static/features/paper/paper.css");
  const choice = Choice.from(query);
  choice.company = query.has("two") ? FOR_TWO : [];
  const two = switchRow({
    id: "two",
    label: say("paper.two"),
    about: say("paper.two-about"),
    checked: query.has("two"),
    onchange(on) {
      choice.company = on ? FOR_TWO : [];
      keepInAddress("two", on ? "1" : "");
    },
  });
  function join() {
    if (choice.company.length) toast(say("paper.join-alone"), { trouble: true });
    else navigate(`/paper?${new URLSearchParams({ join: "1", rules: choice.rules() })}`);
  }
  const intro = h(
    "div",
    { class: "paper-intro" },
    h("p", null, say("paper.about")),
    button(say("paper.join"), join, { id: "join" }),
    button(say("paper.paste"), () => askForRecord(carryOn), { id: "paste" }),
  );
  const form = setupForm(choice, {
    first: intro,
    options: two,
    deals: false,
    submit: h("button", { class: "button gold" }, say("paper.start")),
    start: ({ rules }) => start({ rules }),
  });
  showPage(root, say("paper.title"), form);
}
