// The service worker. It keeps one whole release of the site, so that old and new files never mix.
// A new release takes over once every tab of the old one is closed.

// The build fills this in.
const RELEASE = { id: "", files: [""] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** One host may have the site under several paths. */
const PREFIX = `parlour ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.id;

async function fetchAll() {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files.map((name) => new Request(name, { cache: "no-cache" })));
}

async function takeOver() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all([worker.clients.claim(), ...earlier.map((name) => caches.delete(name))]);
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fetchAll()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
