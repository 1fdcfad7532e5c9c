/** A letter as it travels, by relay and by link alike: sealed for the pair, inside a Nostr event that its writer signs. */

import { gcm } from "@noble/ciphers/aes.js";
import { bytesToHex, concatBytes, hexToBytes, randomBytes } from "@noble/ciphers/utils.js";
import { getConversationKey } from "nostr-tools/nip44";
import { finalizeEvent, generateSecretKey, getEventHash, getPublicKey, verifyEvent } from "nostr-tools/pure";

/** @import {Event} from "nostr-tools/pure" */
/** @typedef {Pick<import("../../../transport/types.js").Mailbox, "name" | "keys" | "partner">} Mailbox */

/** A relay keeps the latest event of such a kind for each writer and `d` tag. */
export const KIND = 37451;
const ENVELOPE = 1;
const NONCE_BYTES = 12;

/** @param {Uint8Array} bytes */
const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
/** @param {string} text */
const fromBase64 = (text) => Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));

export function newKeys() {
  const key = generateSecretKey();
  return { private: bytesToHex(key), public: getPublicKey(key) };
}

/**
 * AES-GCM, from a library because browsers withhold their own over plain HTTP. It binds the letter to its writer.
 * @type {(mailbox: Mailbox, other: string, writer: string, nonce: Uint8Array) => ReturnType<typeof gcm>}
 */
function cipher({ name, keys }, other, writer, nonce) {
  return gcm(getConversationKey(hexToBytes(keys.private), other), nonce, hexToBytes(name + writer));
}

/**
 * With no partner it is sealed for its writer alone, which tells any guest that the seat is not theirs.
 * @param {Mailbox} mailbox
 * @param {string} letter In base64, as the application gives it.
 * @param {number} [after] The time of the event that this one is to replace.
 */
export function seal(mailbox, letter, after = 0) {
  const { name, keys, partner } = mailbox;
  const nonce = randomBytes(NONCE_BYTES);
  const sealed = cipher(mailbox, partner ?? keys.public, keys.public, nonce).encrypt(fromBase64(letter));
  const created_at = Math.max(Math.floor(Date.now() / 1000), after + 1);
  const event = { kind: KIND, tags: [["d", name]], created_at, content: toBase64(concatBytes(nonce, sealed)) };
  return finalizeEvent(event, hexToBytes(keys.private));
}

/**
 * @param {Mailbox} mailbox
 * @param {Event} event Its signature has been checked.
 * @returns {string | null} Null if it was sealed for someone else.
 */
export function unseal(mailbox, { pubkey, content }) {
  const other = pubkey === mailbox.keys.public ? (mailbox.partner ?? pubkey) : pubkey;
  try {
    const bytes = fromBase64(content);
    return toBase64(cipher(mailbox, other, pubkey, bytes.slice(0, NONCE_BYTES)).decrypt(bytes.slice(NONCE_BYTES)));
  } catch {
    return null;
  }
}

/** @param {Event} event */
export function mailboxOf({ tags }) {
  return tags.find(([name]) => name === "d")?.[1] ?? "";
}

/** @param {Event} event As text for a link, without what follows from the rest. */
export function envelopeOf(event) {
  return JSON.stringify([ENVELOPE, mailboxOf(event), event.pubkey, event.created_at, event.sig, event.content]);
}

/**
 * @param {string} envelope
 * @returns {Event | "letter-newer" | "letter-damaged"} Or the code of its refusal.
 */
export function eventIn(envelope) {
  try {
    const [format, mailbox, pubkey, created_at, sig, content] = JSON.parse(envelope);
    if (format > ENVELOPE) return "letter-newer";
    const signed = { kind: KIND, tags: [["d", mailbox]], pubkey, created_at, content };
    const event = { ...signed, id: getEventHash(signed), sig };
    return verifyEvent(event) ? event : "letter-damaged";
  } catch {
    return "letter-damaged";
  }
}
