// Caches one whole version of the site, and answers from it. The build fills in the first two values.

const version = "{{version}}";
/** Each file's name and hash. */
const files = "{{files}}".split("||").map((entry) => entry.split("|"));

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
// Other copies of Kibitz may share this origin under other paths.
const cachePrefix = "kibitz " + home + " ";
const cacheName = cachePrefix + version;

/**
 * Caches a file if its content has the right hash.
 * @param {Cache} cache
 * @param {string} file
 * @param {string} integrity
 */
async function keep(cache, file, integrity) {
  const address = file === "index.html" ? home : home + file;
  // An earlier try may have got this far.
  if (await cache.match(address)) return;
  // The browser's own copy usually serves. Where it is wrong, asking the host mends it too.
  const reply = await fetch(address, { integrity }).catch(() => fetch(address, { integrity, cache: "reload" }));
  // A copy, because a reply that was redirected cannot answer a navigation.
  const headers = { "Content-Type": reply.headers.get("Content-Type") || "application/octet-stream" };
  await cache.put(address, new Response(await reply.blob(), { headers }));
}

/** Fails unless every file of this version arrives whole, which leaves the older version in charge. */
async function install() {
  const cache = await caches.open(cacheName);
  const results = await Promise.allSettled(files.map(([file, integrity]) => keep(cache, file, integrity)));
  if (results.some((result) => result.status === "rejected")) {
    throw new Error("The host does not have every file of this version.");
  }
}

/**
 * Older versions go only when a tab that runs this one is the only tab. That tab must say so
 * itself: a tab that is still loading is not among the clients, and older ones name no version.
 * @param {Client} tab
 */
async function dropOlderVersions(tab) {
  const names = await caches.keys();
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const others = tabs.filter((other) => other.id !== tab.id && other.url.startsWith(home));
  if (others.length > 0 || worker.registration.installing || worker.registration.waiting) return;
  const older = names.filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @param {RequestInfo} key
 * @returns {Promise<Response>}
 */
async function answer(request, key) {
  const own = await caches.match(key, { cacheName, ignoreVary: true });
  if (own) return own;
  const older = key === home ? undefined : await caches.match(key, { ignoreVary: true });
  return older || fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data === "upgrade") worker.skipWaiting();
  if (event.data === "running " + version && event.source instanceof Client) {
    const tab = event.source;
    event.waitUntil(dropOlderVersions(tab).then(() => tab.postMessage("tidied")));
  }
});

worker.addEventListener("fetch", (event) => {
  const request = event.request;
  const url = new URL(request.url);
  const address = url.origin + url.pathname;
  if (request.method !== "GET" || !address.startsWith(home)) return;
  const isPage = address === home || address === home + "index.html";
  event.respondWith(answer(request, isPage ? home : request));
});
