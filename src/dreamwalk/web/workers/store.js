/**
 * Keeps the database file in IndexedDB, as `docs/site.md` describes. SQLite works on a copy in Pyodide's memory, and
 * the blocks that it writes are stored in one transaction, so what is stored is always a whole database.
 */

const FORMAT = 1;
const BLOCK = 4096;
/** WebKit sometimes never answers. */
const OPENING_MS = 4000;

/** Another tab has stored something since this one read the file. */
export class Overtaken extends Error {}

/** @typedef {{size: number, generation: number}} Head */

/**
 * @param {string} name
 * @returns {Promise<{store: Store, content: Uint8Array}>} Rejects with a VersionError if the format is a later one.
 */
export async function openStore(name) {
  const database = await connect(name);
  database.onversionchange = () => database.close();
  const reading = database.transaction(["head", "blocks"]);
  const [head = { size: 0, generation: 0 }, numbers, blocks] = await Promise.all([
    resultOf(reading.objectStore("head").get("head")),
    resultOf(reading.objectStore("blocks").getAllKeys()),
    resultOf(reading.objectStore("blocks").getAll()),
  ]);
  const content = new Uint8Array(head.size);
  for (const [at, block] of blocks.entries()) content.set(block, Number(numbers[at]) * BLOCK);
  return { store: new Store(database, head), content };
}

/**
 * Deletes all that is stored, which a full quota still allows.
 * @param {string} name
 */
export async function emptyStore(name) {
  const database = await connect(name);
  const writing = database.transaction(["head", "blocks"], "readwrite", { durability: "strict" });
  for (const table of ["head", "blocks"]) writing.objectStore(table).clear();
  await completionOf(writing).finally(() => database.close());
}

export class Store {
  #database;
  #head;
  /** @type {Set<number>} */
  #written = new Set();
  /** @type {any} Emscripten's node of the file. */
  #file;

  /**
   * @param {IDBDatabase} database
   * @param {Head} head
   */
  constructor(database, head) {
    this.#database = database;
    this.#head = head;
  }

  /**
   * @param {any} file
   * @param {() => void} onWrite
   */
  follow(file, onWrite) {
    this.#file = file;
    followWrites(file, (position, length) => {
      for (let block = Math.floor(position / BLOCK); block * BLOCK < position + length; block++)
        this.#written.add(block);
      onWrite();
    });
  }

  /** Stores all that was written, and tells whether there was any. Call it only between SQLite's transactions. */
  async flush() {
    if (!this.#written.size) return false;
    const { contents, usedBytes: size } = this.#file;
    const before = this.#head;
    const head = { size, generation: before.generation + 1 };
    const blocks = [...this.#written]
      .filter((number) => number * BLOCK < size)
      .map((number) => [
        new Uint8Array(contents.subarray(number * BLOCK, Math.min(size, (number + 1) * BLOCK))),
        number,
      ]);
    this.#written.clear();
    const writing = this.#database.transaction(["head", "blocks"], "readwrite", { durability: "strict" });
    const done = completionOf(writing);
    const stored = await Promise.race([resultOf(writing.objectStore("head").get("head")), done]);
    if ((stored?.generation ?? 0) !== before.generation) throw new Overtaken();
    try {
      const table = writing.objectStore("blocks");
      if (size < before.size) table.delete(IDBKeyRange.lowerBound(Math.ceil(size / BLOCK)));
      for (const [block, number] of blocks) table.put(block, number);
      writing.objectStore("head").put(head, "head");
      writing.commit();
    } catch (error) {
      writing.abort(); // Or the blocks before the error would be stored without the rest.
      throw error;
    }
    await done;
    this.#head = head;
    return true;
  }

  close() {
    this.#database.close();
  }
}

/** Where the browser stores nothing, the page holds a copy of the file, so that the games outlive this worker. */
export class PageStore {
  #isChanged = false;
  /** @type {any} */
  #file;

  /** @type {Store["follow"]} */
  follow(file, onWrite) {
    this.#file = file;
    followWrites(file, () => {
      this.#isChanged = true;
      onWrite();
    });
  }

  async flush() {
    const { contents, usedBytes } = this.#file;
    if (this.#isChanged) postMessage({ alive: true, copy: new Uint8Array(contents.subarray(0, usedBytes)) });
    this.#isChanged = false;
    return false;
  }

  close() {}
}

/**
 * Notes every write to the file from now on. SQLite's `fsync` never reaches this file system, so it cannot serve.
 * @param {any} file
 * @param {(position: number, length: number) => void} onWrite
 */
function followWrites(file, onWrite) {
  const plain = file.stream_ops;
  /** @type {(stream: unknown, bytes: unknown, offset: number, length: number, position: number) => number} */
  const write = (stream, bytes, offset, length, position) => {
    onWrite(position, length);
    return plain.write(stream, bytes, offset, length, position);
  };
  file.stream_ops = { ...plain, write };
}

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {string} name */
function connect(name) {
  const opening = indexedDB.open(name, FORMAT);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("blocks");
    opening.result.createObjectStore("head");
  };
  const silence = new Promise((_, reject) => setTimeout(reject, OPENING_MS, new DOMException("", "TimeoutError")));
  return Promise.race([resultOf(opening), silence]).catch((error) => {
    opening.onsuccess = () => opening.result.close();
    throw error;
  });
}

/** @param {IDBTransaction} transaction */
function completionOf(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}
