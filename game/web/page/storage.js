// Keeps the game's data folder in IndexedDB. Files are cut into blocks, and only the blocks that
// have changed are written, all in one transaction.
/** @import { FileSystem } from "./game.js" */
/** @typedef {{ place: string, index: number, changed: number, bytes: Uint8Array }} Block */

export const dataFolder = "/data/";
const keptFolders = ["", "matches/", "packs/", "replays/", "reports/"];
const blockBytes = 32 * 1024;
const msBetweenRetries = 3000;
const refused = "this browser refuses storage";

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

/** @param {IDBTransaction} transaction */
function endOf(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

function openDatabase() {
  const opening = indexedDB.open("perennial", 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("blocks", { keyPath: ["place", "index"] });
    opening.result.createObjectStore("owner");
  };
  return resultOf(opening);
}

/**
 * @param {Uint8Array} one
 * @param {Uint8Array | undefined} other
 */
function areEqual(one, other) {
  if (one.length !== other?.length) return false;
  for (let index = 0; index < one.length; ++index) {
    if (one[index] !== other[index]) return false;
  }
  return true;
}

export class Storage {
  /** Why the folder is not being stored; otherwise empty. */
  fault = refused;
  onFault = () => {};
  /** Another tab has taken the profile over. */
  onTakenOver = () => {};

  /** Only the tab that read the folder last may write it. */
  #token = crypto.getRandomValues(new Uint32Array(4)).join();
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Map<string, Block[]> | undefined} By place, as stored. Unset if it could not be read. */
  #stored;
  #storedAt = 0;
  #saving = Promise.resolve();
  #isSaveWaiting = false;
  #files;

  /** @param {FileSystem} files */
  constructor(files) {
    this.#files = files;
    for (const folder of keptFolders) files.mkdirTree(dataFolder + folder);
  }

  async load() {
    /** @type {Map<string, Block[]>} */
    const stored = new Map();
    try {
      this.#database = await openDatabase();
      const transaction = this.#database.transaction(["blocks", "owner"], "readwrite");
      transaction.objectStore("owner").put(this.#token, "token");
      const reading = transaction.objectStore("blocks").getAll();
      reading.onsuccess = () => {
        for (const block of /** @type {Block[]} */ (reading.result)) {
          if (!stored.get(block.place)?.push(block)) stored.set(block.place, [block]);
        }
        for (const [place, blocks] of stored) this.#restore(place, blocks);
      };
      await endOf(transaction);
    } catch {
      // The game plays on. It never writes, lest it replace a profile that it has not read.
      return;
    }
    this.#stored = stored;
    this.fault = "";
  }

  /** Resolves when the folder as it is now has been stored, or has failed to be. */
  save() {
    if (this.#isSaveWaiting) return this.#saving;
    this.#isSaveWaiting = true;
    this.#saving = this.#saving.then(async () => {
      this.#isSaveWaiting = false;
      if (this.#stored) this.#setFault(await this.#write(this.#stored));
    });
    return this.#saving;
  }

  /**
   * @param {string} place
   * @param {Block[]} blocks
   */
  #restore(place, blocks) {
    const bytes = new Uint8Array(blocks.reduce((sum, block) => sum + block.bytes.length, 0));
    for (const block of blocks) bytes.set(block.bytes, block.index * blockBytes);
    this.#files.writeFile(dataFolder + place, bytes);
    // The game lists files by age.
    const changed = blocks[0]?.changed ?? 0;
    this.#files.utime(dataFolder + place, changed, changed);
  }

  /** @param {string} fault */
  #setFault(fault) {
    if (fault === this.fault) return;
    this.fault = fault;
    this.onFault();
  }

  /**
   * A block that has not changed is the very one that is stored.
   * @param {Map<string, Block[]>} stored
   */
  #presentBlocks(stored) {
    const places = keptFolders.flatMap((folder) =>
      this.#files
        .readdir(dataFolder + folder)
        .filter((name) => /\.(sqlite|json)$/.test(name))
        .map((name) => folder + name),
    );
    return new Map(
      places.map((place) => {
        const old = stored.get(place);
        const changed = this.#files.stat(dataFolder + place).mtime.getTime();
        // A clock can be set back, so the profile's time is not trusted.
        if (old && changed < this.#storedAt && place.includes("/")) return [place, old];
        const whole = this.#files.readFile(dataFolder + place);
        const blocks = Array.from({ length: Math.ceil(whole.length / blockBytes) }, (_, index) => {
          const bytes = whole.subarray(index * blockBytes, (index + 1) * blockBytes);
          const before = old?.[index];
          if (before && areEqual(bytes, before.bytes)) return before;
          return { place, index, changed, bytes: bytes.slice() };
        });
        return [place, blocks];
      }),
    );
  }

  /**
   * Returns the fault, if there is one.
   * @param {Map<string, Block[]>} stored
   */
  async #write(stored) {
    let isOwner = true;
    try {
      this.#database ??= await openDatabase();
      const now = Date.now();
      const present = this.#presentBlocks(stored);
      const transaction = this.#database.transaction(["blocks", "owner"], "readwrite");
      const ending = endOf(transaction);
      const owner = transaction.objectStore("owner").get("token");
      owner.onsuccess = () => {
        isOwner = owner.result === this.#token;
        if (isOwner) return;
        // With no owner the browser has cleared its storage, and the retry writes everything.
        isOwner = owner.result === undefined;
        if (isOwner) this.#stored = new Map();
        if (!isOwner || stored.size > 0) transaction.abort();
      };
      try {
        transaction.objectStore("owner").put(this.#token, "token");
        writeChanges(transaction.objectStore("blocks"), stored, present);
      } catch (error) {
        ending.catch(() => {});
        transaction.abort();
        throw error;
      }
      await ending;
      this.#stored = present;
      this.#storedAt = now;
      return "";
    } catch (error) {
      if (!isOwner) {
        this.#stored = undefined;
        this.onTakenOver();
        return "the game is open in another tab";
      }
      this.#database?.close();
      this.#database = undefined;
      setTimeout(() => this.save(), msBetweenRetries);
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      return isFull ? "the browser's storage is full" : refused;
    }
  }
}

/**
 * @param {IDBObjectStore} store
 * @param {Map<string, Block[]>} before
 * @param {Map<string, Block[]>} after
 */
function writeChanges(store, before, after) {
  for (const [place, blocks] of before) {
    for (const { index } of blocks.slice(after.get(place)?.length ?? 0)) {
      store.delete([place, index]);
    }
  }
  for (const [place, blocks] of after) {
    for (const block of blocks) {
      if (block !== before.get(place)?.[block.index]) store.put(block);
    }
  }
}
