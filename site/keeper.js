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
  const fresh = (/** @type {string} */ name) => new Request(name, { cache: "no-cache" });
  await cache.addAll(RELEASE.files.map(fresh));
  // The new release may have dropped a language, which is no reason to do without the rest.
  await Promise.allSettled((await languagesInUse()).map((address) => cache.add(fresh(address))));
}

/** A language is kept only once it has been used. @param {string} address */
const isLanguage = (address) => address.startsWith(`${worker.registration.scope}words/`);

const earlierCaches = async () =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);

async function languagesInUse() {
  const kept = await Promise.all(
    (await earlierCaches()).map(async (name) => (await caches.open(name)).keys()),
  );
  return kept
    .flat()
    .map(({ url }) => url)
    .filter(isLanguage);
}

async function takeOver() {
  const earlier = await earlierCaches();
  await Promise.all([worker.clients.claim(), ...earlier.map((name) => caches.delete(name))]);
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && isLanguage(address)) await (await caches.open(CACHE)).put(address, response.clone());
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(fetchAll()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
