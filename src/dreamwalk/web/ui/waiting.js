import { say } from "../core/words.js";

const UNNOTICED_MS = 1000;

/**
 * Shows a sign if an answer is slow to come, so that nobody wonders whether their tap was heard.
 * @template Value
 * @param {Promise<Value>} answer
 */
export async function waitFor(answer) {
  const sign = Object.assign(document.createElement("p"), { className: "waiting page-waiting" });
  sign.setAttribute("role", "status");
  const timer = setTimeout(() => document.body.appendChild(sign).append(say("shell.waiting")), UNNOTICED_MS);
  try {
    return await answer;
  } finally {
    clearTimeout(timer);
    sign.remove();
  }
}
