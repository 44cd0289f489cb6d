/**
 * Keeps the whole site for offline use. A new version is fetched whole before it takes over, and
 * then only from the next load: the version before it is kept for any tab that is still playing.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `banmen ${worker.registration.scope} `;
const CACHE = `${PREFIX}%VERSION%`;
const ADDRESSES = ["./", "manifest.json", ..."%FILES%".split(" ").map((name) => `%VERSION%/${name}`)];

worker.addEventListener("install", (event) => {
  const requests = ADDRESSES.map((address) => new Request(address, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  const tidy = async () => {
    const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
    await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
    await worker.clients.claim();
  };
  event.waitUntil(tidy());
});

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/index\.html(?=$|[?#])/, "");
  const respond = async () =>
    (await caches.match(address, { cacheName: CACHE, ignoreSearch: true })) ?? (await caches.match(address)) ?? fetch(event.request);
  event.respondWith(respond());
});
