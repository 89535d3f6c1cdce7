// The service worker. It caches one release, so that the app works offline.
// The server puts the constant "release" ahead of this file.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const site = new URL(".", worker.location.href).href;
const assets = site + release.folder;
const bundles = Object.values(release.bundles);
const runner = release.bundles.runner;

/** How many milliseconds the network gets to deliver a page before the cached shell is shown. */
const pageTimeout = 4000;

/**
 * Each folder of assets has a cache of its own. The site's address in the name
 * sets it apart from other apps' caches on the origin. offline.js uses the same name.
 * @param {string} folder
 */
const cacheFor = (folder) => "lockkey " + site + folder;

/** @type {(folder: string, address: string) => Promise<Response | undefined>} */
const findCached = (folder, address) => caches.match(address, { cacheName: cacheFor(folder), ignoreVary: true });

/** Caches the files that every visit needs. It skips those that are cached already, as the wasm is by the page. */
async function precache() {
  const cache = await caches.open(cacheFor(release.folder));
  await Promise.all(release.files.map(async (name) => (await findCached(release.folder, assets + name)) ?? cache.add(assets + name)));
}

/**
 * Finds the on-demand bundle that has a file.
 * @param {string} address
 */
function bundleOf(address) {
  return bundles.find(({ folder, sizes }) => address.startsWith(site + folder) && Object.hasOwn(sizes, fileName(address)));
}

/** @type {(address: string) => string} */
const fileName = (address) => address.slice(address.lastIndexOf("/") + 1);

/**
 * Caches one file of an on-demand bundle, unless it is cached already.
 * @param {Bundle} bundle
 * @param {string} address
 * @param {Response} [download] the file, if it is being downloaded anyway
 */
async function cacheFile(bundle, address, download) {
  if (await findCached(bundle.folder, address)) return;
  const response = download ?? (await fetch(address));
  const body = await response.blob();
  // A file that is too short was only half uploaded, or is a host's error page.
  if (response.status !== 200 || body.size < bundle.sizes[fileName(address)]) return;
  const cache = await caches.open(cacheFor(bundle.folder));
  await cache.put(address, new Response(body, { headers: response.headers }));
}

/** Caches all of the runner's own files. They are small, and each feature needs different ones. */
async function cacheRunner() {
  await Promise.all(Object.keys(runner.sizes).map((name) => cacheFile(runner, site + runner.folder + name)));
}

/**
 * Makes a file that a page has used available offline.
 * @param {string} address
 * @param {Response} [download]
 */
async function cacheUsed(address, download) {
  const bundle = bundleOf(address);
  if (bundle) await cacheFile(bundle, address, download);
  if (bundle === runner) await cacheRunner();
}

async function install() {
  await precache();
  // Someone who could run code offline before an update still can after it.
  const ranCode = (await caches.keys()).some((name) => name.startsWith(cacheFor("assets/runner-")));
  if (ranCode) await cacheRunner();
  // Open pages go on with the wasm that they have loaded, so there is no need to wait for them to close.
  await worker.skipWaiting();
}

async function activate() {
  const current = [release, ...bundles].map(({ folder }) => cacheFor(folder));
  const stale = (await caches.keys()).filter((name) => name.startsWith(cacheFor("assets/")) && !current.includes(name));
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
  const shell = await findCached(release.folder, assets + "shell.html");
  // The copy drops the mark of a redirect, for which a browser would refuse the page.
  return shell ? new Response(shell.body, shell) : fresh;
}

/** @type {(request: Request) => Promise<Response>} */
const openAsset = async (request) => (await findCached(release.folder, request.url)) ?? fetch(request);

/**
 * Answers from the cache, or else streams the file to the page while it is being cached.
 * @param {FetchEvent} event
 * @param {Bundle} bundle
 * @param {string} address
 * @returns {Promise<Response>}
 */
async function openOnDemand(event, bundle, address) {
  const cached = await findCached(bundle.folder, address);
  if (cached) return cached;
  const response = await fetch(event.request);
  event.waitUntil(cacheUsed(address, response.clone()));
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  const { lockkeyAssets, lockkeyFetched } = event.data ?? {};
  if (lockkeyAssets === assets) event.waitUntil(precache());
  if (typeof lockkeyFetched === "string") event.waitUntil(cacheUsed(lockkeyFetched));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const address = request.url.replace(/[?#].*/, "");
  const bundle = bundleOf(address);
  if (request.mode === "navigate" && (address === site || address === site + "index.html")) event.respondWith(openPage(request));
  else if (address.startsWith(assets)) event.respondWith(openAsset(request));
  else if (bundle) event.respondWith(openOnDemand(event, bundle, address));
});
