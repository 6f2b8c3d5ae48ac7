// The game's files in IndexedDB. The game works on a copy in memory: see `src/store/browser.rs`.
//
// Each file has a revision. A tab writes over only the revision that it knows, and otherwise hands
// both versions to the game to be merged.

import { tell } from "./events.js";

/** @typedef {{path: string, bytes: Uint8Array, revision: number}} StoredFile */
/** @typedef {Map<string, Uint8Array | undefined>} Changes with no bytes for a removed file */

const TABLE = "files";
const otherTabs = new BroadcastChannel("sharkling");

/** @type {IDBDatabase | undefined} */
let database;
/** @type {StoredFile[]} */
let atStart = [];
/** @type {Map<string, number | undefined>} */
const revisions = new Map();
/** @type {Changes} */
let unsaved = new Map();
/** @type {(path: string, stored?: Uint8Array, overtaken?: Uint8Array) => void} */
let onFile = () => {};
let startTurns = () => {};
/** Transactions take turns, once the game is listening, so that each knows what the last one left. */
let turn = new Promise((resolve) => (startTurns = () => resolve(undefined)));
let isWriting = false;
let hasFailed = false;
let hasAskedToPersist = false;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {unknown} error */
function fail(error) {
  console.warn(error);
  if (!hasFailed) tell("no-storage");
  hasFailed = true;
}

/** Reads every file. If storage is refused, the game is told so and starts with none. */
export async function loadFiles() {
  try {
    const opening = indexedDB.open("sharkling", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE, { keyPath: "path" });
    const opened = await resultOf(opening);
    otherTabs.onmessage = ({ data }) => (turn = turn.then(() => refresh(opened, data)).catch(fail));
    atStart = await resultOf(opened.transaction(TABLE).objectStore(TABLE).getAll());
    atStart.forEach(({ path, revision }) => revisions.set(path, revision));
    heldAtStart = (await navigator.locks?.query())?.held ?? [];
    database = opened;
    addEventListener("beforeunload", (event) => {
      if (isWriting || unsaved.size > 0) event.preventDefault();
    });
  } catch (error) {
    fail(error);
  }
}

/** @param {typeof onFile} take is given every file now, and later each that another tab changes */
export function followFiles(take) {
  onFile = take;
  atStart.splice(0).forEach(({ path, bytes }) => take(path, bytes));
  startTurns();
}

/**
 * Saves a file, or with no bytes removes it. All the changes of one frame are saved together.
 *
 * @param {string} path
 * @param {Uint8Array} [bytes]
 */
export function storeFile(path, bytes) {
  const opened = database;
  if (!opened) return;
  unsaved.set(path, bytes);
  turn = turn.then(() => save(opened)).catch(fail);
  if (!hasAskedToPersist && navigator.userActivation?.hasBeenActive) {
    hasAskedToPersist = true;
    navigator.storage?.persist();
  }
}

/** @param {IDBDatabase} database */
async function save(database) {
  const changes = unsaved;
  if (changes.size === 0) return;
  [unsaved, isWriting] = [new Map(), true];
  const found = await write(database, changes)
    .finally(() => (isWriting = false))
    .catch((error) => {
      // They are tried again with the next change.
      unsaved = new Map([...changes, ...unsaved]);
      throw error;
    });
  hasFailed = false;
  for (const { path, file, isOvertaken } of found) {
    revisions.set(path, file?.revision);
    if (isOvertaken) {
      const own = (unsaved.has(path) ? unsaved : changes).get(path);
      unsaved.delete(path);
      onFile(path, file?.bytes, own);
    }
  }
  otherTabs.postMessage([...changes.keys()]);
}

/**
 * Gives what each path holds afterwards.
 *
 * @param {IDBDatabase} database
 * @param {Changes} changes
 */
async function write(database, changes) {
  const transaction = database.transaction(TABLE, "readwrite");
  const table = transaction.objectStore(TABLE);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const written = [...changes].map(async ([path, bytes]) => {
    /** @type {StoredFile | undefined} */
    const stored = await resultOf(table.get(path));
    if (stored && stored.revision !== revisions.get(path)) {
      return { path, file: stored, isOvertaken: true };
    }
    const file = bytes && { path, bytes, revision: Math.random() };
    await (file ? resultOf(table.put(file)) : resultOf(table.delete(path)));
    return { path, file, isOvertaken: false };
  });
  return (await Promise.all([Promise.all(written), committed]))[0];
}

/**
 * Takes in what another tab has saved. A file that is waiting to be saved here is merged then.
 *
 * @param {IDBDatabase} database
 * @param {string[]} paths
 */
async function refresh(database, paths) {
  const table = database.transaction(TABLE).objectStore(TABLE);
  /** @type {(StoredFile | undefined)[]} */
  const files = await Promise.all(paths.map((path) => resultOf(table.get(path))));
  paths.forEach((path, index) => {
    if (unsaved.has(path)) return;
    revisions.set(path, files[index]?.revision);
    onFile(path, files[index]?.bytes);
  });
}

/** @type {LockInfo[]} */
let heldAtStart = [];
/** @type {Map<string, (value?: unknown) => void>} */
const releases = new Map();

/**
 * Lets a tab that opens later see that this one is using `path`. Closing the tab frees it.
 *
 * @param {string} path
 * @param {boolean} isHeld
 */
export function holdLock(path, isHeld) {
  releases.get(path)?.();
  if (!isHeld || !database) return;
  const released = new Promise((resolve) => releases.set(path, resolve));
  navigator.locks?.request(path, { mode: "shared" }, () => released);
}

/** @param {string} path */
export function isLocked(path) {
  return heldAtStart.some(({ name }) => name === path);
}
