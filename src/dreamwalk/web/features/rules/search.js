/** Finds the passages that answer a question, forgiving case, missing accents, other endings and other words. */

/**
 * @typedef {object} Language The catalog's `guide.search`.
 * @property {string} skip Words that any question may have.
 * @property {string} endings
 * @property {string} same A line for each group of words or phrases that mean the same, with commas between them.
 *
 * @typedef {object} Entry
 * @property {string} text
 * @property {string} [title]
 * @property {string} [also] What it answers without saying so: the name of its part, and other ways to ask.
 * @property {boolean} isBasic It is of the base game, which is meant unless a question has a word from beyond it.
 */

export const WORD = /([\p{L}\p{M}\p{N}]+)/u;
const LONGEST_QUESTION = 200;
const STEM = { shortest: 3, longest: 6 };
const WEIGHT = { text: 1, also: 1.3, title: 1.5, question: 1.2, wholeTitle: 0.4, unasked: 0.6, guessed: 0.7 };
const SHORT_TITLE = 3;
const USUAL_LENGTH = 12;
const MOST_RESULTS = 8;
const WORTH_SHOWING = 0.45; // Of the best one's score.

/** @param {string} text */
function wordsIn(text) {
  // Unicode has no decomposition for "ł".
  const plain = text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ł", "l");
  return plain.split(WORD).filter((_, at) => at % 2);
}

/** Turns text into terms: the stems of its telling words, with one term for all that mean the same. */
class Reader {
  /** @param {Language} language */
  constructor({ skip, endings, same }) {
    this.skipped = new Set(wordsIn(skip));
    this.endings = wordsIn(endings).sort((one, other) => other.length - one.length);
    /** @type {Map<string, string>} */
    this.meanings = new Map();
    for (const group of same.trim().split("\n")) {
      const phrases = group.split(",").map((phrase) => wordsIn(phrase).map(this.stemOf).join(" "));
      for (const phrase of phrases) this.meanings.set(phrase, phrases[0]);
    }
    /** What a question means by having a word twice, as "Moon after Moon" does: the first group. */
    this.repeated = [...this.meanings.values()][0];
  }

  /** @param {string} word */
  stemOf = (word) => {
    const ending = this.endings.find((each) => word.endsWith(each) && word.length - each.length >= STEM.shortest);
    return word.slice(0, Math.min(word.length - (ending?.length ?? 0), STEM.longest));
  };

  /** @param {string} text */
  termsIn(text) {
    const words = wordsIn(text);
    const stems = words.map(this.stemOf);
    const terms = [];
    for (let at = 0; at < words.length; at++) {
      const phrase = (/** @type {number} */ size) => this.meanings.get(stems.slice(at, at + size).join(" "));
      const size = [3, 2].find((each) => at + each <= words.length && phrase(each)) ?? 1;
      if (size > 1 || !this.skipped.has(words[at])) terms.push(phrase(size) ?? stems[at]);
      at += size - 1;
    }
    return terms;
  }
}

/** @template {Entry} Found */
export class Index {
  /**
   * @param {Found[]} entries
   * @param {Language} language
   */
  constructor(entries, language) {
    this.reader = new Reader(language);
    const termsIn = (text = "") => new Set(this.reader.termsIn(text));
    this.entries = entries.map((entry) => {
      const [text, also, title] = [entry.text, entry.also, entry.title].map(termsIn);
      /** @type {Map<string, number>} */
      const weights = new Map();
      // A word of a long passage says less of what the passage is about.
      for (const term of text) weights.set(term, (WEIGHT.text * 5) / (4 + text.size / USUAL_LENGTH));
      for (const term of also) weights.set(term, WEIGHT.also);
      for (const term of title) weights.set(term, title.size > SHORT_TITLE ? WEIGHT.question : WEIGHT.title);
      return { entry, weights, title: [...title] };
    });
    this.basic = new Set(this.entries.flatMap(({ entry, weights }) => (entry.isBasic ? [...weights.keys()] : [])));
    /** @type {Map<string, number>} How many entries have each term. */
    this.counts = new Map();
    for (const term of this.entries.flatMap(({ weights }) => [...weights.keys()])) {
      this.counts.set(term, (this.counts.get(term) ?? 0) + 1);
    }
  }

  /**
   * The best first. A rare word weighs more than a common one, so a whole question finds its answer.
   * @param {string} typed
   * @returns {{entries: Found[], matches: (text: string) => boolean}} `matches` says whether text has an asked word.
   */
  find(typed) {
    const said = this.reader.termsIn(typed.slice(0, LONGEST_QUESTION));
    if (new Set(said).size < said.length) said.push(this.reader.repeated);
    const asked = [...new Set(said)].map((term) => this.#like(term));
    const terms = new Set(asked.flatMap((readings) => readings.map(({ term }) => term)));
    const beyond = [...terms].filter((term) => !this.basic.has(term));
    const scored = this.entries.map(({ entry, weights, title }) => {
      const fits = asked.map((each) => Math.max(0, ...each.map(({ term, worth }) => worth * (weights.get(term) ?? 0))));
      const covered = fits.filter(Boolean).length / asked.length;
      const titled = title.filter((term) => terms.has(term)).length / (title.length || 1);
      const meant = entry.isBasic || beyond.some((term) => weights.has(term)) ? 1 : WEIGHT.unasked;
      const sum = fits.reduce((total, fit) => total + fit, 0);
      return { entry, score: sum * (1 + covered) * (1 + WEIGHT.wholeTitle * titled) * meant };
    });
    const ranked = scored.filter(({ score }) => score > 0).sort((one, other) => other.score - one.score);
    const shown = ranked.slice(0, MOST_RESULTS).filter(({ score }) => score >= WORTH_SHOWING * ranked[0].score);
    return {
      entries: shown.map(({ entry }) => entry),
      matches: (text) => this.reader.termsIn(text).some((term) => terms.has(term)),
    };
  }

  /**
   * The known terms that an asked one may be: itself, or else those that begin alike, as while it is being typed.
   * @param {string} asked
   */
  #like(asked) {
    const worthOf = (/** @type {string} */ term) => Math.log(1 + this.entries.length / (this.counts.get(term) ?? 1));
    if (this.counts.has(asked)) return [{ term: asked, worth: worthOf(asked) }];
    if (asked.length < STEM.shortest) return [];
    const start = asked.slice(0, STEM.longest - 1);
    const spellings = [...this.counts.keys(), ...this.reader.meanings.keys()].filter((each) => each.startsWith(start));
    const terms = spellings.map((spelling) => this.reader.meanings.get(spelling) ?? spelling);
    return terms.map((term) => ({ term, worth: WEIGHT.guessed * worthOf(term) }));
  }
}
