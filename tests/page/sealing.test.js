/** What the page does to a letter between two phones, and what others can make of it. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { packText, unpackText } from "../../src/dreamwalk/web/core/links.js";
import { envelopeOf, eventIn, newKeys, seal, unseal } from "../../src/dreamwalk/web/features/phones/post/sealing.js";

const STORED = new URL("../app/stored_phones/", import.meta.url);
const LETTER = btoa("Ola plays red-sun");
const name = "ab".repeat(16);
const [ola, jan, third] = [newKeys(), newKeys(), newKeys()];
const sideOf = (keys, partner) => ({ name, keys, partner: partner?.public ?? null });

test("the links that a release handed out still open", async () => {
  for (const file of readdirSync(STORED)) {
    const { invitation, turn, guest } = JSON.parse(readFileSync(new URL(file, STORED)));
    assert.equal(await unpackText(invitation.link.split("#")[2]), invitation.text);
    const event = eventIn(await unpackText(turn.link.split("#")[2]));
    assert.deepEqual([event.pubkey, unseal(guest.mailbox, event)], [turn.sender, turn.letter]);
  }
});

test("only the pair can open a letter, even if another has the invitation", () => {
  const event = seal(sideOf(jan, ola), LETTER);
  const readers = [sideOf(ola), sideOf(jan, ola), sideOf(third, ola), sideOf(third, jan)];
  assert.deepEqual(
    readers.map((reader) => unseal(reader, event)),
    [LETTER, LETTER, null, null],
  );
  assert.doesNotMatch(JSON.stringify(event) + atob(event.content), /red-sun/);
});

test("a letter that withdraws an invitation opens for its writer alone", () => {
  const event = seal(sideOf(ola), LETTER);
  assert.deepEqual([unseal(sideOf(ola), event), unseal(sideOf(jan, ola), event)], [LETTER, null]);
});

test("a letter cannot be passed off as the partner's, or as another game's", () => {
  const event = seal(sideOf(ola, jan), LETTER);
  assert.equal(unseal(sideOf(ola, jan), { ...event, pubkey: jan.public }), null);
  assert.equal(unseal({ ...sideOf(jan, ola), name: "cd".repeat(16) }, event), null);
  assert.equal(eventIn(envelopeOf({ ...seal(sideOf(third, jan), LETTER), pubkey: ola.public })), "letter-damaged");
});

test("a link that is cut short, changed or newer is told from a sound one", async () => {
  const envelope = envelopeOf(seal(sideOf(ola, jan), LETTER));
  const code = await packText(envelope);
  for (let length = 0; length < code.length - 1; length += 7)
    assert.equal(await unpackText(code.slice(0, length)), null);
  for (const text of ["", "null", "[1]", "{}", envelope.replace(/.{4}"\]$/, '"]')])
    assert.equal(eventIn(text), "letter-damaged");
  assert.equal(eventIn('[2, "unheard of"]'), "letter-newer");
});

test("an event replaces the one before it even within a second, and the longest fits a strict relay", () => {
  const first = seal(sideOf(ola, jan), btoa("x".repeat(4096)));
  assert.ok(JSON.stringify(["EVENT", first]).length < 8000);
  assert.ok(seal(sideOf(ola, jan), LETTER, first.created_at).created_at > first.created_at);
});
