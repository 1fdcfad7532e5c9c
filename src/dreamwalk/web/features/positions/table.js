/** The question at a chance step, for a player who names what comes: one tap on what the deck still holds. */

import { h } from "../../core/dom.js";
import { canSay, percentOf, say } from "../../core/words.js";
import { cardsIn } from "../../table/cards.js";
import { cardFace } from "../../table/parts/card.js";
import { tileGrid, wordName } from "./tiles.js";

/** @import {Question, Scene} from "../../table/types.js" */

export const styles = ["features/positions/positions.css"];

/** @type {import("../../table/extensions.js").Joining} */
export const join = () => ({
  ask: (usual, scene) => (scene.table.chance && !scene.table.result ? askChance(scene, scene.table.chance) : usual),
});

/** @type {(scene: Scene, chance: import("../../transport/types.js").Chance) => Question} */
function askChance({ table: { rules, view }, controller }, { draws, purpose, from_bottom }) {
  const isCard = view.step === "card";
  const topic = canSay(`position.naming.${view.step}.title`) ? view.step : "any";
  const asked = say(`position.naming.${isCard ? `purpose.${from_bottom ? "bottom" : purpose}` : `${topic}.heading`}`);
  const count = draws.reduce((sum, { copies }) => sum + copies, 0);
  const odds = () =>
    say("position.naming.odds", { count, nightmare: percentOf((drawOf("nightmare")?.copies ?? 0) / count) });
  const drawOf = (/** @type {string} */ word) => draws.find(({ name }) => name === word);

  /** @param {string} word */
  function onpick(word) {
    const [draw, label] = [drawOf(word), wordName(word)];
    const answer = draw ? { moves: [draw.move] } : { why: say("position.naming.none", { name: label }) };
    controller.act({ key: word, label, ...answer });
  }

  const words = isCard ? cardsIn(rules) : draws.map(({ name }) => name);
  const grid = tileGrid({ rules, words, onpick, copiesOf: (word) => drawOf(word)?.copies ?? 0 });
  return {
    title: say(`position.naming.${topic}.title`),
    prompt: { text: asked },
    actions: [],
    refuses: () => false,
    panel: {
      emblem: h("div", { class: "emblem-card" }, cardFace("?")),
      heading: asked,
      body: [grid, isCard && h("p", { class: "pick-note" }, odds())],
    },
  };
}
