// The browser's database of decks, which all tabs share. Where there is none, memory stands in.
import { recall, remember } from "../remembered.js";
import { whileBusy } from "../ui/busy.js";

/** @import { Action, Stores, Transaction } from "./types.js" */

/** The format of all that is kept. */
export const VERSION = 2;
const NAME = "parlour-decks";
/** @type {(keyof Stores)[]} */
const STORES = ["decks", "steps", "files", "actions", "downloads", "marks"];

export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** This tab's id, which a reload does not change. */
export const TAB = recall("tab") || newId();
remember("tab", TAB);

const channel = new BroadcastChannel(NAME);
/** Sends `change` after each write, by this tab or by another. */
export const changes = new EventTarget();
const announce = () => changes.dispatchEvent(new Event("change"));
channel.onmessage = announce;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {Promise<IDBDatabase | null> | undefined} */
let opening;

async function connect() {
  const request = indexedDB.open(NAME);
  request.onupgradeneeded = () => {
    for (const store of STORES)
      request.result.createObjectStore(
        store,
        store === "actions" ? { keyPath: "turn", autoIncrement: true } : {},
      );
  };
  const database = await answerTo(request);
  // A later release may need to upgrade it, and a browser closes it when it is cleared.
  database.onversionchange = database.onclose = () => {
    database.close();
    opening = undefined;
  };
  return database;
}

const open = () => (opening ??= connect().catch(() => null));

/** Whether what is written outlasts the page. */
export const isPersistent = async () => (await open()) !== null;

/** @param {IDBTransaction} transaction @returns {Transaction} */
const onDisk = (transaction) => ({
  get: (store, key) => answerTo(transaction.objectStore(store).get(key)),
  all: (store) => answerTo(transaction.objectStore(store).getAll()),
  keys: async (store) => (await answerTo(transaction.objectStore(store).getAllKeys())).map(String),
  put: (store, key, value) => transaction.objectStore(store).put(value, key),
  putAction: (action) => transaction.objectStore("actions").put(action),
  delete: (store, key) => transaction.objectStore(store).delete(key),
});

/** @type {Record<string, Map<string | number, any>>} */
const maps = Object.fromEntries(STORES.map((store) => [store, new Map()]));
let turns = 0;
/** @type {Promise<unknown>} */
let lastInMemory = Promise.resolve();

/** @type {Transaction} */
const inMemory = {
  get: async (store, key) => structuredClone(maps[store].get(key)),
  all: async (store) => structuredClone([...maps[store].values()]),
  keys: async (store) => [...maps[store].keys()].map(String),
  put: (store, key, value) => maps[store].set(key, structuredClone(value)),
  putAction(/** @type {Action} */ action) {
    const turn = action.turn ?? ++turns;
    maps.actions.set(turn, { ...action, turn });
  },
  delete: (store, key) => maps[store].delete(key),
};

/**
 * Runs `work` in one transaction. It may wait only for the transaction's own requests, or the browser ends
 * that early.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(transaction: Transaction) => Promise<T> | T} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  const database = await open();
  if (!database) {
    const result = lastInMemory.then(() => work(inMemory));
    lastInMemory = result.catch(() => {});
    return result;
  }
  const transaction = database.transaction(STORES, mode);
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("the browser did not keep it"));
  });
  const attempt = async () => {
    try {
      return await work(onDisk(transaction));
    } catch (error) {
      if (!transaction.error) transaction.abort();
      throw error;
    }
  };
  return (await Promise.all([attempt(), ended]))[0];
}

/** @template T @param {(transaction: Transaction) => Promise<T> | T} work */
export const read = (work) => whileBusy(transact("readonly", work));

/**
 * Runs `work` in a transaction that writes, and tells all tabs once it is done.
 * @template T
 * @param {(transaction: Transaction) => Promise<T> | T} work
 */
export async function write(work) {
  const result = await whileBusy(transact("readwrite", work));
  channel.postMessage("change");
  announce();
  return result;
}
