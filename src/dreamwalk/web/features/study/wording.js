import { say } from "../../core/words.js";

/**
 * Says one of the study board's own messages.
 * @param {string} key
 * @param {Record<string, unknown>} [values]
 */
export function sayStudy(key, values) {
  return say(`study.${key}`, values);
}
