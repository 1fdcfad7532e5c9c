/** What the table may say of the relays. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { useWebSocketImplementation } from "nostr-tools/relay";
import { Carrier } from "../../src/dreamwalk/web/features/phones/post/carrier.js";

test("relays are promised to a game that is followed or may be, and to no other", async ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  useWebSocketImplementation(class NeverOpens {});
  const followed = { name: "followed", by_relay: true, writers: null, edition: null };
  const carrier = new Carrier(["ws://127.0.0.1"], async () => [followed], { onChange() {} });
  const promises = (mailbox) => [carrier.hears(mailbox), carrier.isTaking(mailbox)];
  const listing = carrier.sync();
  assert.deepEqual(promises("followed"), [true, true]);
  await listing;
  assert.deepEqual(promises("followed"), [true, true]);
  assert.deepEqual(promises("old"), [false, false]);
});
