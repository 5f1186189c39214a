// Where requests go on the static site: to WebAssembly, in one worker for games and one for decks.

import { Engine } from "./engine.js";
import { W } from "./words.js";

/** @import { Backend } from "./types.js" */

/** Milliseconds that a game has the connection to itself, before the rest of the site is fetched. */
const HEAD_START = 4000;

const [games, maker] = [new Engine("games"), new Engine("maker")];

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

/** @param {HTMLElement} status */
async function prepare(status) {
  await games.start().catch(() => {});
  if (!isSecureContext) return status.append(W.site.insecure);
  if (navigator.serviceWorker?.controller) return status.append(W.site.kept);
  await new Promise((resolve) => setTimeout(resolve, HEAD_START));
  await maker.idle();
  status.textContent = W.site.keeping;
  status.textContent = await keepOffline().then(
    () => W.site.kept,
    () => W.site.notKept,
  );
}

/** @type {Backend} */
export const backend = {
  words: W.hosted,
  send: (request, signal) => (request.op === "maker" ? maker : games).send(request, signal),
  packed: (perCard, signal) =>
    fetch(`decks/${Number(perCard)}.json`, { signal })
      .then((response) => response.json())
      .catch(() => undefined),
  start(footer) {
    const [credits, status] = [document.createElement("a"), document.createElement("span")];
    [credits.href, credits.textContent] = ["CREDITS.txt", W.site.credits];
    footer.append(" ", credits, ` ${W.site.private} `, status);
    prepare(status);
  },
};
