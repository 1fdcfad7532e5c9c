/** A position while it is edited, and its lines as a record has them. */

/**
 * @typedef {object} Draft
 * @property {string} rules
 * @property {Record<string, string[]>} position Each key's words. Those of other rules stay, unused.
 */

export const PILE_BREAK = "/";

/**
 * @param {string} text Lines such as `hand: red-sun red-key`. Any other line is passed over.
 * @param {string} rules Unless the text has its own.
 * @returns {Draft}
 */
export function readDraft(text, rules) {
  const fields = [...text.matchAll(/^([a-z-]+):(.*)$/gm)].map(([, key, words]) => [key, words.match(/\S+/g) ?? []]);
  const { rules: own, ...position } = Object.fromEntries(fields);
  return { rules: own?.join(" ") ?? rules, position };
}

/** @param {Draft} draft */
export function writeDraft({ rules, position }) {
  return [`rules: ${rules}`, ...linesOf(position, Object.keys(position))].join("\n");
}

/**
 * @param {Draft["position"]} position
 * @param {string[]} keys
 */
export function linesOf(position, keys) {
  return keys.flatMap((key) => (position[key]?.length ? `${key}: ${position[key].join(" ")}` : []));
}
