// The deck in the making, kept in the browser.
import { newSeed } from "./api.js";
import { report } from "./dom.js";
import { W } from "./words.js";

/** @import { Pictures, Project } from "./types.js" */
/** @typedef {{ project: Project, pictures: Pictures }} Work */

const VERSION = 1;
let mayKeep = true;

/** @returns {Project} */
export const newProject = () => ({
  design: {
    symbols: [],
    wish: { per_card: null, cards: null, fill: false, pairs: false },
    style: { shape: "round", size: null, gap: 1.5, margin: 3, sizes: "varied", upright: false },
    photos: "rounded",
    keep_alike: false,
    seed: newSeed(),
  },
  sheets: { paper: "a4", bleed: 0, marks: null, back: null, flip: "long", legend: false },
  cards: [],
});

/** Those that the project still shows. @param {Work} work @returns {Pictures} */
export function usedPictures({ project: { design, sheets }, pictures }) {
  const arts = [sheets.back, ...design.symbols.flatMap(({ face, second }) => [face, second])];
  return Object.fromEntries(
    arts.flatMap((art) => (art && "picture" in art ? [[art.picture, pictures[art.picture]]] : [])),
  );
}

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest[]} use @returns {Promise<any[]>} */
async function transact(mode, use) {
  database ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open("parlour");
    opening.onupgradeneeded = () => opening.result.createObjectStore("work");
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  const transaction = (await database).transaction("work", mode);
  const requests = use(transaction.objectStore("work"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(requests.map((request) => request.result));
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @returns {Promise<Work>} */
export async function loadWork() {
  const [kept, pictures] = await transact("readonly", (store) => [
    store.get("project"),
    store.get("pictures"),
  ]).catch(() => []);
  if (kept?.version > VERSION) {
    mayKeep = false;
    report(W.app.laterWork);
  }
  return kept && mayKeep
    ? { project: kept.project, pictures: pictures ?? {} }
    : { project: newProject(), pictures: {} };
}

/** Pictures are large, so they are written only when they have changed. @param {Work} work @param {boolean} withPictures */
export async function keepWork({ project, pictures }, withPictures) {
  if (!mayKeep) return;
  const write = (/** @type {IDBObjectStore} */ store) => [
    store.put({ version: VERSION, project }, "project"),
    ...(withPictures ? [store.put(pictures, "pictures")] : []),
  ];
  await transact("readwrite", write).catch(() => {
    mayKeep = false;
    report(W.app.notKept);
  });
}
