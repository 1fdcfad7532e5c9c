import { recall } from "../../core/storage.js";

/**
 * What a deal's link is to whoever opens it. It stays in a chat, so its sender may open it too.
 * @param {Pick<import("../../transport/types.js").SharedDeal, "sender" | "own">} deal
 * @param {boolean} isAnswer
 */
export function topicOf({ sender, own }, isAnswer) {
  if (!sender) return "shared";
  if (!own) return "challenge";
  const isTie = sender.won === own.won && sender.count === own.count;
  const signature = String(recall("signature") ?? "");
  const isOwnName = sender.name === signature.trim().replace(/\s+/g, " ");
  // An unsigned answer with the same result may be a true tie.
  if (isTie && isOwnName && (sender.name || !isAnswer)) return "yours";
  return isAnswer ? "answer" : "challenge";
}
