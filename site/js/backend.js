// Where requests go on the static site: to WebAssembly in workers. The games and the deck maker
// each have a lane for light requests and one for heavy ones, so that none holds up a lighter one.

import { load } from "./engine.js";
import { Lane } from "./lane.js";
import { fileSoFar, modelCheckedBy, unlessDamaged } from "./model.js";
import { v } from "./ui/patch.js";
import { catalogue, t } from "./words/say.js";

/** @import { Label } from "./words/say.js" */
/** @import { ApiRequest, Backend } from "./types.js" */

/** The milliseconds for which a game has the network to itself, before the rest of the site is fetched. */
const HEAD_START = 4000;

const HEAVY_TASKS = [
  "import",
  "read_list",
  "add_letters",
  "lay_out",
  "preview",
  "export",
  "save",
  "test_sheet",
  "check",
  "worksheet",
  "chart",
  "lesson_plan",
];

const games = { light: new Lane("games"), heavy: new Lane("games") };
const maker = { light: new Lane("maker"), heavy: new Lane("maker") };
const rules = new Lane("rules");
/** A second worker would need the model's memory again, and would not have seen the photo that is being tapped. */
const cutter = new Lane("cutter", 1);

/** @param {ApiRequest} request */
function laneFor(request) {
  if (request.op === "deck") return HEAVY_TASKS.includes(request.task.do) ? maker.heavy : maker.light;
  if (request.op === "rule") return rules;
  const needsSolver = request.op === "match" && (request.want || request.act?.do === "computer");
  return needsSolver || ["values", "quotient", "puzzles", "chart"].includes(request.op)
    ? games.heavy
    : games.light;
}

/** Resolves once the service worker has the whole site. */
async function keepOffline() {
  const registration = await navigator.serviceWorker.register("keeper.js");
  const { installing } = registration;
  if (registration.active || !installing) return;
  await new Promise((resolve, reject) => {
    installing.onstatechange = () => {
      if (installing.state === "activated") resolve(undefined);
      if (installing.state === "redundant") reject(new Error(installing.state));
    };
  });
}

/** The library's files that the engines have used. @type {Set<string>} */
const used = new Set();
/** Caches a file for use offline, by fetching it through the service worker. @param {string} path */
const keep = (path) => navigator.serviceWorker?.controller && fetch(path).catch(() => {});

new BroadcastChannel("parlour-library").onmessage = ({ data: path }) => {
  if (!used.has(path)) keep(path);
  used.add(path);
};

/** Whether the site works offline, once that is known. @type {Label | undefined} */
let status;

/**
 * Loads the games' engine, and then has the site cached for use offline once the deck maker is idle.
 * @param {(status: Label) => void} setStatus
 */
async function prepare(setStatus) {
  await load("games").catch(() => {});
  if (!isSecureContext) return setStatus("site_insecure");
  if (navigator.serviceWorker?.controller) return setStatus("site_kept");
  do await new Promise((resolve) => setTimeout(resolve, HEAD_START));
  while (!maker.light.isIdle || !maker.heavy.isIdle);
  setStatus("site_keeping");
  // These were fetched before there was a service worker to keep them.
  const kept = keepOffline().then(() =>
    Promise.all([`words/${catalogue.code}.json`, ...used].map((path) => fetch(path))),
  );
  await kept.then(
    () => setStatus("site_kept"),
    () => setStatus("site_not_kept"),
  );
}

/** @type {Backend} */
export const backend = {
  edge: "hosted",
  send: (request, signal) =>
    request.op === "cut"
      ? cutter.send(request, signal, fileSoFar()).then(unlessDamaged)
      : laneFor(request).send(request, signal),
  model: modelCheckedBy((file) => cutter.send({ op: "read_model" }, undefined, file)),
  packed: (perCard, signal) =>
    fetch(`decks/${Number(perCard)}.json`, { signal })
      .then((response) => response.json())
      .catch(() => undefined),
  start(changed) {
    prepare((next) => {
      status = next;
      changed();
    });
  },
  foot() {
    const credits = v("a", { href: "CREDITS.txt" }, t("site_credits"));
    return [" ", credits, ` ${t("site_private")} `, v("span", {}, status && t(status))];
  },
};
