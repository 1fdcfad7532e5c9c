"""Reads and writes the site's store from outside, as `docs/site.md` describes it."""

import base64
import json

BLOCK = 4096
_BLOCKS_AT_ONCE = 1000  # Chromium does not take a very large message.
# For the worker, which then counts what it has refused.
FILL_THE_QUOTA = """() => {
    [self.put, self.refusals] = [IDBObjectStore.prototype.put, 0];
    IDBObjectStore.prototype.put = function (block, key) {
        if (key !== "head") return put.call(this, block, key);
        self.refusals += 1;
        throw new DOMException("Full", "QuotaExceededError");
    };
}"""
FREE_THE_QUOTA = "() => { IDBObjectStore.prototype.put = put; }"
_WRITE = """async ({format, head, blocks}) => {
    const opening = indexedDB.open(`dreamwalk ${new URL(".", location.href).pathname}`, format);
    opening.onupgradeneeded = () => ["head", "blocks"].map((name) => opening.result.createObjectStore(name));
    await new Promise((resolve) => { opening.onsuccess = resolve; });
    const writing = opening.result.transaction(["head", "blocks"], "readwrite");
    writing.objectStore("head").put(head, "head");
    for (const [number, block] of JSON.parse(blocks))
        writing.objectStore("blocks").put(Uint8Array.from(atob(block), (byte) => byte.charCodeAt(0)), number);
    await new Promise((resolve) => { writing.oncomplete = resolve; });
    opening.result.close();
}"""

_READ = """async () => {
    const result = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
    const database = await result(indexedDB.open(`dreamwalk ${new URL(".", location.href).pathname}`));
    const reading = database.transaction(["head", "blocks"]), blocks = reading.objectStore("blocks");
    const requests = [reading.objectStore("head").get("head"), blocks.getAllKeys(), blocks.getAll()];
    const [head, numbers, all] = await Promise.all(requests.map(result));
    database.close();
    const spelled = all.map((block, at) => [numbers[at], btoa(String.fromCharCode(...block))]);
    return {format: database.version, head, blocks: spelled};
}"""


def read_store(page):
    return page.evaluate(_READ)


def stored_database(page):
    return b"".join(base64.b64decode(block) for _, block in read_store(page)["blocks"])


def store_of(database, format=1):
    """The store that holds this database file."""
    blocks = [
        [at // BLOCK, base64.b64encode(database[at : at + BLOCK]).decode()] for at in range(0, len(database), BLOCK)
    ]
    return {"format": format, "head": {"size": len(database), "generation": 1}, "blocks": blocks}


def write_store(page, url, store):
    page.goto(f"{url}manifest.json")  # In the site's folder, but with no Python.
    for first in range(0, len(store["blocks"]), _BLOCKS_AT_ONCE):
        page.evaluate(_WRITE, {**store, "blocks": json.dumps(store["blocks"][first : first + _BLOCKS_AT_ONCE])})
