/** A game that counts gets its score. A daily dream or one of the journey says what it is, and leads back there. */

import { navigate } from "../../core/router.js";
import { sentences } from "../../core/words.js";
import { words } from "./parts.js";
import { scoreLine } from "./score.js";

/** @import {Addon, Ending} from "../../table/addons.js" */

/**
 * @param {import("../../table/types.js").Controller} controller
 * @returns {Addon | null}
 */
export function addon(controller) {
  const own = dailyOrJourney(controller);
  if (["never", "paper"].includes(controller.table.counting)) return own;
  const score = scoreLine(controller);
  return {
    ...own,
    ending(usual) {
      const [figures, ...rest] = usual.content;
      const scored = { ...usual, content: [figures, score(), ...rest] };
      return own?.ending?.(scored) ?? scored;
    },
  };
}

/**
 * @param {import("../../table/types.js").Controller} controller
 * @returns {Addon | null}
 */
function dailyOrJourney(controller) {
  const { kind, tag } = controller.table;

  /** @type {(usual: Ending, label: string, href: string) => Ending["actions"]} */
  const leadingTo = ({ actions: [home] }, label, href) => [
    home,
    { key: "onward", label, kind: "gold", run: () => navigate(href) },
  ];

  if (kind.startsWith("daily"))
    return {
      banner: () => words("daily.title"),
      ending: (usual) => ({ ...usual, actions: leadingTo(usual, words("daily.result"), `/daily?day=${tag}`) }),
    };
  if (kind !== "journey") return null;
  const name = () => words(`journey.dreams.${tag}`);
  return {
    banner: () => words("journey.title"),
    ending(usual) {
      const isWon = controller.table.result === "won";
      const isLit = controller.table.first_result?.ending === "won";
      return {
        ...usual,
        why: sentences(usual.why, isWon && words(isLit ? "journey.lit" : "journey.too-late", { name: name() })),
        actions: leadingTo(usual, words("journey.back"), isLit ? "/journey" : `/journey?dream=${tag}`),
      };
    },
  };
}
