/** Finds passages by their words, forgiving case, missing accents and other endings. */

export const WORD = /([\p{L}\p{M}\p{N}]+)/u;
const SHORTEST = 3;
const LONGEST_STEM = 5;

/** @param {string} text */
function wordsIn(text) {
  // Unicode has no decomposition for "ł".
  const plain = text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ł", "l");
  return plain.split(WORD).filter((_, at) => at % 2);
}

export class Query {
  /**
   * @param {string} typed
   * @param {string} filler Words that any question may have.
   */
  constructor(typed, filler) {
    const [words, skipped] = [wordsIn(typed), wordsIn(filler)];
    const telling = words.filter((word) => word.length >= SHORTEST && !skipped.includes(word));
    this.words = [...new Set(telling.length ? telling : words)].map((whole) => ({
      whole,
      stem: whole.slice(0, Math.max(SHORTEST, Math.min(Math.floor(whole.length * 0.8), LONGEST_STEM))),
    }));
  }

  /** @param {string} word */
  matches(word) {
    return this.words.some(({ stem }) => wordsIn(word)[0]?.startsWith(stem));
  }

  /**
   * The best first. A rare word weighs more than a common one, so a whole question finds its answer.
   * @template {{title?: string, text: string}} Entry
   * @param {Entry[]} entries
   */
  find(entries) {
    const fields = entries.map(({ title = "", text }) => [wordsIn(title), wordsIn(text)]);
    const ranked = entries.map((entry) => ({ entry, covered: 0, score: 0 }));
    for (const { whole, stem } of this.words) {
      const fit = (/** @type {string[]} */ words) =>
        words.some((word) => word.startsWith(whole)) ? 1 : words.some((word) => word.startsWith(stem)) ? 0.6 : 0;
      const fits = fields.map(([title, text]) => Math.max(2 * fit(title), fit(text)));
      const rarity = Math.log(1 + entries.length / fits.filter(Boolean).length);
      for (const [at, one] of ranked.entries()) {
        if (!fits[at]) continue;
        one.covered += rarity;
        one.score += rarity * fits[at];
      }
    }
    const best = Math.max(...ranked.map(({ covered }) => covered));
    return ranked
      .filter(({ covered }) => covered > 0.7 * best)
      .sort((one, other) => other.score - one.score)
      .map(({ entry }) => entry);
  }
}
