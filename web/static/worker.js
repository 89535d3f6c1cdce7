// The service worker. It caches one release, so that the app works offline.
// The server puts the constant "release" and cache.js ahead of this file.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const site = new URL(".", worker.location.href).href;
const assets = site + release.folder;
const runner = site + release.runner;

/** The hash of every file of this release, by its address. */
const hashes = new Map(Object.entries(release.hashes).map(([path, hash]) => [site + path, hash]));

/** How many milliseconds the network gets to deliver a page before the cached shell is shown. */
const pageTimeout = 4000;

/**
 * Caches a file, unless it is cached already. It rejects if the host does not send the right file.
 * @param {string} address
 * @param {Response} [download] the file, if it is being downloaded anyway
 */
async function cacheFile(address, download) {
  const hash = hashes.get(address);
  if (!hash || (await lockkeyCache.find(address))) return;
  if (await lockkeyCache.store(address, hash, download ?? (await fetch(address)))) return;
  // The wrong answer may have come from the browser's HTTP cache. This replaces it there too.
  if (await lockkeyCache.store(address, hash, await fetch(address, { cache: "reload" }))) return;
  throw new Error(`${address} does not match its hash`);
}

/** @param {string} folder */
async function cacheFolder(folder) {
  await Promise.all([...hashes.keys()].filter((address) => address.startsWith(folder)).map((address) => cacheFile(address)));
}

/**
 * Makes a file that a page has used available offline.
 * @param {string} address
 * @param {Response} [download]
 */
async function cacheUsed(address, download) {
  await cacheFile(address, download);
  // The checker's worker and the sandbox's frame load files that the page does not see.
  if (address.startsWith(runner)) await cacheFolder(runner);
}

async function install() {
  await cacheFolder(assets);
  // Someone who could run code offline before an update still can after it.
  const ranCode = (await caches.keys()).some((name) => name.startsWith(lockkeyCache.nameFor(site + "assets/runner-")));
  if (ranCode) await cacheFolder(runner);
  // Open pages go on with the wasm that they have loaded, so there is no need to wait for them to close.
  await worker.skipWaiting();
}

async function activate() {
  const current = [...hashes.keys()].map(lockkeyCache.nameForFile);
  const stale = (await caches.keys()).filter((name) => name.startsWith(lockkeyCache.nameFor(site + "assets/")) && !current.includes(name));
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
  for (const page of await worker.clients.matchAll()) page.postMessage({ lockkeyAssets: assets });
}

/**
 * Prefers the network, which has the puzzle prerendered and the newest release.
 * Both that page and the cached shell name their own release's assets, so releases never mix.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function openPage(request) {
  // A static host may let an old page stay in the HTTP cache after its assets are gone.
  const fresh = fetch(request, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const timeout = new Promise((resolve) => {
    setTimeout(resolve, pageTimeout);
  });
  const response = await Promise.race([fresh.catch(() => undefined), timeout]);
  if (response && response.status < 500) return response;
  const shell = await lockkeyCache.find(assets + "shell.html");
  return shell ?? fresh;
}

/**
 * Answers from the cache, or else streams the file to the page while it is being cached.
 * @param {FetchEvent} event
 * @param {string} address
 * @returns {Promise<Response>}
 */
async function openAsset(event, address) {
  // boot.js asks in this way for a wasm that did not compile.
  if (event.request.cache === "reload" && address.endsWith(".wasm")) await lockkeyCache.remove(address).catch(() => {});
  const cached = await lockkeyCache.find(address);
  if (cached) return cached;
  // The HTTP cache would make a new request wait behind one that has stalled, so the large files on demand go past it.
  const response = await fetch(event.request, address.startsWith(assets) ? undefined : { cache: "no-store" });
  if (!response.ok || !response.body) return response;
  // Unlike a clone, this copy ends the download when the page gives it up.
  /** @type {BlobPart[]} */
  const chunks = [];
  const copier = new TransformStream({
    transform(chunk, output) {
      chunks.push(chunk);
      output.enqueue(chunk);
    },
  });
  event.waitUntil(response.body.pipeTo(copier.writable).then(() => cacheUsed(address, new Response(new Blob(chunks), response))).catch(() => {}));
  return new Response(copier.readable, response);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  const { lockkeyAssets, lockkeyFetched } = event.data ?? {};
  if (lockkeyAssets === assets) event.waitUntil(cacheFolder(assets));
  if (typeof lockkeyFetched === "string") event.waitUntil(cacheUsed(lockkeyFetched));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const address = request.url.replace(/[?#].*/, "");
  if (request.mode === "navigate" && (address === site || address === site + "index.html")) event.respondWith(openPage(request));
  else if (hashes.has(address)) event.respondWith(openAsset(event, address));
});
